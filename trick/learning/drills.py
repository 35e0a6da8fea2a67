"""The drills. Each asks about one valid row of any method and marks the answer. Chance is an argument."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Literal

from trick.errors import CardError, MethodError
from trick.laying import lay_typed
from trick.learning.diagnosis import (
    Diagnosis,
    diagnose_call,
    diagnose_count,
    diagnose_number,
    diagnose_row,
    kinds,
)
from trick.learning.guide import clock
from trick.method import Faces, Hand, Method, Row
from trick.spelling import fold
from trick.words import Text, paragraph
from trick.working import Count, Order, Step, cards_picture

_DEALS = 80
"""How many hands to try for one of the wanted kind. A known kind turns up about one time in eight."""


@dataclass(frozen=True, slots=True)
class Question:
    """What to show. `choices` lists the answers on offer when they are fewer than the deck.

    `hidden` is the card that the row must hold back, where the volunteer chooses it.
    """

    text: Text
    cards: Faces
    wants: Literal["card", "row", "number"]
    choices: tuple[str, ...] = ()
    hidden: str | None = None


@dataclass(frozen=True, slots=True)
class Marking:
    """`working` explains the valid `row`.

    `given` shows the learner's own answer.
    `kinds` are those of the hand after a right answer, and the one to bring back after a miss.
    """

    right: bool
    text: Text
    row: Row
    working: tuple[Step, ...]
    kinds: tuple[str, ...]
    given: Step | None = None


class Drill(ABC):
    name: str
    pace: int
    """The median seconds at which an audience is not kept waiting."""
    goal: Literal["perform", "fluent"]
    """What getting there means: that the learner is ready to perform, or fluent in one skill."""

    @property
    def title(self) -> Text:
        return Text(f"teaching.drill.{self.name}.title")

    def suits(self, method: Method, row: Row) -> bool:
        """Whether the drill can ask about this valid row."""
        return True

    @abstractmethod
    def ask(self, method: Method, row: Row) -> Question: ...

    @abstractmethod
    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        """Mark an answer as typed. Text that is no answer at all raises `CardError`, and is not a miss."""

    def deal(self, method: Method, rng: Random, kind: str | None = None) -> Row:
        """A valid row to ask about, of that kind if one turns up."""
        for deals in range(_DEALS * 2):
            hand = random_hand(method, rng)
            row = rng.choice(method.rows(hand, hidden=random_choice(method, hand, rng)))
            if (kind is None or deals >= _DEALS or kind in kinds(method, row)) and self.suits(method, row):
                return row
        raise _unsuited(self, method)


class _Magician(Drill):
    name, pace, goal = "magician", 15, "perform"

    def ask(self, method: Method, row: Row) -> Question:
        return Question(Text("guide.name"), row.faces, "card")

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        call = method.deck.card(answer)
        miss = None if call == row.hidden else diagnose_call(method, row, call)
        solution = Text("teaching.drill.magician.solution", card=row.hidden)
        return _marking(method, row, _named(call), miss, solution, method.magician_working(row.faces))


class _Assistant(Drill):
    name, pace, goal = "assistant", 25, "perform"

    def ask(self, method: Method, row: Row) -> Question:
        hand, chosen = hand_of(method, row), choice_in(method, row)
        if chosen:
            return Question(
                Text("teaching.drill.assistant.chosen", hidden=chosen), hand, "row", hidden=chosen
            )
        return Question(Text("teaching.drill.assistant.question"), hand, "row")

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        hand, chosen = hand_of(method, row), choice_in(method, row)
        laid = lay_typed(method, hand, answer, hidden=chosen)
        if chosen not in (None, laid.hidden):
            raise CardError(Text("trick.working.notChosen", chosen=chosen, hidden=laid.hidden), chosen)
        miss = diagnose_row(method, laid)
        shown = _nearest(method.rows(hand), laid) if miss else laid
        solution = Text("teaching.drill.assistant.solution", row=shown.faces, hidden=shown.hidden)
        given = Step(Text("teaching.drill.given.row", hidden=laid.hidden), (cards_picture(laid.faces),))
        return _marking(method, shown, given, miss, solution, method.assistant_working(shown))


class _Order(Drill):
    name, pace, goal = "order", 5, "fluent"

    def suits(self, method: Method, row: Row) -> bool:
        return method.order_in(row) is not None

    def ask(self, method: Method, row: Row) -> Question:
        order = self._order(method, row)
        numbers = tuple(map(str, order.table))
        return Question(Text("teaching.drill.order.question"), order.cards, "number", numbers)

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        order, digits = self._order(method, row), fold(answer)
        if not (digits.isascii() and digits.isdigit()):
            raise CardError(Text("teaching.drill.order.notANumber", text=answer), answer)
        digits = digits.lstrip("0") or "0"
        miss = None if digits == str(order.number) else diagnose_number(method, order, digits)
        working = (Step(Text("teaching.drill.order.working"), (order.picture(),)),)
        given = Step(Text("teaching.drill.given.number", number=digits))
        solution = Text("teaching.drill.order.solution", number=order.number)
        return _marking(method, row, given, miss, solution, working)

    def _order(self, method: Method, row: Row) -> Order:
        if order := method.order_in(row):
            return order
        raise _unsuited(self, method)


class _Clock(Drill):
    name, pace, goal = "clock", 5, "fluent"

    def suits(self, method: Method, row: Row) -> bool:
        return method.count_in(row) is not None

    def ask(self, method: Method, row: Row) -> Question:
        count = self._count(method, row)
        return Question(clock.ask_where(count), (count.start,), "card", count.dial)

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        count = self._count(method, row)
        cards = method.deck.parse_among(answer, count.dial)
        card = cards[0] if len(cards) == 1 else method.deck.card(answer)
        miss = None if card == count.end else diagnose_count(count, card)
        steps = Text("guide.clock.path", start=count.start, path=count.path[1:])
        solution = Text("teaching.drill.clock.solution", card=count.end)
        return _marking(method, row, _named(card), miss, solution, (Step(steps, (count.picture(),)),))

    def _count(self, method: Method, row: Row) -> Count:
        if count := method.count_in(row):
            return count
        raise _unsuited(self, method)


DRILLS: dict[str, Drill] = {drill.name: drill for drill in (_Magician(), _Assistant(), _Order(), _Clock())}


def drills_for(method: Method) -> list[Drill]:
    """Both roles, and the sub-skills that the method uses."""
    rng = Random(0)
    rows = [method.encode(random_hand(method, rng)) for _ in range(4)]
    return [drill for drill in DRILLS.values() if any(drill.suits(method, row) for row in rows)]


def find_drill(method: Method, name: str) -> Drill:
    """The method's drill of that name. Raises `MethodError`."""
    drills = {drill.name: drill for drill in drills_for(method)}
    if fold(name) not in drills:
        raise MethodError(Text("teaching.drill.unknown", method=method.name, name=name, drills=list(drills)))
    return drills[fold(name)]


