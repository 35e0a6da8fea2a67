"""The house picks, the house calls, and the volunteer hides."""

import pytest

from protocol import verify
from tests.harness.guest import HAND
from tests.server.rules.table import Table
from tests.server.rules.test_scenes import play_turn
from trick.words import CATALOGUE


def picking(guests, **settings):
    table = Table(host="magician", house_picks=True, **settings)
    for name in ("volunteer", "spectator"):
        table.do(name, "leave")
    for number in range(guests):
        table.join(f"g{number}")
    table.do("magician", "start")
    return table


def owed(table):
    return {giver.member: giver.owes for giver in table.view("stage").givers}


def give_all(table):
    cards = iter(HAND)
    for name, count in owed(table).items():
        for _ in range(count):
            table.do(name, "give", card=next(cards))


def finish(table):
    for name in ("assistant", "magician"):
        play_turn(table, name)
    table.do("magician", "reveal")
    verify(table.room.round.receipt)
    return table.room.round.receipt


@pytest.mark.parametrize(
    ("guests", "owes"), [(1, [5]), (2, [5]), (3, [3, 2]), (5, [2, 1, 1, 1]), (6, [1] * 5), (40, [1] * 5)]
)
def test_the_cards_are_owed_round_the_givers_and_someone_stays_out(guests, owes):
    assert owed(picking(guests)) == {f"g{number}": count for number, count in enumerate(owes)}


def test_with_no_guest_the_hand_is_dealt():
    table = picking(0)
    assert (table.room.phase, owed(table), finish(table).giver) == ("arranging", {}, None)


def test_the_next_round_asks_the_next_guests():
    table = picking(7)
    table.do("magician", "cancel")
    assert table.view("g0").givers is None and table.view("g0").you.owes == 0
    table.do("magician", "start")
    assert list(owed(table)) == ["g5", "g6", "g0", "g1", "g2"]


def test_nobody_sees_a_card_but_its_giver_until_the_seal():
    table = picking(3)
    table.do("g0", "give", card="king of spades")
    assert (table.view("g0").you.owes, table.view("g0").you.gave) == (2, ("KS",))
    assert not any("KS" in repr(table.view(name)) for name in table.members if name != "g0")
    room = table.room
    tries = {
        ("g0", "KS"): "ok",
        ("g1", "KS"): "bad_cards",
        ("g1", "ZZ"): "bad_cards",
        ("g2", "KS"): "not_allowed",
    }
    assert {(name, card): table.code(name, "give", card=card) for name, card in tries} == tries
    assert table.room is room


def test_the_last_card_seals_and_the_givers_are_then_the_volunteers():
    table = picking(3)
    assert {
        table.code("g0", "deal"),
        table.code("g0", "choose", cards=HAND),
        table.code("magician", "pass"),
    } == {"not_allowed"}
    give_all(table)
    assert table.view("stage").seats.volunteer.member == "g0" and table.code("g1", "give", card="3D") == "ok"
    assert [bool(table.view(name).hand) for name in ("g0", "g1", "g2", "magician")] == [
        True,
        True,
        False,
        False,
    ]
    play_turn(table, "assistant")
    assert [table.code(name, "guess", card="2C") for name in ("g1", "g2")] == ["not_allowed", "ok"]
    play_turn(table, "magician")
    table.do("g0", "reveal")
    receipt = table.room.round.receipt
    assert (receipt.hidden, receipt.giver, receipt.volunteer) == ("KS", "g0", "g0")
    assert [(line.member, line.points) for line in table.room.results.board] == [
        ("g0", 3),
        ("g1", 3),
        ("g2", 1),
    ]


def test_no_givers_leaving_cancels_the_round():
    table = picking(4)
    table.do("g0", "give", card="KS")
    table.do("g0", "leave")
    table.do("magician", "kick", member="g1")
    assert owed(table) == {"g2": 1}
    table.do("g2", "give", card="2C")
    assert {"KS", "2C"} < set(table.room.round.hand) and table.room.round.volunteer.id == "g2"
    table.do("g2", "leave")
    assert owed(table) == {"g2": 0} and finish(table).volunteer == "g2"


