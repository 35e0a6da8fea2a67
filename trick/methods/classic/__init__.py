"""William Fitch Cheney's method under any convention: a key card gives the suit, three more give a count."""

from collections.abc import Iterator, Mapping
from itertools import permutations

from trick.deck import STANDARD
from trick.method import Faces, Hand, Method, Option, Row
from trick.methods.classic import working
from trick.methods.classic.convention import Convention
from trick.methods.classic.scheme import Scheme
from trick.working import Step, Working


class Classic(Scheme, Method):
    """The classic trick under one convention."""

    deck = STANDARD

    def __init__(self, name: str, summary: str, convention: Convention, *, numbered: bool = False) -> None:
        super().__init__(convention, numbered=numbered)
        self.name = name
        self.summary = summary
        self._named = self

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

    def assistant_working(self, row: Row) -> Working:
        return working.for_assistant(self, row)

    def magician_working(self, faces: Faces) -> Working:
        return working.for_magician(self, faces)

    def crib(self) -> dict[str, Step]:
        return working.crib(self)

    def _rows(self, hand: Hand) -> Iterator[Row]:
        for key, hidden in permutations(hand, 2):
            if key[-1] == hidden[-1] and (steps := self.steps(key, hidden)) <= 6:
                cards = self.order([card for card in hand if card not in (key, hidden)], steps)
                cards.insert(self.key_place([key, *cards]), key)
                yield Row(tuple(cards), hidden)

    def _decode(self, faces: Faces) -> str:
        return self.read(faces)

    def _fault(self, row: Row) -> str:
        return working.fault(self, row)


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
