"""The rules of `choice` in brief, under any convention."""

from trick.methods.choice.code import Code
from trick.methods.choice.working import places_picture
from trick.methods.classic.convention import suit_values
from trick.methods.classic.crib import order_values, ranking_rule
from trick.words import Text
from trick.working import Step, orders_picture


def crib(code: Code) -> dict[Text, Step]:
    return {
        Text("teaching.choice.odd.heading"): Step(Text("teaching.choice.odd.rule")),
        Text("teaching.choice.suit.heading"): Step(
            Text("teaching.choice.suit.rule", **suit_values(code.suits)),
            (places_picture(code, ("QH", None, "3D", "8C"), 1),),
        ),
        Text("teaching.classic.ranking.heading"): Step(ranking_rule(code.scheme)),
        Text("teaching.classic.orders.heading"): Step(
            Text("teaching.choice.orders.rule", **order_values(code.scheme)),
            (orders_picture(code.scheme.orders(("2H", "7H", "QH"))),),
            teaches="order",
        ),
    }
