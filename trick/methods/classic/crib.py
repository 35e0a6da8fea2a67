"""The rules of the classic trick in brief, under any convention."""

from trick.methods.classic.convention import suit_values
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Picture, Step, orders_picture


def crib(scheme: Scheme) -> dict[Text, Step]:
    """The assistant's steps in order, and then the magician's."""
    way, count = scheme.convention.count, scheme.counting("10S" if scheme.direction > 0 else "4S", 6)
    return {
        Text("teaching.classic.keyCard.heading"): Step(Text("teaching.classic.keyCard.rule")),
        Text("teaching.classic.clock.heading"): Step(
            Text(f"teaching.classic.clock.{way}", key=count.start, path=count.path[1:]),
            (count.picture(),),
            teaches="count",
        ),
        Text("teaching.classic.ranking.heading"): Step(ranking_rule(scheme)),
        Text("teaching.classic.orders.heading"): Step(
            _orders_rule(scheme),
            (orders_example(scheme),),
            teaches="order",
        ),
        Text("teaching.classic.place.heading"): Step(_place_rule(scheme)),
        Text("teaching.magician"): Step(
            paragraph(_finding(scheme), Text(f"teaching.classic.magician.{way}"))
        ),
    }


def order_values(scheme: Scheme) -> dict[str, str]:
    """The six orders as the values of a text: `order1` to `order6`."""
    return {f"order{number}": scheme.pattern(number) for number in range(1, 7)}


def orders_example(scheme: Scheme) -> Picture:
    """The six orders, in cards that every convention ranks alike."""
    return orders_picture(scheme.orders(("2H", "7H", "QH")))


def _orders_rule(scheme: Scheme) -> Text:
    rule = Text("teaching.classic.orders.rule", **order_values(scheme))
    if not scheme.numbered:
        return rule
    falling = list(reversed(scheme.heights))
    return paragraph(rule, Text("teaching.classic.ranking.numbered", top=falling[:5], bottom=falling[-1]))


def _place_rule(scheme: Scheme) -> Text:
    key = scheme.convention.key
    if key != "sum":
        return Text("teaching.classic.place.fixed", place=int(key))
    three = scheme.order(("AD", "9C", "QH"), 1)
    return Text("teaching.classic.place.bySum", key="5S", three=three, row=(*three[:2], "5S", three[2]))


def _finding(scheme: Scheme) -> Text:
    key = scheme.convention.key
    if key == "sum":
        return Text("teaching.classic.magician.bySum")
    return Text("teaching.classic.magician.fixed", place=int(key))


def ranking_sentences(scheme: Scheme) -> list[Text]:
    convention = scheme.convention
    return [
        Text(f"trick.classic.ranking.major.{convention.major}"),
        Text(f"trick.classic.ranking.ace.{convention.ace}"),
        Text("trick.classic.ranking.suits", **suit_values(convention.suits)),
    ]


def ranking_rule(scheme: Scheme) -> Text:
    """How cards are compared, with an example that holds an ace and a tie."""
    convention = scheme.convention
    low, middle, high = scheme.ascending(("AD", "7C", "7H"))
    return paragraph(
        Text(f"teaching.classic.ranking.major.{convention.major}"),
        Text("trick.classic.ranking.suits", **suit_values(convention.suits)),
        Text(f"teaching.classic.ranking.ace.{convention.ace}"),
        Text("teaching.classic.ranking.example", low=low, middle=middle, high=high),
    )
