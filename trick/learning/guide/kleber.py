"""The guides to `kleber`: its arithmetic, one small sum at a time."""

from collections.abc import Sequence

from trick.learning.guide.forms import choosing, laying, picking
from trick.learning.guide.walk import Question, Script
from trick.method import Faces, Row
from trick.methods.kleber import KLEBER, Kleber, lower_counts, new_number
from trick.words import Text, paragraph
from trick.working import Step, cards_picture

_SLIP = Text("guide.slip.arithmetic")
_AGAIN = Text("guide.slip.again")
_ORDERS = range(24)


def assistant(method: Kleber, row: Row) -> Script:
    hand, hidden, order = method.hand((*row.cards, row.hidden)), row.hidden, method.order_in(row).number
    hide, block, _ = method.assistant_working(row)
    place, (first, second, *_) = hand.index(hidden), row.cards
    yield 0, _from_sum(Text("guide.kleber.remainder"), range(len(hand)), place, hand)
    yield 0, _card(Text("guide.kleber.hide", number=place), hand, hidden, hide)
    text = Text("guide.kleber.block", number=int(hidden), less=place + 1)
    yield 1, choosing(text, _ORDERS, order, hint=block, slip=_SLIP)
    yield 2, _card(Text("guide.kleber.skip", number=order, by=6), row.cards, first)
    yield 2, _card(Text("guide.kleber.skip", number=order % 6, by=2), row.cards[1:], second)
    text = Text("guide.kleber.lay", first=first, second=second, order=order)
    yield 2, laying(method, text, row, slip=lambda _: _AGAIN)
    return row


def magician(method: Kleber, faces: Faces) -> Script:
    shown, counts, hidden = [card for card in faces if card], lower_counts(faces), method.decode(faces)
    order, start = method.order_in(Row(tuple(shown), hidden)).number, new_number(faces)
    for at, count in enumerate(counts.values()):
        text, right = Text("guide.kleber.lower", card=shown[at]), shown[at + 1 :]
        lower = cards_picture(shown, marked=method.deck.sort(right)[:count])
        hint = Step(Text("guide.answer", number=count), (lower,))
        yield (
            0,
            choosing(
                text, range(len(right) + 1), count, hint=hint, slip=_AGAIN, pictures=(cards_picture(shown),)
            ),
        )
    hint = method.magician_working(faces)[0]
    yield 0, choosing(Text("guide.kleber.order", **counts), _ORDERS, order, hint=hint, slip=_SLIP)
    lack = start - 5 * order
    yield 1, _from_sum(Text("guide.kleber.lack"), range(1, 6), lack, shown)
    yield (
        2,
        picking(
            method.deck,
            Text("guide.kleber.climb", order=order, lack=lack),
            method.deck.cards[5 * order : 5 * order + 5 + len(shown)],
            [(hidden,)],
            hint=method.magician_working(faces)[2],
            slip=_SLIP,
            pictures=(cards_picture(method.deck.sort(shown)),),
        ),
    )
    return hidden


def _from_sum(text: Text, choices: range, right: int, cards: Sequence[str]) -> Question:
    hint = paragraph(
        Text("guide.kleber.total", total=sum(map(int, cards))), Text("guide.answer", number=right)
    )
    return choosing(text, choices, right, hint=Step(hint), slip=_SLIP, pictures=(cards_picture(cards),))


def _card(text: Text, cards: Sequence[str], right: str, hint: Step | None = None) -> Question:
    hint = hint or Step(Text("trick.kleber.answer", card=right))
    return picking(KLEBER.deck, text, KLEBER.deck.sort(cards), [(right,)], hint=hint, slip=_SLIP)
