"""The volunteer says which card is hidden. An odd one out gives its suit, and the other three its rank."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from trick.deck import STANDARD
from trick.method import Faces, Hand, Method, Option, Row
from trick.methods.choice import telling
from trick.methods.choice.code import Code, others
from trick.methods.choice.crib import crib
from trick.methods.choice.working import fault, for_assistant, for_magician
from trick.methods.classic.convention import Convention
from trick.methods.classic.telling import pocket_ranking
from trick.words import Text
from trick.working import Order, Step, Working

_KEYS = ("ace", "suits", "major", "table")


class Choice(Method):
    """`choice` under one convention."""

    deck = STANDARD
    face_down = True
    volunteer_hides = True

    def __init__(self, convention: Convention) -> None:
        overrides = convention.overrides(Convention())
        self.name = ",".join(["choice", *overrides])
        own = Text("teaching.classic.summary.own", method="choice")
        self.summary = own if overrides else Text("teaching.choice.summary")
        self.convention = convention
        self.code = Code(convention)

    def options(self) -> tuple[Option, ...]:
        return tuple(
            replace(option, meaning=Text("teaching.choice.suitsOption")) if option.key == "suits" else option
            for option in self.convention.options()
            if option.key in _KEYS
        )

    def with_options(self, values: Mapping[str, str]) -> "Choice":
        convention = self.convention.changed(values, self.options())
        return CHOICE if convention == CHOICE.convention else Choice(convention)

    def order_in(self, row: Row) -> Order | None:
        band, place, _ = self.code.signals[row.hidden]
        return None if band == "king" else self.code.scheme.ordering(others(row.faces, place))

    def assistant_working(self, row: Row) -> Working:
        return for_assistant(self.code, row)

    def magician_working(self, faces: Faces) -> Working:
        return for_magician(self.code, faces)

    def crib(self) -> dict[Text, Step]:
        return crib(self.code)

    def comparing(self) -> Text:
        return pocket_ranking(self.code.scheme).text

    def clues(self) -> tuple[Step, Step]:
        return telling.clues(self.code)

    def why(self) -> Step:
        return telling.why(self.code)

    def pocket_crib(self) -> tuple[Step, ...]:
        return telling.pocket_crib(self.code)

    def _rows(self, hand: Hand) -> Iterator[Row]:
        for hidden in hand:
            yield from self._rows_hiding(hand, hidden)

    def _rows_hiding(self, hand: Hand, hidden: str) -> Iterator[Row]:
        return self.code.rows([card for card in hand if card != hidden], hidden)

    def _decode(self, faces: Faces) -> str:
        return self.code.read(faces)

    def _fault(self, row: Row) -> Text:
        return fault(self.code, row)


CHOICE = Choice(Convention())
