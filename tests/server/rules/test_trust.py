"""The guests' link lets someone play. It never lets them destroy or carry off what is the host's."""

import pytest

from tests.server.rules.table import Table

HOSTS_WORD = [
    ("scores", {}),
    ("members", {}),
    ("configure", {"programme": "short"}),
    ("configure", {"method": "twist"}),
]


def answers(table, name):
    return {table.code(name, kind, **fields) for kind, fields in HOSTS_WORD}


def taken_over(by="assistant", **settings):
    table = Table(partners=False, **settings).reach("revealed")
    for name in ("host", *{"magician", "assistant"} - {by}):
        table.go_offline(name)
    table.now += 900
    table.do(by, "make_host", member=by)
    return table


@pytest.mark.parametrize("from_a_bot", [False, True])
def test_a_guest_who_takes_a_seat_can_perform_and_no_more(from_a_bot):
    table = Table().reach("revealed")
    table.do("assistant", "leave")
    table.do("host", "bot", role="assistant", on=from_a_bot)
    table.join("assistant 2")
    table.do("assistant 2", "sit", role="assistant")
    assert answers(table, "assistant 2") == {"not_allowed"}
    assert {"start", "swap", "explain"} <= set(table.view("assistant 2").can)
    assert table.view("assistant 2").secret is None and "trust:assistant" in table.view("host").offers


def test_such_a_performer_moves_a_show_on_but_cannot_jump_about_in_it():
    table = Table(partners=False, programme="party")
    assert {table.code("assistant", "next", step=0, to=to) for to in ("back", "skip", "curtain")} == {
        "not_allowed"
    }
    assert table.code("assistant", "next", step=0) == "ok"


def test_the_host_gives_their_word_and_takes_it_back():
    table = Table(partners=False)
    link = table.view("host").secret
    table.do("host", "trust", member="assistant")
    assert answers(table, "assistant") == {"ok"} and table.view("stage").seats.assistant.partner
    assert table.code("assistant", "trust", member="magician") == "not_allowed"
    table.do("host", "trust", member="assistant", on=False)
    assert answers(table, "assistant") == {"not_allowed"} and table.view("host").secret != link


@pytest.mark.parametrize(
    ("spoil", "answer"), [(str, "ok"), (str.upper, "ok"), (lambda s: s[:-1] + "é", "not_allowed")]
)
def test_the_partners_link_carries_the_hosts_word(spoil, answer):
    table = Table(partners=False)
    table.do("assistant", "leave")
    table.join("Bo", "assistant", secret=spoil(table.view("host").secret))
    assert answers(table, "Bo") == {answer}


def test_only_the_hosts_stage_gets_into_a_locked_room():
    table = Table(locked=True)
    table.join("own", "stage", secret=table.view("host").secret)
    for role, secret in (("stage", None), ("stage", "0" * 32), ("audience", table.room.hosting.secret)):
        with pytest.raises(Exception, match="locked"):
            table.join("other", role, secret=secret)


@pytest.mark.parametrize("by", ["assistant", "spectator"])
def test_whoever_takes_over_can_run_the_room_but_not_delete_it_or_carry_it_off(by):
    table = taken_over(by)
    seen = table.view(by)
    assert seen.you.host and seen.you.acting and seen.secret is None
    for kind, fields in (
        ("close", {}),
        ("scores", {}),
        ("trust", {"member": "magician"}),
        ("kick", {"member": "host"}),
    ):
        assert table.code(by, kind, **fields) == "not_allowed"
    table.do(by, "kick", member="volunteer")
    table.do(by, "configure", programme="short")
    table.do(by, "make_host", member="magician")
    assert table.code("magician", "close") == "not_allowed"
    table.come_online("host")
    assert table.view("host").you.host and not table.view("host").you.acting
    assert '"volunteer",3,1' in table.do("host", "scores", show="last").csv


def test_an_acting_host_cannot_push_out_the_last_shows_scores():
    table = taken_over()
    table.come_online("magician")
    table.do("assistant", "configure", programme=["opener"])
    for _ in range(2):
        table.do("assistant", "next", step=table.room.steps - 1)
    table.do(table.room.round.volunteer.id, "deal")
    table.go_offline("magician")
    table.do("assistant", "bot", role="magician", on=True)
    table.play_row().run_bots()
    table.do("assistant", "reveal")
    assert table.code("assistant", "configure", programme="short") == "not_allowed"
    assert "configure:programme" not in table.view("assistant").offers


@pytest.mark.parametrize(("partners", "answer"), [(True, "ok"), (False, "not_allowed")])
def test_a_room_that_its_host_has_left_becomes_only_a_partners_own(partners, answer):
    table = Table(partners=partners)
    table.do("host", "leave")
    table.do("assistant", "make_host", member="assistant")
    assert table.code("assistant", "close") == answer


def test_a_room_that_is_handed_over_is_the_new_hosts_own():
    table = Table()
    table.do("host", "make_host", member="spectator")
    table.go_offline("host")
    table.come_online("host")
    assert table.code("host", "close") == "not_allowed" and table.code("spectator", "close") == "ok"
