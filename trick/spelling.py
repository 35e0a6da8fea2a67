"""Cards as people type them. Text either has one reading or is refused; nothing is guessed.

Short forms are looked up first. The code and the words for anything else are loaded when it is first met.
"""

from trick.errors import CardError
from trick.letters import fold as fold
from trick.short_forms import FACE_DOWN, short_form, split_short_forms
from trick.words import Text


def split_cards(text: str) -> list[str]:
    """Cut a list into one piece of text for each card, keeping `king of spades` together.

    What is not a card is a piece too, for `read_standard` to refuse. Only a blank list has none.
    """
    pieces, known = split_short_forms(text)
    if known:
        return pieces
    from trick.phrases import read_pieces

    return [piece.text for piece in read_pieces(text)] or pieces


def read_standard(text: str) -> str:
    """The code of the one standard card that the text spells."""
    return short_form(text) or _read_name(text)


def _read_name(text: str) -> str:
    from trick.misspelling import explain_slip
    from trick.phrases import LONGEST_TEXT, Piece, read_pieces

    match read_pieces(text):
        case [Piece(cards=[card])] if card != FACE_DOWN:
            return card
        case [Piece(cards=[first, second, *_])]:
            raise CardError(Text("trick.cardError.twoMeanings", text=text, first=first, second=second), text)
        case [Piece(fault="twoReadings")]:
            raise CardError(Text("trick.cardError.twoReadings", text=text), text)
        case [Piece(fault="tooLong")]:
            raise CardError(Text("trick.cardError.tooLong", most=LONGEST_TEXT), text)
    raise CardError(explain_slip(text), text)
