"""The guides to a method that has none of its own, made from its crib and its working."""

from trick.learning.guide.forms import as_laid, laying, picking
from trick.learning.guide.walk import Script
from trick.method import Faces, Method, Row
from trick.words import Text, paragraph
from trick.working import Step, cards_picture

_AGAIN = Text("guide.slip.again")


def assistant(method: Method, row: Row) -> Script:
    hand = method.deck.sort((*row.cards, row.hidden))
    if not method.volunteer_hides:
        rows = {each.hidden: each for each in (row, *method.rows(hand))}
        first = method.assistant_working(row)[0]
        hint = Step(paragraph(first.text, Text("trick.kleber.answer", card=row.hidden)), first.pictures)
        text = _with_crib(method, Text("guide.hide"))
        row = rows[(yield 0, picking(method.deck, text, hand, zip(rows), hint=hint, slip=_AGAIN))]
    text = _with_crib(method, Text("guide.lay", hidden=row.hidden))
    return as_laid(row, method, (yield 2, laying(method, text, row, slip=lambda _: _AGAIN)))


def magician(method: Method, faces: Faces) -> Script:
    card, text = method.decode(faces), _with_crib(method, Text("guide.name"))
    hint = Step(paragraph(*(step.text for step in method.magician_working(faces))))
    shown = (cards_picture(faces),)
    yield 2, picking(method.deck, text, method.deck.cards, [(card,)], hint=hint, slip=_AGAIN, pictures=shown)
    return card


def _with_crib(method: Method, question: Text) -> Text:
    return paragraph(*(step.text for step in method.crib().values()), question)
