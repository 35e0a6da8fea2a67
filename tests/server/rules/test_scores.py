import csv

import pytest

from protocol import verify
from server.rules.show.scores import Ranking, points_for
from tests.harness.guest import HAND
from tests.server.rules.table import Table


def play(table, **guesses):
    """A round whose hidden card is KS."""
    for name in guesses:
        if name not in table.members:
            table.join(name)
    table.reach("choosing").reach("guessing")
    for name, card in guesses.items():
        table.do(name, "guess", card=card)
    assert table.view("stage").board is None
    return table.reach("revealed")


def board(table):
    return [(line.name, line.points, line.rank) for line in table.view("stage").board]


def rows(table, **fields):
    return list(csv.reader(table.do("host", "scores", **fields).csv.splitlines()))


def by_name(table, **fields):
    header, *lines = rows(table, **fields)
    return {line[0]: dict(zip(header, line, strict=True)) for line in lines}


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
    assert board(table) == [("a", 10, 1), ("volunteer", 3, 2), ("b", 3, 2), ("c", 1, 4), ("d", 0, 5)]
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


def test_ties_stand_in_order_of_arrival_and_every_winner_that_fits_is_named():
    names = [f"g{n:02}" for n in reversed(range(45))]
    table = play(Table(), **dict.fromkeys(names[:12], "KS"))
    assert [name for name, _, _ in board(table)] == names[:12] and table.view("stage").leaders == 12
    table = play(Table(), **dict.fromkeys(names, "KS"))
    assert [name for name, _, _ in board(table)] == names[:40] and table.view("stage").leaders == 45


def test_a_result_stands_when_the_winner_leaves():
    table = play(Table(), a="KS", b="2S")
    before = board(table), rows(table), Ranking(table.scoreboard).score("b")
    table.do("a", "leave")
    assert (board(table), rows(table), Ranking(table.scoreboard).score("b")) == before
    assert board(play(table))[0] == ("a", 10, 1)


def test_everyone_who_took_part_has_a_row():
    table = Table(host="magician")
    for pupil in ("asleep", "quiet", "early", "keen"):
        table.join(pupil)
    table.go_offline("asleep")
    table.reach("guessing").do("keen", "guess", card="KS")
    table.do("early", "leave")
    table.reach("called").do("keen", "leave")
    assert table.reach("revealed").room.round.receipt.audience.correct == 1
    lines = list(csv.reader(table.do("magician", "scores").csv.splitlines()))[1:]
    assert [line[:3] for line in lines] == [
        ["keen", "10", "1"],
        ["volunteer", "3", "2"],
        *([name, "0", ""] for name in ("assistant", "spectator", "asleep", "quiet", "early")),
    ]


def test_all_who_play_and_leave_keep_their_rows():
    guests = [f"g{n}" for n in range(1200)]
    table = play(Table(), **dict.fromkeys(guests, "KS"))
    for guest in guests:
        table.do(guest, "leave")
    assert set(guests) <= play(table).scoreboard.entries.keys()


def test_each_row_adds_up_however_many_rounds_there_were():
    table = play(play(Table(), a="KS"))
    assert rows(table)[:3] == [
        ["name", "points", "rank", "round 1 (KS)", "round 1 points", "round 2 (KS)", "round 2 points"],
        ["a", "10", "1", "KS", "10", "", "0"],
        ["volunteer", "6", "2", "helped", "3", "helped", "3"],
    ]
    for _ in range(50):
        play(table, a="2S")
    people = by_name(table)
    assert people["a"]["earlier points"] == "10" and people["a"]["round 52 points"] == "3"
    for line in people.values():
        assert sum(int(cell) for title, cell in line.items() if title.endswith(" points")) == int(
            line["points"]
        )


