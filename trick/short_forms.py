"""The codes and plain English names that nearly all text is made of. They are looked up, with no search."""

import re
import unicodedata

from trick.card import RANK_CODES, RANKS, SUIT_CODES, SUITS
from trick.letters import fold, visible

FACE_DOWN = "XX"
"""How a line of text writes a card that lies face down."""
CARD_CHARACTER = re.compile("[\U0001f0a1-\U0001f0de]")

NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {
    **{code.lower(): code for code in RANK_CODES},
    **dict(zip(RANKS, RANK_CODES, strict=True)),
    **dict(zip(NUMBER_WORDS, RANK_CODES[1:10], strict=True)),
    "t": "10",
    "knight": "J",
}
SUIT_FORMS = {
    spelling: code
    for code, name, symbols in zip(SUIT_CODES, SUITS, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for spelling in (code.lower(), name, name.removesuffix("s"), *symbols)
}
SHORT_FORMS = {
    spelling: rank_code + suit_code
    for rank, rank_code in _RANKS.items()
    for suit, suit_code in SUIT_FORMS.items()
    for spelling in (rank + suit, suit + rank, f"{rank} {suit}", f"{rank} of {suit}")
}

# Quotes and brackets come with spreadsheets' cells and pasted JSON lists.
_SEPARATORS = re.compile(r"""[,;\r\n"'“”‘’\[\]，；、]""")


def short_form(text: str) -> str | None:
    """The code of the card, if the text is one of its short forms."""
    spelling = fold(text)
    if CARD_CHARACTER.fullmatch(spelling):
        spelling = unicodedata.name(spelling, "").lower().removeprefix("playing card ")
    return SHORT_FORMS.get(spelling)


def split_short_forms(text: str) -> tuple[list[str], bool]:
    """The text in pieces, and whether each is a short form, a number or a card face down."""
    pieces, known = [], True
    for part in _SEPARATORS.split(CARD_CHARACTER.sub(r" \g<0> ", visible(text))):
        words = part.split()
        folded = [fold(word) for word in words]
        at = 0
        while at < len(words):
            length = _words_in_card(folded[at : at + 3])
            pieces.append(" ".join(words[at : at + length]))
            known = known and _is_known(" ".join(folded[at : at + length]))
            at += length
    return pieces, known


def _words_in_card(words: list[str]) -> int:
    if words[1:2] == ["of"]:
        return 3
    return 2 if len(words) > 1 and words[0] in _RANKS and words[1] in SUIT_FORMS else 1


def _is_known(spelling: str) -> bool:
    return spelling in SHORT_FORMS or spelling.isdigit() or spelling == "xx" or bool(short_form(spelling))
