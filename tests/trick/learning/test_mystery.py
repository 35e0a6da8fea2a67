from itertools import permutations, product
from random import Random

import pytest

from trick import parse_method
from trick.learning.mystery import changes, next_puzzle

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def act(seed, rounds=3):
    chance, previous = Random(seed), None
    for _ in range(rounds):
        puzzle = next_puzzle(previous, chance)
        yield previous, puzzle
        previous = puzzle.method


def value(card):
    return RANKS.index(card[:-1]) + 1


def every_reading(puzzle):
    """What the row means in each convention that fits, by trying all 691,200 with no code of the product's."""
    orders = list(permutations(range(3)))

    def parts(cards):
        cards = list(cards)
        key = cards.pop((sum(map(value, cards)) - 1) % 4 if place == "sum" else place)
        heights = [
            (ace if value(card) == 1 else value(card), suits.index(card[-1]))[::major] for card in cards
        ]
        return key, orders.index(tuple(map(sorted(heights).index, heights)))

    def read(key, steps):
        return RANKS[(value(key) - 1 + way * steps) % 13] + key[-1]

    for ace, suits, major, place, way in product(  # noqa: B007 - the functions above read them
        (1, 14), permutations("CDHS"), (1, -1), (0, 1, 2, 3, "sum"), (1, -1)
    ):
        tables = list(permutations(range(1, 7)))
        for row in puzzle.evidence:
            key, order = parts(row.cards)
            fitting = [steps for steps in range(1, 7) if read(key, steps) == row.hidden]
            tables = [table for table in tables if table[order] in fitting] if fitting else []
        key, order = parts(puzzle.row.cards)
        yield from (read(key, table[order]) for table in tables)


@pytest.mark.parametrize("seed", range(3))
def test_every_convention_that_fits_reads_the_same_card(seed):
    for _, puzzle in act(seed):
        assert set(every_reading(puzzle)) == {puzzle.row.hidden}


def test_each_round_changes_one_more_rule_and_the_change_matters():
    firsts = set()
    for seed in range(40):
        for number, (previous, puzzle) in enumerate(act(seed), 1):
            method, row = parse_method(puzzle.method), puzzle.row
            assert len(puzzle.evidence) <= 8
            assert all(method.why_wrong(each) is None for each in (*puzzle.evidence, row))
            assert method.lay(puzzle.hand, row.cards) == row
            assert all(
                parse_method(old).decode(row.faces) != row.hidden
                for old in ("classic", previous or "classic")
            )
            assert len(puzzle.changed) == number
            assert puzzle.changed == changes(puzzle.method, previous)
            assert set(puzzle.changed[:-1]) == set(changes(previous or "classic", None))
            if number == 1:
                firsts.add(puzzle.method.partition("=")[0])
    assert firsts == {"classic,key", "classic,count", "classic,table"}


def test_a_fourth_round_starts_again():
    assert [len(puzzle.changed) for _, puzzle in act(0, 5)] == [1, 2, 3, 1, 2]
