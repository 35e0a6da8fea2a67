"""A method that the product has never heard of, with the least that `Method` asks for and no pictures."""

from trick.deck import STANDARD
from trick.method import Method, Row
from trick.methods.kleber import KLEBER
from trick.working import Step


class Newcomer(Method):
    """Kleber's arithmetic on an ordinary deck, in which each card stands for its place."""

    name = "newcomer"
    summary = "For the tests."
    deck = STANDARD

    def assistant_working(self, row):
        return Step("Number the cards."), Step("Add them."), Step(f"Lay out {' '.join(row.cards)}.")

    def magician_working(self, faces):
        return Step("Number the cards."), Step("Add them."), Step(f"It is {self._decode(faces)}.")

    def crib(self):
        return {"The rule": Step("Number the deck, then do as Kleber does.")}

    def _rows(self, hand):
        row = KLEBER.encode(map(_number, hand))
        yield Row(tuple(map(_card, row.cards)), _card(row.hidden))

    def _decode(self, faces):
        return _card(KLEBER.decode(map(_number, faces)))

    def _fault(self, row):
        return "Add again."


def _number(card):
    return str(STANDARD.cards.index(card) + 1)


def _card(number):
    return STANDARD.cards[(int(number) - 1) % 52]


NEWCOMER = Newcomer()
