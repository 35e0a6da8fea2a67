"""The guides to `kleber`: its arithmetic, one small sum at a time."""

from collections.abc import Sequence

from trick.learning.guide.forms import choosing, laying, picking
from trick.learning.guide.walk import Question, Script
from trick.method import Faces, Row
from trick.methods.kleber import KLEBER, lower_counts, new_number
from trick.words import Text
from trick.working import Step, cards_picture

_SLIP = Text("guide.slip.arithmetic")
_ORDERS = range(24)


def assistant(row: Row) -> Script:
    hand, hidden, order = KLEBER.hand((*row.cards, row.hidden)), row.hidden, KLEBER.order_in(row).number
    hide, block, _ = KLEBER.assistant_working(row)
    place, (first, second, *_) = hand.index(hidden), row.cards
    yield 0, _number(Text("guide.kleber.remainder"), range(len(hand)), place, hand)
    yield 0, _card(Text("guide.kleber.hide", number=place), hand, hidden, hide)
    text = Text("guide.kleber.block", number=int(hidden), less=place + 1)
    yield 1, choosing(text, _ORDERS, order, hint=block, slip=_SLIP)
    yield 2, _card(Text("guide.kleber.skip", number=order, by=6), row.cards, first)
    yield 2, _card(Text("guide.kleber.skip", number=order % 6, by=2), row.cards[1:], second)
    text = Text("guide.kleber.lay", first=first, second=second, order=order)
    yield 2, laying(KLEBER, text, row, slip=lambda _: Text("guide.slip.again"))
    return row


def magician(faces: Faces) -> Script:
    shown, counts, hidden = [card for card in faces if card], lower_counts(faces), KLEBER.decode(faces)
    order, start = KLEBER.order_in(Row(tuple(shown), hidden)).number, new_number(faces)
    for at, count in enumerate(counts.values()):
        yield 0, _number(Text("guide.kleber.lower", card=shown[at]), range(len(shown) - at), count, shown)
    yield 0, _number(Text("guide.kleber.order", **counts), _ORDERS, order)
    lack = start - 5 * order
    yield 1, _number(Text("guide.kleber.lack"), range(1, 6), lack, shown)
    yield (
        2,
        picking(
            KLEBER.deck,
            Text("guide.kleber.climb", order=order, lack=lack),
            KLEBER.deck.cards[5 * order : 5 * order + 5 + len(shown)],
            [(hidden,)],
            hint=KLEBER.magician_working(faces)[2],
            slip=_SLIP,
            pictures=(cards_picture(KLEBER.deck.sort(shown)),),
        ),
    )
    return hidden


def _number(text: Text, choices: range, right: int, cards: Sequence[str] = ()) -> Question:
    hint, pictures = Step(Text("guide.answer", number=right)), (cards_picture(cards),) if cards else ()
    return choosing(text, choices, right, hint=hint, slip=_SLIP, pictures=pictures)


def _card(text: Text, cards: Sequence[str], right: str, hint: Step | None = None) -> Question:
    hint = hint or Step(Text("trick.kleber.answer", card=right))
    return picking(KLEBER.deck, text, KLEBER.deck.sort(cards), [(right,)], hint=hint, slip=_SLIP)
