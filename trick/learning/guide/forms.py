"""The forms that a question can take, and how each reads what a person types."""

import re
from collections.abc import Callable, Iterable, Sequence

from trick.deck import Deck
from trick.errors import CardError
from trick.laying import lay_typed, write_row
from trick.learning.guide.walk import Ask, Choice, Question
from trick.method import Method, Row
from trick.spelling import fold, read_suit
from trick.words import Text
from trick.working import Picture, Step

Naming = Text | Callable[[str], Text]
"""What to say of a slip: always the same, or made from the wrong answer."""


def picking(
    deck: Deck,
    text: Text,
    cards: Sequence[str],
    right: Iterable[Sequence[str]],
    *,
    hint: Step,
    slip: Naming,
    pictures: tuple[Picture, ...] = (),
    rule: Text | None = None,
    ordered: bool = False,
) -> Question:
    """Some of the cards. Any of `right` will do, and the first is the hint's."""

    def written(picked: Sequence[str]) -> str:
        return " ".join(picked if ordered else deck.sort(picked))

    def read(typed: str) -> str:
        picked = deck.parse_among(typed, cards)
        if len(picked) != count or not set(picked) <= set(cards):
            raise CardError(Text("guide.pickFrom", wanted=count, cards=cards), typed)
        return written(picked)

    answers = [written(each) for each in right]
    count = len(answers[0].split())
    ask = Ask(text, "order" if ordered else "cards", tuple(cards), count, (), pictures, hint, _why(rule))
    return Question(ask, answers[0], read, _marking(answers, slip))


def choosing(
    text: Text,
    choices: Iterable[Choice | int],
    right: str | int,
    *,
    hint: Step,
    slip: Naming,
    pictures: tuple[Picture, ...] = (),
    rule: Text | None = None,
) -> Question:
    """One of some buttons. A number is a button that shows that number."""
    buttons = tuple(each if isinstance(each, Choice) else Choice(str(each)) for each in choices)

    def read(typed: str) -> str:
        said = re.sub(r"^0+(?=\d)", "", fold(typed))
        for button in buttons:
            if said in (fold(button.value), button.label):
                return button.value
        values = [button.value for button in buttons]
        if (suit := read_suit(typed)) and suit in values:
            return suit
        raise CardError(Text("guide.chooseFrom", choices=values), typed)

    ask = Ask(text, "choice", (), 1, buttons, pictures, hint, _why(rule))
    return Question(ask, str(right), read, _marking([str(right)], slip))


def laying(
    method: Method,
    text: Text,
    row: Row,
    *,
    slip: Callable[[Row], Text],
    hint: Step | None = None,
    pictures: tuple[Picture, ...] = (),
    rule: Text | None = None,
) -> Question:
    """Any valid row that holds back the same card as this one."""
    hand = method.deck.sort((*row.cards, row.hidden))
    chosen = row.hidden if method.volunteer_hides else None

    def read(typed: str) -> str:
        return write_row(lay_typed(method, hand, typed, hidden=chosen))

    def mark(answer: str) -> Text | None:
        laid = lay_typed(method, hand, answer)
        if laid.hidden != row.hidden:
            return Text("guide.slip.shown", hidden=row.hidden)
        return slip(laid) if method.why_wrong(laid) else None

    hint = hint or method.assistant_working(row)[2]
    ask = Ask(text, "row", method.deck.sort(row.cards), len(row.cards), (), pictures, hint, _why(rule))
    return Question(ask, write_row(row), read, mark)


def as_laid(row: Row, method: Method, answer: str) -> Row:
    """The row that an accepted answer to `laying` makes."""
    return lay_typed(method, (*row.cards, row.hidden), answer)


def suit_choices(suits: str) -> list[Choice]:
    return [Choice(suit, Text("trick.choice.label.suit", suit=suit)) for suit in suits]


def _marking(answers: Sequence[str], slip: Naming) -> Callable[[str], Text | None]:
    return lambda given: None if given in answers else slip if isinstance(slip, Text) else slip(given)


def _why(rule: Text | None) -> Step | None:
    return Step(rule) if rule else None
