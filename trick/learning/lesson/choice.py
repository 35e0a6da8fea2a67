"""The lesson of `choice`, under any convention."""

from collections.abc import Iterator

from trick.learning.drills import hand_of
from trick.learning.lesson.task import Task, every_row, reading, sorting
from trick.method import Row
from trick.methods.choice import Choice
from trick.words import Text, paragraph
from trick.working import Step, cards_picture, orders_picture

_EXAMPLES = ("2H", "JD", "KS", "AC", "AH")
"""A hand whose first three cards, when hidden, give the three ways in which a row can lie."""


def tasks(method: Choice, row: Row, unseen: Row) -> Iterator[Task]:
    hand, hidden = hand_of(method, row), row.hidden
    band, place, _ = method.code.signals[hidden]
    chosen, odd, lay = method.assistant_working(row)
    crib, rows = method.crib(), method.rows(hand)
    odd_title, _, ranking_title, *_ = crib
    odd_rule, suit, ranking, orders, rank, magician = crib.values()
    yield Task(
        "choose",
        Text("teaching.lesson.volunteer.title"),
        (Step(Text("teaching.lesson.volunteer.rule")),),
        Text("teaching.lesson.volunteer.question"),
        cards_picture(hand),
        (chosen,),
        tuple((valid.hidden,) for valid in rows),
        rows=every_row(method, row),
    )
    odd_ones = {at: (valid.cards[place],) for at, valid in enumerate(rows) if valid.hidden == hidden}
    yield Task(
        "choose",
        odd_title,
        (odd_rule, Step(suit.text), Step(paragraph(Text("teaching.lesson.odd.comparing"), ranking.text))),
        paragraph(Text("teaching.lesson.odd.lead", hidden=hidden), Text(f"guide.choice.odd.{band}")),
        cards_picture(method.deck.sort(row.cards)),
        (odd,),
        tuple(odd_ones.values()),
        paragraph(Text("trick.choice.lay.low"), Text("guide.slip.lower"), ranking.text),
        tuple(odd_ones),
    )
    three = [card for card in row.cards if card != row.cards[place]]
    lead = Text("teaching.lesson.ranking.forKing" if band == "king" else "teaching.lesson.ranking.forRank")
    yield sorting(method.code.scheme, three, ranking_title, lead, ranking.text)
    yield Task(
        "lay",
        Text("teaching.lesson.lay.title"),
        (Step(orders.text, (orders_picture(method.code.scheme.orders(three)),)), rank, Step(odd.text)),
        Text("guide.lay", hidden=hidden),
        cards_picture(hand),
        (lay,),
        hidden=hidden,
    )
    others = (method.encode(_EXAMPLES, hidden=card) for card in _EXAMPLES[:3])
    yield reading(
        method,
        unseen,
        magician,
        *(_worked(method, other) for other in others if len(other.down) != len(unseen.down)),
    )


def _worked(method: Choice, row: Row) -> Step:
    """A row that lies another way than the reader's, read from start to end."""
    working = method.magician_working(row.faces)
    texts = (Text("trick.working.example", row=row.faces), *(step.text for step in working))
    return Step(paragraph(*texts), working[0].pictures)
