"""The lesson of a method that has none of its own, made from its crib and its working."""

from collections.abc import Iterator
from dataclasses import replace

from trick.learning.drills import choice_in, hand_of
from trick.learning.lesson.task import Task, counting, every_row, reading
from trick.method import Method, Row
from trick.words import Text, paragraph
from trick.working import Step, cards_picture


def tasks(method: Method, row: Row, unseen: Row) -> Iterator[Task]:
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
        Text("guide.hide"),
        cards_picture(hand),
        (first, second),
        tuple((valid.hidden,) for valid in method.rows(hand)),
        paragraph(Text("teaching.lesson.hide.hint"), first.text),
        every_row(method, row),
    )
    if count := method.count_in(row):
        # Nothing says that this method counts the shorter way round, as the guide's question has it.
        rules = tuple(Step(step.text) for step in crib if step.teaches == "count")
        question = Text("teaching.lesson.clock.question", start=count.start, end=count.end)
        yield replace(counting(count, rules, second), question=question)
    yield Task(
        "lay",
        Text("teaching.lesson.lay.title"),
        (*([step for step in crib if step.teaches == "order"] or crib[:1]), Step(second.text)),
        Text("guide.lay", hidden=row.hidden),
        cards_picture(hand),
        (third,),
        hidden=choice_in(method, row),
    )
    yield reading(method, unseen)
