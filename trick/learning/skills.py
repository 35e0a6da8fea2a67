"""The sub-skills in a round, read from its pictures, so that any method that draws them has them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from trick.method import Method, Row
from trick.working import Figure, Picture, Step


@dataclass(frozen=True, slots=True)
class Count:
    """A count round a clock. `path` runs from the card that it starts on to the card that it ends on."""

    picture: Picture
    dial: tuple[str, ...]
    path: tuple[str, ...]

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    def steps_to(self, card: str) -> int:
        """How far a card of the dial is from the start, going the way that the count goes."""
        start = self.dial.index(self.path[0])
        way = 1 if self.dial[(start + 1) % len(self.dial)] == self.path[1] else -1
        return (self.dial.index(card) - start) * way % len(self.dial)


@dataclass(frozen=True, slots=True)
class Order:
    """A table of orders, and the one that the row uses. Its label is the number that it means."""

    picture: Picture
    used: Figure


def count_in(method: Method, row: Row) -> Count | None:
    """The count that gives a valid row's hidden card, if the method has one."""
    for picture in _pictures(method, row, "clock"):
        path = sorted((figure for figure in picture.figures if figure.marked), key=lambda f: int(f.label))
        return Count(picture, cards_in(picture.figures), cards_in(path))
    return None


def order_in(method: Method, row: Row) -> Order | None:
    """The order that carries a valid row's number, if the method has one."""
    for picture in _pictures(method, row, "orders"):
        return Order(picture, next(figure for figure in picture.figures if figure.marked))
    return None


def cards_in(figures: Iterable[Figure]) -> tuple[str, ...]:
    return tuple(card for figure in figures for card in figure.cards if card)


def draws(step: Step, kind: str) -> bool:
    return any(picture.kind == kind for picture in step.pictures)


def _pictures(method: Method, row: Row, kind: str) -> Iterator[Picture]:
    for step in method.assistant_working(row):
        for picture in step.pictures:
            if picture.kind == kind and any(figure.marked for figure in picture.figures):
                yield picture
