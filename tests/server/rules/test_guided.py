"""Guided turns, taking turns, and a pair's own code."""

import pytest

from protocol.codes import Refusal
from tests.harness.guest import HAND, ROW
from tests.server.rules.guided import follow, right_answer, send
from tests.server.rules.table import Table
from tests.server.rules.test_permissions import EVERYONE
from trick import METHODS


def guided(**settings):
    table = Table(**settings)
    for name in ("magician", "assistant"):
        table.do(name, "guide")
    return table


def play(table):
    table.do("host", "start")
    table.do(table.room.round.volunteer.id, "deal")
    asked = [follow(table, table.room.seats.holder(part).id) for part in ("assistant", "magician")]
    table.do("host", "reveal")
    return asked


def labels(view):
    return [button.label.removeprefix("page.move.") for button in view.cue.others]


@pytest.mark.parametrize("method", [*(each.name for each in METHODS), "classic,key=sum,count=down,ace=high"])
def test_a_guide_leads_to_the_right_call_in_under_a_minute_and_the_receipt_says_so(method):
    table = guided(method=method)
    for _ in range(5):
        assistant, magician = play(table)
        assert 0 < assistant * 5 < 60 and 0 < magician * 5 < 40
        assert table.room.round.receipt.correct and table.room.round.receipt.guided == (
            "magician",
            "assistant",
        )
    assert Table().reach("revealed").room.round.receipt.guided == ()


def test_a_slip_is_named_to_its_maker_alone_and_loses_nothing():
    table = guided().reach("arranging")
    others = [table.view(name) for name in EVERYONE if name != "assistant"]
    first = table.view("assistant").guide
    assert send(table, "assistant", first.send, answer="KS 7S") == "ok"
    assert send(table, "assistant", first.send, answer="KS 7S") == "ok"
    second = table.view("assistant").guide
    assert send(table, "assistant", second.send, answer="7S") == "ok"
    slipped = table.view("assistant").guide
    assert (slipped.number, slipped.question, slipped.hint) == (2, second.question, None) and slipped.slip
    assert send(table, "assistant", second.send, answer="a banana") == "bad_cards"
    assert send(table, "assistant", second.send, step=4, answer="KS") == "wrong_phase"
    assert send(table, "magician", second.send, answer="KS") != "ok"
    assert send(table, "assistant", second.send) == "ok" and "KS" in table.view("assistant").guide.hint.text
    assert [table.view(name) for name in EVERYONE if name != "assistant"] == others
    assert follow(table, "assistant") == 4 and table.view("stage").row == tuple(ROW)


def test_the_guide_fades_after_two_clean_turns_and_only_if_asked():
    table = guided()
    assert labels(Table().view("magician")) == ["aid.guide"] and labels(Table().view("spectator")) == []
    play(table)
    assert "aid.crib" not in labels(table.view("magician"))
    play(table)
    assert "aid.crib" in labels(table.view("magician")) and table.view("magician").you.guide == "guide"
    for name in ("magician", "assistant"):
        table.do(name, "guide", level="crib")
    for offered in (False, True):
        table.reach("arranging")
        assert table.view("assistant").guide is None
        table.reach("revealed")
        assert ("aid.off" in labels(table.view("magician"))) == offered


def test_a_hint_is_not_a_clean_turn():
    table = guided()
    play(table)
    table.reach("guessing")
    guide = table.view("magician").guide
    send(table, "magician", guide.send)
    assert right_answer(guide, "classic") == "S"
    table.reach("revealed")
    assert [table.room.aids[name].clean for name in ("magician", "assistant")] == [0, 2]


def test_three_friends_take_turns_once_however_often_they_press():
    table = guided(host="magician")
    table.do("spectator", "leave")
    table.do("magician", "start")
    table.reach("revealed")
    (button,) = [each for each in table.view("assistant").cue.others if each.send["type"] == "rotate"]
    assert table.view("assistant").cue.say
    for name in ("magician", "assistant"):
        assert send(table, name, button.send, round=1) == "ok"
    assert not any(table.view(name).cue.say for name in ("magician", "assistant", "volunteer"))
    table.join("latecomer")
    table.do("magician", "start")
    seats = table.view("stage").seats
    assert (seats.assistant.name, seats.magician.name, seats.volunteer.name) == (
        "volunteer",
        "assistant",
        "magician",
    )
    assert table.view("volunteer").you.guide == "guide"
    assert [notice.code for notice in table.view("volunteer").notices] == ["swapped.assistant"]


