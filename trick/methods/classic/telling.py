"""What a show tells its audience of the classic trick, under any convention: clues, the reason and a crib."""

from trick.method import Row
from trick.methods.classic.crib import orders_example, ranking_sentences
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Figure, Picture, Step, row_pictures

EXAMPLE = "3S 5H 8C JS QD"
"""A hand with one row, whose count passes between king and ace."""


def clues(scheme: Scheme, example: Row) -> tuple[Step, Step]:
    key, three = scheme.split(example.faces)
    count, way = scheme.counting(key, scheme.number(three)), scheme.convention.count
    return (
        Step(_suit_rule(scheme, "clue"), row_pictures(example.faces, example.hidden, key)),
        Step(Text(f"trick.classic.clue.clock.{way}"), (count.picture(),)),
    )


def why(scheme: Scheme) -> Step:
    """The page at `/why` has the same sentences, and starts from the same pictures."""
    reasons = (Text(f"trick.classic.reason.{name}") for name in ("suits", "clock", "orders", "always"))
    return Step(paragraph(*reasons), (scheme.counting("10S", 6).picture(), orders_example(scheme)))


def pocket_crib(scheme: Scheme) -> tuple[Step, ...]:
    count = Text(f"trick.classic.pocket.count.{scheme.convention.count}")
    return Step(_suit_rule(scheme, "pocket")), *pocket_orders(scheme), Step(count), pocket_ranking(scheme)


def pocket_orders(scheme: Scheme) -> tuple[Step, Step]:
    """Always as low, middle and high, since a guest has no time to number the deck.

    The table's picture says all that its words do, so a phone can show it in their place.
    """
    patterns = dict(enumerate(scheme.patterns, 1))
    table = Text(
        "trick.classic.pocket.table", **{f"order{number}": each for number, each in patterns.items()}
    )
    figures = tuple(
        Figure(figure.cards, Text("trick.classic.pocket.order", number=number, order=pattern))
        for figure, (number, pattern) in zip(orders_example(scheme).figures, patterns.items(), strict=True)
    )
    return Step(Text("trick.classic.pocket.number")), Step(table, (Picture("orders", figures),))


def pocket_ranking(scheme: Scheme) -> Step:
    return Step(paragraph(*ranking_sentences(scheme)))


def _suit_rule(scheme: Scheme, use: str) -> Text:
    key = scheme.convention.key
    if key == "sum":
        return Text(f"trick.classic.{use}.suitBySum")
    return Text(f"trick.classic.{use}.suit", place=int(key))
