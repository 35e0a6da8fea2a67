"""Which of the 691,200 conventions fit a person's calls, and which row would tell the most about the rest.

The 720 tables are never listed. A `Fit` fixes every other key and keeps what the calls say of the table.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product
from math import factorial
from random import Random
from typing import NamedTuple

from trick.card import CARDS, SUIT_CODES
from trick.methods.classic.convention import PATTERNS, Convention
from trick.methods.classic.scheme import Scheme

Three = tuple[str, ...]

# Aces and equal ranks are where conventions part, so rows are made of few ranks.
_TELLING_CARDS = [rank + suit for rank in ("A", "6", "J") for suit in SUIT_CODES]
_THREES = list(permutations(_TELLING_CARDS, 3))
_EFFORT = 1500
"""How many pairs of a row and a fit to weigh for one question, which keeps it to a few milliseconds."""
_MOST_ROWS_WEIGHED = 150


class Call(NamedTuple):
    """A row, and the card that the person named for it."""

    row: tuple[str, ...]
    card: str


class Fit(NamedTuple):
    """`ranking` gives ace, suits and major; `reading`, key and count; `table`, the known orders' numbers."""

    ranking: Scheme
    reading: Scheme
    table: dict[str, int]

    @property
    def size(self) -> int:
        """How many conventions this stands for."""
        return factorial(len(PATTERNS) - len(self.table))

    def numbers(self, three: Three) -> list[int]:
        """What the cards could mean. Each number is as likely as the others."""
        known = self.table.get(_pattern(self.ranking, three))
        return [known] if known else [n for n in range(1, 7) if n not in self.table.values()]

    def convention(self) -> Convention:
        """One of the conventions, which is the only one if `size` is 1."""
        free = (pattern for pattern in PATTERNS if pattern not in self.table)
        known = {number: pattern for pattern, number in self.table.items()}
        table = "-".join(known.get(number) or next(free) for number in range(1, 7))
        reading = self.reading.convention
        return replace(self.ranking.convention, table=table, key=reading.key, count=reading.count)


def fits(calls: Sequence[Call]) -> list[Fit]:
    """All the conventions under which each row gives the call beside it."""
    found = []
    for reading in _READINGS:
        said = list(_numbers_said(reading, calls))
        if len(said) == len(calls):
            tables = ((ranking, _table(ranking, said)) for ranking in _RANKINGS)
            found += [Fit(ranking, reading, table) for ranking, table in tables if table is not None]
    return found


def telling_three(live: Sequence[Fit], expected: Scheme | None, rng: Random) -> Three:
    """Three cards whose number should rule out the most, above all if it is the one that `expected` gives."""

    def left(three: Three) -> tuple[int, int]:
        shares = [0] * 7
        for fit, size in zip(live, sizes, strict=True):
            numbers = fit.numbers(three)
            for number in numbers:
                shares[number] += size // len(numbers)
        return shares[expected.number(three)] if expected else 0, sum(share * share for share in shares)

    sizes = [fit.size for fit in live]
    return min(rng.sample(_THREES, min(_EFFORT // len(live), _MOST_ROWS_WEIGHED)), key=left)


def _numbers_said(reading: Scheme, calls: Sequence[Call]) -> Iterator[tuple[Three, int]]:
    """Each call as three cards and their number, up to the first that this key and count cannot give."""
    for row, call in calls:
        key, three = reading.split(row)
        if CARDS[key].suit != CARDS[call].suit or not 1 <= reading.steps(key, call) <= 6:
            return
        yield tuple(three), reading.steps(key, call)


def _table(ranking: Scheme, said: Sequence[tuple[Three, int]]) -> dict[str, int] | None:
    table: dict[str, int] = {}
    for three, number in said:
        if table.setdefault(_pattern(ranking, three), number) != number:
            return None
    return table if len(set(table.values())) == len(table) else None


def _pattern(ranking: Scheme, three: Three) -> str:
    first, second, third = map(ranking.heights.__getitem__, three)
    return _BY_COMPARISONS[first < second, first < third, second < third]


def _variants(**choices: Sequence[str]) -> list[Scheme]:
    values = (dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values()))
    return [Scheme(Convention(**chosen)) for chosen in values]


_BY_COMPARISONS = {
    (first < second, first < third, second < third): pattern
    for pattern in PATTERNS
    for first, second, third in [map("LMH".index, pattern)]
}
_CHOICES = {option.key: option.choices for option in Convention().options()}
_RANKINGS = _variants(
    ace=_CHOICES["ace"], major=_CHOICES["major"], suits=list(map("".join, permutations(_CHOICES["suits"])))
)
_READINGS = _variants(key=_CHOICES["key"], count=_CHOICES["count"])
