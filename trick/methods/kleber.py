"""Michael Kleber's method: five cards from 124, the largest deck that allows it. A hand has one row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from trick.deck import NUMBERED
from trick.method import Faces, Hand, Method, Row
from trick.working import Figure, Picture, Step, Working, cards_picture, counted

_ORDERS = list(permutations(range(4)))
_WEIGHTS = (6, 2, 1)


class Kleber(Method):
    name = "kleber"
    summary = "Five cards from a deck numbered 1 to 124, after Michael Kleber. All arithmetic."
    deck = NUMBERED

    def assistant_working(self, row: Row) -> Working:
        hand = self.deck.sort((*row.cards, row.hidden))
        total, place = sum(_numbers(hand)), hand.index(row.hidden)
        order = _order_number(_numbers(row.cards))
        return (
            Step(
                f"The hand adds up to {total}, which leaves {place} after dividing by 5. Counting the sorted "
                f"cards from 0, hide the one at place {place}: {row.hidden}.",
                (cards_picture(hand, map(str, range(5)), (row.hidden,)),),
            ),
            Step(
                f"Take 1 and its place from it: {row.hidden} - 1 - {place} = {int(row.hidden) - 1 - place}. "
                f"Divide by 5 and drop the remainder. The order to show is number {order}.",
            ),
            Step(
                f"{order} is {_order_sum(row.cards)}. So the first three cards have that many smaller cards "
                f"to their right. Lay out {' '.join(row.cards)}.",
                _pictures(row.cards),
            ),
        )

    def magician_working(self, faces: Faces) -> Working:
        row = _numbers(faces)
        order, start, hidden = _order_number(row), _start(row), self._decode(faces)
        return (
            Step(
                "For each of the first three cards, count the smaller cards to its right. The order's number "
                f"is {_order_sum(faces)} = {order}.",
                _pictures(faces),
            ),
            Step(
                f"The row adds up to {sum(row)}. Adding {(4 - sum(row)) % 5} would make that end in 4 or 9. "
                f"Start from 5 × {order} + {(4 - sum(row)) % 5} + 1.",
            ),
            Step(
                f"That is {start}. Going up through the row's cards, add 1 for each that is no higher than "
                f"your number so far: {counted(int(hidden) - start, 'card')}. The card is {hidden}.",
                (cards_picture(self.deck.sort([*map(str, row), hidden]), marked=(hidden,)),),
            ),
        )

    def crib(self) -> dict[str, Step]:
        return {
            "The order's number": Step(
                "For each of the row's first three cards, count the smaller cards to its right. The number, "
                "from 0 to 23, is 6 times the first count, plus 2 times the second, plus the third."
            ),
            "Assistant": Step(
                "Sort the hand and count places from 0. The remainder of its sum after dividing by 5 is the "
                "place of the card to hide. Take 1 and that place from the card, divide by 5 and drop the "
                "remainder. Show the order with that number."
            ),
            "Magician": Step(
                "Take 5 times the order's number. Add what the row's sum lacks to end in 4 or 9, and 1 more. "
                "Then go up through the row's cards, adding 1 for each that is no higher than your number."
            ),
        }

    def _rows(self, hand: Hand) -> Iterator[Row]:
        shown = list(hand)
        place = sum(_numbers(hand)) % 5
        hidden = shown.pop(place)
        yield Row(tuple(shown[at] for at in _ORDERS[(int(hidden) - 1 - place) // 5]), hidden)

    def _decode(self, faces: Faces) -> str:
        row = _numbers(faces)
        hidden = _start(row)
        for card in sorted(row):
            hidden += card <= hidden
        return str(hidden)

    def _fault(self, row: Row) -> str:
        right = self.encode((*row.cards, row.hidden))
        first, second, _ = self.assistant_working(right)
        reading = f"The magician would read this row as {self._decode(row.faces)}, but you kept {row.hidden}."
        if right.hidden != row.hidden:
            return f"{reading} {first.text}"
        return f"{reading} This is order number {_order_number(_numbers(row.cards))}. {second.text}"


def _numbers(cards: Iterable[str | None]) -> list[int]:
    return [int(card) for card in cards if card]


def _smaller_after(row: Sequence[int]) -> list[int]:
    return [sum(later < card for later in row[at:]) for at, card in enumerate(row[:3])]


def _order_number(row: Sequence[int]) -> int:
    return sum(weight * count for weight, count in zip(_WEIGHTS, _smaller_after(row), strict=True))


def _order_sum(cards: Iterable[str | None]) -> str:
    counts = _smaller_after(_numbers(cards))
    return " + ".join(f"{weight} × {count}" for weight, count in zip(_WEIGHTS, counts, strict=True))


def _pictures(faces: Faces) -> tuple[Picture, Picture]:
    """The row with its counts, and the six orders that begin with its first card."""
    first, *others = row = _numbers(faces)
    orders = ([first, *order] for order in permutations(sorted(others)))
    figures = (Figure(tuple(map(str, order)), str(_order_number(order)), order == row) for order in orders)
    return cards_picture(faces, map(str, _smaller_after(row))), Picture("orders", tuple(figures))


def _start(row: Sequence[int]) -> int:
    """The hidden card's number among the 120 that are not in the row."""
    return 5 * _order_number(row) + (4 - sum(row)) % 5 + 1


KLEBER = Kleber()
