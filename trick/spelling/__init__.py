"""Cards as people type them. Text either has one reading or is refused.

Codes are looked up first. The modules and the words for anything else are loaded when it is first met.
"""

import re

from trick.errors import CardError
from trick.spelling.codes import CARD_CHARACTER, CODES, FACE_DOWN
from trick.spelling.letters import fold, visible

__all__ = ["FACE_DOWN", "fold", "read_rank", "read_standard", "read_suit", "split_cards"]

# Quotes and brackets come with spreadsheets' cells and pasted JSON lists.
_WORD = re.compile(r"""[^\s,;"'“”‘’\[\]，；、]+""")


def split_cards(text: str) -> list[str]:
    """Cut a list into one piece of text for each card, keeping `king of spades` together.

    What is not a card is a piece too, for `read_standard` to refuse. Only a blank list has none.
    """
    words = _WORD.findall(CARD_CHARACTER.sub(r" \g<0> ", visible(text)))
    if all(word in CODES or word.isdigit() or word.upper() == FACE_DOWN for word in map(fold, words)):
        return words
    from trick.spelling.phrases import read_pieces

    return [piece.text for piece in read_pieces(text)] or words


def read_standard(text: str) -> str:
    """The code of the one standard card that the text spells."""
    return CODES.get(fold(text)) or _read_name(text)


def read_rank(text: str) -> str | None:
    """The code of the rank that the text names alone, as `7`, `q` and `Dame` do."""
    from trick.spelling.vocabulary import every_language

    return every_language().alone("rank", text)


def read_suit(text: str) -> str | None:
    """The code of the suit that the text names alone, as `♠` and `picas` do."""
    from trick.spelling.vocabulary import every_language

    return every_language().alone("suit", text)


def _read_name(text: str) -> str:
    from trick.spelling.misspelling import explain_refusal
    from trick.spelling.phrases import Piece, read_pieces

    match pieces := read_pieces(text):
        case [Piece(cards=[card])] if card != FACE_DOWN:
            return card
    raise CardError(explain_refusal(text, pieces), text)
