import pytest

from protocol import Refusal, verify
from server.rules.room.playing import guessers_in
from tests.harness.guest import HAND, ROW
from tests.server.rules.table import Table
from trick import METHODS


def volunteers_of_next_rounds(table, rounds):
    for _ in range(rounds):
        table.do("magician", "start")
        yield table.room.round.volunteer.id
        table.do("magician", "cancel")


def test_the_receipt_tells_the_whole_round():
    table = Table().reach("guessing")
    table.do("magician", "hint", step=2)
    table.do("magician", "hint", step=1)
    table.do("spectator", "guess", card="king of spades")
    table.do("host", "guess", card="2C")
    receipt = table.reach("revealed").view("stage").receipt
    verify(receipt)
    assert (receipt.hand, receipt.row) == (("3D", "7S", "8C", "QH", "KS"), tuple(ROW))
    assert (receipt.correct, receipt.called_by, receipt.volunteer) == (True, "magician", "volunteer")
    assert (receipt.hints, receipt.bots, receipt.audience.guesses, receipt.audience.correct) == (2, (), 2, 1)


def test_the_assistants_hints_are_not_on_the_receipt():
    table = Table().reach("arranging")
    assert "Lay out 7S QH 8C 3D" in table.do("assistant", "hint", step=3).hint.text
    assert table.reach("revealed").view("stage").receipt.hints == 0


def test_with_hands_off_the_volunteer_enters_the_call():
    table = Table(hands_off=True).reach("guessing")
    table.do("volunteer", "call", card="2C")
    receipt = table.reach("revealed").view("stage").receipt
    assert (receipt.called_by, receipt.correct) == ("volunteer", False)


def test_volunteers_take_turns_in_order_of_arrival_among_those_online():
    table = Table(host="magician")
    table.join("late")
    assert list(volunteers_of_next_rounds(table, 4)) == ["volunteer", "spectator", "late", "volunteer"]
    table.go_offline("spectator")
    assert list(volunteers_of_next_rounds(table, 2)) == ["late", "volunteer"]


def test_the_volunteer_bot_steps_in_only_when_there_is_nobody():
    table = Table(host="magician")
    table.do("magician", "bot", role="volunteer", on=True)
    table.go_offline("spectator")
    assert list(volunteers_of_next_rounds(table, 2)) == ["volunteer", "volunteer"]
    table.go_offline("volunteer")
    assert list(volunteers_of_next_rounds(table, 1)) == ["bot-volunteer"]


def test_not_ready_names_what_is_missing():
    table = Table(host="magician")
    for name in ("assistant", "volunteer", "spectator"):
        table.do(name, "leave")
    with pytest.raises(Refusal, match=r"no assistant yet\. There is no volunteer") as caught:
        table.do("magician", "start")
    assert (caught.value.code, caught.value.details) == ("not_ready", {"missing": ["assistant", "volunteer"]})


@pytest.mark.parametrize("named", ["assistant", "stage", "nobody", "spectator", "bot-volunteer"])
def test_a_named_volunteer_must_be_online_audience(named):
    table = Table()
    table.go_offline("spectator")
    assert table.code("host", "start", volunteer=named) == "not_ready"


def test_passing_the_deck():
    table = Table(host="magician").reach("choosing")
    table.do("volunteer", "pass")
    assert table.view("spectator").you.volunteer and table.code("volunteer", "deal") == "not_allowed"
    table.go_offline("volunteer")
    assert table.code("spectator", "pass") == "not_ready"


def test_only_the_same_move_by_the_same_member_is_a_repeat():
    table = Table(hands_off=True).reach("guessing")
    table.do("spectator", "guess", card="2C")
    table.reach("called")
    assert table.code("volunteer", "choose", cards=[card.lower() for card in reversed(HAND)]) == "ok"
    assert table.code("spectator", "guess", card="two of clubs") == "ok"
    assert table.code("volunteer", "choose", cards=["AS", *HAND[1:]]) == "wrong_phase"
    assert table.code("volunteer", "deal") == "wrong_phase"
    assert table.code("magician", "call", card="2C") == "wrong_phase"
    assert table.code("assistant", "call", card="KS") == "wrong_phase"
    assert table.code("magician", "choose", cards=HAND) == "not_allowed"
    table.reach("choosing")
    assert table.code("magician", "call", round=1, card="KS") == "stale_round"


