"""The rules of the classic trick in brief, under any convention."""

from trick.methods.classic.convention import suit_values
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Picture, Step, orders_picture


def crib(scheme: Scheme) -> dict[Text, Step]:
    return {
        Text("teaching.classic.keyCard.heading"): Step(_key_rule(scheme)),
        Text("teaching.classic.clock.heading"): Step(
            Text(f"teaching.classic.clock.{scheme.convention.count}"),
            (scheme.counting("10S", 6).picture(),),
            teaches="count",
        ),
        Text("teaching.classic.ranking.heading"): Step(ranking_rule(scheme)),
        Text("teaching.classic.orders.heading"): Step(
            Text("teaching.classic.orders.rule", **order_values(scheme)),
            (orders_example(scheme),),
            teaches="order",
        ),
    }


def order_values(scheme: Scheme) -> dict[str, str]:
    """The six orders as the values of a text: `order1` to `order6`."""
    return {f"order{number}": scheme.pattern(number) for number in range(1, 7)}


def orders_example(scheme: Scheme) -> Picture:
    """The six orders, in cards that every convention ranks alike."""
    return orders_picture(scheme.orders(("2H", "7H", "QH")))


def _key_rule(scheme: Scheme) -> Text:
    rule, key = Text("teaching.classic.keyCard.rule"), scheme.convention.key
    if key == "sum":
        return paragraph(rule, Text("teaching.classic.keyCard.placeBySum"))
    return paragraph(rule, Text("teaching.classic.keyCard.place", place=int(key)))


def ranking_sentences(scheme: Scheme) -> list[Text]:
    convention = scheme.convention
    return [
        Text(f"trick.classic.ranking.major.{convention.major}"),
        Text(f"trick.classic.ranking.ace.{convention.ace}"),
        Text("trick.classic.ranking.suits", **suit_values(convention.suits)),
    ]


def ranking_rule(scheme: Scheme) -> Text:
    rules = ranking_sentences(scheme)
    if scheme.numbered:
        falling = list(reversed(scheme.heights))
        rules.append(Text("teaching.classic.ranking.numbered", top=falling[:5], bottom=falling[-1]))
    return paragraph(*rules)
