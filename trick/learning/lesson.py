"""A lesson on one hand, as tasks that the reader works. Any method gets one from its crib and its working."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from trick.learning.drills import hand_of
from trick.method import Method, Row
from trick.methods.classic import Classic
from trick.methods.classic.working import HEIGHT_LABELS
from trick.words import Text, paragraph
from trick.working import Count, Figure, Picture, Step, cards_picture, orders_picture


@dataclass(frozen=True, slots=True)
class Task:
    """One page of a lesson: the `rules` to read, a `question` about the `board`, then the `working`.

    - `choose`: tap the cards of any of `answers`, in any order. There is one answer for each of the hand's
      rows, and the lesson goes on with that row.
    - `trace`: tap the cards of the only answer, in its order.
    - `lay`: lay out the board's cards, which the assistant's drill marks.
    - `read`: nothing to answer.
    """

    kind: Literal["choose", "trace", "lay", "read"]
    title: Text
    rules: tuple[Step, ...]
    question: Text
    board: Picture
    working: tuple[Step, ...]
    answers: tuple[tuple[str, ...], ...] = ()
    hint: str = ""


def lesson(method: Method, row: Row) -> list[Task]:
    """The way from a hand to this valid row, and from the row back to its hidden card."""
    tasks = _classic(method, row) if isinstance(method, Classic) else _from_crib(method, row)
    reading = Task(
        "read",
        Text("teaching.lesson.read.title"),
        (Step(Text("teaching.lesson.read.rule")),),
        Text("teaching.lesson.read.question"),
        cards_picture(row.faces),
        method.magician_working(row.faces),
    )
    return [*tasks, reading]


def _classic(method: Classic, row: Row) -> Iterator[Task]:
    hand, hidden, way = hand_of(method, row), row.hidden, method.convention.count
    pair, clock, lay = method.assistant_working(row)
    key, three = method.split(row.faces)
    _, (_, clock_rule), (ranking_title, ranking_rule), (orders_title, orders_rule) = method.crib().items()
    yield Task(
        "choose",
        Text("teaching.lesson.pair.title"),
        (Step(Text("teaching.lesson.pair.rule", card="KS")),),
        Text("teaching.lesson.pair.question"),
        cards_picture(hand),
        (pair,),
        tuple((method.split(valid.faces)[0], valid.hidden) for valid in method.rows(hand)),
        Text("teaching.lesson.pair.hint"),
    )
    count, (first, second) = method.count_in(row), method.deck.sort((key, hidden))
    yield replace(
        _counting(count, (Step(clock_rule.text),), clock),
        question=Text(f"teaching.lesson.clock.pairQuestion.{way}", first=first, second=second),
        hint=Text(f"teaching.lesson.clock.pairHint.{way}", key=key, hidden=hidden, count=13 - count.steps),
    )
    low, middle, high = ascending = tuple(method.ascending(three))
    heights = Text("teaching.lesson.ranking.working", low=low, middle=middle, high=high)
    yield Task(
        "trace",
        ranking_title,
        (Step(paragraph(Text("teaching.lesson.ranking.rule"), ranking_rule.text)),),
        Text("teaching.lesson.ranking.question"),
        cards_picture(three[1:] + three[:1] if tuple(three) == ascending else three),
        (Step(heights, (cards_picture(ascending, HEIGHT_LABELS),)),),
        (ascending,),
        paragraph(Text("teaching.lesson.ranking.hint"), ranking_rule.text),
    )
    orders = paragraph(Text("teaching.lesson.orders.rule"), orders_rule.text)
    yield Task(
        "lay",
        orders_title,
        (
            Step(orders, (orders_picture(method.orders(three)),)),
            Step(method.magician_working(row.faces)[0].text),
        ),
        Text("teaching.lesson.orders.question", hidden=hidden, key=key, number=count.steps),
        cards_picture(hand),
        (lay,),
    )


def _from_crib(method: Method, row: Row) -> Iterator[Task]:
    hand = hand_of(method, row)
    first, second, third = method.assistant_working(row)
    crib = [
        replace(step, text=Text("teaching.lesson.rule", heading=heading, rule=step.text))
        for heading, step in method.crib().items()
    ]
    yield Task(
        "choose",
        Text("teaching.lesson.hide.title"),
        tuple(Step(step.text) for step in [step for step in crib if step.teaches != "order"] or crib),
        Text("teaching.lesson.hide.question"),
        cards_picture(hand),
        (first, second),
        tuple((valid.hidden,) for valid in method.rows(hand)),
        paragraph(Text("teaching.lesson.hide.hint"), first.text),
    )
    if count := method.count_in(row):
        yield _counting(count, tuple(Step(step.text) for step in crib if step.teaches == "count"), second)
    yield Task(
        "lay",
        Text("teaching.lesson.lay.title"),
        (*([step for step in crib if step.teaches == "order"] or crib[:1]), Step(second.text)),
        Text("teaching.lesson.lay.question", hidden=row.hidden),
        cards_picture(hand),
        (third,),
    )


def _counting(count: Count, rules: tuple[Step, ...], working: Step) -> Task:
    start, end = count.start, count.end
    return Task(
        "trace",
        Text("teaching.lesson.clock.title", size=len(count.dial)),
        rules,
        Text("teaching.lesson.clock.question", start=start, end=end),
        Picture("clock", tuple(Figure((card,), marked=card in (start, end)) for card in count.dial)),
        (working,),
        (count.path,),
        Text("teaching.lesson.clock.hint", start=start, next=count.path[1]),
    )
