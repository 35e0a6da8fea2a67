"""One page of a lesson, and the pages that several methods share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from trick.learning.drills import hand_of
from trick.learning.guide import clock, guide_to, orders
from trick.method import Method, Row
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Count, Figure, Picture, Step, cards_picture


@dataclass(frozen=True, slots=True)
class Task:
    """One page of a lesson: the `rules` to read, a `question` about the `board`, then the `working`.

    - `choose`: tap the cards of any of `answers`, in any order. The lesson goes on with that answer's row,
      whose place among the hand's rows is in `rows`.
    - `trace`: tap the cards of the only answer, in its order.
    - `number`: type the `number`.
    - `lay`: lay out the board's cards, which the assistant's drill marks. `hidden` is the volunteer's choice.
    - `name`: name the hidden card of a row, which the magician's drill marks. `hand` and `rows` say which row.
    - `read`: nothing to answer.
    """

    kind: Literal["choose", "trace", "number", "lay", "name", "read"]
    title: Text
    rules: tuple[Step, ...]
    question: Text
    board: Picture
    working: tuple[Step, ...]
    answers: tuple[tuple[str, ...], ...] = ()
    hint: str = ""
    rows: tuple[int, ...] = ()
    hidden: str | None = None
    number: int | None = None
    hand: str = ""


def asked(method: Method, row: Row) -> list[Text]:
    """The guide's questions on the way to this row."""
    return [question.ask.text for question in guide_to(method, row).walk(()).questions]


def every_row(method: Method, row: Row) -> tuple[int, ...]:
    return tuple(range(len(method.rows(hand_of(method, row)))))


def reading(method: Method, row: Row, *rules: Step) -> Task:
    """The magician's whole part, on a row that the reader has not seen made."""
    hand = hand_of(method, row)
    return Task(
        "name",
        Text("teaching.lesson.read.title"),
        (Step(Text("teaching.lesson.read.rule")), *rules),
        Text("guide.name"),
        cards_picture(row.faces),
        method.magician_working(row.faces),
        hint=Text("teaching.lesson.read.hint"),
        rows=([valid.faces for valid in method.rows(hand)].index(row.faces),),
        hand=" ".join(hand),
    )


def sorting(scheme: Scheme, three: Sequence[str], title: Text, lead: Text, rule: Text) -> Task:
    """Three cards from low to high."""
    question = orders.sorting(scheme, three)
    return Task(
        "trace",
        title,
        (Step(lead), Step(rule)),
        question.ask.text,
        cards_picture(question.ask.cards),
        (question.ask.hint,),
        (tuple(question.answer.split()),),
        paragraph(Text("guide.slip.lower"), rule),
    )


def counting(count: Count, rules: tuple[Step, ...], working: Step) -> Task:
    """Which of a pair to hide, and each step to it round a clock."""
    start, end = count.start, count.end
    return Task(
        "trace",
        Text("teaching.lesson.clock.title", size=len(count.dial)),
        rules,
        paragraph(clock.ask_which(count), Text("teaching.lesson.clock.trace")),
        Picture("clock", tuple(Figure((card,), marked=card in (start, end)) for card in count.dial)),
        (working,),
        (count.path,),
        Text("teaching.lesson.clock.hint", start=start, next=count.path[1]),
    )
