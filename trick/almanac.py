"""Susan Denham's almanac puzzle (Enigma 1455, New Scientist, 2007), solved by search from its rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import isqrt

PUZZLE = (
    "With aces worth 1 and kings 13, a deck is worth 364 points: the days left after Sunday 1 January of a "
    "common year. One card is removed on each of the 52 Sundays that follow. After the 2nd, the 4th and "
    "every even removal, the points left equal the days left. After every odd one, they are a palindrome, a "
    "square or a cube. The first king of a colour is followed the next week by the other. "
    "When are the sixes removed?"
)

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
        Sunday(_NEW_YEAR + timedelta(weeks=week), value, left, " and ".join(_reasons(week, left)))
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
        return ["the days left"] if left == _POINTS - 7 * week else []
    root, cube_root = isqrt(left), round(left ** (1 / 3))
    tests = {
        "a palindrome": str(left) == str(left)[::-1],
        f"{root} squared": root**2 == left,
        f"{cube_root} cubed": cube_root**3 == left,
    }
    return [reason for reason, holds in tests.items() if holds]
