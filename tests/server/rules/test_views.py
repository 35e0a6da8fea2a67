"""What a view says of whose turn it is and what its viewer can do, held to what the rules then accept."""

import copy
import itertools
import json

import pytest

from protocol import State
from server.rules.commands import REPEATABLE
from server.rules.room.permissions import standing_of
from server.rules.views.state import Views
from tests.harness.guest import HAND, PHASES
from tests.server.rules.table import Table
from tests.server.rules.test_permissions import EVERYONE, EXPECTED, REPEATS


def turns(table):
    """The turn that everyone is told of, and those who are told that it is theirs."""
    views = {name: table.view(name) for name in table.members}
    (turn,) = {view.turn and (view.turn.seat, view.turn.command) for view in views.values()}
    return turn, [name for name, view in views.items() if view.turn and view.turn.yours]


@pytest.mark.parametrize("settings", [{}, {"hands_off": True}, {"open_hand": True}, {"seats_locked": True}])
def test_can_lists_just_what_the_rules_accept(settings):
    for phase, name in itertools.product(PHASES, EVERYONE):
        table = Table(**settings).reach(phase)
        accepted = {
            kind
            for kind, fields, _, _ in EXPECTED
            if phase not in REPEATS.get((name, kind), ())
            and copy.deepcopy(table).code(name, kind, **fields) == "ok"
        }
        # These two are refused mid-round for what they hold, in the only forms that are tried here.
        unsure = set() if phase in ("lobby", "revealed") else {"bot", "configure"}
        unsure |= {"claim", "grant", "proceed", "answer"}
        assert set(table.view(name).can) - unsure == accepted - unsure, (phase, name)


@pytest.mark.parametrize(
    ("phase", "hands_off", "turn"),
    [
        ("lobby", False, None),
        ("choosing", False, ("volunteer", "choose")),
        ("arranging", False, ("assistant", "show")),
        ("guessing", False, ("magician", "call")),
        ("guessing", True, ("volunteer", "call")),
        ("called", False, ("volunteer", "reveal")),
        ("revealed", False, None),
    ],
)
def test_one_person_has_the_turn(phase, hands_off, turn):
    table = Table(hands_off=hands_off).reach(phase)
    if hands_off:
        table.do("host", "proceed", phase=phase)
    assert turns(table) == (turn, [turn[0]] if turn else [])


def test_a_bot_magician_calls_for_itself_even_with_hands_off():
    table = Table(hands_off=True).reach("guessing")
    table.go_offline("magician")
    table.do("host", "bot", role="magician", on=True)
    assert turns(table) == (("magician", "call"), [])


def test_the_magician_turns_the_card_when_the_volunteer_has_gone():
    table = Table().reach("called")
    table.do("volunteer", "leave")
    assert turns(table) == (("magician", "reveal"), ["magician"])


def test_a_replaced_assistant_is_not_offered_a_guess():
    table = Table().reach("choosing")
    table.do("volunteer", "choose", cards=HAND)
    table.go_offline("assistant")
    table.do("host", "bot", role="assistant", on=True)
    table.run_bots()
    assert "guess" in table.view("spectator").can and "guess" not in table.view("assistant").can


def test_start_is_offered_only_when_nothing_is_missing():
    table = Table(host="magician")
    for name in ("volunteer", "spectator"):
        table.go_offline(name)
    table.do("assistant", "leave")
    view = table.view("magician")
    assert view.missing == ("assistant", "volunteer") and "start" not in view.can
    for role in view.missing:
        table.do("magician", "bot", role=role, on=True)
    assert table.view("magician").missing == () and "start" in table.view("magician").can


def test_a_takeover_is_offered_once_it_would_work():
    table = Table()
    table.go_offline("host")
    assert "make_host" not in table.view("assistant").can
    table.now += 120
    assert "make_host" in table.view("assistant").can and "make_host" not in table.view("spectator").can


def test_the_parts_of_a_state_add_up_to_its_fields():
    table = Table(programme="short")
    views = Views(table.room, table.online)
    sent = json.loads(
        views.of(standing_of(table.room, table.members["host"], views.moment)), object_pairs_hook=list
    )
    assert sorted(name for name, _ in sent) == sorted(["type", *State.__struct_fields__])


def test_the_repeatable_commands():
    wanted = "ping choose deal show hint guess call reveal members history next give proceed scores"
    assert sorted(REPEATABLE) == sorted(
        [
            *wanted.split(),
            "ticket",
            "claim",
            "grant",
            "repertoire",
            *["guide", "answer", "study", "quiz", "mark", "pair", "rotate"],
        ]
    )
