"""The lesson of `kleber`: a page for each step of each part, with its reason and a worked example."""

from collections.abc import Iterator

from trick.learning.drills import hand_of
from trick.learning.lesson.task import Task
from trick.method import Row
from trick.methods.kleber import EXAMPLE, KLEBER, Kleber, new_number
from trick.words import Text, paragraph
from trick.working import Step, cards_picture

_PARTS = ("hide", "block", "lay", "order", "start", "climb")


def tasks(method: Kleber, row: Row, unseen: Row) -> Iterator[Task]:
    hand, shown = cards_picture(hand_of(method, row)), cards_picture(unseen.faces)
    titles = dict(zip(_PARTS, method.crib(), strict=True))
    working, example = _workings(row, unseen), _workings(method.encode(EXAMPLE), method.encode(EXAMPLE))
    order, order_read = method.order_in(row).number, method.order_in(unseen).number

    def page(part: str, **values: str | int) -> tuple[Text, tuple[Step, ...], Text]:
        """A part's title, rules and question."""
        lead = Text(f"teaching.lesson.kleber.{part}.why")
        instance = Text("teaching.lesson.kleber.example", working=example[part].text)
        if part == "hide":
            instance = paragraph(Text("teaching.lesson.kleber.exampleHand", hand=EXAMPLE), example[part].text)
        if part == "order":
            faces = method.encode(EXAMPLE).faces
            instance = paragraph(Text("teaching.lesson.kleber.exampleRow", row=faces), example[part].text)
        rules = method.crib()[titles[part]], Step(lead), Step(instance, example[part].pictures)
        turn = [Step(Text("teaching.lesson.read.rule"))] * (part == "order")
        return titles[part], (*turn, *rules), Text(f"teaching.lesson.kleber.{part}.question", **values)

    def number(part: str, right: int, **values: str | int) -> Task:
        board, hint = hand if part == "block" else shown, Text(f"teaching.lesson.kleber.{part}.hint")
        return Task("number", *page(part, **values), board, (working[part],), hint=hint, number=right)

    hint = Text("teaching.lesson.kleber.hide.hint", total=sum(map(int, (*row.cards, row.hidden))))
    yield Task("choose", *page("hide"), hand, (working["hide"],), ((row.hidden,),), hint, (0,))
    yield number("block", order, hidden=row.hidden)
    yield Task("lay", *page("lay", hidden=row.hidden, order=order), hand, (working["lay"],))
    yield number("order", order_read)
    yield number("start", new_number(unseen.faces), order=order_read)
    yield number("climb", int(unseen.hidden), start=new_number(unseen.faces))


def _workings(laid: Row, read: Row) -> dict[str, Step]:
    return dict(
        zip(_PARTS, (*KLEBER.assistant_working(laid), *KLEBER.magician_working(read.faces)), strict=True)
    )
