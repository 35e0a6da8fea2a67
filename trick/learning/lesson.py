"""A lesson on one hand, as tasks that the reader works. Any method gets one from its crib and its working."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from trick.learning.drills import choice_in, hand_of
from trick.method import Method, Row
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.methods.classic.scheme import Scheme
from trick.methods.classic.working import HEIGHT_LABELS
from trick.words import Text, paragraph
from trick.working import Count, Figure, Picture, Step, cards_picture, orders_picture


@dataclass(frozen=True, slots=True)
class Task:
    """One page of a lesson: the `rules` to read, a `question` about the `board`, then the `working`.

    - `choose`: tap the cards of any of `answers`, in any order. The lesson goes on with that answer's row,
      whose place among the hand's rows is in `rows`.
    - `trace`: tap the cards of the only answer, in its order.
    - `lay`: lay out the board's cards, which the assistant's drill marks. `hidden` is the volunteer's choice.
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
    rows: tuple[int, ...] = ()
    hidden: str | None = None


def lesson(method: Method, row: Row) -> list[Task]:
    """The way from a hand to this valid row, and from the row back to its hidden card."""
    if isinstance(method, Choice):
        return [*_choice(method, row), _reading(method, row, *method.pocket_crib()[:-1])]
    tasks = _classic(method, row) if isinstance(method, Classic) else _from_crib(method, row)
    return [*tasks, _reading(method, row)]


def _reading(method: Method, row: Row, *rules: Step) -> Task:
    return Task(
        "read",
        Text("teaching.lesson.read.title"),
        (Step(Text("teaching.lesson.read.rule")), *rules),
        Text("teaching.lesson.read.question"),
        cards_picture(row.faces),
        method.magician_working(row.faces),
    )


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
        _every_row(method, row),
    )
    count, (first, second) = method.count_in(row), method.deck.sort((key, hidden))
    yield replace(
        _counting(count, (Step(clock_rule.text),), clock),
        question=Text(f"teaching.lesson.clock.pairQuestion.{way}", first=first, second=second),
        hint=Text(f"teaching.lesson.clock.pairHint.{way}", key=key, hidden=hidden, count=13 - count.steps),
    )
    yield _sorting(method, three, ranking_title, Text("teaching.lesson.ranking.rule"), ranking_rule.text)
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


def _choice(method: Choice, row: Row) -> Iterator[Task]:
    hand, hidden = hand_of(method, row), row.hidden
    band, place, _ = method.code.signals[hidden]
    chosen, odd, lay = method.assistant_working(row)
    (odd_title, odd_rule), (_, suit), (ranking_title, ranking), (_, orders), (_, rank) = method.crib().items()
    rows = method.rows(hand)
    yield Task(
        "choose",
        Text("teaching.lesson.volunteer.title"),
        (Step(Text("teaching.lesson.volunteer.rule", card="KS")),),
        Text("teaching.lesson.volunteer.question"),
        cards_picture(hand),
        (chosen,),
        tuple((valid.hidden,) for valid in rows),
        rows=_every_row(method, row),
    )
    odd_ones = {at: (valid.cards[place],) for at, valid in enumerate(rows) if valid.hidden == hidden}
    yield Task(
        "choose",
        odd_title,
        (odd_rule, Step(suit.text)),
        Text("teaching.lesson.odd.question", hidden=hidden),
        cards_picture(method.deck.sort(row.cards)),
        (odd,),
        tuple(odd_ones.values()),
        paragraph(Text("trick.choice.lay.low"), Text("teaching.lesson.odd.hint"), ranking.text),
        tuple(odd_ones),
    )
    three = [card for card in row.cards if card != row.cards[place]]
    lead = Text("teaching.lesson.ranking.forKing" if band == "king" else "teaching.lesson.ranking.forRank")
    yield _sorting(method.code.scheme, three, ranking_title, lead, ranking.text)
    yield Task(
        "lay",
        Text("teaching.lesson.lay.title"),
        (Step(orders.text, (orders_picture(method.code.scheme.orders(three)),)), rank, Step(odd.text)),
        Text("teaching.lesson.lay.question", hidden=hidden),
        cards_picture(hand),
        (lay,),
        hidden=hidden,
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
        _every_row(method, row),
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
        hidden=choice_in(method, row),
    )


def _every_row(method: Method, row: Row) -> tuple[int, ...]:
    return tuple(range(len(method.rows(hand_of(method, row)))))


def _sorting(scheme: Scheme, three: Sequence[str], title: Text, lead: Text, rule: Text) -> Task:
    low, middle, high = ascending = tuple(scheme.ascending(three))
    heights = Text("teaching.lesson.ranking.working", low=low, middle=middle, high=high)
    return Task(
        "trace",
        title,
        (Step(paragraph(lead, rule)),),
        Text("teaching.lesson.ranking.question"),
        cards_picture([*three[1:], three[0]] if tuple(three) == ascending else three),
        (Step(heights, (cards_picture(ascending, HEIGHT_LABELS),)),),
        (ascending,),
        paragraph(Text("teaching.lesson.ranking.hint"), rule),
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
