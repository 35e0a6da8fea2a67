"""The guides to `choice`, under any convention."""

from collections.abc import Sequence

from trick.card import CARDS
from trick.learning.guide import orders, walk
from trick.learning.guide.forms import as_laid, choosing, laying, picking, suit_choices
from trick.learning.guide.walk import Question, Script
from trick.method import Faces, Row
from trick.methods.choice import Choice
from trick.methods.choice.code import others
from trick.methods.classic.convention import suit_values
from trick.words import Text, paragraph
from trick.working import Step, cards_picture

_AGAIN = Text("guide.slip.again")
_PLACES = [walk.Choice(str(place), Text("guide.place", place=place)) for place in range(1, 5)]


def assistant(method: Choice, row: Row) -> Script:
    code, hidden, shown = method.code, row.hidden, method.deck.sort(row.cards)
    band, place, number = code.signals[hidden]
    hint = Step(Text(f"trick.choice.lay.{band}"))
    yield (
        0,
        choosing(Text("guide.choice.down", hidden=hidden), (0, 1, 3), len(row.down), hint=hint, slip=_AGAIN),
    )
    rows = {each.cards[place]: each for each in (row, *code.rows(shown, hidden))}
    # Where any card will do, the choice is no question for a quiz on the second step.
    odd = yield (1 if band == "low" else 0), _odd_one(method, band, shown, list(rows))
    row = rows[odd]
    yield (
        1,
        choosing(
            paragraph(_places(method), Text("guide.choice.place", card=odd, hidden=hidden)),
            _PLACES,
            place + 1,
            hint=Step(Text("trick.choice.placeFor", suit=hidden[-1], place=place + 1)),
            slip=lambda given: _other_place(method, int(given) - 1),
        ),
    )

    def slip(laid: Row) -> Text:
        if len(laid.down) != len(row.down):
            return hint.text
        said = code.signal(laid.faces)
        if said.place != place:
            return _other_place(method, said.place)
        return orders.other_order(code.scheme, said.number)

    if band == "king":
        text = Text("guide.choice.layKing", card=odd, place=place + 1)
        return as_laid(row, method, (yield 2, laying(method, text, row, slip=slip)))
    three = others(row.faces, place)
    yield (
        2,
        choosing(
            paragraph(Text(f"guide.choice.number.{band}", hidden=hidden), *_values(hidden)),
            range(1, 7),
            number,
            hint=Step(Text(f"trick.choice.number.{band}", rank=CARDS[hidden].value, number=number)),
            slip=_AGAIN,
        ),
    )
    yield 2, orders.sorting(code.scheme, three)
    turn = [Text("guide.choice.turn", card=odd)] * len(row.down)
    text = paragraph(Text("guide.orders.lay", card=odd, place=place + 1, number=number), *turn)
    aids = orders.heights(code.scheme, code.scheme.ascending(three)), orders.table(code.scheme)
    return as_laid(row, method, (yield 2, laying(method, text, row, slip=slip, pictures=aids)))


def magician(method: Choice, faces: Faces) -> Script:
    code, card = method.code, method.decode(faces)
    band, place, number = code.signal(faces)
    first, _, third = method.magician_working(faces)
    odd = faces[place]
    if odd and band == "low":
        yield 0, _odd_one(method, band, [face for face in faces if face], [odd])
    found = Text(f"trick.choice.find.{band}", **({"card": odd} if odd else {}))
    yield (
        0,
        choosing(
            paragraph(found, _places(method), Text("guide.choice.suit")),
            suit_choices(code.suits),
            card[-1],
            hint=first,
            slip=lambda given: _other_place(method, code.suits.index(given)),
            pictures=(cards_picture(faces),),
        ),
    )
    if band == "king":
        rank = [Text("trick.choice.readKing")]
    else:
        three = others(faces, place)
        yield 1, orders.sorting(code.scheme, three, three)
        yield 1, orders.which_number(code.scheme, three)
        rank = [Text(f"guide.choice.rank.{band}", number=number), Text("guide.values")]
    text = paragraph(*rank, Text("guide.name"))
    yield 2, picking(method.deck, text, code.scheme.dial(card), [(card,)], hint=third, slip=_AGAIN)
    return card


def _odd_one(method: Choice, band: str, cards: Sequence[str], right: Sequence[str]) -> Question:
    rules = orders.comparing(method.code.scheme, cards) if band == "low" else []
    return picking(
        method.deck,
        paragraph(Text(f"guide.choice.odd.{band}"), *rules),
        cards,
        [(card,) for card in right],
        hint=Step(Text(f"trick.choice.odd.{band}", card=right[0])),
        slip=paragraph(Text("guide.slip.lower"), *rules),
    )


def _places(method: Choice) -> Text:
    return Text("guide.choice.places", **suit_values(method.code.suits))


def _other_place(method: Choice, place: int) -> Text:
    return Text("guide.choice.placeSlip", place=place + 1, suit=method.code.suits[place])


def _values(card: str) -> list[Text]:
    return [] if card[0].isdigit() else [Text("guide.values")]
