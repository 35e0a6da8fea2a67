"""The rules of `choice` in brief, under any convention."""

from trick.method import Faces
from trick.methods.choice.code import Code
from trick.methods.choice.working import places_picture
from trick.methods.classic.convention import suit_values
from trick.methods.classic.crib import order_values, orders_example, ranking_rule
from trick.words import Text
from trick.working import Figure, Picture, Step

_ONE_DOWN = ("QH", None, "3D", "8C")
_LOOKS: dict[str, Faces] = {
    "low": ("7S", "QH", "3D", "8C"),
    "high": _ONE_DOWN,
    "king": (None, None, None, "8C"),
}


def crib(code: Code) -> dict[Text, Step]:
    return {
        Text("teaching.choice.odd.heading"): Step(Text("teaching.choice.odd.rule"), (LOOKS_PICTURE,)),
        Text("teaching.choice.suit.heading"): Step(
            Text("teaching.choice.suit.rule", **suit_values(code.suits)), (suits_picture(code),)
        ),
        Text("teaching.classic.ranking.heading"): Step(ranking_rule(code.scheme)),
        Text("teaching.classic.orders.heading"): Step(
            Text("teaching.choice.orders.rule", **order_values(code.scheme)),
            (orders_example(code.scheme),),
            teaches="order",
        ),
        Text("teaching.choice.rank.heading"): Step(Text("teaching.choice.rank.rule")),
        Text("teaching.magician"): Step(Text("teaching.choice.magician")),
    }


def suits_picture(code: Code) -> Picture:
    return places_picture(code, _ONE_DOWN, _ONE_DOWN.index(None))


LOOKS_PICTURE = Picture(
    "orders", tuple(Figure(faces, Text(f"trick.choice.label.{band}")) for band, faces in _LOOKS.items())
)
"""The three ways in which a row can lie, with the ranks that each can say."""
