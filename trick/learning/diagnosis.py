"""Why an answer was wrong, and which kind of hand to practise because of it.

A slip is named only when making it would give exactly the learner's answer. Other slips might give the same
answer, so the wording says what it looks like.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from trick.card import CARDS
from trick.method import Method, Row
from trick.methods.choice import Choice
from trick.methods.choice.code import Code
from trick.methods.classic import Classic
from trick.methods.classic.convention import Convention, suit_values
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Count, Order

_WRONG_WAY = Text("teaching.diagnosis.wrongWay")


class Diagnosis(NamedTuple):
    """`kind` is set when the slip belongs to a kind of hand, as `kinds` names them."""

    text: Text
    kind: str | None = None


def kinds(method: Method, row: Row) -> list[str]:
    """The kinds of hand that a valid row belongs to. The first is the one that a plain miss brings back.

    Saved progress holds these names.
    """
    if isinstance(method, Choice):
        band = method.code.signals[row.hidden].band
        return [f"rank {band}", *_hard_to_compare([card for card in row.faces if card])]
    if not isinstance(method, Classic):
        if method.face_down:
            return ["sides " + "".join("U" if face else "D" for face in row.faces)]
        return [f"place {method.deck.sort((*row.cards, row.hidden)).index(row.hidden)}"]
    key, three = method.split(row.faces)
    wraps = (CARDS[row.hidden].value - CARDS[key].value) * method.direction < 0
    return [*["wrap"] * wraps, f"steps {method.steps(key, row.hidden)}", *_hard_to_compare(three)]


def _hard_to_compare(cards: Sequence[str]) -> list[str]:
    ranks = {card[:-1] for card in cards}
    traits = {"ace": "A" in ranks and len(ranks) > 1, "tie": len(ranks) < len(cards)}
    return [kind for kind, holds in traits.items() if holds]


def diagnose_call(method: Method, row: Row, call: str) -> Diagnosis:
    """Why the magician might name this wrong card on seeing a valid row."""
    if slip := _slip(method, lambda other: other.read(row.faces) == call):
        return slip
    if call in row.faces:
        return Diagnosis(Text("teaching.diagnosis.inRow", card=call))
    if isinstance(method, Choice):
        return _diagnose_signal(method, row, call)
    if count := method.count_in(row):
        return diagnose_count(count, call)
    if call in row.cards:
        return Diagnosis(Text("teaching.diagnosis.faceDown", card=call))
    other = method.encode((*row.cards, call))
    return Diagnosis(Text("teaching.diagnosis.otherHand", card=call, hidden=other.hidden, row=other.faces))


def diagnose_row(method: Method, row: Row) -> Diagnosis | None:
    """What is wrong with the row that the assistant laid, or `None` if it is valid."""
    fault = method.why_wrong(row)
    if fault is None:
        return None
    if slip := _slip(method, lambda other: other.read(row.faces) == row.hidden):
        return Diagnosis(paragraph(slip.text, fault), slip.kind)
    return Diagnosis(fault)


def diagnose_count(count: Count, card: str) -> Diagnosis:
    """Why a count round the clock might end on this wrong card."""
    key, first = count.path[:2]
    if card not in count.dial:
        one_suit = len({other[-1] for other in count.dial}) == 1
        elsewhere = "teaching.diagnosis.otherSuit" if one_suit else "teaching.diagnosis.otherClock"
        return Diagnosis(Text(elsewhere, key=key, card=card))
    steps = count.steps_to(card)
    if steps == len(count.dial) - count.steps:
        return Diagnosis(paragraph(_WRONG_WAY, Text("teaching.diagnosis.firstStep", key=key, next=first)))
    distance = Text("teaching.diagnosis.distance", card=card, count=steps, key=key, needed=count.steps)
    if steps == count.steps - 1:
        return Diagnosis(paragraph(distance, Text("teaching.diagnosis.countedKey", key=key, next=first)))
    return Diagnosis(distance)


def diagnose_number(method: Method, order: Order, digits: str) -> Diagnosis:
    """Why an order might be read as this wrong number."""
    three = [card for card in order.cards if card]
    if slip := _slip(method, lambda other: str(other.number(three)) == digits):
        return slip
    for number, cards in order.table.items():
        if str(number) == digits:
            return Diagnosis(Text("teaching.diagnosis.otherOrder", number=number, cards=cards))
    return Diagnosis(
        Text("teaching.diagnosis.noSuchOrder", lowest=min(order.table), highest=max(order.table))
    )


def _diagnose_signal(method: Choice, row: Row, call: str) -> Diagnosis:
    """The first part of a row of `choice` that was misread: its place, how it lies, or its order."""
    said, read = method.code.signals[row.hidden], method.code.signals[call]
    if read.place != said.place:
        if read == said._replace(place=3 - said.place):
            return Diagnosis(Text("teaching.diagnosis.fromTheRight"))
        place = Text("teaching.diagnosis.otherPlace", suit=call[-1], place=read.place + 1)
        return Diagnosis(paragraph(place, Text("teaching.diagnosis.thisPlace", place=said.place + 1)))
    order = method.order_in(row)
    if order and read.band == said.band:
        return diagnose_number(method, order, str(read.number))
    if order and read.band != "king" and read.number == said.number:
        return Diagnosis(Text(f"teaching.diagnosis.six.{said.band}"))
    return Diagnosis(Text(f"teaching.diagnosis.otherBand.{read.band}", card=call))


def _slip(method: Method, explains: Callable[[Scheme | Code], bool]) -> Diagnosis | None:
    """The first common slip under which the learner's answer would have been right."""
    if isinstance(method, Classic):
        for changes, slip in _slips(method):
            if explains(Scheme(replace(method.convention, **changes))):
                return slip
    if isinstance(method, Choice):
        for changes, slip in _slips_in_comparing(method.convention):
            if explains(Code(replace(method.convention, **changes), method.code.suits)):
                return slip
    return None


def _slips(method: Classic) -> Iterator[tuple[dict[str, str], Diagnosis]]:
    """Each common slip as a change of convention, likeliest first."""
    ours = method.convention
    way = paragraph(_WRONG_WAY, Text(f"teaching.diagnosis.rightWay.{ours.count}"))
    yield {"count": "down" if ours.count == "up" else "up"}, Diagnosis(way)
    yield from _slips_in_comparing(ours)
    for place in range(1, 5):
        yield {"key": str(place)}, Diagnosis(Text("teaching.diagnosis.keyPlace", place=place))


def _slips_in_comparing(ours: Convention) -> Iterator[tuple[dict[str, str], Diagnosis]]:
    ace = "high" if ours.ace == "low" else "low"
    yield {"ace": ace}, Diagnosis(Text(f"teaching.diagnosis.ace.{ace}"), "ace")
    suits = Text("teaching.diagnosis.suits", **suit_values(ours.suits))
    for order in _near_orders(ours.suits):
        yield {"suits": order}, Diagnosis(suits, "tie" if ours.major == "rank" else None)


def _near_orders(suits: str) -> Iterator[str]:
    yield suits[::-1]
    for at in range(len(suits) - 1):
        yield suits[:at] + suits[at + 1] + suits[at] + suits[at + 2 :]
