"""The lesson of the classic trick, under any convention."""

from collections.abc import Iterator

from trick.learning.drills import hand_of
from trick.learning.lesson.task import Task, asked, counting, every_row, reading, sorting
from trick.method import Row
from trick.methods.classic import Classic
from trick.words import Text, paragraph
from trick.working import Step, cards_picture, orders_picture


def tasks(method: Classic, row: Row, unseen: Row) -> Iterator[Task]:
    hand, questions = hand_of(method, row), asked(method, row)
    pair, clock, lay = method.assistant_working(row)
    _, three = method.split(row.faces)
    crib = method.crib()
    _, _, ranking_title, orders_title, _, _ = crib
    pair_rule, clock_rule, ranking_rule, orders_rule, place_rule, magician_rule = crib.values()
    yield Task(
        "choose",
        Text("teaching.lesson.pair.title"),
        (pair_rule, Step(Text("teaching.lesson.pair.rule"))),
        questions[0],
        cards_picture(hand),
        (pair,),
        tuple((method.split(valid.faces)[0], valid.hidden) for valid in method.rows(hand)),
        Text("guide.pair.slip"),
        every_row(method, row),
    )
    yield counting(
        method.count_in(row), (Step(clock_rule.text), Step(Text("teaching.lesson.clock.why"))), clock
    )
    yield sorting(method, three, ranking_title, Text("teaching.lesson.ranking.rule"), ranking_rule.text)
    orders = paragraph(Text("teaching.lesson.orders.rule"), orders_rule.text)
    why_it_moves = [Step(Text("teaching.lesson.whySum"))] * (method.convention.key == "sum")
    yield Task(
        "lay",
        orders_title,
        (Step(orders, (orders_picture(method.orders(three)),)), place_rule, *why_it_moves),
        paragraph(Text("guide.lay", hidden=row.hidden), questions[-1]),
        cards_picture(hand),
        (lay,),
    )
    yield reading(method, unseen, magician_rule)
