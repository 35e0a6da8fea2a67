"""A method's working as data: words, and pictures that any screen can draw without knowing the method."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest


@dataclass(frozen=True, slots=True)
class Figure:
    """Some cards side by side, `None` for one face down, with a caption. `marked` draws the eye to it."""

    cards: tuple[str | None, ...]
    label: str = ""
    marked: bool = False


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
    """One step of a working. `text` is complete without the pictures."""

    text: str
    pictures: tuple[Picture, ...] = ()


Working = tuple[Step, Step, Step]
"""Only the third step gives the answer."""


def cards_picture(
    cards: Sequence[str | None], labels: Iterable[str] = (), marked: Container[str | None] = ()
) -> Picture:
    captioned = zip_longest(cards, labels)
    return Picture("cards", tuple(Figure((card,), label or "", card in marked) for card, label in captioned))


def clock_picture(dial: Sequence[str], start: str, steps: int) -> Picture:
    """A count from `start` round the dial: clockwise, or the other way if `steps` is negative."""
    way = 1 if steps > 0 else -1
    counted = {dial[(dial.index(start) + way * n) % len(dial)]: str(n) for n in range(abs(steps) + 1)}
    return Picture("clock", tuple(Figure((card,), counted.get(card, ""), card in counted) for card in dial))


def orders_picture(orders: Iterable[Sequence[str | None]], marked: int | None = None) -> Picture:
    """The ways to lay some cards, which mean 1, 2, 3 and so on."""
    return Picture("orders", tuple(Figure(tuple(o), str(n), n == marked) for n, o in enumerate(orders, 1)))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
