import pytest

from protocol import Refusal
from server.rules.room import seating
from tests.server.rules.table import Table, command


def joining(table, role):
    try:
        table.join(f"new {len(table.members)}", role)
    except Refusal as refusal:
        return refusal.code
    return "ok"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"role": "stage"}, "not_allowed"),
        ({"name": " "}, "bad_name"),
        ({"method": "sleight"}, "bad_method"),
        ({"bots": ["magician"]}, "seat_taken"),
    ],
)
def test_a_room_that_cannot_be_made(fields, code):
    with pytest.raises(Refusal) as caught:
        seating.create(
            "KXQTB", "a", command("create", **{"name": "Ada", "role": "magician"} | fields), Table().facts()
        )
    assert caught.value.code == code


def test_a_seat_stays_its_members_while_they_are_offline():
    table = Table()
    table.go_offline("magician")
    assert joining(table, "magician") == table.code("spectator", "sit", role="magician") == "seat_taken"
    assert table.code("host", "start") == "ok"


def test_performers_join_only_between_rounds():
    table = Table().reach("called")
    table.do("magician", "leave")
    assert [joining(table, role) for role in ("magician", "audience", "stage")] == ["wrong_phase", "ok", "ok"]


def test_locks():
    table = Table(seats_locked=True)
    table.do("assistant", "leave")
    assert [joining(table, role) for role in ("assistant", "audience", "stage")] == [
        "room_locked",
        "ok",
        "ok",
    ]
    assert [table.code(name, "sit", role="assistant") for name in ("spectator", "host")] == [
        "not_allowed",
        "ok",
    ]
    table.do("host", "configure", locked=True)
    assert [joining(table, role) for role in ("audience", "stage")] == ["room_locked", "room_locked"]


def test_a_person_takes_a_bots_seat_but_not_the_other_way_round():
    table = Table()
    assert table.code("host", "bot", role="assistant", on=True) == "seat_taken"
    table.do("assistant", "sit", role="audience")
    table.do("host", "bot", role="assistant", on=True)
    table.do("host", "swap")
    assert (table.room.seats.magician.name, table.room.seats.assistant.id) == ("Magician bot", "magician")
    table.do("spectator", "sit", role="magician")
    assert table.view("spectator").you.role == "magician"


def test_last_rounds_volunteer_may_become_a_performer():
    table = Table().reach("revealed")
    table.do("magician", "leave")
    table.do("volunteer", "sit", role="magician")
    assert not table.view("volunteer").you.volunteer and table.view("stage").receipt.volunteer == "volunteer"


@pytest.mark.parametrize("name", ["magician", "assistant", "volunteer", "spectator"])
@pytest.mark.parametrize("phase", ["choosing", "guessing", "called"])
@pytest.mark.parametrize("kicked", [False, True])
def test_a_player_who_goes_before_the_call_cancels_the_round(name, phase, kicked):
    table = Table().reach(phase)
    table.do("host", "kick", member=name) if kicked else table.do(name, "leave")
    assert table.room.phase == (phase if name == "spectator" or phase == "called" else "lobby")
    assert name not in table.room.cast()


def test_a_magician_replaced_by_a_bot_is_never_sent_the_hand():
    table = Table(open_hand=True).reach("choosing")
    assert table.code("host", "bot", role="magician", on=True) == "wrong_phase"
    table.go_offline("magician")
    table.do("host", "bot", role="magician", on=True)
    table.come_online("magician")
    assert table.code("host", "pass", volunteer="magician") == "not_ready"
    seen = table.reach("guessing").view("magician")
    assert (seen.you.role, seen.hand) == ("audience", None)


def test_a_replaced_assistant_who_saw_the_hand_may_not_play_along():
    table = Table().reach("arranging")
    table.go_offline("assistant")
    table.do("host", "bot", role="assistant", on=True)
    table.run_bots()
    assert (table.room.phase, table.code("assistant", "guess", card="KS")) == ("guessing", "not_allowed")


@pytest.mark.parametrize(
    ("kind", "member", "code"),
    [
        ("kick", "host", "not_allowed"),
        ("kick", "nobody", "no_such_member"),
        ("make_host", "stage", "not_allowed"),
        ("make_host", "bot-magician", "not_allowed"),
    ],
)
def test_bad_targets(kind, member, code):
    assert Table().code("host", kind, member=member) == code


def test_a_performer_may_name_a_host_once_the_host_has_been_away_two_minutes():
    table = Table()
    table.go_offline("host")
    table.now += 119
    assert table.code("magician", "make_host", member="magician") == "not_allowed"
    table.come_online("host")
    table.go_offline("host")
    table.now += 119
    assert table.code("magician", "make_host", member="magician") == "not_allowed"
    table.now += 1
    assert (
        table.code("magician", "make_host", member="spectator") == "ok" and table.view("spectator").you.host
    )


def test_a_performer_need_not_wait_for_a_host_who_left():
    table = Table()
    table.do("host", "leave")
    assert table.code("assistant", "make_host", member="assistant") == "ok"


def test_an_abandoned_room_goes_only_to_someone_who_was_there():
    table = Table()
    table.go_offline("host")
    table.join("stranger")
    table.go_offline("magician")
    table.now += 900
    assert table.code("spectator", "make_host", member="spectator") == "not_allowed"
    table.go_offline("assistant")
    codes = [table.code(name, "make_host", member="spectator") for name in ("stranger", "stage", "spectator")]
    assert codes == ["not_allowed", "not_allowed", "ok"]


def test_members_are_found_by_name_in_any_case():
    table = Table()
    table.go_offline("stage")
    found = table.do("host", "members", query=" STA").members
    assert [(m.name, m.role, m.online) for m in found] == [
        ("assistant", "assistant", True),
        ("stage", "stage", False),
    ]
