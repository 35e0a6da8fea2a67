"""The question that an audience is asked before each step of the secret."""

from functools import lru_cache
from math import factorial

from trick.card import SUIT_CODES
from trick.deck import write_faces
from trick.learning.guide.forms import choosing
from trick.learning.guide.scripts import guide_to, magician_guide
from trick.learning.guide.walk import Ask, Choice, Guide, Question, Script
from trick.method import Method, Row
from trick.methods.classic import Classic
from trick.methods.four import CLOCKS, FOUR
from trick.words import Text
from trick.working import Order

_STEPS = 3
_AGAIN = Text("guide.slip.again")


@lru_cache(maxsize=256)
def quiz(method: Method, row: Row, part: int) -> tuple[Guide, tuple[str, ...]]:
    """A guide and the answers so far, whose next question is the one that a step then explains.

    Parts 0 to 5 are the steps of `Method.explanation` for this valid row, and 6 is why it always works.
    """
    method.require_code()
    if part == 2 * _STEPS:
        return _alone(_why(method), row), ()
    assisting, step = part < _STEPS, part % _STEPS
    guide = guide_to(method, row) if assisting else magician_guide(method, row.faces)
    walk = guide.walk(())
    nearest = min(walk.steps, key=lambda each: (each < step, abs(each - step)))
    asked = [at for at, each in enumerate(walk.steps) if each == nearest]
    # The assistant's step opens with what it decides, and the magician's ends with what it finds.
    at = asked[0] if assisting else asked[-1]
    ask = walk.questions[at].ask
    if ask.wants == "row" and (order := method.order_in(row)):
        return _alone(_which_order(order, ask), row), ()
    return guide, walk.answers[:at]


def _which_order(order: Order, lay: Ask) -> Question:
    """One tap in place of a whole row. The choices are sorted, so that their places say nothing."""
    choices = [
        Choice(write_faces(cards), cards=cards) for cards in sorted(order.table.values(), key=write_faces)
    ]
    text, right = Text("guide.quiz.order", number=order.number), write_faces(order.cards)
    return choosing(text, choices, right, hint=lay.hint, slip=_AGAIN, pictures=lay.pictures)


def _why(method: Method) -> Question:
    why = method.why()
    if isinstance(method, Classic):
        return choosing(Text("guide.quiz.suits"), (2, 4, 5, 14), len(SUIT_CODES) + 1, hint=why, slip=_AGAIN)
    if method is FOUR:
        return choosing(Text("guide.quiz.clocks"), (2, 3, 4, 18), len(CLOCKS) + 1, hint=why, slip=_AGAIN)
    size = method.hand_size - 1
    choices = sorted({size, size * (size - 1), size * size, factorial(size)})
    return choosing(Text("guide.quiz.orders", size=size), choices, factorial(size), hint=why, slip=_AGAIN)


def _alone(question: Question, row: Row) -> Guide:
    def script() -> Script:
        yield 0, question
        return row

    return Guide(script)
