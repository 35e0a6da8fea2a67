"""William Fitch Cheney's method under any convention: a key card gives the suit, three more give a count."""

from collections.abc import Iterator, Mapping
from itertools import permutations

from trick.deck import STANDARD
from trick.method import Faces, Hand, Method, Option, Row
from trick.methods.classic import telling
from trick.methods.classic.convention import Convention
from trick.methods.classic.crib import crib
from trick.methods.classic.scheme import Scheme
from trick.methods.classic.working import fault, for_assistant, for_magician
from trick.words import Text
from trick.working import Count, Order, Step, Working


class Classic(Scheme, Method):
    """The classic trick under one convention."""

    deck = STANDARD

    def __init__(self, name: str, summary: Text, convention: Convention, *, numbered: bool = False) -> None:
        super().__init__(convention, numbered=numbered)
        self.name = name
        self.summary = summary
        self._named = self

    def options(self) -> tuple[Option, ...]:
        return self.convention.options()

    def with_options(self, values: Mapping[str, str]) -> "Classic":
        convention, named = self.convention.changed(values, self.options()), self._named
        if convention == named.convention:
            return named
        name = ",".join([named.name, *convention.overrides(named.convention)])
        summary = Text("teaching.classic.summary.own", method=named.name)
        method = Classic(name, summary, convention, numbered=named.numbered)
        method._named = named
        return method

    def count_in(self, row: Row) -> Count:
        key, three = self.split(row.faces)
        return self.counting(key, self.number(three))

    def order_in(self, row: Row) -> Order:
        return self.ordering(self.split(row.faces)[1])

    def assistant_working(self, row: Row) -> Working:
        return for_assistant(self, row)

    def magician_working(self, faces: Faces) -> Working:
        return for_magician(self, faces)

    def crib(self) -> dict[Text, Step]:
        return crib(self)

    def comparing(self) -> Text:
        return telling.pocket_ranking(self).text

    def clues(self) -> tuple[Step, Step]:
        return telling.clues(self, self.encode(telling.EXAMPLE))

    def why(self) -> Step:
        return telling.why(self)

    def pocket_crib(self) -> tuple[Step, ...]:
        return telling.pocket_crib(self)

    def _rows(self, hand: Hand) -> Iterator[Row]:
        for key, hidden in permutations(hand, 2):
            if key[-1] == hidden[-1] and (steps := self.steps(key, hidden)) <= 6:
                cards = self.order([card for card in hand if card not in (key, hidden)], steps)
                cards.insert(self.key_place([key, *cards]), key)
                yield Row(tuple(cards), hidden)

    def _decode(self, faces: Faces) -> str:
        return self.read(faces)

    def _fault(self, row: Row) -> Text:
        return fault(self, row)


CLASSIC = Classic("classic", Text("teaching.classic.summary.classic"), Convention())
ACE_HIGH = Classic(
    "ace-high",
    Text("teaching.classic.summary.aceHigh"),
    Convention(ace="high", suits="DCHS", table="HML-HLM-MHL-MLH-LHM-LMH"),
    numbered=True,
)
TWIST = Classic("twist", Text("teaching.classic.summary.twist"), Convention(key="sum"))
