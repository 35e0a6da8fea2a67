"""What guards the host's room and scores, and the ways back to a seat, as they are typed."""

import asyncio
import csv
import locale
import sys
from pathlib import Path

import pytest

import client
from client.terminal.room import slash
from client.terminal.room.actions import Context
from tests.harness.waiting import eventually
from tests.terminal.room.test_plain import CHECKED, FOOL_ME, HAND, ROW

on_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def converse(guest, script, ending="\n"):
    for line, answer in script:
        guest.type(line + ending)
        guest.expect(answer)


@on_a_terminal
def test_a_new_programme_asks_first_and_keeps_the_last_scores(server, at_terminal):
    cy = at_terminal("host", server.url, *FOOL_ME, "--programme", "opener", NO_COLOR="1")
    cy.expect("Enter: Start the show")
    script = [
        ("/lastscores", "No earlier show has scores"),
        ("", "Enter: Start the round"),
        ("", "Enter: Deal for me"),
        ("", "Enter: Turn it over"),
        ("", "Receipt checked"),
        ("/programme short", r"(?s)show that is running will end.*back to 0.*again\s+to\s+go\s+ahead"),
        ("/board", "Cy"),
        ("/programme short", r"again\s+to\s+go\s+ahead"),
        ("/programme short", "Doors open"),
        ("/lastscores last.csv", "Saved the scores"),
    ]
    converse(cy, script, "\r")
    (row,) = csv.DictReader(Path("last.csv").read_text("utf-8-sig").splitlines())
    assert row["name"] == "Cy" and row["points"] == "3"


def test_a_performer_has_the_scores_only_while_a_partner(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    bo = piped("join", ada.link(), "--name", "Bo", "--role", "assistant")
    converse(bo, [("/scores", "Only the room's own host")])
    converse(ada, [("/partner assistant on", "The assistant is my partner: on")])
    converse(bo, [("/scores", "Saved the scores")])
    converse(ada, [("/partner assistant off", "my partner: off")])
    converse(bo, [("/scores other.csv", "Only the room's own host"), ("/close", "Only the")])


def test_a_seat_is_claimed_declined_and_granted(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    link = ada.link()
    first = piped("join", link, "--name", "Dev", lines="/quit\n")
    assert first.status() == 0
    ada.type("/members\n")
    while "offline" not in ada.expect(r"Dev \((Audience.*)\n"):
        ada.type("/members\n")
    dev = piped("join", link, "--name", "Dev")
    dev.expect("type /claim")
    for answer, told in (("/decline", "keep the seat"), ("/grant Dev", "Dev has their seat back")):
        converse(dev, [("/claim", "Once the host agrees")])
        ada.expect("Someone says they are Dev.*/grant Dev")
        converse(ada, [(answer, told)])
    dev.expect("(?s)Back in your seat")
    converse(ada, [("/grant", "Nobody has asked")])
    assert "Ada did not give you that seat" in dev.text


def test_help_is_grouped_and_spares_a_guest_the_hosts_commands(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    cy = piped("join", ada.link(), "--name", "Cy")
    converse(ada, [("/help", "(?s)Playing\n/guess.*Perform\n/start.*Host\n/members.*Your seat\n.*/help")])
    converse(cy, [("/help", "(?s)Playing\n.*Your seat\n.*/quit")])
    assert "/kick" not in cy.text and "/start" not in cy.text
    converse(cy, [("/help all", "/kick")])


def test_the_cues_other_buttons_are_pressed_by_number(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    ada.expect("/do 1  Add a bot assistant")
    converse(
        ada,
        [("/do 4", "Choose from 1, 2, 3"), ("/do 1", "(?s)Assistant: Assistant bot.*/do 1  Add a bot vol")],
    )


def test_a_pipe_plays_try_it_on_me_to_its_curtain(server, piped):
    cy = piped("host", server.url, *FOOL_ME, "--programme", "demo", lines="/guess KS\n" * 4)
    assert cy.status() == 0
    cy.expect(f"(?s)You pick the cards.*{CHECKED}.*wonderful audience")


@pytest.mark.parametrize(("point", "separator"), [(".", ","), (",", ";")])
async def test_the_scores_are_split_as_the_locales_spreadsheets_split(server, monkeypatch, point, separator):
    monkeypatch.setattr(locale, "localeconv", lambda: {"decimal_point": point})
    async with client.create(server.url, "Zoë", "audience") as zoe:
        await slash.run(Context(zoe), "/scores marks.csv")
    assert Path("marks.csv").read_text("utf-8").startswith(f'\ufeff"name"{separator}"points"')


async def test_guessing_closes_before_a_piped_magician_speaks(server, piped):
    ada = piped(
        "host",
        server.url,
        "--name",
        "Ada",
    )
    ada.type("/set hands_off on\n")
    link = await asyncio.to_thread(ada.link)
    bo = piped("join", link, "--name", "Bo", "--role", "assistant", lines=ROW)
    cy = piped("join", link, "--name", "Cy")
    await asyncio.to_thread(cy.expect, "Your turn")
    async with client.join(link, "Di") as di, client.join(link, "Ed") as ed:
        cy.type(HAND)
        await eventually(lambda: di.view.row)
        await di.guess("2C")
        await asyncio.to_thread(ada.expect, "Empty line: Close the guessing")
        assert "Which card did" not in cy.text and "Read the row aloud" not in bo.text
        ada.type("\n")
        await asyncio.to_thread(cy.expect, "Which card did Ada name")
        with pytest.raises(client.errors.NotAllowed, match="Guessing has closed"):
            await ed.guess("KS")
        cy.type("KS\n\n")
        await asyncio.to_thread(bo.expect, f"(?s)Read the row aloud.*0 right out of 1.*{CHECKED}")
