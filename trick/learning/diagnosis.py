"""Why an answer was wrong, and which kind of hand to practise because of it.

A slip is named only when making it would give exactly the learner's answer. Other slips might give the same
answer, so the wording says what it looks like.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from trick.card import CARDS, SUIT_CODES, SUITS
from trick.deck import write_faces
from trick.learning.skills import Count, Order, count_in
from trick.method import Method, Row
from trick.methods.classic import Classic
from trick.working import counted

_WRONG_WAY = "It looks as if you went round the wrong way."


class Diagnosis(NamedTuple):
    """`kind` is set when the slip belongs to a kind of hand, as `kinds` names them."""

    text: str
    kind: str | None = None


def kinds(method: Method, row: Row) -> list[str]:
    """The kinds of hand that a valid row belongs to. The first is the one that a plain miss brings back.

    Saved progress holds these names.
    """
    if not isinstance(method, Classic):
        if method.face_down:
            return ["sides " + "".join("U" if face else "D" for face in row.faces)]
        return [f"place {method.deck.sort((*row.cards, row.hidden)).index(row.hidden)}"]
    key, three = method.split(row.faces)
    ranks = {card[:-1] for card in three}
    traits = {
        "wrap": (CARDS[row.hidden].value - CARDS[key].value) * method.direction < 0,
        f"steps {method.steps(key, row.hidden)}": True,
        "ace": "A" in ranks and len(ranks) > 1,
        "tie": len(ranks) < len(three),
    }
    return [kind for kind, holds in traits.items() if holds]


def diagnose_call(method: Method, row: Row, call: str) -> Diagnosis:
    """Why the magician might name this wrong card on seeing a valid row."""
    if slip := _slip(method, lambda other: other.decode(row.faces) == call):
        return slip
    if call in row.faces:
        return Diagnosis(f"{call} is in the row, so it cannot be the hidden card.")
    if count := count_in(method, row):
        return diagnose_count(count, call)
    if call in row.cards:
        return Diagnosis(f"{call} is one of the cards that lie face down.")
    other = method.encode((*row.cards, call))
    return Diagnosis(
        f"With {call} as the last card, the assistant would have kept {other.hidden} "
        f"and laid {write_faces(other.faces)}."
    )


def diagnose_row(method: Method, row: Row) -> Diagnosis | None:
    """What is wrong with the row that the assistant laid, or `None` if it is valid."""
    fault = method.why_wrong(row)
    if fault is None:
        return None
    if slip := _slip(method, lambda other: other.decode(row.faces) == row.hidden):
        return Diagnosis(f"{slip.text} {fault}", slip.kind)
    return Diagnosis(fault)


def diagnose_count(count: Count, card: str) -> Diagnosis:
    """Why a count round the clock might end on this wrong card."""
    start = count.path[0]
    if card not in count.dial:
        one_suit = len({other[-1] for other in count.dial}) == 1
        return Diagnosis(
            f"The key card is {start}, and {card} is {'of another suit' if one_suit else 'on another clock'}."
        )
    steps = count.steps_to(card)
    if steps == len(count.dial) - count.steps:
        return Diagnosis(f"{_WRONG_WAY} From {start}, the first step is {count.path[1]}.")
    distance = f"{card} is {counted(steps, 'step')} from {start}, and you need {count.steps}."
    if steps == count.steps - 1:
        return Diagnosis(f"{distance} Did you count {start} itself? The first step is {count.path[1]}.")
    return Diagnosis(distance)


def diagnose_number(method: Method, order: Order, number: str) -> Diagnosis:
    """Why an order might be read as this wrong number."""
    three = [card for card in order.used.cards if card]
    if slip := _slip(method, lambda other: str(other.number(three)) == number):
        return slip
    for figure in order.picture.figures:
        if figure.label == number:
            return Diagnosis(f"For {number}, the cards would lie {write_faces(figure.cards)}.")
    labels = [figure.label for figure in order.picture.figures]
    return Diagnosis(f"These orders mean {labels[0]} to {labels[-1]}.")


def _slip(method: Method, explains: Callable[[Classic], bool]) -> Diagnosis | None:
    """The first common slip under which the learner's answer would have been right."""
    if isinstance(method, Classic):
        for changes, slip in _slips(method):
            if explains(Classic(method.name, "", replace(method.convention, **changes))):
                return slip
    return None


def _slips(method: Classic) -> Iterator[tuple[dict[str, str], Diagnosis]]:
    """Each common slip as a change of convention, likeliest first."""
    ours = method.convention
    way = "down" if ours.count == "up" else "up"
    yield {"count": way}, Diagnosis(f"{_WRONG_WAY} Count {ours.count} the clock, not {way}.")
    ace = "high" if ours.ace == "low" else "low"
    yield {"ace": ace}, Diagnosis(f"It looks as if you counted the ace {ace}. Here it is {ours.ace}.", "ace")
    names = ", ".join(SUITS[SUIT_CODES.index(suit)] for suit in ours.suits)
    suits = f"It looks as if you mixed up the suits. From low to high they are {names}."
    for order in _near_orders(ours.suits):
        yield {"suits": order}, Diagnosis(suits, "tie" if ours.major == "rank" else None)
    for place in "1234":
        yield {"key": place}, Diagnosis(f"It looks as if you took place {place} for the key card's place.")


def _near_orders(suits: str) -> Iterator[str]:
    yield suits[::-1]
    for at in range(len(suits) - 1):
        yield suits[:at] + suits[at + 1] + suits[at] + suits[at + 2 :]