def test_a_guided_magician_is_never_told_to_look_away():
    table = guided(programme=["telephone"])
    assert table.view("stage").show.played_as == ("choice",)
    assert not guided(hands_off=True).reach("guessing").view("magician").settings.hands_off


@pytest.mark.parametrize(("method", "down"), [("own", []), ("own,hand=4,down=yes", ["QH"])])
def test_in_their_own_code_any_row_is_taken_and_the_call_is_judged(method, down):
    table, hand = Table(method=method), HAND[: 4 if down else 5]
    for call, right in (("7S", True), ("KS", False)):
        table.do("host", "start", volunteer="volunteer")
        table.do("volunteer", "choose", cards=hand)
        assert table.code("assistant", "hint", step=1) == table.code("assistant", "guide") == "bad_method"
        table.do("assistant", "show", cards=[card for card in hand if card != "7S"], down=down)
        assert table.view("magician").hand is None and (None in table.view("magician").row) == bool(down)
        table.do("magician", "call", card=call)
        table.do("host", "reveal")
        assert (table.view("stage").receipt.correct, table.view("magician").diagnosis) == (right, None)
    assert table.code("host", "explain", step=1) == "bad_method" and "explain" not in table.view("host").can


def test_what_needs_a_code_is_refused_as_it_is_set_up():
    table = Table(method="own")
    table.do("assistant", "leave")
    assert table.code("host", "bot", role="assistant", on=True) == "bad_method"
    assert table.code("host", "bot", role="volunteer", on=True) == "ok"
    for programme in ("party", "surprise", "rematch", "workshop", "class"):
        assert table.code("host", "configure", programme=programme) == "bad_method"
        assert Table(programme=programme).code("host", "configure", method="own") == "bad_method"
    for programme in ("short", "gala", ["invent", "mystery"]):
        assert table.code("host", "configure", programme=programme) == "ok"
    assert (
        "only the performers know" in table.do("host", "repertoire").repertoire.acts["crack"].unplayable.text
    )


def test_a_title_is_a_name_and_is_not_changed_in_mid_round():
    table = Table(title="  The Two of Us ")
    assert table.view("stage").title == "The Two of Us"
    assert table.code("host", "configure", title="a\nb") == "bad_name"
    assert table.reach("arranging").code("host", "configure", title="KS") == "wrong_phase"
    table.reach("revealed").do("host", "configure", title="")
    assert table.view("stage").title is None


@pytest.mark.parametrize(("programme", "offer"), [((), "own"), ("short", "own"), ("party", None)])
def test_a_wrong_row_offers_own_where_the_room_could_play_it(programme, offer):
    table = Table(programme=programme)
    while table.room.phase != "choosing":
        table.do("host", "next", step=table.view("host").show.step) if programme else table.do(
            "host", "start"
        )
    table.do(table.room.round.volunteer.id, "choose", cards=HAND)
    with pytest.raises(Refusal) as refused:
        table.do("assistant", "show", cards=HAND[:4])
    assert refused.value.details.get("offer") == offer


def test_a_guide_that_was_on_before_a_code_of_ones_own_changes_no_round():
    table = Table()
    table.do("magician", "guide")
    table.do("host", "configure", method="own", hands_off=True)
    assert table.reach("choosing").view("magician").settings.hands_off
    table.do("host", "cancel")
    table.do("host", "configure", programme=["telephone"])
    assert table.view("host").show.played_as == ("telephone",)


def test_the_guide_is_not_offered_where_the_performers_have_no_turn_to_come():
    table, offered = Table(programme=["opener", "invent"]), []
    for _ in range(4):
        offered.append("page.move.aid.guide" in [each.label for each in table.view("magician").cue.others])
        table.code("host", "next", step=table.room.steps - 1, to="skip")
    assert offered == [True, True, False, False]


def test_a_guest_is_told_when_it_is_an_empty_seat_that_holds_the_show_up():
    table = Table()
    assert table.view("spectator").cue.detail == "page.cue.waitForStart.detail"
    table.do("magician", "leave")
    cue = table.view("spectator").cue
    assert (cue.detail, cue.others[0].send) == ("page.cue.seatFree", {"type": "sit", "role": "magician"})


def test_a_magician_whom_a_bot_replaced_can_be_rotated_back_in():
    table = Table(host="assistant").reach("guessing")
    table.go_offline("magician")
    table.do("assistant", "bot", role="magician", on=True)
    table.run_bots()
    table.do("volunteer", "reveal")
    for name in ("volunteer", "spectator"):
        table.do(name, "leave")
    table.come_online("magician")
    table.do("assistant", "rotate")
    assert table.room.seats.assistant.id == "magician"
