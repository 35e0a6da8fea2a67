"""One guest is taught in private, and then performs."""

import pytest

from tests.server.rules.guided import follow
from tests.server.rules.table import Table
from tests.server.rules.test_scenes import finish_round, go_to, press, where

OUTSIDERS = ("spectator", "stage", "third")


def surprise():
    """`volunteer` came first, so is the apprentice."""
    table = Table(programme="surprise")
    table.join("third")
    return table


def apprentices(table):
    return [name for name in table.members if table.view(name).you.apprentice]


def test_the_first_to_arrive_is_invited_and_may_pass_it_on():
    table = surprise()
    assert apprentices(table) == ["volunteer"] and table.code("spectator", "decline") == "not_allowed"
    table.do("volunteer", "decline")
    assert apprentices(table) == ["spectator"] and not table.view("volunteer").show.crib
    table.do("assistant", "configure", apprentice="third")
    assert apprentices(table) == ["third"]
    for member, code in (("magician", "not_allowed"), ("stage", "not_allowed"), ("nobody", "no_such_member")):
        assert table.code("host", "configure", apprentice=member) == code
    table.do("third", "leave")
    assert apprentices(table) == ["spectator"]
    assert Table(programme="short").code("host", "configure", apprentice="spectator") == "not_allowed"


def test_the_briefing_takes_about_a_minute_and_a_half_and_only_the_crew_see_how_far_it_is():
    table = surprise()
    outside = [table.view(name) for name in OUTSIDERS]
    assert table.view("volunteer").guide.rule and table.view("volunteer").show.crib
    asked = []
    while table.view("volunteer").guide:
        assert table.view("host").apprentice.read == len(asked)
        asked.append(follow(table, "volunteer"))
    assert asked == [4, 4, 4] and table.view("magician").apprentice.read == 3
    assert [table.view(name) for name in OUTSIDERS] == outside
    assert not any(view.apprentice or view.show.crib or view.method for view in outside)


def test_nobody_else_can_tell_who_it_is_before_the_title():
    stories = []
    for chosen in ("spectator", "third"):
        table = Table(programme=["opener", "apprentice"])
        table.join("third")
        table.join("fourth")
        table.do("host", "configure", apprentice=chosen)
        story = []
        while where(table) != ("apprentice", "title"):
            if table.room.phase == "choosing":
                story += [table.code("volunteer", "pass", volunteer=name) for name in ("spectator", "third")]
                table.do("volunteer", "deal")
                table.play_row().do("magician", "call", card="2C")
                story += [table.view(name) for name in ("volunteer", "fourth", "stage")]
                table.do("magician", "reveal")
            press(table)
        stories.append(story)
        assert table.view("stage").apprentice.name == table.view("stage").values["magician"] == chosen
    assert stories[0] == stories[1]


def test_earlier_rounds_are_practice_and_then_they_perform_with_no_powers():
    table = surprise()
    while table.view("volunteer").guide:
        follow(table, "volunteer")
    for act in ("opener", "house"):
        go_to(table, act, "round")
        assert "volunteer" not in table.room.cast().keys() - {table.room.apprentice.id}
        assert all(member is None or member.id != "volunteer" for member in table.room.round.pickers())
        if act == "house":
            table.do("host", "proceed", phase="choosing")
        else:
            table.do("spectator", "deal")
        table.play_row()
        assert (
            follow(table, "volunteer") == 4 and table.late_guesses["volunteer"] == table.room.round.row.hidden
        )
        finish_round(table)
        assert table.room.round.receipt.audience.guesses == 0
    assert table.scoreboard.entries["volunteer"].points == 6

    go_to(table, "apprentice", "round")
    table.do(table.room.round.volunteer.id, "deal")
    view = table.play_row().view("volunteer")
    assert (view.you.role, view.seats.magician.name, view.hand, view.you.crew) == (
        "magician",
        "volunteer",
        None,
        False,
    )
    assert not {"cancel", "proceed", "next", "configure", "members", "swap"} & set(view.can)
    assert (
        table.code("magician", "call", card="2C")
        == table.code("magician", "guess", card="2C")
        == "not_allowed"
    )
    follow(table, "volunteer")
    table.do("magician", "reveal")
    receipt = table.view("stage").receipt
    assert (receipt.correct, receipt.magician, receipt.guided) == (True, "volunteer", ("magician",))
    assert table.scoreboard.entries["volunteer"].points == 16
    press(table)
    assert [table.view(name).you.role for name in ("volunteer", "magician")] == ["audience", "magician"]


def test_if_they_have_gone_the_crew_are_offered_another_guest_or_a_skip():
    table = go_to(surprise(), "apprentice", "title")
    table.go_offline("volunteer")
    assert [each.send.get("to", each.send["type"]) for each in table.view("host").cue.others] == [
        "decline",
        "skip",
    ]
    table.do("host", "decline")
    press(table)
    assert table.view("stage").seats.magician.name == "spectator"
    table.do("spectator", "leave")
    assert (table.room.phase, table.view("stage").seats.magician.name) == ("lobby", "magician")


