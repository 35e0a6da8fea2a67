"""Duets, through the rules alone."""

import csv
import random

import pytest
from msgspec.structs import replace

from server.rules.duets.tables import Tables
from tests.server.rules.guided import follow, send
from tests.server.rules.table import Table
from tests.server.rules.test_scenes import go_to, press, where
from trick import parse_method
from trick.words import CATALOGUE


def at_title(guests, act="duets", **settings):
    table = Table(programme=["opener", act], **settings)
    for name in ("volunteer", "spectator"):
        table.do(name, "leave")
    for name in guests:
        table.join(name)
    for _ in range(2):
        press(table, to="skip")
    return table


def begun(guests, act="duets", **settings):
    table = at_title(guests, act, **settings)
    press(table)
    return table


def move(table, name, *, miss=False):
    """One unguided move, if it is theirs. In `own` the code is a peek at the table."""
    duet = table.duet(name)
    if not duet or (duet.part, duet.phase) not in (("assistant", "arranging"), ("magician", "guessing")):
        return False
    method = parse_method(duet.method)
    if duet.part == "assistant":
        row = (
            method.encode(duet.hand, hidden=duet.hidden)
            if method.has_code
            else method.lay(duet.hand, duet.hand[1:])
        )
        table.do(name, "show", duet=duet.number, cards=row.cards, down=row.down)
    else:
        assert duet.hand is None
        hidden = table.tables.of(name).round.row.hidden
        table.do(
            name, "call", duet=duet.number, card=next(c for c in method.deck.cards if (c == hidden) != miss)
        )
    return True


def play_out(table):
    while any(move(table, name) for name in table.online):
        pass


def points(table):
    press(table)
    assert where(table)[1] == "scores"
    return {id: entry.points for id, entry in table.scoreboard.entries.items()}


@pytest.mark.parametrize("act", ["duets", "invent"])
@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_any_number_of_guests_all_perform_both_parts(act, count):
    guests = [f"g{number}" for number in range(count)]
    table, parts = begun(guests, act), {name: set() for name in guests}
    while moved := [
        (name, table.duet(name).part) for name in table.online if table.duet(name) and move(table, name)
    ]:
        for name in guests:
            parts[name].add(table.duet(name).part)
    assert not moved and all(table.duet(name).phase == "done" for name in guests)
    assert all({"magician", "assistant"} <= played for played in parts.values())
    earned = points(table)
    assert all(earned[name] in ((20,) if act == "duets" or count < 3 else (10, 15, 20)) for name in guests)


@pytest.mark.parametrize("method", ["classic", "four", "choice", "kleber"])
def test_the_guide_is_on_until_it_is_put_away(method):
    table = begun("ab", method=method)
    while table.duet("a").phase != "done":
        assert sum(follow(table, name, table.duet) for name in "ab")
    assert table.duet("a").right == table.duet("b").right == 4 and table.duet("a").last.correct
    table = begun("ab", method=method)
    assistant = next(name for name in "ab" if table.duet(name).guide)
    table.do(assistant, "guide", level="off", duet=1)
    assert table.duet(assistant).guide is None


def test_two_who_name_one_table_are_a_pair_and_a_third_is_refused():
    table = at_title("abcdef")
    table.do("a", "pair", table=9)
    for name in "aaf":
        table.do(name, "pair", table=7)
    assert table.code("b", "pair", table=7) == "seat_taken"
    for name in "bc":
        table.do(name, "pair", table=9)
    press(table)
    assert [table.duet(name).partner.name for name in "abd"] == ["f", "c", "e"]
    assert Table(programme="party").code("spectator", "pair", table=1) == "not_allowed"


@pytest.mark.parametrize(("returns", "partner"), [(False, "c"), (True, "b")])
def test_a_guest_who_has_gone_keeps_nobody_from_a_table_and_has_it_again_if_back_in_time(returns, partner):
    table = at_title("abcd")
    for name in "ab":
        table.do(name, "pair", table=7)
    table.go_offline("b")
    table.do("c", "pair", table=7)
    assert table.code("d", "pair", table=7) == "seat_taken"
    if returns:
        table.come_online("b")
    press(table)
    assert table.duet("a").partner.name == partner
    assert table.duet("d").partner.name == ("c" if returns else "Partner bot")


def test_a_move_is_safe_to_repeat_and_is_only_its_makers():
    table = begun("ab")
    assistant, magician = sorted("ab", key=lambda name: table.duet(name).part)
    row = parse_method("classic").encode(table.duet(assistant).hand)
    assert table.code(magician, "call", duet=1, card="2C") == "wrong_phase"
    assert table.code(magician, "show", duet=1, cards=row.cards) == "not_allowed"
    assert table.code("host", "show", duet=1, cards=row.cards) == "not_allowed"
    assert table.code(assistant, "show", duet=1, cards=row.cards[::-1]) == "wrong_row"
    for _ in range(2):
        table.do(assistant, "show", duet=1, cards=row.cards)
        table.do(magician, "call", duet=1, card=row.hidden)
    assert table.code(magician, "call", duet=1, card=row.cards[0]) == "stale_round"
    assert [(table.duet(name).number, table.duet(name).right) for name in "ab"] == [(2, 1)] * 2
    assert table.duet(magician).part == "assistant"


