"""Every role, phase and command, against a table written out again from the protocol's own words."""

import copy
import itertools

import pytest

from protocol.commands import COMMANDS
from tests.harness.guest import HAND, PHASES, ROW
from tests.server.rules.table import Table

EVERYONE = ["host", "magician", "assistant", "volunteer", "spectator", "stage"]
PEOPLE = EVERYONE[:5]
CREW = EVERYONE[:3]
BETWEEN = ["lobby", "revealed"]

EXPECTED = [
    ("start", {}, CREW, BETWEEN),
    ("pass", {}, [*CREW, "volunteer"], ["choosing"]),
    ("choose", {"cards": HAND}, ["volunteer"], ["choosing"]),
    ("deal", {}, ["volunteer"], ["choosing"]),
    ("show", {"cards": ROW}, ["assistant"], ["arranging"]),
    ("hint", {"step": 1}, ["magician", "assistant"], ["arranging", "guessing"]),
    ("guess", {"card": "2C"}, ["host", "spectator"], ["guessing"]),
    ("call", {"card": "KS"}, ["magician"], ["guessing"]),
    ("reveal", {}, [*CREW, "volunteer"], ["called"]),
    ("explain", {"step": 1}, CREW, ["revealed"]),
    ("cancel", {}, CREW, ["choosing", "arranging", "guessing"]),
    ("sit", {"role": "audience"}, PEOPLE, BETWEEN),
    ("swap", {}, CREW, BETWEEN),
    ("rotate", {"round": None}, CREW, BETWEEN),
    ("guide", {}, ["magician", "assistant"], PHASES),
    ("leave", {}, EVERYONE, PHASES),
    ("configure", {"method": "twist"}, CREW, BETWEEN),
    ("configure", {"hands_off": True}, CREW, BETWEEN),
    ("configure", {"open_hand": True}, ["host"], BETWEEN),
    ("configure", {"locked": True}, ["host"], PHASES),
    ("configure", {"seats_locked": True}, ["host"], PHASES),
    ("bot", {"role": "volunteer", "on": True}, ["host"], BETWEEN),
    ("members", {}, CREW, PHASES),
    ("scores", {}, CREW, PHASES),
    ("repertoire", {}, CREW, PHASES),
    ("kick", {"member": "spectator"}, ["host"], PHASES),
    ("make_host", {"member": "spectator"}, ["host"], ["lobby", "choosing", "called", "revealed"]),
    ("close", {}, ["host"], PHASES),
    ("trust", {"member": "assistant"}, ["host"], ["lobby", "choosing", "called", "revealed"]),
    ("ticket", {}, PEOPLE, PHASES),
    ("react", {"emoji": "👏"}, PEOPLE, PHASES),
    ("history", {}, PEOPLE, PHASES),
]
REPEATS = {
    ("volunteer", "choose"): PHASES[2:],
    ("assistant", "show"): PHASES[3:],
    ("magician", "call"): PHASES[4:],
    ("volunteer", "reveal"): PHASES[5:],
}
NOT_JUST_NOW = {
    ("magician", "hint"): ["arranging"],
    ("assistant", "hint"): ["guessing"],
    ("magician", "members"): ["arranging", "guessing"],
    ("magician", "scores"): ["arranging", "guessing"],
}


def test_the_table_covers_every_command_in_a_room():
    elsewhere = {"create", "join", "resume", "peek", "ping", "next", "give", "proceed", "claim", "grant"}
    elsewhere |= {"answer", "study", "decline", "quiz", "mark", "pair", "go_on"}
    assert {row[0] for row in EXPECTED} == COMMANDS.keys() - elsewhere


@pytest.mark.parametrize("hands_off", [False, True])
@pytest.mark.parametrize(("kind", "fields", "senders", "phases"), EXPECTED)
def test_who_may_send_what_and_when(kind, fields, senders, phases, hands_off):
    if hands_off and kind == "call":
        senders = [*CREW, "volunteer"]
    for name, phase in itertools.product(EVERYONE, PHASES):
        table = Table(hands_off=hands_off).reach(phase)
        before = copy.deepcopy((table.room, table.members, table.guesses))
        acts_as = "spectator" if (name, phase) == ("volunteer", "lobby") else name
        repeat = phase in REPEATS.get((name, kind), ())
        if repeat:
            wanted = "ok"
        elif acts_as not in senders or phase in NOT_JUST_NOW.get((name, kind), ()):
            wanted = "not_allowed"
        else:
            wanted = "ok" if phase in phases else "wrong_phase"
        assert table.code(name, kind, **fields) == wanted, (name, phase)
        if repeat or wanted != "ok":
            assert (table.room, table.members, table.guesses) == before, (name, phase)


def test_checks_run_in_order_round_role_phase_content():
    table = Table().reach("arranging")
    assert table.code("spectator", "call", round=2, card="zz") == "stale_round"
    assert table.code("spectator", "call", card="zz") == "not_allowed"
    assert table.code("magician", "call", card="zz") == "wrong_phase"
    assert table.reach("guessing").code("magician", "call", card="zz") == "bad_cards"
