"""A round of `choice` in words and pictures, under any convention."""

from trick.card import CARDS
from trick.deck import STANDARD
from trick.method import Faces, Row
from trick.methods.choice.code import Code, others
from trick.methods.classic.working import HEIGHT_LABELS, comparison, meaning
from trick.words import Text, paragraph
from trick.working import Figure, Picture, Step, Working, cards_picture


def for_assistant(code: Code, row: Row) -> Working:
    hidden, (band, place, number) = row.hidden, code.signals[row.hidden]
    hand, odd = STANDARD.sort((*row.cards, hidden)), row.cards[place]
    label = Text("trick.working.hidden")
    chosen = Step(
        paragraph(Text("trick.choice.chosen", hidden=hidden), Text(f"trick.choice.lay.{band}")),
        (cards_picture(hand, (label if card == hidden else "" for card in hand), (hidden,)),),
    )
    suit = paragraph(Text(f"trick.choice.odd.{band}", card=odd), _place_for(code, hidden))
    placed = Step(suit, (cards_picture(STANDARD.sort(row.cards), marked=(odd,)),))
    if band == "king":
        lay_out = Text("trick.choice.layOut.king", row=row.cards, card=odd)
        return chosen, placed, Step(lay_out, (_row(code, row.faces),))
    three = others(row.faces, place)
    ordered = paragraph(
        Text(f"trick.choice.number.{band}", rank=CARDS[hidden].value, number=number),
        comparison(code.scheme, three),
        Text("trick.classic.toSay", number=number, order=code.scheme.pattern(number)),
        Text("trick.choice.layOut.high", row=row.cards, card=odd)
        if row.down
        else Text("trick.working.layOut", row=row.cards),
    )
    return chosen, placed, Step(ordered, (code.scheme.ordering(three).picture(), _row(code, row.faces)))


def for_magician(code: Code, faces: Faces) -> Working:
    band, place, number = code.signal(faces)
    card = code.read(faces)
    suit = Step(
        paragraph(_odd_one(code, faces), Text("trick.choice.readSuit", place=place + 1, suit=card[-1])),
        (places_picture(code, faces, place),),
    )
    answer, drawn = Text("trick.working.answer", card=card), (cards_picture((card,)),)
    if band == "king":
        return suit, Step(Text("trick.choice.readKing")), Step(answer, drawn)
    three = others(faces, place)
    rank = Text(f"trick.choice.readRank.{band}", number=number, rank=CARDS[card].value)
    return (
        suit,
        Step(
            paragraph(*meaning(code.scheme, three)),
            (_row(code, faces), code.scheme.ordering(three).picture()),
        ),
        Step(paragraph(rank, answer), drawn),
    )


def fault(code: Code, row: Row) -> Text:
    misread = Text("trick.working.misread", read=code.read(row.faces), hidden=row.hidden)
    said, needed = code.signal(row.faces), code.signals[row.hidden]
    if said.band != needed.band:
        return paragraph(misread, Text(f"trick.choice.lay.{needed.band}"))
    if said.place != needed.place:
        return paragraph(misread, _odd_one(code, row.faces), _place_for(code, row.hidden))
    return paragraph(
        misread,
        *meaning(code.scheme, others(row.faces, said.place)),
        Text(f"trick.choice.number.{needed.band}", rank=CARDS[row.hidden].value, number=needed.number),
        Text("trick.classic.toSay", number=needed.number, order=code.scheme.pattern(needed.number)),
    )


def places_picture(code: Code, faces: Faces, place: int) -> Picture:
    """A row with the suit of each place, and one place marked."""
    labels = (Text("trick.choice.label.suit", suit=suit) for suit in code.suits)
    return Picture(
        "cards", tuple(Figure((faces[at],), label, at == place) for at, label in enumerate(labels))
    )


def _odd_one(code: Code, faces: Faces) -> Text:
    band, place, _ = code.signal(faces)
    if band == "high":
        return Text("trick.choice.find.high")
    return Text(f"trick.choice.find.{band}", card=faces[place])


def _place_for(code: Code, hidden: str) -> Text:
    return Text("trick.choice.placeFor", suit=hidden[-1], place=code.signals[hidden].place + 1)


def _row(code: Code, faces: Faces) -> Picture:
    place = code.signal(faces).place
    heights = dict(zip(code.scheme.ascending(others(faces, place)), HEIGHT_LABELS, strict=False))
    odd = Text("trick.choice.label.odd")
    return Picture(
        "cards",
        tuple(
            Figure((card,), odd if at == place else heights[card] if card else "", at == place)
            for at, card in enumerate(faces)
        ),
    )
