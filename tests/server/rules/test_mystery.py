"""The house performs in a convention that nobody is told."""

import pytest

from server.rules.room.playing import guessers_in
from tests.server.rules.table import Table
from tests.server.rules.test_permissions import EVERYONE, PEOPLE
from tests.server.rules.test_scenes import go_to, press
from trick import parse_method


def test_everyone_guesses_and_nobody_is_told_the_rules_until_the_scores():
    table = go_to(Table(programme="rematch"), "mystery", "round")
    for number in (1, 2, 3):
        secret, views = table.room.round.options.method, [table.view(name) for name in EVERYONE]
        method, seen = parse_method(secret), views[0]
        assert secret.count("=") == number and not any(view.method or view.hand for view in views)
        assert not any(secret in repr(view) or view.show.changed for view in views)
        assert 0 < len(seen.show.evidence) <= 8
        assert all(method.decode(each.row) == each.hidden for each in seen.show.evidence)
        assert parse_method("classic").decode(seen.row) != method.decode(seen.row)
        assert (
            table.code("magician", "call", card="2C")
            == table.code("magician", "hint", step=1)
            == "not_allowed"
        )
        for name in PEOPLE:
            table.do(name, "guess", card=method.decode(seen.row))
        table.do("assistant", "proceed", phase="guessing")
        table.do("magician", "reveal")
        assert table.view("stage").receipt.correct
        press(table)
        show = table.view("stage").show
        assert (len(show.changed), show.evidence) == (number, seen.show.evidence)
        press(table)
    assert {line.name: line.points for line in table.view("stage").board} == dict.fromkeys(PEOPLE, 30)
    assert table.view("magician").you.role == "magician"
    assert go_to(table, "mystery", "round").room.round.options.method.count("=") == 1


def test_it_needs_no_performer_and_is_a_game_for_one():
    table = Table()
    for name in EVERYONE[1:]:
        table.do(name, "leave")
    table.do("host", "configure", programme="puzzle")
    scenes = []
    while "curtain" not in scenes:
        view = table.view("host")
        if "guess" in view.can and "host" not in table.guesses:
            table.do("host", "guess", card=table.room.round.row.hidden)
        seen = {"round": view.round, "phase": view.phase, "step": view.show.step}
        send = {
            key: seen[key] if value is None else value
            for key, value in (view.cue.guessed or view.cue).button.send.items()
        }
        table.do("host", send.pop("type"), **send)
        scenes.append(table.view("host").show.scene)
    assert scenes.count("scores") == 3 and table.view("host").board[0].points == 30


def test_a_round_that_was_called_off_has_nothing_to_tell():
    table = go_to(Table(programme=["mystery"]), "mystery", "round")
    table.do("host", "cancel")
    press(table)
    view = table.view("stage")
    assert (view.show.scene, view.show.changed, view.cue.headline) == (
        "scores",
        (),
        "page.cue.scores.headline",
    )


@pytest.mark.parametrize(("programme", "ranked"), [("rematch", True), (["mystery", "opener"], False)])
def test_a_host_who_is_ranked_is_waited_for(programme, ranked):
    table = go_to(Table(programme=programme), "mystery", "round")
    assert table.view("host").you.ranked == ranked
    assert ("host" in guessers_in(table.room, table.online)) == ranked
