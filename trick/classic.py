"""William Fitch Cheney's method under any convention: a key card gives the suit, three more give a count."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from trick import classic_working
from trick.card import CARDS, RANK_CODES, SUIT_CODES
from trick.convention import Convention
from trick.deck import STANDARD
from trick.method import Faces, Hand, Method, Option, Row
from trick.working import Step, Working

_VALUES = {code: card.value for code, card in CARDS.items()}
_DIALS = {suit: tuple(rank + suit for rank in RANK_CODES) for suit in SUIT_CODES}


class Classic(Method):
    """The classic trick. With `numbered`, its working calls cards by their place from the top of the deck."""

    deck = STANDARD

    def __init__(self, name: str, summary: str, convention: Convention, *, numbered: bool = False) -> None:
        self.name = name
        self.summary = summary
        self.convention = convention
        self.numbered = numbered
        self.patterns = convention.table.split("-")
        self.direction = 1 if convention.count == "up" else -1
        self.heights = {card: height for height, card in enumerate(convention.ranking())}
        self._named = self
        self._orders = [tuple(map("LMH".index, pattern)) for pattern in self.patterns]

    def options(self) -> tuple[Option, ...]:
        return self.convention.options()

    def with_options(self, values: Mapping[str, str]) -> "Classic":
        convention, named = self.convention.changed(values), self._named
        if convention == named.convention:
            return named
        name = ",".join([named.name, *convention.overrides(named.convention)])
        summary = f"A convention of your own, based on {named.name}."
        method = Classic(name, summary, convention, numbered=named.numbered)
        method._named = named
        return method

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

    def key_place(self, shown: Sequence[str]) -> int:
        """Where the key card lies among these four, from 0."""
        key = self.convention.key
        return (sum(map(_VALUES.__getitem__, shown)) - 1) % 4 if key == "sum" else int(key) - 1

    def split(self, faces: Faces) -> tuple[str, list[str]]:
        """A row's key card, and its other three in order."""
        cards = [card for card in faces if card]
        return cards.pop(self.key_place(cards)), cards

    def assistant_working(self, row: Row) -> Working:
        return classic_working.for_assistant(self, row)

    def magician_working(self, faces: Faces) -> Working:
        return classic_working.for_magician(self, faces)

    def crib(self) -> dict[str, Step]:
        return classic_working.crib(self)

    def _rows(self, hand: Hand) -> Iterator[Row]:
        for key, hidden in permutations(hand, 2):
            if key[-1] == hidden[-1] and (steps := self.steps(key, hidden)) <= 6:
                cards = self.order([card for card in hand if card not in (key, hidden)], steps)
                cards.insert(self.key_place([key, *cards]), key)
                yield Row(tuple(cards), hidden)

    def _decode(self, faces: Faces) -> str:
        key, three = self.split(faces)
        return self.count(key, self.number(three))

    def _fault(self, row: Row) -> str:
        return classic_working.fault(self, row)


CLASSIC = Classic("classic", "Five cards from an ordinary deck. The one to learn first.", Convention())
ACE_HIGH = Classic(
    "ace-high",
    "The classic trick with aces high and the deck numbered 1 to 52.",
    Convention(ace="high", suits="DCHS", table="HML-HLM-MHL-MLH-LHM-LMH"),
    numbered=True,
)
TWIST = Classic(
    "twist",
    "For encores: the card that gives the suit changes its place from round to round.",
    Convention(key="sum"),
)
