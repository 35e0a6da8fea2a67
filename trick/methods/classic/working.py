"""The classic trick in words and pictures, under whatever convention the method has."""

from collections.abc import Sequence

from trick.card import CARDS, SUIT_CODES, SUITS
from trick.deck import STANDARD
from trick.method import Faces, Row
from trick.methods.classic.scheme import Scheme
from trick.working import Picture, Step, Working, cards_picture, clock_picture, counted, orders_picture

_PLACES = ("first", "second", "third", "fourth")
_HEIGHTS = {"L": "low", "M": "middle", "H": "high"}
_SUM_RULE = (
    "To find its place, add the four ranks (ace 1, king 13) and take the remainder after dividing by 4, "
    "with 0 for fourth"
)


def for_assistant(scheme: Scheme, row: Row) -> Working:
    key, three = scheme.split(row.faces)
    steps = scheme.number(three)
    pair = STANDARD.sort((key, row.hidden))
    hand = STANDARD.sort((*row.cards, row.hidden))
    return (
        Step(
            f"Among five cards, two always share a suit. Here {pair[0]} and {pair[1]} are both "
            f"{CARDS[key].suit}.",
            (cards_picture(hand, marked=pair),),
        ),
        Step(
            f"On the clock of 13 ranks, {row.hidden} is {counted(steps, 'step')} {scheme.convention.count} "
            f"from {key}. So hide {row.hidden}. {key} is the key card, which gives the suit.",
            (clock_picture(scheme.dial(key), key, steps * scheme.direction),),
        ),
        Step(
            f"{_comparison(scheme, three)} To say {steps}, lay them {_pattern(scheme, steps)}. "
            f"{_key_place(scheme, row.cards)} Lay out {' '.join(row.cards)}.",
            (_orders(scheme, three, steps), _row(scheme, row.cards)),
        ),
    )


def for_magician(scheme: Scheme, faces: Faces) -> Working:
    key, three = scheme.split(faces)
    steps = scheme.number(three)
    shown = [card for card in faces if card]
    hidden = scheme.count(key, steps)
    return (
        Step(
            f"{_key_place(scheme, shown)} It is {key}, so the hidden card is one of the {CARDS[key].suit}.",
            (cards_picture(faces, marked=(key,)),),
        ),
        Step(
            f"{_comparison(scheme, three)} They lie {_pattern(scheme, steps)}, which means {steps}.",
            (_row(scheme, shown), _orders(scheme, three, steps)),
        ),
        Step(
            f"Count {counted(steps, 'step')} {scheme.convention.count} the clock from {key}. "
            f"The card is {hidden}, the {CARDS[hidden]}.",
            (clock_picture(scheme.dial(key), key, steps * scheme.direction),),
        ),
    )


def fault(scheme: Scheme, row: Row) -> str:
    key, three = scheme.split(row.faces)
    hidden, suit = row.hidden, CARDS[row.hidden].suit
    reading = f"The magician would read this row as {scheme.read(row.faces)}, but you kept {hidden}."
    partners = [card for card in row.cards if CARDS[card].suit == suit]
    if not partners:
        return f"{reading} No other card is one of the {suit}. Keep one of two cards that share a suit."
    if all(scheme.steps(card, hidden) > 6 for card in partners):
        return (
            f"{reading} It is {scheme.steps(partners[0], hidden)} steps {scheme.convention.count} from "
            f"{partners[0]}, and an order can only say 1 to 6. Show {hidden} and keep {partners[0]}."
        )
    if key not in partners or scheme.steps(key, hidden) > 6:
        return (
            f"{reading} {_key_place(scheme, row.cards)} You put {key} there, but it must be one of the "
            f"{suit}, 1 to 6 steps from {hidden}."
        )
    said, needed = scheme.number(three), scheme.steps(key, hidden)
    return (
        f"{reading} {_comparison(scheme, three)} They lie {_pattern(scheme, said)}, which means {said}. "
        f"From {key} you need {needed}: {_pattern(scheme, needed)}."
    )


def crib(scheme: Scheme) -> dict[str, Step]:
    convention = scheme.convention
    place = _SUM_RULE if convention.key == "sum" else f"It lies {_PLACES[int(convention.key) - 1]}"
    table = "; ".join(f"{n} is {_pattern(scheme, n)}" for n in range(1, 7))
    return {
        "The key card": Step(
            "Two of the five cards share a suit. The assistant hides one and shows the other, the key card. "
            f"{place}."
        ),
        "The clock": Step(
            f"The ranks go round from ace to king and back to ace. The hidden card is 1 to 6 steps "
            f"{convention.count} from the key card. If it is further, the two change roles.",
            (clock_picture(scheme.dial("10S"), "10S", 6 * scheme.direction),),
        ),
        "Low, middle, high": Step(_ranking_rule(scheme)),
        "The six orders": Step(
            f"The other three cards, from left to right, give the steps: {table}.",
            (_orders(scheme, ("2H", "7H", "QH"), None),),
        ),
    }


def _ranking_rule(scheme: Scheme) -> str:
    convention = scheme.convention
    suits = ", ".join(SUITS[SUIT_CODES.index(suit)] for suit in convention.suits)
    first, second = ("rank", "suit") if convention.major == "rank" else ("suit", "rank")
    rule = (
        f"Compare by {first}, then by {second}. Aces are {convention.ace}. Suits from low to high: {suits}."
    )
    if scheme.numbered:
        top = list(reversed(scheme.heights))
        rule += f" Numbered from the top, {' '.join(top[:5])} are 1 to 5, and {top[-1]} is 52."
    return rule


def _key_place(scheme: Scheme, shown: Sequence[str]) -> str:
    place = _PLACES[scheme.key_place(shown)]
    if scheme.convention.key != "sum":
        return f"The key card lies {place}."
    total = sum(CARDS[card].value for card in shown)
    return (
        f"The four ranks add up to {total}, which leaves {total % 4} after dividing by 4, "
        f"so the key card lies {place}."
    )


def _comparison(scheme: Scheme, three: Sequence[str]) -> str:
    low, middle, high = scheme.ascending(three)
    if scheme.numbered:
        numbers = ", ".join(f"{card} is number {_number(scheme, card)}" for card in (high, middle, low))
        return f"Of the other three, {numbers}."
    return f"Of the other three, {low} is low, {middle} is middle and {high} is high."


def _number(scheme: Scheme, card: str) -> int:
    return len(CARDS) - scheme.heights[card]


def _pattern(scheme: Scheme, number: int) -> str:
    pattern = scheme.patterns[number - 1]
    if scheme.numbered:
        return "in the order " + "".join(str("HML".index(letter) + 1) for letter in pattern)
    return "-".join(_HEIGHTS[letter] for letter in pattern)


def _orders(scheme: Scheme, three: Sequence[str], marked: int | None) -> Picture:
    return orders_picture((scheme.order(three, number) for number in range(1, 7)), marked)


def _row(scheme: Scheme, shown: Sequence[str]) -> Picture:
    key, three = scheme.split(tuple(shown))
    labels = dict(zip(scheme.ascending(three), _HEIGHTS.values(), strict=True))
    if scheme.numbered:
        labels = {card: f"no. {_number(scheme, card)}" for card in three}
    return cards_picture(shown, (labels.get(card, "key") for card in shown), (key,))
