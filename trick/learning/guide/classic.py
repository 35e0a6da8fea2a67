"""The guides to the classic trick, under any convention."""

from collections.abc import Sequence
from functools import lru_cache, partial

from trick.card import SUIT_CODES
from trick.learning.guide import clock, orders
from trick.learning.guide.forms import as_laid, choosing, laying, picking, suit_choices
from trick.learning.guide.walk import Guide, Question, Script
from trick.method import Faces, Row
from trick.methods.classic import Classic
from trick.methods.classic.working import key_place, pair_in
from trick.words import Text, paragraph
from trick.working import Step, cards_picture


@lru_cache(maxsize=256)
def lengths(method: Classic) -> tuple[int, int]:
    """Every hand has as many questions as any other, so they are counted on one."""
    row = method.encode(method.deck.cards[: method.hand_size])
    scripts = partial(assistant, method, row), partial(magician, method, row.faces)
    to_lay, to_read = (len(Guide(script).solve()) for script in scripts)
    return to_lay, to_read


def _pairing(method: Classic, row: Row) -> tuple[Question, dict[str, Row]]:
    """The first question, and the row that each right answer leads to."""
    hand = method.deck.sort((*row.cards, row.hidden))
    rows = {
        " ".join(method.deck.sort((method.split(each.faces)[0], each.hidden))): each
        for each in (row, *method.rows(hand))
    }
    question = picking(
        method.deck,
        Text("guide.pair.question"),
        hand,
        map(str.split, rows),
        hint=pair_in(method, row),
        slip=Text("guide.pair.slip"),
        rule=Text("trick.classic.reason.suits"),
    )
    return question, rows


def assistant(method: Classic, row: Row) -> Script:
    question, rows = _pairing(method, row)
    row = rows[(yield 0, question)]
    count, (key, three), place = method.count_in(row), method.split(row.faces), method.key_place(row.cards)
    yield 1, clock.which_is_hidden(count, Text("trick.classic.reason.clock"))
    yield 1, clock.how_far(count)
    yield 1, orders.sorting(method, three)
    if method.convention.key == "sum":
        yield 1, _remainder(method, method.deck.sort(row.cards))

    def slip(laid: Row) -> Text:
        if laid.cards[place] != key:
            return Text("guide.slip.place", card=key, place=place + 1)
        return orders.other_order(method, method.order_in(laid).number)

    to_say = Text("trick.classic.toSay", number=count.steps, order=method.patterns[count.steps - 1])
    laid = yield (
        2,
        laying(
            method,
            Text("guide.orders.lay", card=key, place=place + 1, number=count.steps),
            row,
            slip=slip,
            hint=Step(paragraph(to_say, Text("trick.working.layOut", row=row.cards))),
            pictures=(orders.heights(method, method.ascending(three)), orders.table(method)),
            rule=Text("guide.why.number"),
        ),
    )
    return as_laid(row, method, laid)


def magician(method: Classic, faces: Faces) -> Script:
    (key, three), shown = method.split(faces), [card for card in faces if card]
    place, count = method.key_place(shown) + 1, method.counting(key, method.number(three))
    if method.convention.key == "sum":
        yield 0, _remainder(method, shown)
    yield (
        0,
        choosing(
            Text("guide.suit.question", place=place),
            suit_choices(SUIT_CODES),
            key[-1],
            hint=method.magician_working(faces)[0],
            slip=Text("guide.suit.slip", place=place),
            pictures=(cards_picture(faces),),
            rule=Text("guide.why.suit"),
        ),
    )
    yield 1, orders.sorting(method, three, three)
    yield 1, orders.which_number(method, three)
    yield 2, clock.counting_on(count)
    return count.end


def _remainder(method: Classic, shown: Sequence[str]) -> Question:
    return choosing(
        paragraph(Text("guide.sum.question"), Text("guide.values")),
        range(len(shown)),
        (method.key_place(shown) + 1) % len(shown),
        hint=Step(key_place(method, shown)),
        slip=Text("guide.slip.arithmetic"),
        pictures=(cards_picture(shown),),
        rule=Text("trick.classic.pocket.suitBySum"),
    )
