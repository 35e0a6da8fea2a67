"""A lesson on one hand, as tasks that the reader works. Any method gets one from its crib and its working."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from trick.learning.drills import hand_of
from trick.learning.skills import Count, count_in, draws
from trick.method import Method, Row
from trick.methods.classic import Classic
from trick.working import Figure, Picture, Step, cards_picture, orders_picture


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
    title: str
    rules: tuple[Step, ...]
    question: str
    board: Picture
    working: tuple[Step, ...]
    answers: tuple[tuple[str, ...], ...] = ()
    hint: str = ""


def lesson(method: Method, row: Row) -> list[Task]:
    """The way from a hand to this valid row, and from the row back to its hidden card."""
    tasks = _classic(method, row) if isinstance(method, Classic) else _from_crib(method, row)
    reading = Task(
        "read",
        "The magician reads it back",
        (Step("The magician comes in, sees only this row, and takes the same steps backwards."),),
        "Work out the hidden card from the row alone, then check each step.",
        cards_picture(row.faces),
        method.magician_working(row.faces),
    )
    return [*tasks, reading]


def _classic(method: Classic, row: Row) -> Iterator[Task]:
    hand = hand_of(method, row)
    pair, clock, lay = method.assistant_working(row)
    key, three = method.split(row.faces)
    _, clock_rule, ranking_rule, orders_rule = method.crib().values()
    yield Task(
        "choose",
        "Two of five share a suit",
        (
            Step(
                "You are the assistant. There are five cards and only four suits, so two cards always share "
                "a suit. You will hide one of them. The other, the key card, tells the magician the suit. "
                "Cards are written in short here: KS is the king of spades."
            ),
        ),
        "Choose two cards of the same suit.",
        cards_picture(hand),
        (pair,),
        tuple((method.split(valid.faces)[0], valid.hidden) for valid in method.rows(hand)),
        "Those two are of different suits. Look for two with the same symbol.",
    )
    if count := count_in(method, row):
        first, second = method.deck.sort((key, row.hidden))
        yield replace(
            _counting(count, (Step(clock_rule.text),), clock),
            question=f"Your pair is {first} and {second}. Start on the one that reaches the other in 6 steps "
            f"or fewer, going {method.convention.count}, and count each step.",
            board=_unmarked(count.picture, keep=(first, second)),
            hint=f"Start on {key}, since from {row.hidden} it would take {13 - count.steps} steps. "
            f"Then go {method.convention.count} one card at a time.",
        )
    ascending = tuple(method.ascending(three))
    yield Task(
        "trace",
        "Low, middle, high",
        (Step(f"Three cards are left, and they must tell the magician the steps. {ranking_rule.text}"),),
        "Choose these three in turn, from low to high.",
        cards_picture(three[1:] + three[:1] if tuple(three) == ascending else three),
        (
            Step(
                "{} is low, {} is middle and {} is high.".format(*ascending),
                (cards_picture(ascending, ("low", "middle", "high")),),
            ),
        ),
        (ascending,),
        f"One of the others is lower. {ranking_rule.text}",
    )
    orders = orders_picture(method.order(three, number) for number in range(1, 7))
    yield Task(
        "lay",
        "The six orders",
        (
            Step(f"Three cards can lie in just six orders. {orders_rule.text}", (orders,)),
            Step(method.magician_working(row.faces)[0].text),
        ),
        f"Keep {row.hidden}. Lay out the key card, {key}, with the other three in the order that means "
        f"{method.number(three)}.",
        cards_picture(hand),
        (lay,),
    )


def _from_crib(method: Method, row: Row) -> Iterator[Task]:
    hand = hand_of(method, row)
    first, second, third = method.assistant_working(row)
    crib = [Step(f"{heading}. {step.text}", step.pictures) for heading, step in method.crib().items()]
    yield Task(
        "choose",
        "Choose the card to hide",
        tuple(Step(step.text) for step in [step for step in crib if not draws(step, "orders")] or crib),
        "You are the assistant. Choose a card that the rules let you hide.",
        cards_picture(hand),
        (first, second),
        tuple((valid.hidden,) for valid in method.rows(hand)),
        f"Not that one. {first.text}",
    )
    if count := count_in(method, row):
        yield _counting(count, tuple(Step(step.text) for step in crib if draws(step, "clock")), second)
    yield Task(
        "lay",
        "Lay out the row",
        (*([step for step in crib if draws(step, "orders")] or crib[:1]), Step(second.text)),
        f"Keep {row.hidden} and lay out the rest.",
        cards_picture(hand),
        (third,),
    )


def _counting(count: Count, rules: tuple[Step, ...], working: Step) -> Task:
    start, end = count.path[0], count.path[-1]
    return Task(
        "trace",
        f"The clock of {len(count.dial)}",
        rules,
        f"Start on {start} and count each step to {end}.",
        _unmarked(count.picture, keep=(start, end)),
        (working,),
        (count.path,),
        f"Start on {start}, then go one card at a time. The first step is {count.path[1]}.",
    )


def _unmarked(picture: Picture, keep: tuple[str, ...]) -> Picture:
    """The picture without its labels, and with marks only on the cards to keep."""
    return Picture(picture.kind, tuple(Figure(f.cards, marked=f.cards[0] in keep) for f in picture.figures))
