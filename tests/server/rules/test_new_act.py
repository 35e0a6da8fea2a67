"""The recipe for an act in docs/architecture.md: one file and its sentences, and no change to any client."""

import re
from pathlib import Path
from typing import get_args

import pytest

from protocol import ActName, ProgrammeName
from server.rules.show.acts import ACTS, PROGRAMMES
from tests.server.rules import encore
from tests.server.rules.table import Table
from trick.words import CATALOGUE, render

ROOT = Path(__file__).parents[3]


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(ACTS, "encore", encore.ACT)
    for key, sentence in encore.SENTENCES.items():
        monkeypatch.setitem(CATALOGUE, key, sentence)
    return Table(programme=["encore"])


def press(table):
    """What a client does with the host's button, knowing nothing of the act."""
    view = table.view("host")
    seen = {"round": view.round, "phase": view.phase, "step": view.show.step}
    fields = {key: seen[key] if value is None else value for key, value in view.cue.button.send.items()}
    table.do("host", fields.pop("type"), **fields)
    return table.view("host")


def test_it_is_listed_worded_and_played_to_the_curtain_on_one_button(table):
    assert table.do("host", "repertoire").repertoire.acts["encore"].method == "four"
    title = press(table)
    assert render(title.cue.headline, title.values) == "Act 1 of 1: All by yourselves"
    assert render(title.cue.say, title.values) == "We shall just watch."
    assert title.show.emblem.cards == ("AS", None, "?")
    assert [giver.owes for giver in press(table).givers] == [4]
    press(table)
    table.play_row().do("spectator", "guess", card=table.room.round.row.hidden)
    assert press(table).called_by == "house"
    assert press(table).receipt.correct
    assert [press(table).show.scene for _ in range(2)] == ["scores", "curtain"]


def test_the_editors_hints_name_what_the_server_has():
    assert set(get_args(ActName)) <= ACTS.keys() and set(get_args(ProgrammeName)) <= PROGRAMMES.keys()


def test_no_client_knows_an_act_by_name():
    """These names mean nothing else. `house`, `secret` and the like are also a seat, a scene or a method."""
    names = re.compile(r"""["'`](opener|telephone|crack)["'`]|\b(opener|telephone|crack|finale): """)
    sources = [path for path in (ROOT / "client").rglob("*") if path.suffix in (".py", ".js")]
    knowing = [
        path.name for path in sources if "bundle" not in path.parts and names.search(path.read_text("utf-8"))
    ]
    assert len(sources) > 100 and knowing == []