def test_the_curtain_names_an_apprentice_only_once_they_have_performed():
    cut_short = surprise()
    cut_short.do("host", "next", step=cut_short.view("host").show.step, to="curtain")
    assert not any(cut_short.view(name).apprentice for name in ("host", *OUTSIDERS))

    table = Table(programme=["apprentice"])
    assert not table.view("stage").show.starring
    press(table)
    assert table.view("stage").show.starring
    press(table)
    finish_round(table)
    press(table)
    assert table.view("stage").show.scene == "curtain"
    assert table.view("stage").apprentice.member == "volunteer"


def test_a_curtain_that_comes_first_does_not_name_them_in_any_field():
    table = surprise()
    table.join("x1", name="Winifred")
    table.do("host", "configure", apprentice="x1")
    press(table, to="curtain")
    assert not any("Winifred" in repr(table.view(name)) for name in OUTSIDERS)


def test_a_performer_without_the_hosts_word_may_name_the_apprentice_and_change_nothing_else():
    table = Table(partners=False, programme="surprise")
    assert [each for each in table.view("magician").offers if "configure" in each] == ["configure:apprentice"]
    table.do("magician", "configure", apprentice="spectator")
    assert apprentices(table) == ["spectator"]
    assert table.code("magician", "configure", apprentice="volunteer", title="Mine") == "not_allowed"
    assert table.code("volunteer", "configure", apprentice="volunteer") == "not_allowed"
    assert "configure" not in Table(partners=False, programme="short").view("magician").can


def test_one_who_is_rotated_into_a_seat_is_the_apprentice_no_longer():
    table = go_to(surprise(), "opener", "round")
    finish_round(table)
    table.do("host", "configure", apprentice="spectator")
    table.do("host", "rotate")
    assert (table.room.seats.assistant.id, apprentices(table)) == ("spectator", ["magician"])


def test_naming_a_volunteer_does_not_find_out_an_apprentice_who_came_in_mid_round():
    table = surprise()
    for name in ("volunteer", "spectator", "third"):
        table.do(name, "decline")
    go_to(table, "opener", "round").join("fourth")
    assert apprentices(table) == ["fourth"]
    codes = [table.code("volunteer", "pass", volunteer=name) for name in ("fourth", "third")]
    assert codes == ["not_allowed"] * 2


def test_one_who_is_still_being_briefed_at_the_title_is_not_told_to_keep_it_secret():
    table = go_to(surprise(), "apprentice", "title")
    view = table.view("volunteer")
    assert (view.guide.purpose, view.cue.detail) == ("briefing", "page.cue.yourMoment")


def test_no_thank_you_is_offered_only_where_it_can_mean_nothing_but_the_part():
    def offered():
        return "page.move.decline" in [each.label for each in table.view("volunteer").cue.others or ()]

    table = surprise()
    while table.view("volunteer").guide:
        assert offered()
        follow(table, "volunteer")
    assert offered()
    press(table)
    assert where(table) == ("opener", "title") and not offered()
    press(table)
    assert where(table) == ("opener", "round") and not offered()
    finish_round(table)
    go_to(table, "apprentice", "title")
    assert offered()


def test_one_who_is_invited_before_the_seal_has_that_round_as_practice():
    table = go_to(surprise(), "opener", "round")
    table.do("volunteer", "decline")
    assert apprentices(table) == ["third"]
    table.do("spectator", "deal")
    hidden = table.play_row().room.round.row.hidden
    for name in ("volunteer", "third"):
        table.do(name, "guess", card=hidden)
    assert table.room.round.guessers == 1
    finish_round(table)
    assert [each.member for each in table.view("stage").winners] == ["volunteer"]
    assert [table.scoreboard.entries[name].points for name in ("volunteer", "third")] == [10, 3]


@pytest.mark.parametrize("how", ["decline", "leave"])
def test_from_the_seal_on_the_next_invitation_waits_for_the_reveal(how):
    table = go_to(surprise(), "opener", "round")
    table.do("spectator", "deal")
    table.play_row().do("volunteer", how)
    table.join("fourth")
    table.come_online("third")
    assert apprentices(table) == [] and not table.view("third").show.crib
    finish_round(table)
    assert apprentices(table) == ["spectator"]


def test_one_who_leaves_between_their_call_and_the_reveal_keeps_the_points_and_has_no_successor():
    table = go_to(Table(programme=["apprentice"]), "apprentice", "round")
    table.do("spectator", "deal")
    follow(table.play_row(), "volunteer")
    table.do("volunteer", "leave")
    table.join("third")
    table.do("host", "reveal")
    assert table.scoreboard.entries["volunteer"].points == 10
    press(table)
    assert table.view("stage").apprentice is None