def test_a_miss_is_diagnosed_and_next_keeps_the_points_so_far():
    table = begun("ab")
    for miss in (False, True):
        while table.duet("a").number == 1 + miss:
            assert move(table, "a", miss=miss) or move(table, "b", miss=miss)
    assert all(table.duet(name).diagnosis and not table.duet(name).last.correct for name in "ab")
    assert points(table) == {"a": 5, "b": 5}
    assert table.code("a", "call", duet=3, card="2C") == "not_allowed"
    press(table, to="back")
    assert where(table)[1] == "title" and points(table) == {"a": 5, "b": 5}
    rows = list(csv.DictReader(table.do("host", "scores").csv.splitlines()))
    assert [(row["right calls"], row["duet points"], row["points"]) for row in rows] == [("1", "5", "5")] * 2


def test_duets_that_were_left_by_a_slip_can_still_be_played_and_a_new_show_keeps_their_points():
    table = begun("ab")
    press(table)
    press(table, to="back")
    press(table)
    play_out(table)
    table.do("host", "configure", programme="short")
    assert [entry.points for entry in table.last_scores.entries.values()] == [20, 20]


def test_a_latecomer_gets_a_bot_until_the_next_comes_and_the_crew_may_fill_in():
    table = begun("ab")
    table.join("c")
    assert table.duet("c").partner.bot and table.duet("host") is None
    table.join("d")
    table.join("e")
    assert table.duet("c").partner.name == "d"
    move(table, "e")
    table.do("host", "pair")
    assert table.duet("e").partner.name == "host"
    play_out(table)
    assert points(table) == dict.fromkeys("abcde", 20) | {"host": 10}


@pytest.mark.parametrize("act", ["duets", "invent"])
def test_one_whose_partner_is_silent_may_go_on_and_the_other_may_come_back(act):
    table = begun("abcd", act)
    silent = next(name for name in "abcd" if table.duet(name).part == "assistant")
    waiting = table.duet(silent).partner.member
    assert table.code(waiting, "go_on") == "not_allowed"
    table.now += 45
    assert table.code(silent, "go_on") == "not_allowed"
    assert send(table, waiting, table.duet(waiting).cue.others[0].send) == "ok"
    assert table.duet(waiting).partner.member != silent and table.duet(silent).hand is None
    assert send(table, silent, table.duet(silent).cue.button.send) == "ok"
    assert table.duet(silent).phase == ("guessing" if act == "duets" else "waiting")


@pytest.mark.parametrize("act", ["duets", "invent"])
def test_nobody_is_stranded_whoever_comes_and_goes(act):
    for seed in range(60):
        chance, table = random.Random(seed), begun("abcde", act)
        for number in range(25):
            guests = sorted(table.online.keys() - {"host", "magician", "assistant", "stage"})
            luck = chance.random()
            if luck < 0.15 or not guests:
                table.join(f"late{number}")
            elif luck < 0.22:
                table.do(chance.choice(guests), "leave")
            elif luck < 0.3:
                table.do("host", "kick", member=chance.choice(guests))
            elif luck < 0.4:
                table.now += 45
                table.code(chance.choice(guests), "go_on")
            elif luck < 0.5:
                table.do(chance.choice([*guests, "host"]), "pair")
            else:
                move(table, chance.choice(guests))
            duets = [table.duet(name) for name in guests if name in table.members]
            assert not any(duet.partner and duet.partner.member in table.kicked for duet in duets)
            assert not any(duet.hand for duet in duets if duet.part != "assistant")
            seated = [each for at in table.tables.all.values() for each in (*at.people, *at.benched)]
            assert len(seated) == len(set(seated))
            assert all(
                key in CATALOGUE for duet in duets for key in (duet.cue.headline, duet.cue.detail) if key
            )
        play_out(table)
        phases = [table.duet(name).phase for name in table.online if table.duet(name)]
        assert set(phases) <= {"done", "waiting"} and phases.count("waiting") <= (act == "invent"), seed
        earned = points(table)
        assert max(earned.values(), default=0) <= 20 and not earned.keys() & table.kicked


def test_each_step_of_the_secret_asks_first_and_counts_first_tries():
    table = go_to(Table(programme=["secret"]), "secret", "secret")
    for _ in range(7):
        quiz = table.view("spectator").show.quiz
        assert table.view("host").cue.button.send["type"] == "mark" and quiz == table.view("stage").show.quiz
        tries = [each.value for each in quiz.question.choices] or [
            " ".join(random.Random(seed).sample(quiz.question.cards, quiz.question.count))
            for seed in range(99)
        ]
        marks = [table.do("spectator", "quiz", step=quiz.send["step"], answer=each) for each in tries]
        assert {mark.right for mark in marks} == {True, False} and table.tries == {
            "spectator": marks[0].right
        }
        assert all(mark.right or mark.hint for mark in marks)
        table.do("host", "mark", step=quiz.send["step"])
        table.do("volunteer", "quiz", step=quiz.send["step"], answer=tries[0])
        assert table.view("stage").show.marked and len(table.tries) == 1
        press(table)
    assert where(table)[1] == "curtain"


