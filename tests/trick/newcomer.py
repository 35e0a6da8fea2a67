"""A method that the product has never heard of, with the least that `Method` asks for and no pictures.

`test_new_method.py` adds it to a copy of the project. Its wording is in `newcomer.json`.
"""

from trick.deck import STANDARD
from trick.errors import CardError
from trick.method import Method, Row
from trick.methods.kleber import KLEBER
from trick.words import Text
from trick.working import Step


class Newcomer(Method):
    """Kleber's arithmetic on an ordinary deck, in which each card stands for its place."""

    name = "newcomer"
    summary = Text("teaching.newcomer.summary")
    deck = STANDARD

    def assistant_working(self, row):
        return _working(Text("trick.working.layOut", row=row.cards))

    def magician_working(self, faces):
        return _working(Text("trick.working.answer", card=self._decode(faces)))

    def crib(self):
        return {Text("teaching.newcomer.heading"): Step(Text("teaching.newcomer.rule"))}

    def _rows(self, hand):
        row = KLEBER.encode(map(_number, hand))
        yield Row(tuple(map(_card, row.cards)), _card(row.hidden))

    def _decode(self, faces):
        number = KLEBER.decode(map(_number, faces))
        if int(number) > len(STANDARD.cards):
            raise CardError(Text("trick.newcomer.pastTheDeck"))
        return _card(number)

    def _fault(self, row):
        return Text("trick.newcomer.fault")


def _working(answer):
    return Step(Text("trick.newcomer.number")), Step(Text("trick.newcomer.add")), Step(answer)


def _number(card):
    return str(STANDARD.cards.index(card) + 1)


def _card(number):
    return STANDARD.cards[int(number) - 1]


NEWCOMER = Newcomer()
