import csv

import pytest

from server.rules.scores import Ranking, points_for
from tests.server.rules.table import Table


def play(table, **guesses):
    """A round whose hidden card is KS."""
    table.reach("choosing").reach("guessing")
    for name, card in guesses.items():
        if name not in table.members:
            table.join(name)
        table.do(name, "guess", card=card)
    assert table.view("stage").board is None
    return table.reach("revealed")


def board(table):
    return [(line.name, line.points, line.rank) for line in table.view("stage").board]


def rows(table, **fields):
    return list(csv.reader(table.do("host", "scores", **fields).csv.splitlines()))


@pytest.mark.parametrize(
    ("guess", "hidden", "points"),
    [
        ("KS", "KS", 10),
        ("2S", "KS", 3),
        ("KC", "KS", 1),
        ("2D", "10H", 1),
        ("KH", "KS", 0),
        ("7", "7", 10),
        ("17", "7", 0),
    ],
)
def test_points(guess, hidden, points):
    assert points_for(guess, hidden) == points


def test_points_add_up_and_equal_points_share_a_rank():
    table = play(Table(), a="KS", b="2S", c="2C", d="2H")
    assert board(table) == [("a", 10, 1), ("b", 3, 2), ("volunteer", 3, 2), ("c", 1, 4), ("d", 0, 5)]
    assert [winner.name for winner in table.view("stage").winners] == ["a"]
    ranking = Ranking(play(table, b="KS", c="2H").scoreboard)
    assert board(table)[:2] == [("b", 13, 1), ("a", 10, 2)] and ranking.score("spectator") is None
    a, d = ranking.score("a"), ranking.score("d")
    assert (a.round, a.gained, a.points, a.rank, a.of, a.best.round, a.best.guess) == (
        2,
        0,
        10,
        2,
        5,
        1,
        "KS",
    )
    assert (d.rank, d.best) == (5, None)


def test_the_kicked_vanish_and_those_who_leave_stay_in_the_csv():
    table = play(Table(), **{f"g{n:02}": "KS" for n in range(12)})
    table.do("g10", "leave")
    table.do("host", "kick", member="g00")
    table.do("g01", "leave")
    assert [name for name, _, _ in board(table)] == [*(f"g{n:02}" for n in (*range(2, 10), 11)), "volunteer"]
    assert "g00" not in repr(table.view("stage"))
    ranks = {name: rank for name, _, rank, _ in rows(table)[1:]}
    assert "g00" not in ranks and (ranks["g01"], ranks["g10"], ranks["g11"]) == ("", "", "1")


def test_the_csv_has_each_rounds_guess_and_names_stay_text():
    names = {"=1+1": "KS", "＠x": "2S", "007": "2C", 'Zoë, "Z"; -': "2H"}
    table = play(play(Table(), **names), **{"007": "KS"})
    assert rows(table) == [
        ["name", "points", "rank", "round 1 (KS)", "round 2 (KS)"],
        ["'007", "11", "1", "2C", "KS"],
        ["'=1+1", "10", "2", "KS", ""],
        ["volunteer", "6", "3", "", ""],
        ["'＠x", "3", "4", "2S", ""],
        ['Zoë, "Z"; -', "0", "5", "2H", ""],
    ]


def test_the_csv_comes_in_pages_and_never_holds_the_round_in_play():
    table = play(Table(), **{f"g{n}": "KS" for n in range(450)})
    table.reach("guessing").do("g0", "guess", card="9D")
    first, second = rows(table), rows(table, start=400)
    assert (len(first), len(second), table.do("host", "scores").total) == (401, 51, 451)
    assert "9D" not in repr(first + second)
