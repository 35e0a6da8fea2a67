"""Guides, the apprentice, a code of one's own, duets and the mystery, played by real client processes."""

import re
import sys

import pytest

from tests.terminal.room.newcomer import answer, take_turn
from tests.terminal.room.test_plain import CHECKED, FOOL_ME
from tests.terminal.test_languages import english_in
from trick.learning.guide import magician_guide
from trick.methods.classic import CLASSIC

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
HAND, ROW = "3D 7S 8C QH KS", "7S QH 8C 3D"


def test_two_newcomers_get_three_hands_right_from_the_screen_and_the_guide_fades(server, piped):
    ada = piped("host", server.url, "--name", "Ada", "--guided", "--bot", "volunteer")
    bo = piped("join", ada.link(), "--name", "Bo", "--role", "assistant", "--guided")
    for _ in range(3):
        take_turn(bo, 5)
        take_turn(ada, 4)
        ada.expect("Empty line: Call the")
        ada.type("\n")
        ada.expect("(?s)was right!.*Guided step by step: Magician, Assistant")
        ada.type("/start\n")
    bo.expect("(?s)Round 4.*Question 1 of 5.*/do 1  Two clean turns")
    bo.type("/do 1\n")
    bo.expect("(?s)Your crib\n1. .*type the row from left to right")


@needs_a_terminal
def test_a_guide_outlasts_a_slip_a_killed_terminal_and_a_killed_server(launch, at_terminal, piped):
    server = launch()
    bo = at_terminal("host", server.url, "--name", "Bo", "--role", "assistant", "--bot", "magician")
    link, seat = bo.link(), bo.expect(r"fifthcard resume (\S+)")
    piped("join", link, "--name", "Cy").type(f"{HAND}\n")
    bo.expect("Enter: Start the show")
    bo.type("\r")
    bo.expect("/do 1  I don't know the trick yet")
    bo.type("/do 1\r")
    bo.expect("Question 1 of 5")
    bo.type("\r3D 7S\r3D 7S\r/hint\r7S KS\r")
    bo.expect("(?s)different suits.*different suits.*Hint: .*Question 2 of 5")
    bo.dismiss()
    bo = at_terminal("resume", seat)
    bo.expect("Question 2 of 5")
    server.kill()
    bo.type("KS\r6\r3D 8C QH\r")
    server.start()
    bo.expect("Question 5 of 5")
    bo.type(f"{ROW}\r")
    bo.expect("says: KS")