def test_a_new_show_counts_from_round_1_and_keeps_the_last():
    table = play(play(Table(), a="KS"))
    first = rows(table)
    table.go_offline("a")
    table.now += 1
    for _ in range(2):  # A show with no round played sets nothing aside.
        table.do("host", "configure", programme=["opener"])
    assert rows(table, show="last") == first and len(rows(table)) == 1
    assert [offer for offer in table.view("host").offers if "scores" in offer] == ["scores:last"]
    for _ in range(2):
        table.do("host", "next", step=table.room.steps - 1)
    table.do(table.room.round.volunteer.id, "choose", cards=HAND)
    table.play_row().do("magician", "call", card="KS")
    table.do("magician", "reveal")
    second = rows(table)
    assert second[0][3:] == ["round 1 (KS)", "round 1 points"] and "a" not in by_name(table)
    table.do("host", "configure", programme=[])
    assert rows(play(table, b="KS"), show="last") == second


@pytest.mark.parametrize("separator", ",;")
def test_names_stay_text(separator):
    kept = ["4B Sam", "2Pac", "(Al)", 'Zoë, "Z"; -']
    guarded = ["=1+1", "＠x", "-Al", "007", "3/4", "1e5", "9 pm"]
    table = play(Table(), **dict.fromkeys([*kept, *guarded], "KS"))
    text = table.do("host", "scores", separator=separator).csv
    lines = list(csv.reader(text.splitlines(), delimiter=separator))
    assert [line[0] for line in lines[1:12]] == [*kept, *(f"'{name}" for name in guarded)]
    assert {len(line) for line in lines} == {5}


def test_the_csv_never_holds_the_round_in_play():
    table = play(Table(), a="KS")
    table.reach("guessing").do("a", "guess", card="9D")
    assert "9D" not in repr(rows(table))


def test_a_seat_taken_after_the_seal_earns_nothing_and_sways_nothing():
    table = Table(house_calls=True)
    honest = ["a", "b", "c"]
    for name in honest:
        table.join(name)
    table.reach("arranging")
    extra = {"x1": "2H", "x2": "2H", "x3": "2H", "x4": "2H", "the volunteer again": "KS"}
    for name in extra:
        table.join(name)
    table.reach("guessing")
    for name, card in (dict.fromkeys(honest, "KS") | extra).items():
        table.do(name, "guess", card=card)
    assert table.view("x1").you.late and table.code("x1", "guess", card="3H") == "not_allowed"
    table.do("host", "proceed", phase="guessing")
    seen = table.reach("revealed").view("stage")
    assert (seen.call, seen.spread, seen.receipt.audience.guesses) == ("KS", {"KS": 3}, 3)
    assert [each.name for each in seen.board] == [*honest, "volunteer"] and len(seen.winners) == 3
    assert board(play(table, x1="KS"))[3] == ("x1", 10, 1)


def test_a_giver_who_froze_earns_nothing():
    table = Table(house_picks=True).reach("choosing")
    frozen, keen = (giver.member.id for giver in table.room.round.givers)
    table.do(keen, "give", card="KS")
    table.do("magician", "proceed", phase="choosing")
    table.play_row().reach("called").do("magician", "reveal")
    assert board(table) == [(keen, 3, 1)] and by_name(table)[frozen]["points"] == "0"


@pytest.mark.parametrize("leaves_first", [False, True])
@pytest.mark.parametrize("house_picks", [False, True])
def test_a_removed_name_is_nowhere(leaves_first, house_picks):
    table = Table(house_picks=house_picks)
    table.join("rude", name="Rudeword")
    for _ in range(2):
        table.do("magician", "start", volunteer="rude")
        if house_picks:
            cards = iter(HAND)
            for giver in table.room.round.givers:
                for _ in range(giver.owes):
                    table.do(giver.member.id, "give", card=next(cards))
        else:
            table.do("rude", "choose", cards=HAND)
        table.reach("called").do("magician", "reveal")
        if len(table.receipts) == 1:
            table.do("host", "configure", programme=["opener"])
            table.do("host", "configure", programme=[])

    def everything():
        views = [table.view(name) for name in table.members]
        return repr([views, table.do("host", "history"), rows(table), rows(table, show="last"), table.room])

    if leaves_first:
        table.do("rude", "leave")
        assert [(each.member, each.role) for each in table.do("host", "members", query="rude").members] == [
            ("rude", "left")
        ]
    assert "Rudeword" in everything()
    table.do("host", "kick", member="rude")
    assert "Rudeword" not in everything()
    for receipt in table.receipts:
        verify(receipt)
