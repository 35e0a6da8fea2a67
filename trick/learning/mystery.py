"""Puzzles for people who know the classic trick: some rows in a changed convention, and one more to read.

A puzzle is fair. Every convention that fits its evidence reads its row as the same card, and `classic` does not.
Its cards have no aces and no equal ranks, so how cards are compared is never what has to be found out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from trick.card import RANK_CODES, SUIT_CODES
from trick.learning.convention_search import Call, fits
from trick.method import Hand, Row
from trick.methods import parse_method
from trick.methods.classic import CLASSIC, Classic
from trick.methods.classic.convention import PATTERNS
from trick.methods.classic.crib import order_values
from trick.words import Text, paragraph

_RULES = ("key", "count", "table")
_NUMBERS = range(1, len(PATTERNS) + 1)
_RANKS = RANK_CODES[1:]


@dataclass(frozen=True)
class Puzzle:
    """`method` is a string for `parse_method`. `changed` says each rule that is not classic's, newest last."""

    method: str
    evidence: tuple[Row, ...]
    hand: Hand
    row: Row
    changed: tuple[Text, ...]


def next_puzzle(previous: str | None, chance: Random) -> Puzzle:
    """A puzzle with one more rule changed than in the method before. After all three, it starts again."""
    before = _classic(previous)
    if len(_changed(before)) == len(_RULES):
        before = CLASSIC
    rule = chance.choice([rule for rule in _RULES if rule not in _changed(before)])
    method = before.with_options({rule: _another(rule, chance)})
    while True:
        # Each order is shown once, so that the row's can always be looked up.
        evidence = tuple(_row(method, number, chance) for number in chance.sample(_NUMBERS, len(_NUMBERS)))
        row = _row(method, chance.choice(_NUMBERS), chance)
        if row.hidden not in (CLASSIC.read(row.faces), before.read(row.faces)) and _settles(evidence, row):
            hand = method.hand((*row.cards, row.hidden))
            return Puzzle(method.name, evidence, hand, row, changes(method.name, before.name))


def changes(method: str, previous: str | None) -> tuple[Text, ...]:
    """Each rule of a puzzle's method that is not classic's. The one that is new since `previous` comes last."""
    now, old = _classic(method), _changed(_classic(previous))
    return tuple(_in_words(now, rule) for rule in sorted(_changed(now), key=lambda rule: rule not in old))


def _classic(name: str | None) -> Classic:
    return cast(Classic, parse_method(name)) if name else CLASSIC


def _changed(method: Classic) -> list[str]:
    return [rule for rule in _RULES if getattr(method.convention, rule) != getattr(CLASSIC.convention, rule)]


def _another(rule: str, chance: Random) -> str:
    if rule != "table":
        return chance.choice("234") if rule == "key" else "down"
    while True:
        table = chance.sample(PATTERNS, len(PATTERNS))
        if all(new != old for new, old in zip(table, PATTERNS, strict=True)):
            return "-".join(table)


def _row(method: Classic, number: int, chance: Random) -> Row:
    """A row in which only the key card has the hidden card's suit, and whose count does not pass the ace."""
    suit, low = chance.choice(SUIT_CODES), chance.randrange(len(_RANKS) - number)
    key, hidden = (_RANKS[low], _RANKS[low + number])[:: method.direction]
    ranks = chance.sample([rank for rank in _RANKS if rank not in (key, hidden)], 3)
    cards = method.order([rank + chance.choice(SUIT_CODES.replace(suit, "")) for rank in ranks], number)
    cards.insert(method.key_place([key + suit, *cards]), key + suit)
    return Row(tuple(cards), hidden + suit)


def _settles(evidence: Sequence[Row], row: Row) -> bool:
    """Whether every convention that fits the evidence reads the row as its hidden card."""
    for fit in fits([Call(each.cards, each.hidden) for each in evidence]):
        key, three = fit.reading.split(row.faces)
        if any(fit.reading.count(key, number) != row.hidden for number in fit.numbers(tuple(three))):
            return False
    return True


def _in_words(method: Classic, rule: str) -> Text:
    if rule == "table":
        return paragraph(
            Text("trick.mystery.table"), Text("trick.classic.pocket.table", **order_values(method))
        )
    if rule == "key":
        return Text("trick.mystery.key", place=int(method.convention.key))
    return Text("trick.mystery.count")