def test_friends_take_turns_and_a_guest_who_asked_is_then_guided(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    link = ada.link()
    bo = piped("join", link, "--name", "Bo", "--role", "assistant")
    cy = piped("join", link, "--name", "Cy", "--guided")
    for person, lines in ((cy, f"{HAND}\n\n"), (bo, f"/crib\n{ROW}\n"), (ada, "2S\n")):
        person.type(lines)
    bo.expect("Your crib")
    ada.expect("Why the call missed: ")
    ada.type("/title Cy & co\n/rotate\n/start\n\n")
    cy.expect("(?s)Cy & co.*You are now the assistant.*Question 1 of 5")


def test_a_row_of_ones_own_is_offered_after_two_refusals_and_confirmed_once(server, piped):
    bo = piped("host", server.url, "--name", "Bo", "--role", "assistant")
    link = bo.link()
    ada = piped("join", link, "--name", "Ada", "--role", "magician", lines="3D\n")
    piped("join", link, "--name", "Cy").type(f"{HAND}\n{HAND}\n\n")
    bo.type("KS QH 8C 7S\nKS QH 8C 7S\n")
    bo.expect("/method own")
    bo.type("/cancel\n/method own\n/start\n3D QH 8C 7S\nKS QH 8C 7S\n")
    bo.expect("(?s)and hide KS.*and hide 3D")
    assert (bo.text.count("/method own"), "The row" in ada.text) == (1, False)
    bo.type("\n")
    ada.expect("(?s)The row: KS QH 8C 7S.*was right!")


def test_a_guest_whose_script_knows_nothing_of_it_declines_and_the_next_performs(server, piped):
    ada = piped("host", server.url, *FOOL_ME, "--programme", "apprentice")
    link = ada.link()
    bo = piped("join", link, "--name", "Bo", lines="/guess KS\n")
    bo.expect("Will you be the magician tonight")
    di = piped("join", link, "--name", "Di")
    di.expect("Will you be the magician tonight")
    assert "Question" not in di.text
    di.type("/guide\n")
    for _ in range(3):
        take_turn(di, 4)
    ada.expect("Secret apprentice: Di, ready")
    ada.end_input()
    take_turn(di, 4)
    di.end_input()
    assert [each.status() for each in (ada, bo, di)] == [0, 0, 0]
    assert "Di called" in bo.text and "was right!" in bo.text
    assert "Question" not in bo.text and "Secret apprentice" not in bo.text


def briefed_row(person, number):
    drawn = person.expect(rf"(?s)Row {number} of 3(.*?)Question 1 of 4")
    return re.findall(r"│(\w+[CDHS]) ", drawn.translate(str.maketrans("♣♦♥♠", "CDHS")))


def read_row(person, row):
    person.type("".join(f"{each}\r" for each in magician_guide(CLASSIC, row).solve()))


@needs_a_terminal
def test_an_apprentice_always_sees_the_row_that_they_are_asked_about(server, at_terminal, piped):
    ada = piped("host", server.url, "--name", "Ada", "--bot", "assistant", "--programme", "surprise")
    link = ada.link()
    di = at_terminal("join", link, "--name", "Di", "--guided")
    first = briefed_row(di, 1)
    piped("join", link, "--name", "Bo").type(f"{HAND}\n")
    ada.expect(r"\(2 watching\)")
    assert di.text.count("Question 1 of 4") == 1
    ada.type("\n\n")
    on_the_table = "│7♠   │ │Q♥   │ │8♣   │ │3♦   │"
    di.expect(f"(?s){on_the_table}.*\n{' '.join(first)}\nQuestion 1 of 4")
    read_row(di, first)
    for number in (2, 3):
        read_row(di, briefed_row(di, number))
    di.expect(f"(?s){on_the_table}.*?Question 1 of 4")
    read_row(di, ROW.split())
    di.expect("Enter: Lock in the king of spades")
    di.type("\r/history\r")
    assert "Enter" not in di.expect("(?s)No round.*?Your guess is locked in(.*?)>")


def waits_for_a_row(person):
    return person.expect("(?s)Hand 1 of 4.*?(The hand:|is laying out)") == "is laying out"


def test_a_table_with_a_code_of_its_own_promises_no_guide(server, piped):
    ada = piped("host", server.url, *FOOL_ME, "--programme", "invent")
    link = ada.link()
    pair = [piped("join", link, "--name", name, "--guided") for name in ("Bo", "Di")]
    ada.expect(r"\(3 watching\)")
    ada.type("\n\n")
    assistant = pair[waits_for_a_row(pair[0])]
    assistant.expect("Your turn")
    assistant.type("/hint\n/guide\n")
    assistant.expect("(?s)no hint or guide for it.*no hint or guide for it")


def test_two_play_their_duet_from_the_screen_while_a_script_keeps_its_lines(server, piped):
    ada = piped("host", server.url, *FOOL_ME, "--programme", "secret,duets,opener")
    link = ada.link()
    old = piped("join", link, "--name", "Old", lines=f"{HAND}\n/guess 2C\n")
    old.expect("Your part")
    bo, di = (piped("join", link, "--name", name, "--guided") for name in ("Bo", "Di"))
    ada.expect(r"\(4 watching\)")
    ada.type("\n\n")
    bo.expect("Type 2 of these: .*")
    bo.type(answer(bo.text.replace("Choose two", "Question 1 of 1: Choose two")) + "\n")
    bo.expect("Right!")
    assert "always share a suit" not in bo.text
    ada.type("\n")
    di.expect("always share a suit")
    di.expect("1 of 1 had it")
    ada.type("/skip\n")
    for person in (bo, di):
        person.expect("both type /pair")
        person.type("/pair 0\n/pair 7\n")
        person.expect("(?s)from 1 to 999.*Table 7")
    ada.type("\n")
    ada.expect("Bo, Di: 0 of 0 right|Di, Bo: 0 of 0 right")
    pair = [bo, di] if waits_for_a_row(di) else [di, bo]
    for _ in range(4):
        take_turn(pair[0], 5)
        take_turn(pair[1], 4)
        pair[1].type("\n")
        pair.reverse()
    ada.expect("Pairs finished: 1 of 2 . 4 of 4 right")
    ada.type("\n\n\n")
    old.expect(f"The hand: {HAND}")
    for person in (bo, di):
        person.expect("Act 3 of 3")
    assert bo.text.count("You did it!") == di.text.count("You did it!") == 4
    assert "Question" not in old.text and "Hand 1" not in old.text


@pytest.mark.parametrize("tag", ["en", "ja"])
def test_the_puzzle_shows_each_rounds_evidence_and_what_had_changed(server, piped, tag):
    cy = piped(
        "host",
        server.url,
        "--name",
        "Cy",
        "--programme",
        "puzzle",
        "--language",
        tag,
        lines="/guess KS\n" * 3,
    )
    assert cy.status() == 0
    if tag == "ja":
        assert english_in(cy.text) == set()
    else:
        assert (
            len(re.findall(f"(?s)The evidence: each.*?The row: .*?{CHECKED}.*?What had changed\n1", cy.text))
            == 3
        )
        assert "Assistant: The house" not in cy.text


def test_the_programmes_are_listed_with_a_recommendation(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    ada.type("/programme\n")
    ada.expect(
        "(?s)Who performs.*I have no partner . Not yet: /programme surprise . They do: /programme rematch"
    )


def test_own_has_no_guide(server, piped):
    ada = piped("host", server.url, "--name", "Ada", "--guided", "--method", "own", lines="")
    assert ada.status() == 1
    assert "Invitation" not in ada.text
