"""What a show tells its audience of the classic trick, under any convention: clues, the reason and a crib."""

from trick.method import Row
from trick.methods.classic.crib import orders_example, ranking_sentences
from trick.methods.classic.scheme import Scheme
from trick.words import Text, paragraph
from trick.working import Step, row_pictures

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
    # The longer rule for the key card's place leaves no room on a phone for the picture.
    pictures = () if scheme.convention.key == "sum" else (orders_example(scheme),)
    orders = Step(pocket_orders(scheme), pictures)
    return Step(_suit_rule(scheme, "pocket")), orders, Step(count), pocket_ranking(scheme)


def pocket_orders(scheme: Scheme) -> Text:
    """Always as low, middle and high, since a guest has no time to number the deck."""
    orders = {f"order{number}": pattern for number, pattern in enumerate(scheme.patterns, 1)}
    return Text("trick.classic.pocket.orders", **orders)


def pocket_ranking(scheme: Scheme) -> Step:
    return Step(paragraph(*ranking_sentences(scheme)))


def _suit_rule(scheme: Scheme, use: str) -> Text:
    key = scheme.convention.key
    if key == "sum":
        return Text(f"trick.classic.{use}.suitBySum")
    return Text(f"trick.classic.{use}.suit", place=int(key))
