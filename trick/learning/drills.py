"""The drills. Each asks about one valid row of any method and marks the answer. Chance is an argument."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Literal

from trick.deck import write_faces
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
from trick.learning.skills import Count, Order, count_in, order_in
from trick.method import Faces, Hand, Method, Row
from trick.spelling import fold
from trick.words import quote
from trick.working import Step, counted

_DEALS = 80
"""How many hands to try for one of the wanted kind. A known kind turns up about one time in eight."""


@dataclass(frozen=True, slots=True)
class Question:
    """What to show. `choices` lists the answers on offer when they are fewer than the deck."""

    text: str
    cards: Faces
    wants: Literal["card", "row", "number"]
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Marking:
    """`working` explains the valid `row`.

    `kinds` are those of the hand after a right answer, and the one to bring back after a miss.
    """

    right: bool
    text: str
    row: Row
    working: tuple[Step, ...]
    kinds: tuple[str, ...]


class Drill(ABC):
    name: str
    title: str
    pace: int
    """The median seconds at which an audience is not kept waiting."""
    goal: str
    """What the learner is called on getting there."""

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
            row = rng.choice(method.rows(random_hand(method, rng)))
            if (kind is None or deals >= _DEALS or kind in kinds(method, row)) and self.suits(method, row):
                return row
        raise _unsuited(self, method)


class _Magician(Drill):
    name, title, pace, goal = "magician", "Magician", 15, "Ready to perform"

    def ask(self, method: Method, row: Row) -> Question:
        return Question("Name the hidden card.", row.faces, "card")

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        call = method.deck.card(answer)
        miss = None if call == row.hidden else diagnose_call(method, row, call)
        return _marking(method, row, miss, f"The card is {row.hidden}.", method.magician_working(row.faces))


class _Assistant(Drill):
    name, title, pace, goal = "assistant", "Assistant", 25, "Ready to perform"

    def ask(self, method: Method, row: Row) -> Question:
        return Question("Hide one card and lay out the rest.", hand_of(method, row), "row")

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        hand = hand_of(method, row)
        laid = lay_typed(method, hand, answer)
        miss = diagnose_row(method, laid)
        # After a miss, show the valid row that is nearest to what the learner meant.
        shown = min(method.rows(hand), key=lambda valid: valid.hidden != laid.hidden) if miss else laid
        solution = f"{write_faces(shown.faces)} gives {shown.hidden}."
        return _marking(method, shown, miss, solution, method.assistant_working(shown))


class _Order(Drill):
    name, title, pace, goal = "order", "Orders", 5, "Fluent"

    def suits(self, method: Method, row: Row) -> bool:
        return order_in(method, row) is not None

    def ask(self, method: Method, row: Row) -> Question:
        order = self._order(method, row)
        numbers = tuple(figure.label for figure in order.picture.figures)
        return Question("Which number do these cards mean?", order.used.cards, "number", numbers)

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        order, number = self._order(method, row), fold(answer)
        if not (number.isascii() and number.isdigit()):
            raise CardError(f"{quote(answer)} is not a number. Answer in digits, such as 3.", answer)
        number = number.lstrip("0") or "0"
        miss = None if number == order.used.label else diagnose_number(method, order, number)
        working = (Step("Here is each order of these cards, with its number.", (order.picture,)),)
        return _marking(method, row, miss, f"They mean {order.used.label}.", working)

    def _order(self, method: Method, row: Row) -> Order:
        if order := order_in(method, row):
            return order
        raise _unsuited(self, method)


class _Clock(Drill):
    name, title, pace, goal = "clock", "Clock", 5, "Fluent"

    def suits(self, method: Method, row: Row) -> bool:
        return count_in(method, row) is not None

    def ask(self, method: Method, row: Row) -> Question:
        count = self._count(method, row)
        text = f"Count {counted(count.steps, 'step')} round the clock from this card. Where do you land?"
        return Question(text, count.path[:1], "card", count.dial)

    def mark(self, method: Method, row: Row, answer: str) -> Marking:
        count = self._count(method, row)
        # The suit goes without saying where only one card of the dial has the rank.
        ranked = [card for card in count.dial if card[:-1].lower() == fold(answer)]
        card = ranked[0] if len(ranked) == 1 else method.deck.card(answer)
        miss = None if card == count.path[-1] else diagnose_count(count, card)
        working = (Step(f"From {count.path[0]}, count {', '.join(count.path[1:])}.", (count.picture,)),)
        return _marking(method, row, miss, f"You land on {count.path[-1]}.", working)

    def _count(self, method: Method, row: Row) -> Count:
        if count := count_in(method, row):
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
        raise MethodError(f"{method.name} has no drill {quote(name)}. Its drills are {', '.join(drills)}.")
    return drills[fold(name)]


def random_hand(method: Method, rng: Random) -> Hand:
    return method.deck.sort(rng.sample(method.deck.cards, method.hand_size))


def hand_of(method: Method, row: Row) -> Hand:
    return method.deck.sort((*row.cards, row.hidden))


def _marking(
    method: Method, row: Row, miss: Diagnosis | None, solution: str, working: tuple[Step, ...]
) -> Marking:
    if miss is None:
        return Marking(True, solution, row, working, tuple(kinds(method, row)))
    return Marking(False, f"{miss.text} {solution}", row, working, (miss.kind or kinds(method, row)[0],))


def _unsuited(drill: Drill, method: Method) -> MethodError:
    return MethodError(f"The {drill.name} drill of {method.name} cannot use this hand. Ask for another.")
