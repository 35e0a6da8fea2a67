"""The questions about low, middle and high, for any method that compares cards as the classic trick does."""

from collections.abc import Iterable, Sequence

from trick.deck import STANDARD
from trick.learning.guide.forms import choosing, picking
from trick.learning.guide.walk import Question
from trick.methods.classic.convention import suit_values
from trick.methods.classic.scheme import Scheme
from trick.methods.classic.working import HEIGHT_LABELS
from trick.words import Text, paragraph
from trick.working import Figure, Picture, Step, cards_picture


def comparing(scheme: Scheme, cards: Sequence[str]) -> list[Text]:
    """Only those rules of comparing that these cards need."""
    convention, ranks = scheme.convention, [card[:-1] for card in cards]
    by_suit, suits = convention.major == "suit", suit_values(convention.suits)
    needed = (
        (by_suit, Text("guide.compare.suitFirst", **suits)),
        ("A" in ranks, Text(f"trick.classic.ranking.ace.{convention.ace}")),
        (len({*ranks} & {*"JQK"}) > 1, Text("guide.compare.courts")),
        (not by_suit and len({*ranks}) < len(ranks), Text("guide.compare.tie", **suits)),
    )
    return [rule for applies, rule in needed if applies]


def sorting(scheme: Scheme, three: Sequence[str], offered: Sequence[str] | None = None) -> Question:
    """Unless they are `offered` as they lie in a row, the cards come in an order that says nothing."""
    low, middle, high = ascending = scheme.ascending(three)

    def slip(given: str) -> Text:
        cards = given.split()
        if cards == ascending[::-1]:
            return Text("guide.slip.backwards")
        swapped = next(pair for pair in (cards[:2], cards[1:]) if scheme.ascending(pair) != pair)
        return paragraph(Text("guide.slip.compare", cards=swapped), *comparing(scheme, swapped))

    if offered is None:
        by_suit = sorted(three, key=lambda card: card[::-1])
        offered = [middle, high, low] if by_suit == ascending else by_suit
    return picking(
        STANDARD,
        paragraph(Text("guide.orders.sort"), *comparing(scheme, three)),
        offered,
        [ascending],
        hint=Step(
            Text("guide.orders.sorted", low=low, middle=middle, high=high), (heights(scheme, ascending),)
        ),
        slip=slip,
        rule=Text("trick.classic.reason.orders"),
        ordered=True,
    )


def which_number(scheme: Scheme, three: Sequence[str]) -> Question:
    number = scheme.number(three)
    return choosing(
        Text("guide.orders.number"),
        range(1, len(scheme.patterns) + 1),
        number,
        hint=Step(Text("trick.classic.theyMean", order=scheme.patterns[number - 1], number=number)),
        slip=lambda given: other_order(scheme, int(given)),
        pictures=(heights(scheme, three), table(scheme)),
        rule=Text("guide.why.number"),
    )


def other_order(scheme: Scheme, number: int) -> Text:
    return Text("guide.slip.otherOrder", order=scheme.patterns[number - 1], number=number)


def heights(scheme: Scheme, three: Sequence[str]) -> Picture:
    """The cards as given, each labelled low, middle or high."""
    labels = dict(zip(scheme.ascending(three), HEIGHT_LABELS, strict=True))
    return cards_picture(three, map(labels.__getitem__, three))


def table(scheme: Scheme) -> Picture:
    patterns = enumerate(scheme.patterns, 1)
    return in_words(Text("trick.classic.pocket.order", number=n, order=order) for n, order in patterns)


def in_words(lines: Iterable[Text]) -> Picture:
    """A table with no cards, since any that it showed could be taken for the hand's."""
    return Picture("orders", tuple(Figure((), line) for line in lines))
