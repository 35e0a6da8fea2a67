"""Whole programmes, played by real client processes."""

import csv
import re
import sys
from pathlib import Path

import pytest

from tests.terminal.command import fifthcard
from tests.terminal.room.test_plain import CHECKED, FOOL_ME
from trick import parse_method


@pytest.mark.slow
def test_a_party_with_a_pipe_in_every_part(server, piped):
    ada = piped("host", server.url, "--name", "Ada", "--programme", "party")
    link = ada.link()
    bo = piped("join", link, "--name", "Bo", "--role", "assistant")
    stage = piped("join", f"{link}/stage", lines="")
    guests = [piped("join", link, "--name", name, lines="/guess KS\n" * 9) for name in ("Cy", "Di")]
    for guest in (bo, stage, *guests):
        guest.expect("Programme: The fifth card, The house picks")
    ada.expect(r"\(2 watching\)")
    ada.type("\n")
    ada.expect("Act 1 of 7")
    classic = parse_method("classic")
    for round in range(1, 8):
        while "Start the round" not in ada.expect(
            r"Empty line: (?:Start the round|Give a clue|Next|Show the|Pair them).*"
        ):
            ada.type("\n")
        ada.type("\n")
        row = classic.encode(bo.expect(r"The hand: (.*)\n"))
        bo.type(f"{' '.join(row.cards)}\n")
        stage.expect(rf"(?s)Round {round}\n.*?\b(\d) of \1 ha(s|ve) guessed")
        if round == 3:
            ada.expect("Empty line: Close the guessing")
            ada.type("\n")
        ada.type(f"{row.hidden}\n" if round < 7 else "\n")
        ada.expect(CHECKED)
    ada.type("/scores marks.csv\n")
    ada.end_input()
    bo.end_input()
    for guest in (ada, bo, stage, *guests):
        assert (guest.status(), guest.text.count(CHECKED)) == (0, 7)
        story = (
            "Act 2 of 7: The house picks . Was the volunteer in on it.*The house picks: .*The evidence.*"
            "The scores.*The clues\n1. .*\n2. .*7/7.*pigeonhole.*Duets.*Your crib\n1. .*The house says: KS.*"
            "What the house guessed: KS x2.*The house called KS.*Magician: Ada.*The podium: 1"
        )
        assert re.search(story, guest.text, re.DOTALL), guest.text
    assert "have guessed" not in ada.text
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        points = {row["name"]: row["points"] for row in csv.DictReader(file)}
    for name, guest in zip(("Cy", "Di"), guests, strict=True):
        guest.expect(f"Your evening: {points[name]} points")


def test_a_host_with_more_empty_lines_than_it_needs_stops_at_the_curtain(server, piped):
    cy = piped("host", server.url, *FOOL_ME, "--programme", "gala")
    cy.type("\n" * 200)
    assert (cy.status(), cy.text.count("was right!")) == (0, 5)


def test_the_volunteer_says_which_card_and_the_assistant_is_told(server, piped):
    bo = piped(
        "host", server.url, "--name", "Bo", "--role", "assistant", "--bot", "magician", "--programme", "choice",
        lines="7S QH 3D 8C\nXX XX XX 8C\n",
    )  # fmt: skip
    cy = piped("join", bo.link(), "--name", "Cy", lines="3D 7S 8C QH KS\n3D 7S 8C QH (king of spades)\n")
    assert (bo.status(), cy.status()) == (0, 0)
    cy.expect(f"(?s)Put the one card to hide in parentheses.*called KS, and was right.*{CHECKED}")
    bo.expect(
        "The one to hide: KS.*\n(.*\n)*Cy chose the one that stays hidden.\n(.*\n)*Your turn: type the row"
    )


def test_the_house_settings_without_a_programme(server, piped):
    lines = "/set house_picks on\n3D 7S 8C QH KS 2C\n3D ZZ\n3D 7S\n7S\n8C QH KS\n"
    cy = piped("host", server.url, *FOOL_ME, lines=lines)
    assert cy.status() == 0
    cy.expect(
        f"(?s)you owe 5, but this has 6.*'ZZ' is not a card.*7S is in.*The hand: 3D 7S 8C QH KS.*{CHECKED}"
    )


def test_a_magician_calls_when_the_house_is_silent(server, piped):
    ada = piped("host", server.url, "--name", "Ada", "--bot", "assistant", "--programme", "finale")
    piped("join", ada.link(), "--name", "Cy").expect("Your part: Audience")
    ada.type("\n\n\nKS\n")
    ada.end_input()
    assert ada.status() == 0
    ada.expect(f"(?s)Name the hidden card.*Your turn.*Ada called KS.*{CHECKED}.*Curtain")


def test_picking_and_steering_a_programme(server, piped):
    cy = piped("host", server.url, *FOOL_ME)
    cy.expect("Your turn")
    script = {
        "/cancel": "called off",
        "/programme": "(?s)party +opener house.*Gives the secret away.*must know: choice, four",
        "/programme matinee": "'matinee' is neither a programme nor an act",
        "/programme Opener, crack": "Programme: The fifth card, Crack the code",
        "/next": "Act 1 of 2",
        "/evidence": "no evidence yet",
        "/skip": r"(?s)Act 2 of 2.*hid \w+ \(Example\)",
        "/back": "Empty line: (Start|Play) the round",
        "/board": "Nobody has a score",
        "/curtain": "That is our show",
        "/scores": "Saved the scores",
        "/scores .": "is already there",
        "/programme off": "Programme: Plain rounds",
    }
    for line, answer in script.items():
        cy.type(f"{line}\n")
        cy.expect(answer)


@pytest.mark.parametrize(
    ("text", "exit", "cause"), [("matinee", 1, "'matinee'"), ("", 2, "at least one"), ("big " * 21, 1, "20")]
)
def test_a_bad_programme_is_refused_with_the_cause(server, text, exit, cause):
    status, _, complaint = fifthcard("host", server.url, "--name", "Ada", "--programme", text)
    assert (status, cause in complaint) == (exit, True), complaint


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_enter_runs_the_show_and_a_double_press_moves_it_once(server, at_terminal):
    cy = at_terminal("host", server.url, *FOOL_ME, "--programme", "finale")
    cy.expect('(?s)Say: "Welcome.*First act: The finale.*Enter: Start the show')
    cy.type("\r")
    cy.expect("(?s)Now you are the magician.*Your crib.*Enter: Start the round")
    cy.type("\r")
    cy.expect("(?s)Type a card to play along.*Enter: Make the house's call")
    cy.type("KS\r")
    cy.expect("locked in")
    cy.type("\r")
    cy.expect("Enter: Turn it over")
    cy.type("\r")
    cy.expect("▒▒▒▒▒")
    cy.type("\r")
    cy.expect("(?s)The house called KS.*Enter: Take a bow")
    cy.type("/close\r/close\r")
    assert cy.status() == 0
    assert "That is our show" not in cy.text