def test_one_of_the_crew_whose_table_breaks_up_is_seated_again():
    table = begun("a", "invent")
    assert table.duet("a").partner.name == "assistant"
    table.do("a", "leave")
    assert table.duet("assistant").phase == "waiting"
    table.join("b")
    assert table.duet("b").partner.name == "assistant"


@pytest.mark.parametrize("kicked", [False, True])
def test_points_follow_a_guest_through_granted_claims_and_a_kick_takes_them_all(kicked):
    table = begun("ab")
    while table.duet("a").number == 1:
        assert move(table, "a") or move(table, "b")
    table.go_offline("a")
    for number, id in enumerate(("a2", "a3"), 2):
        table.join(id, name="a", namesake=number)
        while table.duet(id).number == 1:
            assert move(table, id)
        table.go_offline(id)
    for asker, member in (("a3", "a2"), ("a2", "a")):
        table.come_online(asker)
        table.do(asker, "claim", member=member)
        table.do("host", "grant", member=asker)
    if kicked:
        table.do("host", "kick", member="a")
    assert points(table) == ({"b": 5} if kicked else {"a": 15, "b": 5})
    assert not any(entry.namesake for entry in table.scoreboard.entries.values())


def until_hand(table, name, number):
    while table.duet(name).number < number:
        assert any(move(table, each.id) for each in table.tables.of(name).people)


def test_whoever_takes_a_bots_place_is_neither_sent_nor_paid_for_the_hand_that_it_laid():
    table = begun("a")
    move(table, "a")
    table.do("host", "pair")
    seen = table.duet("host")
    assert (seen.partner.name, seen.part, seen.hand, seen.cue.detail) == ("a", "audience", None, None)
    assert move(table, "a") and table.duet("host").part == "magician"
    play_out(table)
    assert points(table) == {"a": 20, "host": 10}


@pytest.mark.parametrize(("goes", "stays", "earns"), [("a", "host", 10), ("host", "a", 20)])
def test_either_may_go_while_the_bots_row_is_being_read(goes, stays, earns):
    table = begun("a")
    move(table, "a")
    table.do("host", "pair")
    table.do(goes, "leave")
    play_out(table)
    press(table, "magician")
    assert table.scoreboard.entries[stays].points == earns


def test_one_who_comes_back_gets_their_own_partner_and_not_the_first_with_a_bot():
    table = begun("a")
    move(table, "a")
    for name in "bc":
        table.join(name)
    table.now += 45
    table.do("c", "go_on")
    table.do("b", "pair")
    assert table.duet("b").partner.name == "c"


@pytest.mark.parametrize("act", ["duets", "invent"])
@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_nobody_is_seated_where_there_is_nothing_left_for_them_to_do(act, number):
    table = begun("ab" if act == "invent" else "a", act)
    until_hand(table, "a", number)
    table.do("host", "pair")
    if table.duet("host").phase == "waiting":
        table.join("c")
    play_out(table)
    assert points(table)["host"] > 0


def test_one_who_waits_for_a_partner_gets_the_first_place_that_falls_free():
    table = begun("abc", "invent")
    table.join("d")
    assert table.duet("d").phase == "waiting"
    table.do("c", "leave")
    assert {each.id for each in table.tables.of("d").players} == set("abd")


def test_an_acting_hosts_kick_takes_no_points_from_someone_who_is_in_the_results():
    table = Table(partners=False, programme=["duets", "duets"])
    play_out(go_to(table, "duets", "duets"))
    press(table)
    play_out(go_to(table, "duets", "duets"))
    table.go_offline("host")
    table.now += 120
    table.do("magician", "make_host", member="magician")
    table.do("magician", "kick", member="spectator")
    press(table, "magician")
    assert table.scoreboard.entries["spectator"].points == 40


def test_news_of_two_tables_may_come_in_any_order():
    table = begun("abc", "invent")
    joined = table.tables.of("a")
    member = joined.players[0]
    left, other = (
        replace(joined, players=joined.players[1:]),
        replace(joined, key="other", players=(member,)),
    )
    for news in ([joined, left, other], [joined, other, left], [other, joined, left]):
        tables = Tables()
        for each in news:
            tables.put(each)
        assert tables.of(member.id) == other


def test_a_question_that_is_yet_to_come_cannot_be_marked():
    table = go_to(Table(programme=["secret"]), "secret", "secret")
    assert table.code("host", "mark", step=table.view("host").show.step + 1) == "wrong_phase"
