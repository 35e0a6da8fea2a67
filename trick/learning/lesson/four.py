"""The lesson of `four`. A hand that hides the ace of spades needs no count, but is given the rule all the same."""

from collections.abc import Iterator
from dataclasses import replace

from trick.learning.drills import hand_of
from trick.learning.lesson.task import Task, counting, every_row, reading
from trick.method import Row
from trick.methods.four import ACE, CLOCKS, Four
from trick.words import Text
from trick.working import Figure, Picture, Step, cards_picture

_CLOCKS = tuple(Picture("clock", tuple(Figure((card,)) for card in dial)) for dial in CLOCKS)


def tasks(method: Four, row: Row, unseen: Row) -> Iterator[Task]:
    hand, count = hand_of(method, row), method.count_in(row)
    pair, hide, lay = method.assistant_working(row)
    crib = method.crib()
    _, clocks_title, count_title, signals_title, _, _ = crib
    ace, clocks, count_rule, signals, laying, magician = crib.values()
    yield Task(
        "choose",
        clocks_title,
        (
            Step(ace.text),
            Step(clocks.text, _CLOCKS),
            Step(Text("teaching.lesson.four.whyClocks")),
        ),
        Text("guide.hide" if ACE in hand else "guide.four.pair"),
        cards_picture(hand),
        (pair,),
        tuple((valid.hidden,) if ACE in hand else _pair(valid) for valid in method.rows(hand)),
        Text("teaching.lesson.four.ace.hint" if ACE in hand else "teaching.lesson.four.pair.hint"),
        every_row(method, row),
    )
    why = Step(Text("teaching.lesson.four.whyCount"))
    if count:
        yield replace(counting(count, (Step(count_rule.text), why), hide), title=count_title)
    else:
        question = Text("teaching.lesson.four.noCount")
        yield Task("read", count_title, (count_rule, why), question, cards_picture(hand), (hide,))
    order = method.order_in(row)
    table = Step(signals.text, (replace(order, number=0).picture(),)) if order else signals
    yield Task(
        "lay",
        signals_title,
        (Step(Text("teaching.lesson.four.whySignals")), table, laying, Step(hide.text)),
        Text("guide.lay", hidden=row.hidden),
        cards_picture(hand),
        (lay,),
    )
    yield reading(method, unseen, magician)


def _pair(row: Row) -> tuple[str, str]:
    return next(filter(None, row.faces)), row.hidden
