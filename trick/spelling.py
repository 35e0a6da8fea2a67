"""Cards as people type them. Text either is a known spelling or is refused; nothing is guessed."""

import re
import unicodedata
from difflib import get_close_matches

from trick.card import CARDS, RANK_CODES, RANKS, SUIT_CODES, SUITS
from trick.errors import CardError
from trick.words import Text, paragraph

_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {
    **{code.lower(): code for code in RANK_CODES},
    **dict(zip(RANKS, RANK_CODES, strict=True)),
    **dict(zip(_NUMBER_WORDS, RANK_CODES[1:10], strict=True)),
    "t": "10",
    "knight": "J",
}
_SUITS = {
    spelling: code
    for code, name, symbols in zip(SUIT_CODES, SUITS, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for spelling in (code.lower(), name, name.removesuffix("s"), *symbols)
}
_SPELLINGS = {
    spelling: rank_code + suit_code
    for rank, rank_code in _RANKS.items()
    for suit, suit_code in _SUITS.items()
    for spelling in (rank + suit, suit + rank, f"{rank} {suit}", f"{rank} of {suit}")
}
# Suggestions come from these alone, since comparing a typo with every spelling would stall a server.
_COMMONEST = [
    *(code.lower() for code in CARDS),
    *(f"{rank} of {suit}" for rank in (*RANKS, *_NUMBER_WORDS) for suit in SUITS),
]

# Byte-order marks, zero-width and direction marks from copied text, and the selectors of emoji forms.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")
# Quotes and brackets come with spreadsheets' cells and pasted JSON lists.
_SEPARATORS = re.compile(r"""[,;\r\n"'“”‘’\[\]，；、]""")
_CARD_CHARACTER = re.compile("[\U0001f0a1-\U0001f0de]")


def fold(text: str) -> str:
    """The text in lower case, with plain characters and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).lower().split())


def split_cards(text: str) -> list[str]:
    """Cut a list into one piece of text for each card, keeping `king of spades` together."""
    spaced = _CARD_CHARACTER.sub(r" \g<0> ", _INVISIBLE.sub("", text))
    pieces = []
    for part in _SEPARATORS.split(spaced):
        words = part.split()
        at = 0
        while at < len(words):
            length = _words_in_card([fold(word) for word in words[at : at + 3]])
            pieces.append(" ".join(words[at : at + length]))
            at += length
    return pieces


def _words_in_card(words: list[str]) -> int:
    if words[1:2] == ["of"]:
        return 3
    if len(words) == 1 or words[0] in _SPELLINGS or words[1] in _SPELLINGS:
        return 1
    # Half a card joins its neighbour even when that is misspelt, so the error quotes the whole card.
    return 2 if words[1] in _SUITS or (words[0] in _RANKS and words[1].isalpha()) else 1


def read_standard(text: str) -> str:
    """The code of the one standard card that the text spells."""
    spelling = fold(text)
    if _CARD_CHARACTER.fullmatch(spelling):
        spelling = unicodedata.name(spelling, "").lower().removeprefix("playing card ")
    if spelling in _SPELLINGS:
        return _SPELLINGS[spelling]
    raise CardError(paragraph(Text("trick.cardError.notACard", text=text), _advice(spelling)), text)


def _advice(spelling: str) -> Text:
    if spelling[:1] == "1" and spelling[1:] in _SUITS:
        suit = _SUITS[spelling[1:]]
        return Text("trick.cardError.aceOrTen", ace=f"A{suit}", ten=f"10{suit}")
    plain = re.sub("^1o", "10", spelling)
    for close in get_close_matches(plain[:30], _COMMONEST, n=1, cutoff=0.8):
        return Text("trick.cardError.nearMiss", card=_SPELLINGS[close])
    return Text("trick.cardError.howToWrite")
