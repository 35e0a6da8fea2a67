"""Why an answer was wrong, and which kind of hand to practise because of it.

A slip is named only when making it would give exactly the learner's answer, and then every such slip is.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from trick.card import CARDS
from trick.errors import CardError
from trick.learning import slips
from trick.method import Method, Row
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.words import Text, paragraph
from trick.working import Count, Order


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
    named = _naming(slips.of_row(method, row), call)
    if call in row.faces:
        in_row = Text("teaching.diagnosis.inRow", card=call)
        return named._replace(text=paragraph(in_row, named.text)) if named else Diagnosis(in_row)
    if named:
        return named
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
    with suppress(CardError):
        if named := _naming(slips.of_row(method, row), row.hidden):
            return named._replace(text=paragraph(named.text, fault))
    return Diagnosis(fault)


def diagnose_count(count: Count, card: str) -> Diagnosis:
    """Why a count round the clock might end on this wrong card."""
    if named := _naming(slips.of_count(count), card):
        return named
    key = count.start
    if card not in count.dial:
        one_suit = len({other[-1] for other in count.dial}) == 1
        elsewhere = "teaching.diagnosis.otherSuit" if one_suit else "teaching.diagnosis.otherClock"
        return Diagnosis(Text(elsewhere, key=key, card=card))
    steps = count.steps_to(card)
    return Diagnosis(Text("teaching.diagnosis.distance", card=card, count=steps, key=key, needed=count.steps))


def diagnose_number(method: Method, order: Order, digits: str) -> Diagnosis:
    """Why an order might be read as this wrong number."""
    three = [card for card in order.cards if card]
    if named := _naming(slips.of_order(method, three), digits):
        return named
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
        place = Text("teaching.diagnosis.otherPlace", suit=call[-1], place=read.place + 1)
        return Diagnosis(paragraph(place, Text("teaching.diagnosis.thisPlace", place=said.place + 1)))
    order = method.order_in(row)
    if order and read.band == said.band:
        return diagnose_number(method, order, str(read.number))
    return Diagnosis(Text(f"teaching.diagnosis.otherBand.{read.band}", card=call))


def _naming(misreadings: slips.Misreadings, answer: str) -> Diagnosis | None:
    """Every slip that gives this answer, if any does."""
    fitting = list(dict.fromkeys(slip for slip, gives in misreadings if gives == answer))
    if not fitting:
        return None
    lead = [Text("teaching.diagnosis.several")] * (len(fitting) > 1)
    kind = next(filter(None, (slip.kind for slip in fitting)), None)
    return Diagnosis(paragraph(*lead, *(slip.text for slip in fitting)), kind)
