"""Michael Kleber's method: five cards from 124, the largest deck that allows it. A hand has one row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from trick.deck import NUMBERED
from trick.method import Faces, Hand, Method, Row
from trick.words import Text, paragraph
from trick.working import Order, Picture, Step, Working, cards_picture, row_pictures

_ORDERS = list(permutations(range(4)))
_WEIGHTS = (6, 2, 1)

EXAMPLE = ("15", "61", "62", "88", "96")
"""A hand with the awkward cases: its row adds up to a multiple of 5, and the climb meets an equal card."""


class Kleber(Method):
    name = "kleber"
    summary = Text("teaching.kleber.summary")
    deck = NUMBERED

    def order_in(self, row: Row) -> Order:
        return _order(row.faces)

    def assistant_working(self, row: Row) -> Working:
        hand = self.deck.sort((*row.cards, row.hidden))
        number, place = int(row.hidden), hand.index(row.hidden)
        order, counts = _order_number(_numbers(row.cards)), lower_counts(row.cards)
        first, second, *_ = row.cards
        return (
            Step(
                Text("trick.kleber.hide", total=sum(_numbers(hand)), place=place, hidden=row.hidden),
                (cards_picture(hand, map(str, range(5)), (row.hidden,)),),
            ),
            Step(
                Text(
                    "trick.kleber.chooseOrder",
                    number=number,
                    place=place,
                    new=number - place,
                    **_block(order),
                ),
                (_block_picture(row.faces, row.hidden),),
            ),
            Step(
                paragraph(
                    Text(
                        "trick.kleber.makeOrder",
                        order=order,
                        **counts,
                        rest=order % 6,
                        card1=first,
                        card2=second,
                    ),
                    Text("trick.kleber.falling" if counts["third"] else "trick.kleber.rising", order=order),
                    Text("trick.working.layOut", row=row.cards),
                ),
                (_sixes_picture(row.cards), _order(row.faces).picture()),
            ),
        )

    def magician_working(self, faces: Faces) -> Working:
        row, start, hidden = _numbers(faces), new_number(faces), self._decode(faces)
        order = _order_number(row)
        return (
            Step(
                Text("trick.kleber.readOrder", order=order, **lower_counts(faces)),
                (cards_picture(faces, map(str, _smaller_after(row))), _order(faces).picture()),
            ),
            Step(
                Text("trick.kleber.start", total=sum(row), lack=start - 5 * order, order=order, start=start)
            ),
            Step(
                paragraph(*_climb(start, row), Text("trick.kleber.answer", card=hidden)),
                (cards_picture(self.deck.sort([*map(str, row), hidden]), marked=(hidden,)),),
            ),
        )

    def crib(self) -> dict[Text, Step]:
        return {
            Text(f"teaching.kleber.{part}.heading"): Step(Text(f"teaching.kleber.{part}.rule"))
            for part in ("hide", "block", "lay", "order", "start", "climb")
        }

    def clues(self) -> tuple[Step, Step]:
        rising = ("23", "27", "59", "87")
        hand = self.hand((*rising, "93"))
        hidden = self.encode(hand).hidden
        return (
            Step(Text("trick.kleber.clue.order"), row_pictures(rising, self._decode(rising))),
            Step(
                Text("trick.kleber.clue.sum", total=sum(_numbers(hand)), place=hand.index(hidden)),
                (cards_picture(hand, map(str, range(5)), (hidden,)),),
            ),
        )

    def why(self) -> Step:
        return Step(Text("trick.kleber.why"))

    def pocket_crib(self) -> tuple[Step, ...]:
        return tuple(Step(Text(f"trick.kleber.pocket.{part}")) for part in ("order", "start", "climb"))

    def _rows(self, hand: Hand) -> Iterator[Row]:
        shown = list(hand)
        place = sum(_numbers(hand)) % 5
        hidden = shown.pop(place)
        yield Row(tuple(shown[at] for at in _ORDERS[(int(hidden) - 1 - place) // 5]), hidden)

    def _decode(self, faces: Faces) -> str:
        row = _numbers(faces)
        hidden = new_number(faces)
        for card in sorted(row):
            hidden += card <= hidden
        return str(hidden)

    def _fault(self, row: Row) -> Text:
        right = self.encode((*row.cards, row.hidden))
        first, second, _ = self.assistant_working(right)
        misread = Text("trick.working.misread", read=self._decode(row.faces), hidden=row.hidden)
        if right.hidden != row.hidden:
            return paragraph(misread, first.text)
        said = Text("trick.kleber.wrongOrder", order=_order_number(_numbers(row.cards)))
        return paragraph(misread, said, second.text)


def _numbers(cards: Iterable[str | None]) -> list[int]:
    return [int(card) for card in cards if card]


def _smaller_after(row: Sequence[int]) -> list[int]:
    return [sum(later < card for later in row[at:]) for at, card in enumerate(row[:3])]


def _order_number(row: Sequence[int]) -> int:
    return sum(weight * count for weight, count in zip(_WEIGHTS, _smaller_after(row), strict=True))


def lower_counts(faces: Faces) -> dict[str, int]:
    return dict(zip(("first", "second", "third"), _smaller_after(_numbers(faces)), strict=True))


def _order(faces: Faces) -> Order:
    """The row's order, among the six that begin with its first card."""
    first, *others = row = _numbers(faces)
    orders = ([first, *order] for order in permutations(sorted(others)))
    return Order({_order_number(order): tuple(map(str, order)) for order in orders}, _order_number(row))


def _block(order: int) -> dict[str, int]:
    """The five new numbers that an order stands for, as the values of a text."""
    return {"order": order, "from": 5 * order + 1, "to": 5 * order + 5}


def _block_picture(faces: Faces, hidden: str) -> Picture:
    """The five cards that the row's order stands for, each with its new number."""
    first = 5 * _order_number(_numbers(faces))
    unseen = [card for card in NUMBERED.cards if card not in faces]
    return cards_picture(unseen[first : first + 5], map(str, range(first + 1, first + 6)), (hidden,))


def _sixes_picture(cards: Sequence[str]) -> Picture:
    """The row's cards from low to high, each with the numbers of the orders in which it lies first."""
    labels = (Text("trick.kleber.range", lowest=first, highest=first + 5) for first in range(0, 24, 6))
    return cards_picture(NUMBERED.sort(cards), labels, cards[:1])


def _climb(number: int, row: Sequence[int]) -> Iterator[Text]:
    """From the new number to the card, with the running total."""
    yield Text("trick.kleber.climb.start", start=number)
    for card in sorted(row):
        if card > number:
            yield Text("trick.kleber.climb.stop", card=str(card), number=number)
            return
        number += 1
        yield Text("trick.kleber.climb.add", card=str(card), number=number)


def new_number(faces: Faces) -> int:
    """The hidden card's number among the 120 that are not in the row."""
    row = _numbers(faces)
    return 5 * _order_number(row) + 5 - sum(row) % 5


KLEBER = Kleber()
