"""The facts of `choice` under one convention: which card is the odd one out, and what the row then says."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Literal, NamedTuple

from trick.card import RANK_CODES
from trick.errors import CardError
from trick.method import Faces, Row
from trick.methods.classic.convention import Convention
from trick.methods.classic.scheme import Scheme
from trick.words import Text

Band = Literal["low", "high", "king"]
"""The ranks that rows of one look can say: ace to 6, 7 to queen, or the king."""

_BANDS: dict[int, Band] = {0: "low", 1: "high", 3: "king"}
"""By how many cards lie face down."""
_ADDED: dict[Band, int] = {"low": 0, "high": 6, "king": 12}


class Signal(NamedTuple):
    """What a row says: the odd one out's `place`, from 0, and the `number` of the others' order, 1 for a king."""

    band: Band
    place: int
    number: int


class Code:
    """Takes cards that are already checked. `scheme` compares and orders them, as in the classic trick.

    `suits` are those of the four places, if they are not in the convention's order.
    """

    def __init__(self, convention: Convention, suits: str | None = None) -> None:
        self.scheme = Scheme(convention)
        self.suits = suits or convention.suits
        self._orders = [itemgetter(*map("LMH".index, pattern)) for pattern in self.scheme.patterns]
        self.cards = {
            Signal(band, place, number): rank + suit
            for band, added in _ADDED.items()
            for number, rank in enumerate(RANK_CODES[added : added + 6], 1)
            for place, suit in enumerate(self.suits)
        }
        self.signals = {card: signal for signal, card in self.cards.items()}

    def rows(self, shown: Sequence[str], hidden: str) -> Iterator[Row]:
        """Each way to lay four cards so that they give another."""
        band, place, number = self.signals[hidden]
        ascending = self.scheme.ascending(shown)
        for odd in ascending[:1] if band == "low" else ascending:
            three = ascending.copy()
            three.remove(odd)
            cards = [*self._orders[number - 1](three)]
            down = () if band == "low" else (odd,) if band == "high" else tuple(cards)
            cards.insert(place, odd)
            yield Row(tuple(cards), hidden, down)

    def signal(self, faces: Faces) -> Signal:
        """Raises `CardError` if the row has no odd one out."""
        band = _BANDS.get(faces.count(None))
        if band is None:
            raise CardError(Text("trick.choice.noOddOne"))
        up = [*filter(None, faces)]
        if band == "high":
            return Signal(band, faces.index(None), self.scheme.number(up))
        odd = min(up, key=self.scheme.heights.__getitem__)
        up.remove(odd)
        return Signal(band, faces.index(odd), self.scheme.number(up) if up else 1)

    def read(self, faces: Faces) -> str:
        return self.cards[self.signal(faces)]


def others(faces: Faces, place: int) -> list[str]:
    """The face-up cards of a row, but for the odd one out."""
    return [card for at, card in enumerate(faces) if card and at != place]
