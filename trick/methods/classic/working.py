"""A round of the classic trick in words and pictures, under any convention."""

from collections.abc import Sequence

from trick.card import CARDS
from trick.deck import STANDARD
from trick.method import Faces, Row
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Picture, Step, Working, cards_picture

HEIGHT_LABELS = tuple(Text(f"trick.classic.label.{height}") for height in ("low", "middle", "high"))


def for_assistant(scheme: Scheme, row: Row) -> Working:
    key, three = scheme.split(row.faces)
    hidden, steps, way = row.hidden, scheme.number(three), scheme.convention.count
    return (
        pair_in(scheme, row),
        Step(
            paragraph(
                Text(f"trick.classic.distance.{way}", hidden=hidden, count=steps, key=key),
                Text("trick.classic.hide", hidden=hidden, key=key),
            ),
            (scheme.counting(key, steps).picture(),),
        ),
        Step(
            paragraph(
                comparison(scheme, three),
                Text("trick.classic.toSay", number=steps, order=scheme.pattern(steps)),
                key_place(scheme, row.cards),
                Text("trick.working.layOut", row=row.cards),
            ),
            (scheme.ordering(three).picture(), _row(scheme, row.cards)),
        ),
    )


def pair_in(scheme: Scheme, row: Row) -> Step:
    key = scheme.split(row.faces)[0]
    first, second = pair = STANDARD.sort((key, row.hidden))
    hand = cards_picture(STANDARD.sort((*row.cards, row.hidden)), marked=pair)
    return Step(Text("trick.classic.pair", first=first, second=second, suit=key[-1]), (hand,))


def for_magician(scheme: Scheme, faces: Faces) -> Working:
    key, three = scheme.split(faces)
    count = scheme.counting(key, scheme.number(three))
    shown = [card for card in faces if card]
    return (
        Step(
            paragraph(key_place(scheme, shown), Text("trick.classic.keySuit", key=key, suit=key[-1])),
            (cards_picture(faces, marked=(key,)),),
        ),
        Step(paragraph(*meaning(scheme, three)), (_row(scheme, shown), scheme.ordering(three).picture())),
        Step(
            paragraph(
                Text(f"trick.classic.count.{scheme.convention.count}", count=count.steps, key=key),
                Text("trick.working.answer", card=count.end),
            ),
            (count.picture(),),
        ),
    )


def fault(scheme: Scheme, row: Row) -> Text:
    misread = Text("trick.working.misread", read=scheme.read(row.faces), hidden=row.hidden)
    return paragraph(misread, *_remedy(scheme, row))


def _remedy(scheme: Scheme, row: Row) -> list[Text]:
    key, three = scheme.split(row.faces)
    hidden, suit = row.hidden, row.hidden[-1]
    partners = [card for card in row.cards if card[-1] == suit]
    if not partners:
        return [Text("trick.classic.noPartner", suit=suit)]
    if all(scheme.steps(card, hidden) > 6 for card in partners):
        partner, way = partners[0], scheme.convention.count
        return [
            Text(f"trick.classic.tooFar.{way}", count=scheme.steps(partner, hidden), partner=partner),
            Text("trick.classic.swap", hidden=hidden, partner=partner),
        ]
    needed = scheme.steps(key, hidden)
    if key not in partners or needed > 6:
        return [
            key_place(scheme, row.cards),
            Text("trick.classic.wrongKey", key=key, suit=suit, hidden=hidden),
        ]
    remedy = Text("trick.classic.needed", key=key, number=needed, order=scheme.pattern(needed))
    return [*meaning(scheme, three), remedy]


def key_place(scheme: Scheme, shown: Sequence[str]) -> Text:
    place = scheme.key_place(shown) + 1
    if scheme.convention.key != "sum":
        return Text("trick.classic.keyPlace", place=place)
    total = sum(CARDS[card].value for card in shown)
    return Text("trick.classic.keyPlaceBySum", total=total, remainder=total % 4, place=place)


def meaning(scheme: Scheme, three: Sequence[str]) -> tuple[Text, Text]:
    number = scheme.number(three)
    said = Text("trick.classic.theyMean", order=scheme.pattern(number), number=number)
    return comparison(scheme, three), said


def comparison(scheme: Scheme, three: Sequence[str]) -> Text:
    cards = dict(zip(("low", "middle", "high"), scheme.ascending(three), strict=True))
    if not scheme.numbered:
        return Text("trick.classic.heights", **cards)
    numbers = {f"{height}Number": scheme.place_from_top(card) for height, card in cards.items()}
    return Text("trick.classic.numbers", **cards, **numbers)


def _row(scheme: Scheme, shown: Sequence[str]) -> Picture:
    key, three = scheme.split(tuple(shown))
    labels = dict(zip(scheme.ascending(three), HEIGHT_LABELS, strict=True))
    labels[key] = Text("trick.classic.label.key")
    return cards_picture(shown, map(labels.__getitem__, shown), (key,))
