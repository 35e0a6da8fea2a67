"""Susan Denham's almanac puzzle (Enigma 1455, New Scientist, 2007), solved by search from its rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import cbrt, isqrt

from trick.words import Text

PUZZLE = Text("almanac.puzzle")

_NEW_YEAR = date(2006, 1, 1)
"""Any common year that begins on a Sunday would do."""
_KING = 13
_SUITS = 4
_WEEKS = _KING * _SUITS
_POINTS = _SUITS * sum(range(1, _KING + 1))


@dataclass(frozen=True, slots=True)
class Sunday:
    """One removal: the card's value, the points left after it, and why that is allowed."""

    day: date
    value: int
    left: int
    reason: str


def solutions() -> list[tuple[int, ...]]:
    """Every sequence of 52 values that obeys the rules, in ascending order."""
    return list(_continuations((), _POINTS, Counter()))


def calendar(values: Sequence[int]) -> list[Sunday]:
    """A solution, Sunday by Sunday."""
    lefts = (_POINTS - sum(values[:week]) for week in range(1, _WEEKS + 1))
    return [
        Sunday(_NEW_YEAR + timedelta(weeks=week), value, left, _reason(week, left))
        for week, (value, left) in enumerate(zip(values, lefts, strict=True), 1)
    ]


def sixes(sequences: Sequence[Sequence[int]]) -> list[date]:
    """The days on which every one of the sequences removes a six."""
    days = ({sunday.day for sunday in calendar(values) if sunday.value == 6} for values in sequences)
    return sorted(set.intersection(*days))


def _continuations(values: tuple[int, ...], left: int, used: Counter[int]) -> Iterator[tuple[int, ...]]:
    if len(values) == _WEEKS:
        yield values
        return
    # After an odd number of kings, the last was the first of its colour.
    for value in (_KING,) if used[_KING] % 2 else range(1, _KING + 1):
        if used[value] < _SUITS and _reasons(len(values) + 1, left - value):
            used[value] += 1
            yield from _continuations((*values, value), left - value, used)
            used[value] -= 1


def _reasons(week: int, left: int) -> list[str]:
    """Why so many points may be left after that week's removal. Empty if they may not."""
    if week % 2 == 0:
        return ["days"] if left == _POINTS - 7 * week else []
    tests = {
        "palindrome": str(left) == str(left)[::-1],
        "square": isqrt(left) ** 2 == left,
        "cube": _cube_root(left) ** 3 == left,
    }
    return [reason for reason, holds in tests.items() if holds]


def _reason(week: int, left: int) -> str:
    if reasons := _reasons(week, left):
        return Text(f"almanac.reason.{'-'.join(reasons)}", root=isqrt(left), cubeRoot=_cube_root(left))
    return ""


def _cube_root(number: int) -> int:
    return round(cbrt(number))
