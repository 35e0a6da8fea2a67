"""The facts of the classic trick under one convention: where the key card lies, the orders and the clock."""

from collections.abc import Sequence

from trick.card import CARDS, RANK_CODES, SUIT_CODES
from trick.method import Faces
from trick.methods.classic.convention import Convention
from trick.working import Count, Order

_VALUES = {code: card.value for code, card in CARDS.items()}
_DIALS = {suit: tuple(rank + suit for rank in RANK_CODES) for suit in SUIT_CODES}
_FROM_THE_TOP = str.maketrans("HML", "123")


class Scheme:
    """Takes cards that are already checked. With `numbered`, they are known by their place from the top."""

    def __init__(self, convention: Convention, *, numbered: bool = False) -> None:
        self.convention = convention
        self.numbered = numbered
        self.patterns = convention.table.split("-")
        self.direction = 1 if convention.count == "up" else -1
        self.heights = {card: height for height, card in enumerate(convention.ranking())}
        self._orders = [tuple(map("LMH".index, pattern)) for pattern in self.patterns]

    def dial(self, card: str) -> tuple[str, ...]:
        """The clock that the card is on."""
        return _DIALS[card[-1]]

    def steps(self, key: str, hidden: str) -> int:
        """How far it is round the clock from one card to another."""
        return (_VALUES[hidden] - _VALUES[key]) * self.direction % 13

    def count(self, key: str, steps: int) -> str:
        """The card that lies so many steps round the clock from the key card."""
        return self.dial(key)[(_VALUES[key] - 1 + steps * self.direction) % 13]

    def ascending(self, three: Sequence[str]) -> list[str]:
        return sorted(three, key=self.heights.__getitem__)

    def order(self, three: Sequence[str], number: int) -> list[str]:
        """Three cards in the order that means a number from 1 to 6."""
        ascending = self.ascending(three)
        return [ascending[place] for place in self._orders[number - 1]]

    def number(self, three: Sequence[str]) -> int:
        """The number that three cards mean in this order."""
        return self._orders.index(tuple(map(self.ascending(three).index, three))) + 1

    def pattern(self, number: int) -> str:
        """The order that means a number, as its performers know it: `LHM`, or with `numbered`, `312`."""
        pattern = self.patterns[number - 1]
        return pattern.translate(_FROM_THE_TOP) if self.numbered else pattern

    def place_from_top(self, card: str) -> int:
        return len(CARDS) - self.heights[card]

    def key_place(self, shown: Sequence[str]) -> int:
        """Where the key card lies among these four, from 0."""
        key = self.convention.key
        return (sum(map(_VALUES.__getitem__, shown)) - 1) % 4 if key == "sum" else int(key) - 1

    def split(self, faces: Faces) -> tuple[str, list[str]]:
        """A row's key card, and its other three in order."""
        cards = [card for card in faces if card]
        return cards.pop(self.key_place(cards)), cards

    def read(self, faces: Faces) -> str:
        """The card that a row points at."""
        key, three = self.split(faces)
        return self.count(key, self.number(three))

    def counting(self, key: str, steps: int) -> Count:
        return Count(self.dial(key), key, steps, self.direction)

    def orders(self, three: Sequence[str]) -> list[tuple[str, ...]]:
        """Three cards in each order, from the one that means 1."""
        return [tuple(self.order(three, number)) for number in range(1, 7)]

    def ordering(self, three: Sequence[str]) -> Order:
        """The order in which three cards lie, among their six."""
        return Order(dict(enumerate(self.orders(three), 1)), self.number(three))