def test_proceed_deals_what_is_owed_once():
    table = picking(3)
    table.do("g1", "give", card="KS")
    assert table.code("g1", "proceed", phase="choosing") == "not_allowed"
    assert table.code("magician", "proceed", phase="guessing") == "wrong_phase"
    table.do("magician", "proceed", phase="choosing")
    room = table.room
    assert "KS" in room.round.hand and len(room.round.hand) == 5
    assert table.code("assistant", "proceed", phase="choosing") == "ok" and table.room is room
    assert table.code("assistant", "proceed", phase="arranging") == "not_allowed"


@pytest.mark.parametrize("phase", ["choosing", "guessing"])
def test_proceed_has_nothing_to_do_in_a_plain_round(phase):
    assert Table().reach(phase).code("host", "proceed", phase=phase) == "not_allowed"


@pytest.mark.parametrize(
    ("guesses", "call"), [(["KS", "2H", "KS"], "KS"), (["KS", "2H", "2D"], "2D"), (["10C", "9S"], "9S")]
)
def test_the_house_calls_the_commonest_guess_and_the_lowest_on_a_tie(guesses, call):
    table = Table(house_calls=True)
    for number in range(len(guesses)):
        table.join(f"g{number}")
    assert table.reach("guessing").code("host", "proceed", phase="guessing") == "not_allowed"
    for number, card in enumerate(guesses):
        table.do(f"g{number}", "guess", card=card)
    assert table.view("magician").spread is None
    table.do("host", "proceed", phase="guessing")
    assert table.view("magician").spread == {card: guesses.count(card) for card in guesses}
    receipt = table.reach("revealed").room.round.receipt
    assert (receipt.call, receipt.called_by, receipt.magician) == (call, "house", "The house")


def test_a_bot_magician_waits_for_the_house_and_calls_if_it_has_no_guess():
    table = Table(house_calls=True).reach("guessing")
    table.go_offline("magician")
    table.do("host", "bot", role="magician", on=True)
    table.run_bots()
    assert table.room.phase == "guessing"
    table.do("host", "proceed", phase="guessing")
    table.do("host", "reveal")
    receipt = table.room.round.receipt
    assert (receipt.correct, receipt.called_by, receipt.bots) == (True, "magician", ("magician",))


def test_a_person_may_call_without_the_house():
    assert Table(house_calls=True).reach("revealed").room.round.receipt.called_by == "magician"


def test_the_volunteer_says_which_card_is_hidden_in_choice_and_only_there():
    assert Table().reach("choosing").code("volunteer", "choose", cards=HAND, hidden="KS") == "bad_cards"
    table = Table(method="choice").reach("choosing")
    assert [
        table.code("volunteer", "choose", cards=HAND, hidden=card) for card in (None, "2C", "qh", "QH", "KS")
    ] == [*("bad_cards", "bad_cards", "ok", "ok", "wrong_phase")]
    assert {name for name in table.members if table.view(name).hidden} == {"volunteer", "assistant"}
    assert (
        table.code("assistant", "show", cards=["3D", "7S", "QH", "8C"], down=["3D", "7S", "QH"])
        == "wrong_row"
    )
    assert "QH" in table.do("assistant", "hint", step=1).hint.text
    assert finish(table).hidden == "QH" and table.room.round.receipt.correct


def test_the_patter_addresses_no_volunteer_when_the_house_picks():
    table, said = Table(house_picks=True), set()
    for _ in range(6):
        table.do("host", "start")
        said |= {table.view(name).cue.say for name in ("magician", "assistant")}
        table.do("host", "cancel")
    assert len(said) == 4 and not any("{{volunteer}}" in CATALOGUE[key] for key in said)
