"""A method's working as data: facts, and the words and pictures made from them, which any screen can draw."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal

from trick.words import Text, Words


@dataclass(frozen=True, slots=True)
class Figure:
    """Some cards side by side, `None` for one face down, with a caption. `marked` draws the eye to it.

    A caption that is words, not a number, has its key and values in `label_words`.
    """

    cards: tuple[str | None, ...]
    label: str = ""
    marked: bool = False
    label_words: Words | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        # A figure goes on the wire as it is, so it holds only plain data.
        if isinstance(self.label, Text):
            object.__setattr__(self, "label_words", self.label.words)
            object.__setattr__(self, "label", str(self.label))


@dataclass(frozen=True, slots=True)
class Picture:
    """Figures, laid out as `kind` says.

    - `cards`: in a line, one card each.
    - `clock`: clockwise round a dial, one card each. The marked ones are labelled with the count, from 0.
    - `orders`: as a table of the ways to lay some cards, each labelled with what it means.
    """

    kind: str
    figures: tuple[Figure, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """One step of a working. `text` is complete without the pictures.

    In a crib, `teaches` marks the rule for a `Count` or for an `Order`, which a lesson gives with that task.
    """

    text: Text
    pictures: tuple[Picture, ...] = ()
    teaches: Literal["count", "order"] | None = field(default=None, compare=False, repr=False)


Working = tuple[Step, Step, Step]
"""Only the third step gives the answer."""


@dataclass(frozen=True, slots=True)
class Count:
    """So many steps from `start` round a `dial` of cards: clockwise if `way` is 1, and back if it is -1."""

    dial: tuple[str, ...]
    start: str
    steps: int
    way: int = 1

    @property
    def path(self) -> tuple[str, ...]:
        """The card that the count starts on, then each that it steps on."""
        start = self.dial.index(self.start)
        return tuple(self.dial[(start + self.way * n) % len(self.dial)] for n in range(self.steps + 1))

    @property
    def end(self) -> str:
        return self.path[-1]

    def steps_to(self, card: str) -> int:
        """How far a card of the dial is from the start, going the way that the count goes."""
        return (self.dial.index(card) - self.dial.index(self.start)) * self.way % len(self.dial)

    def picture(self) -> Picture:
        labels = {card: str(step) for step, card in enumerate(self.path)}
        return Picture("clock", tuple(Figure((c,), labels.get(c, ""), c in labels) for c in self.dial))


@dataclass(frozen=True, slots=True)
class Order:
    """The ways to lay some cards, by the number that each means, and the `number` that a row says."""

    table: Mapping[int, tuple[str | None, ...]]
    number: int

    @property
    def cards(self) -> tuple[str | None, ...]:
        return self.table[self.number]

    def picture(self) -> Picture:
        figures = (Figure(cards, str(number), number == self.number) for number, cards in self.table.items())
        return Picture("orders", tuple(figures))


def cards_picture(
    cards: Sequence[str | None], labels: Iterable[str] = (), marked: Container[str | None] = ()
) -> Picture:
    captioned = zip_longest(cards, labels)
    return Picture("cards", tuple(Figure((card,), label or "", card in marked) for card, label in captioned))


def row_pictures(faces: Sequence[str | None], hidden: str, *telling: str) -> tuple[Picture, Picture]:
    """A row beside its hidden card. That card is marked, and so are any of the row that tell of it."""
    label = Text("trick.working.hidden")
    return cards_picture(faces, marked=telling), cards_picture((hidden,), (label,), (hidden,))


def orders_picture(orders: Iterable[Sequence[str | None]]) -> Picture:
    """The ways to lay some cards, which mean 1, 2, 3 and so on."""
    return Picture("orders", tuple(Figure(tuple(o), str(n)) for n, o in enumerate(orders, 1)))