def test_a_guess_cannot_be_changed():
    table = Table().reach("guessing")
    table.do("spectator", "guess", card="2C")
    assert (table.code("spectator", "guess", card="3C"), table.guesses) == (
        "not_allowed",
        {"spectator": "2C"},
    )


def test_a_cancelled_round_discloses_nothing_and_keeps_its_number():
    table = Table().reach("guessing")
    table.do("host", "cancel")
    for name in table.members:
        seen = table.view(name)
        assert (seen.phase, seen.round, seen.hand, seen.row, seen.seal) == ("lobby", 1, None, None, None)
    assert table.code("assistant", "show", cards=ROW) == "ok" and table.room.phase == "lobby"
    assert table.reach("choosing").room.round.number == 2


def test_open_hand_shows_only_those_who_came_before_the_start():
    table = Table(open_hand=True).reach("choosing")
    table.join("late")
    table.reach("guessing")
    assert [name for name in table.members if table.view(name).hand] == [
        "host",
        "assistant",
        "volunteer",
        "spectator",
    ]
    assert [table.code(name, "guess", card="KS") for name in ("spectator", "late")] == ["not_allowed", "ok"]


def test_the_method_is_named_only_to_the_crew():
    table = Table().reach("revealed")
    assert [name for name in table.members if table.view(name).method] == ["host", "magician", "assistant"]


def test_explain_shows_the_round_as_it_was_played():
    table = Table().reach("revealed")
    table.do("host", "configure", method="kleber")
    table.do("host", "explain", step=2)
    assert "KS is 6 steps up from 7S" in table.view("stage").explanation.text
    table.do("host", "explain", step=5)
    shown = table.view("stage").explanation
    assert "clubs, diamonds, hearts, spades" in shown.text and (shown.step, shown.overall) == (2, 5)
    table.do("host", "explain", step=6)
    assert "The card is KS" in table.view("stage").explanation.text
    table.do("host", "explain", step=0)
    assert table.view("stage").explanation is None


@pytest.mark.parametrize("method", [*(method.name for method in METHODS), "classic,key=3,count=down"])
def test_bots_perform_every_method(method):
    table = Table(method=method)
    for role in ("magician", "assistant"):
        table.do(role, "leave")
    for role in ("magician", "assistant", "volunteer"):
        table.do("host", "bot", role=role, on=True)
    for _ in range(20):
        table.do("host", "start", volunteer="bot-volunteer")
        table.run_bots()
        verify(receipt := table.view("stage").receipt)
        assert receipt.correct and receipt.bots == ("magician", "assistant", "volunteer")


def test_a_bot_volunteer_leaves_the_reveal_to_a_human_magician():
    table = Table()
    table.do("host", "bot", role="volunteer", on=True)
    table.do("host", "start", volunteer="bot-volunteer")
    table.run_bots()
    row = METHODS[0].encode(table.view("assistant").hand)
    table.do("assistant", "show", cards=row.cards)
    table.do("magician", "call", card=row.hidden)
    table.run_bots()
    assert table.room.phase == "called"


def test_face_down_cards_stay_hidden_until_the_receipt():
    table = Table(method="four").reach("choosing")
    table.do("volunteer", "choose", cards=["KC", "3S", "2H", "9D"])
    table.do("assistant", "show", cards=["2H", "KC", "9D"], down=["9D", "2H"])
    assert table.view("magician").row == (None, "KC", None)
    receipt = table.reach("revealed").view("magician").receipt
    assert (receipt.row, receipt.down, receipt.hidden) == (("2H", "KC", "9D"), ("2H", "9D"), "3S")


def test_a_bot_magician_leaves_time_only_if_someone_may_guess():
    table = Table(host="assistant").reach("guessing")
    table.go_offline("magician")
    table.do("assistant", "bot", role="magician", on=True)
    assert guessers_in(table.room, table.online)
    table.go_offline("spectator")
    assert not guessers_in(table.room, table.online)


def test_the_receipt_keeps_the_magicians_name_through_a_swap():
    table = Table().reach("revealed")
    table.do("host", "swap")
    seen = table.view("stage")
    assert (seen.seats.magician.name, seen.receipt.magician) == ("assistant", "magician")
