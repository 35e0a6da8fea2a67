"""A lesson on one hand, as tasks that the reader works.

Whatever the hand, a lesson gives every rule of the method's crib, so that it teaches both parts for any hand.
Where the guide has a question for a task, the lesson asks that one.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from trick.learning.drills import hand_of, random_choice, random_hand
from trick.learning.lesson import choice, classic, four, from_crib, kleber
from trick.learning.lesson.task import Task
from trick.method import Method, Row
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.methods.four import Four
from trick.methods.kleber import Kleber

_DEALS = 10
_TASKS: dict[type[Method], Callable[[Any, Row, Row], Iterator[Task]]] = {
    Classic: classic.tasks,
    Choice: choice.tasks,
    Four: four.tasks,
    Kleber: kleber.tasks,
}


def lesson(method: Method, row: Row) -> list[Task]:
    """The way from a hand to this valid row, and then from another row to its hidden card."""
    return list(_TASKS.get(type(method), from_crib.tasks)(method, row, _unseen_row(method, row)))


def _unseen_row(method: Method, row: Row) -> Row:
    """A row whose card is not in the reader's hand. One hand always gets the same, so a reload keeps it."""
    hand = hand_of(method, row)
    rng = Random(" ".join(hand))
    while (unseen := lesson_row(method, rng)).hidden in hand:
        pass
    return unseen


def lesson_row(method: Method, rng: Random) -> Row:
    """A row to teach on. It is not a special case, such as a king in `choice`, which leaves nothing to work."""
    for _ in range(_DEALS):
        hand = random_hand(method, rng)
        row = method.encode(hand, hidden=random_choice(method, hand, rng))
        if method.order_in(row):
            break
    return row
