"""The common slips of each method, and the answer that each one leads to.

A slip is the same for both parts: an assistant who makes it lays a row that a magician who makes it would read.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from trick.card import RANK_CODES
from trick.method import Faces, Method, Row
from trick.methods.choice import Choice
from trick.methods.choice.code import Code, Signal
from trick.methods.classic import CLASSIC, Classic
from trick.methods.classic.convention import Convention, suit_values
from trick.methods.classic.scheme import Scheme
from trick.methods.four import FOUR
from trick.methods.kleber import KLEBER, new_number
from trick.words import Text, paragraph
from trick.working import Count

_scheme = lru_cache(maxsize=256)(Scheme)
_code = lru_cache(maxsize=256)(Code)


class Slip(NamedTuple):
    """`kind` is set when the slip belongs to a kind of hand, as `diagnosis.kinds` names them."""

    text: Text
    kind: str | None = None


Misreadings = Iterator[tuple[Slip, str]]
"""Slips, likeliest first, each with an answer that it gives. That may be the right one, and a slip may recur."""


def of_row(method: Method, row: Row) -> Misreadings:
    """The cards that slips make of a row, valid or not. Raises `CardError` if the method cannot read it at all."""
    faces = row.faces
    if count := method.count_in(row._replace(hidden=method.decode(faces))):
        yield from of_count(count)
    if isinstance(method, Classic):
        yield from _classic(method, faces)
    elif isinstance(method, Choice):
        yield from _choice(method, faces)
    elif method is FOUR and count:
        yield from _four(count, faces)
    elif method is KLEBER:
        yield from _kleber(faces)


def of_count(count: Count) -> Misreadings:
    """The cards on which slips end a count."""
    key, first = count.path[:2]
    way = Text(f"teaching.diagnosis.rightWay.{'up' if count.way > 0 else 'down'}")
    yield Slip(Text("teaching.diagnosis.countedKey", key=key, next=first)), count.path[-2]
    yield Slip(paragraph(Text("teaching.diagnosis.wrongWay"), way)), replace(count, way=-count.way).end
    suit = tuple(rank + key[-1] for rank in RANK_CODES)
    if set(suit) < set(count.dial):
        yield Slip(Text("teaching.diagnosis.skippedSpades")), replace(count, dial=suit).end


def of_order(method: Method, three: Sequence[str]) -> Misreadings:
    """The numbers that slips make of three cards' order."""
    if isinstance(method, Classic | Choice):
        for slip, convention in _in_ordering(method.convention):
            yield slip, str(_scheme(convention).number(three))


def _classic(method: Classic, faces: Faces) -> Misreadings:
    for slip, convention in _in_ordering(method.convention):
        yield slip, _scheme(convention).read(faces)
    for place in range(1, 5):
        slip = Slip(Text("teaching.diagnosis.keyPlace", place=place))
        yield slip, _scheme(replace(method.convention, key=str(place))).read(faces)


def _choice(method: Choice, faces: Faces) -> Misreadings:
    code = method.code
    band, place, number = code.signal(faces)
    if band != "king":
        other = Signal("high" if band == "low" else "low", place, number)
        yield Slip(Text(f"teaching.diagnosis.six.{band}")), code.cards[other]
    yield Slip(Text("teaching.diagnosis.fromTheRight")), code.cards[Signal(band, 3 - place, number)]
    for slip, convention in _in_ordering(method.convention):
        yield slip, _code(convention, code.suits).read(faces)


def _four(count: Count, faces: Faces) -> Misreadings:
    if None in faces:
        steps = sum(2**place for place, face in enumerate(faces) if face)
        yield Slip(Text("teaching.diagnosis.backwards")), replace(count, steps=steps).end
        return
    last_two = [face for face in faces[1:] if face]
    for slip, convention in _in_comparing(CLASSIC.convention):
        yield slip, replace(count, steps=7 if _scheme(convention).ascending(last_two) == last_two else 8).end


def _kleber(faces: Faces) -> Misreadings:
    row, start = sorted(int(face) for face in faces if face), new_number(faces)

    def climb(number: int, *, equal_counts: bool = True) -> str:
        for card in row:
            number += card < number + equal_counts
        return str(number)

    order, lack = divmod(start - 1, 5)
    yield Slip(Text("teaching.diagnosis.kleber.noClimb")), str(start)
    yield Slip(Text("teaching.diagnosis.kleber.equal")), climb(start, equal_counts=False)
    yield Slip(Text("teaching.diagnosis.kleber.remainder")), climb(5 * order + sum(row) % 5)
    yield Slip(Text("teaching.diagnosis.kleber.higher")), climb(5 * (23 - order) + lack + 1)


def _in_ordering(ours: Convention) -> Iterator[tuple[Slip, Convention]]:
    """Each slip in reading three cards, as a change of convention."""
    yield from _in_comparing(ours)
    mirrored = "-".join(pattern[::-1] for pattern in ours.table.split("-"))
    yield Slip(Text("teaching.diagnosis.backwards")), replace(ours, table=mirrored)


def _in_comparing(ours: Convention) -> Iterator[tuple[Slip, Convention]]:
    ace, major = "high" if ours.ace == "low" else "low", "suit" if ours.major == "rank" else "rank"
    yield Slip(Text(f"teaching.diagnosis.ace.{ace}"), "ace"), replace(ours, ace=ace)
    suits = Slip(
        Text("teaching.diagnosis.suits", **suit_values(ours.suits)), "tie" if major == "suit" else None
    )
    # Where suits come first, some order of them would explain almost any answer.
    for order in map("".join, permutations(ours.suits)) if major == "suit" else _near_orders(ours.suits):
        yield suits, replace(ours, suits=order)
    yield Slip(Text(f"teaching.diagnosis.major.{major}")), replace(ours, major=major)


def _near_orders(suits: str) -> Iterator[str]:
    yield suits[::-1]
    for at in range(len(suits) - 1):
        yield suits[:at] + suits[at + 1] + suits[at] + suits[at + 2 :]
