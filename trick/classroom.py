"""The exercise interface: the classic trick on `Card` values."""

from collections.abc import Sequence

from trick.card import CARDS, Card
from trick.deck import STANDARD
from trick.methods.classic import CLASSIC


def fifth_card(cards: Sequence[Card]) -> Card:
    """The card that four different cards point at by `classic`. Other cards raise `CardError`."""
    return CARDS[CLASSIC.decode(card.code for card in cards)]


def parse_card(text: str) -> Card:
    """The card that the text spells, such as `10h`, `K♠` or `seven of hearts`. Raises `CardError`."""
    return CARDS[STANDARD.card(text)]


fifthCard = fifth_card  # noqa: N816 - the exercise fixes this name