def random_hand(method: Method, rng: Random) -> Hand:
    return method.deck.sort(rng.sample(method.deck.cards, method.hand_size))


def random_choice(method: Method, hand: Hand, rng: Random) -> str | None:
    """The card that a volunteer might ask to have hidden, if the method lets them."""
    return rng.choice(hand) if method.volunteer_hides else None


def choice_in(method: Method, row: Row) -> str | None:
    """The card that the volunteer asked to have hidden, if the method lets them."""
    return row.hidden if method.volunteer_hides else None


def hand_of(method: Method, row: Row) -> Hand:
    return method.deck.sort((*row.cards, row.hidden))


def _nearest(rows: list[Row], laid: Row) -> Row:
    """The valid row that is nearest to what the learner meant."""
    return min(rows, key=lambda valid: (valid.hidden != laid.hidden, {*valid.down} != {*laid.down}))


def _named(card: str) -> Step:
    return Step(Text("teaching.drill.given.card", card=card))


def _marking(
    method: Method, row: Row, given: Step, miss: Diagnosis | None, solution: Text, working: tuple[Step, ...]
) -> Marking:
    if miss is None:
        return Marking(True, solution, row, working, tuple(kinds(method, row)), given)
    return Marking(
        False, paragraph(miss.text, solution), row, working, (miss.kind or kinds(method, row)[0],), given
    )


def _unsuited(drill: Drill, method: Method) -> MethodError:
    return MethodError(Text("teaching.drill.unsuited", drill=drill.name, method=method.name))
