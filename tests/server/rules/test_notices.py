"""Who is told what, a bot's stage name, and why a practice call missed."""

import pytest

from tests.harness.guest import HAND, ROW
from tests.server.rules.table import Table
from trick.learning.diagnosis import diagnose_call
from trick.methods import parse_method

EVERYONE = ["host", "magician", "assistant", "volunteer", "spectator", "stage"]


def told(table):
    """What each member reads, apart from word of their own doing."""
    views = {name: table.view(name) for name in table.members}
    texts = {name: [n.text for n in view.notices if n.by != name] for name, view in views.items()}
    return {name: each for name, each in texts.items() if each}


def test_a_new_host_and_the_performers_are_told():
    table = Table()
    table.do("host", "make_host", member="spectator")
    news = ["host made spectator the host."]
    assert told(table) == {"spectator": ["host made you the host."], "magician": news, "assistant": news}


def test_the_performers_are_told_when_the_host_is_back():
    table = Table()
    table.go_offline("host")
    table.now += 120
    table.do("assistant", "make_host", member="assistant")
    for _ in range(3):
        table.reach("choosing").reach("revealed")
    table.come_online("host")
    news = ["host is back, and is the host again."]
    assert told(table) == {"magician": news, "assistant": news}
    table.reach("choosing").reach("revealed").reach("choosing")
    assert told(table) == {}


def test_a_notice_goes_once_it_is_untrue_and_a_later_arrival_is_not_told():
    table = Table().reach("choosing")
    table.do("host", "pass", volunteer="spectator")
    table.join("during")
    assert told(table)["spectator"] == ["host passed the deck to you. You are the volunteer."]
    table.do("host", "cancel")
    table.join("after")
    news = told(table)
    assert news["spectator"] == news["volunteer"] == news["during"] == ["host called off the round."]
    assert "after" not in news
    headlines = [table.view(name).cue.headline for name in ("during", "after")]
    assert headlines == ["page.cue.calledOff.headline", "page.cue.waitForStart.headline"]


def test_a_swapped_partner_reads_only_the_latest_swap_and_still_has_it_if_a_round_starts_at_once():
    table = Table()
    table.do("magician", "swap")
    assert told(table) == {"assistant": ["magician swapped the seats. You are now the magician."]}
    table.do("assistant", "swap")
    table.reach("choosing")
    assert told(table) == {"magician": ["assistant swapped the seats. You are now the magician."]}


def test_a_performer_whom_a_bot_replaced_is_told_until_they_sit_again():
    table = Table().reach("arranging")
    table.go_offline("assistant")
    table.do("host", "bot", role="assistant", on=True)
    assert told(table) == {
        "assistant": [
            "While you were offline, host had a bot take your seat as the assistant. You are now in the audience."
        ],
        "magician": ["assistant is offline, so host made a bot the assistant."],
    }
    table.run_bots()
    table.reach("revealed").come_online("assistant")
    table.do("assistant", "sit", role="assistant")
    assert "assistant" not in told(table)


@pytest.mark.parametrize(
    ("sender", "kind", "fields", "text"),
    [
        ("assistant", "cancel", {}, "assistant called off the round."),
        ("volunteer", "leave", {}, "volunteer left, so the round was called off."),
        ("host", "kick", {"member": "volunteer"}, "host removed the volunteer, so the round was called off."),
        ("host", "kick", {"member": "magician"}, "host removed the magician, so the round was called off."),
    ],
)
def test_everyone_reads_why_a_round_ended_early(sender, kind, fields, text):
    table = Table().reach("guessing")
    table.do(sender, kind, **fields)
    assert told(table) == {name: [text] for name in table.members if name != sender}


def test_once_the_next_round_begins_only_those_of_the_cast_who_were_offline_are_still_told():
    table = Table().reach("guessing")
    table.go_offline("volunteer")
    table.go_offline("spectator")
    table.do("host", "cancel")
    table.do("host", "start")
    assert told(table) == {"volunteer": ["host called off the round."]}


def test_the_deck_changing_hands():
    table = Table().reach("choosing")
    table.do("magician", "pass", volunteer="spectator")
    assert told(table) == {
        "volunteer": ["magician passed the deck on, so you are no longer the volunteer."],
        "spectator": ["magician passed the deck to you. You are the volunteer."],
    }


def test_a_giver_who_was_not_waited_for_is_told():
    table = Table("magician", house_picks=True).reach("choosing")
    table.do("magician", "proceed", phase="choosing")
    assert told(table) == {
        "volunteer": ["magician stopped waiting, so your part of the hand was dealt at random."]
    }


def test_the_crew_are_told_who_has_gone():
    table = Table()
    table.do("assistant", "sit", role="audience")
    table.do("host", "leave")
    assert told(table) == {
        "magician": [
            "assistant gave up the assistant's seat.",
            "host left, so the room has no host. You can take over.",
        ]
    }


def test_the_document_does_not_grow_with_those_who_never_come_back():
    table = Table()
    table.do("assistant", "leave")
    for number in range(40):
        table.join(name := f"guest {number}", "assistant")
        table.go_offline(name)
        table.do("host", "bot", role="assistant", on=True)
    assert len(table.room.notices) == 12 and "guest 39" in told(table)


def test_a_bot_keeps_its_stage_name_through_a_swap_and_the_receipt_says_what_it_is():
    table = Table()
    table.do("assistant", "leave")
    table.do("host", "bot", role="assistant", on=True, name=" Zoltan ")
    table.do("host", "bot", role="assistant", on=True)
    table.do("host", "swap")
    table.reach("choosing").do("volunteer", "choose", cards=HAND)
    assert table.code("host", "bot", role="magician", on=True, name="KS") == "wrong_phase"
    table.do("magician", "show", cards=ROW)
    table.run_bots()
    table.do("volunteer", "reveal")
    view = table.view("spectator")
    assert (view.seats.magician.name, view.receipt.magician, view.receipt.bots) == (
        "Zoltan",
        "Zoltan",
        ("magician",),
    )
    assert table.code("host", "bot", role="magician", on=True, name="a\nb") == "bad_name"
    assert table.code("host", "bot", role="volunteer", on=True, name="Zed") == "not_allowed"
    table.do("host", "bot", role="magician", on=True, name="")
    assert table.view("spectator").seats.magician.name == "Magician bot"
    table.do("host", "bot", role="magician", on=True, name="Zed")
    table.do("host", "bot", role="magician", on=False)
    assert table.view("spectator").seats.magician is None


def test_only_the_performers_are_told_why_a_call_missed():
    table = Table()
    table.reach("guessing").do("magician", "call", card="QS")
    table.do("host", "reveal")
    assert [name for name in EVERYONE if table.view(name).diagnosis] == ["magician", "assistant"]
    table.do("host", "bot", role="volunteer", on=True)
    table.do("host", "start", volunteer="bot-volunteer")
    table.run_bots()
    table.go_offline("assistant")
    table.do("host", "bot", role="assistant", on=True)
    table.run_bots()
    table.do("magician", "call", card=(call := table.room.round.row.cards[0]))
    wanted = diagnose_call(parse_method("classic"), table.room.round.row, call).text
    assert table.view("magician").diagnosis is None
    table.do("host", "reveal")
    assert [name for name in EVERYONE if table.view(name).diagnosis] == ["magician"]
    assert table.view("magician").diagnosis.text == wanted
