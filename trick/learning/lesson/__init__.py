"""A lesson on one hand, as tasks that the reader works.

Whatever the hand, a lesson gives every rule of the method's crib, so that it teaches both parts for any hand.
"""

from random import Random

from trick.learning.drills import hand_of, random_choice, random_hand
from trick.learning.lesson import choice, classic, four, from_crib, kleber
from trick.learning.lesson.task import Task
from trick.method import Method, Row
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.methods.four import FOUR
from trick.methods.kleber import KLEBER

_DEALS = 10


def lesson(method: Method, row: Row) -> list[Task]:
    """The way from a hand to this valid row, and then from another row to its hidden card."""
    unseen = _unseen_row(method, row)
    if isinstance(method, Classic):
        return list(classic.tasks(method, row, unseen))
    if isinstance(method, Choice):
        return list(choice.tasks(method, row, unseen))
    if method is FOUR:
        return list(four.tasks(row, unseen))
    if method is KLEBER:
        return list(kleber.tasks(row, unseen))
    return list(from_crib.tasks(method, row, unseen))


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
