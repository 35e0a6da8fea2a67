"""The many ways to type one character, brought down to one."""

import re
import unicodedata

# Byte-order marks, soft hyphens, zero-width and direction marks from copied text, and what makes an emoji.
_INVISIBLE = re.compile("[\ufeff\xad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\u20e3\ufe0e\ufe0f]")
_FOREIGN_DIGIT = re.compile(r"(?![0-9])\d")
# Arabic's vowel marks and its stretching stroke, and the characters that stand for two.
_RESPELT = {
    **dict.fromkeys([0x640, *range(0x64B, 0x660), 0x670], ""),
    **str.maketrans({"œ": "oe", "Œ": "Oe", "ß": "ss", "🔟": "10"}),
}
_WRITTEN_EITHER_WAY = str.maketrans("ةىیکٱ", "هييكا")
# Past Arabic, a mark makes another letter: ダ is not タ.
_MAY_BE_ACCENTED = re.compile("[A-Z\xc0-\u06ff]")

LETTER = r"[A-Za-z\xc0-\u05ff\u0620-\u065f\u066e-\u06d3]"
"""A pattern for a letter from Latin to Arabic. Chinese and Japanese put no spaces between their words."""
WORD_EDGE = rf"(?:(?<!{LETTER})|(?!{LETTER}))(?:(?<!\d)|(?!\d))"
"""A pattern for any place but the inside of a word or a number."""


def visible(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def fold(text: str) -> str:
    """The text in lower case, with plain characters and single spaces."""
    return " ".join(_narrow(text).lower().split())


def tidy(text: str) -> str:
    """The text with plain characters and no vowel marks. Its writer would still know it in a message."""
    return _narrow(text).translate(_RESPELT)


def bare(text: str) -> str:
    """Tidy text in lower case and without accents. Every character keeps its place."""
    unaccented = _MAY_BE_ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0].lower())[0], text)
    return unaccented.translate(_WRITTEN_EITHER_WAY)


def _narrow(text: str) -> str:
    if text.isascii():
        return text
    return _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", visible(text)))
