"""People's names and rooms' codes, as typed and as kept."""

import unicodedata

import regex

from protocol.codes import ErrorCode, Refusal
from trick.words import Text

MAX_NAME_LENGTH = 64
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
"""No vowels, so a code spells nothing, and no L, which passes for I or 1."""
CODE_LENGTH = 5
INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800\U0001d159]")
"""The last two are a Braille cell with no dots and a note with no head."""

_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_CONTROL_CATEGORIES = frozenset({"Cc", "Cs", "Zl", "Zp"})


def clean_name(text: str | None) -> str:
    """The name, trimmed and in NFC. Raises a `bad_name` refusal."""
    name = unicodedata.normalize("NFC", (text or "").strip())
    for letter in name:
        if letter in _BIDI_CONTROLS or unicodedata.category(letter) in _CONTROL_CATEGORIES:
            fault = Text("refusal.name.control", name=name, character=f"U+{ord(letter):04X}")
            raise Refusal(ErrorCode.BAD_NAME, fault)
    if all(unicodedata.category(letter).startswith("M") for letter in INVISIBLE.sub("", name)):
        raise Refusal(ErrorCode.BAD_NAME, Text("refusal.name.empty"))
    if len(name) > MAX_NAME_LENGTH:
        fault = Text("refusal.name.too_long", name=name, length=len(name), limit=MAX_NAME_LENGTH)
        raise Refusal(ErrorCode.BAD_NAME, fault, limit=MAX_NAME_LENGTH)
    return name


def labelled(name: str, namesake: int) -> str:
    """A name as it is shown: the second Sam in a room is `Sam (2)`."""
    return f"{name} ({namesake})" if namesake else name


def clean_code(text: str) -> str:
    """A room's code in capitals, without the spaces and hyphens that people add."""
    letters = unicodedata.normalize("NFKC", text).upper()
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) not in ("Pd", "Cf"))
