"""The guides to `four`."""

from collections.abc import Iterable

from trick.card import SUIT_CODES
from trick.learning.guide import clock, orders
from trick.learning.guide.forms import as_laid, choosing, laying, picking, suit_choices
from trick.learning.guide.walk import Question, Script
from trick.method import Faces, Row
from trick.methods.classic import CLASSIC
from trick.methods.four import ACE, CLOCKS, FOUR, Four, count_from, signal_name, spade_values
from trick.words import Text, paragraph
from trick.working import cards_picture

_NUMBERS = range(1, 9)
_SIGNALS = orders.in_words(Text("guide.four.signal", number=n, signal=signal_name(n)) for n in _NUMBERS)


def assistant(method: Four, row: Row) -> Script:
    hand = method.deck.sort((*row.cards, row.hidden))
    if row.hidden == ACE:
        slip = Text("trick.four.aceNotSignalled")
        laid = yield 2, laying(method, Text("guide.four.layAce", ace=ACE), row, slip=lambda _: slip)
        return as_laid(row, method, laid)
    counts = {each: count for each in (row, *method.rows(hand)) if (count := method.count_in(each))}
    rows: dict[str, Row] = {}
    for each, count in counts.items():
        rows.setdefault(" ".join(method.deck.sort((count.start, count.end))), each)
    pair = picking(
        method.deck,
        paragraph(Text("guide.four.suits"), *_spades(hand), Text("guide.four.pair")),
        hand,
        map(str.split, rows),
        hint=method.assistant_working(row)[0],
        slip=Text("guide.four.pairSlip"),
        rule=Text("trick.four.why"),
    )
    row = rows[(yield 0, pair)]
    count = counts[row]
    yield 1, clock.which_is_hidden(count)
    yield 1, clock.how_far(count)
    return as_laid(row, method, (yield 2, _laying(row, count.start, count.steps)))


def magician(method: Four, faces: Faces) -> Script:
    first, second, _ = method.magician_working(faces)
    key, shown = next(filter(None, faces), None), (cards_picture(faces),)
    if key is None:
        aces, rule = ["A" + suit for suit in SUIT_CODES], Text("trick.four.signalAce")
        text, hint = paragraph(rule, Text("guide.name")), method.magician_working(faces)[2]
        yield (
            2,
            picking(
                method.deck, text, aces, [(ACE,)], hint=hint, slip=Text("guide.slip.again"), pictures=shown
            ),
        )
        return ACE
    count = count_from(key, faces)
    yield (
        0,
        choosing(
            paragraph(Text("guide.four.clock"), *_spades([key])),
            suit_choices("".join(dial[0][-1] for dial in CLOCKS)),
            count.dial[0][-1],
            hint=first,
            slip=Text("guide.suit.slip", place=faces.index(key) + 1),
            pictures=shown,
        ),
    )
    yield (
        1,
        choosing(
            paragraph(Text("guide.four.number"), *_last_two(faces)),
            _NUMBERS,
            count.steps,
            hint=second,
            slip=lambda given: _other_signal(int(given)),
            pictures=(*shown, _SIGNALS),
        ),
    )
    yield 2, clock.counting_on(count)
    return count.end


def _laying(row: Row, key: str, number: int) -> Question:
    def slip(laid: Row) -> Text:
        if next(filter(None, laid.faces), None) != key:
            return Text("guide.four.keySlip", key=key)
        return _other_signal(count_from(key, laid.faces).steps)

    text = paragraph(Text("guide.four.lay", key=key, number=number), *_last_two(row.faces))
    return laying(FOUR, text, row, slip=slip, pictures=(_SIGNALS,))


def _other_signal(number: int) -> Text:
    return Text("guide.slip.otherSignal", signal=signal_name(number), number=number)


def _spades(cards: Iterable[str]) -> list[Text]:
    return [Text("guide.four.spades", **spade_values())] * any(card[-1] == "S" for card in cards)


def _last_two(faces: Faces) -> list[Text]:
    return [] if None in faces else orders.comparing(CLASSIC, [card for card in faces[1:] if card])
