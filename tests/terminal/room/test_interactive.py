"""The prompt, on a real pseudo-terminal."""

import re
import signal
import sys

import pytest

from tests.harness.guest import play, trio
from tests.terminal.room.test_plain import FOOL_ME

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

COLOUR = re.compile(rb"\x1b\[(\d+;)*([34][0-8]|9[0-7])[;m]")


def test_a_round_in_colour_with_news_arriving_mid_word(server, at_terminal, piped):
    cy = at_terminal("host", server.url, *FOOL_ME)
    link = cy.link()
    cy.expect("Enter: Start the show")
    cy.type("\r")
    cy.expect("(?s)Pick any five cards.*Your turn: type the cards.*Enter: Deal for me")
    cy.type("3D 7S 8C QH king of sp")
    cy.expect("king of sp")
    piped("join", link, "--name", "[bold]Di:smile:")
    cy.expect(r"(?s)Audience: \[bold\]Di:smile:.*Your turn.*> 3D 7S 8C QH king of sp")
    cy.type("ades\r")
    cy.expect("│3♦   │ │7♠   │ │8♣   │ │Q♥   │ │K♠   │")
    cy.expect("Enter: Turn it over")
    cy.type("\r")
    cy.expect("▒▒▒▒▒")
    cy.type("\r")
    cy.expect("(?s)The hidden card: KS.*was right!.*Receipt checked.*Enter: Try another hand")
    cy.type("/close\r")
    cy.expect("(?s)receipts are deleted. Type /close again")
    cy.type("/close\r")
    assert cy.status() == 0
    assert "Round 2" not in cy.text
    assert COLOUR.search(cy.raw)


async def test_a_replaced_assistant_is_not_offered_a_guess(server, at_terminal, guests_go_home):
    ada, assistant, _ = players = await trio(server.ws)
    di = at_terminal("join", f"{server.url}/r/{ada.room}", "--name", "Di")
    await play(*players, "arranging")
    await assistant.vanish()
    await ada.until(lambda: not ada.state["seats"]["assistant"]["online"])
    await ada.do("bot", role="assistant", on=True)
    await ada.reach("guessing")
    bo = at_terminal("join", f"{server.url}/r/{ada.room}#seat={assistant.welcome['token']}")
    di.expect("Type a card to play along")
    bo.expect("Ada is reading the cards")
    bo.type("KS\r")
    bo.expect("It is not your turn")
    assert "play along" not in bo.text


def test_a_pasted_line_past_the_limit_is_refused(server, at_terminal):
    cy = at_terminal("host", server.url, *FOOL_ME)
    cy.expect("Enter: Start the show")
    cy.type(f"\x1b[200~{'KS ' * 4000}\x1b[201~\r")
    cy.expect("the limit is 10,000 characters")


def test_ctrl_c_and_a_closed_terminal_both_keep_the_seat(server, at_terminal):
    first = at_terminal("host", server.url, "--name", "Ada", NO_COLOR="1")
    label = first.expect(r"come back with: fifthcard resume (\S+)\n")
    first.expect("Invite your assistant")
    first.type("KS\r")
    first.expect("It is not your turn")
    first.type("2\rhelp\r")
    first.expect(r"(?s)Did you mean /do 2\?.*Did you mean /help\?")
    first.type("\x03")
    # It is a key while the prompt is up, and a signal in the instant that news is printed.
    assert first.status() in (0, 130)
    first.expect(f"To come back: fifthcard resume {label}")
    assert not COLOUR.search(first.raw)

    second = at_terminal("resume", label)
    second.expect("Your part: Magician")
    second.process.send_signal(signal.SIGHUP)
    second.status()

    third = at_terminal("resume")
    third.expect("Your part: Magician")
    third.process.send_signal(signal.SIGINT)
    assert third.status() == 130
    third.expect(f"To come back: fifthcard resume {label}")
