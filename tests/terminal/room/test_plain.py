"""Real client processes on pipes, and a real server."""

import re
import signal
import sys
from pathlib import Path

import pytest

from tests.harness.guest import Guest
from tests.harness.waiting import eventually, free_port
from tests.terminal.command import fifthcard

CHECKED = "Receipt checked. The hand matches"
HAND, ROW = "3D 7S 8C QH KS\n", "7S QH 8C 3D\n"
FOOL_ME = ("--name", "Cy", "--role", "audience", "--bot", "magician", "--bot", "assistant")


@pytest.fixture
def trio(piped):
    """A magician who hosts, an assistant and a volunteer, with their lines."""

    def gather(server, calls=None, rows=None, hands=None, method="classic"):
        ada = piped(
            "host", server.url, "--name", "Ada", "--role", "magician", "--method", method, lines=calls
        )
        link = ada.link()
        bo = piped("join", link, "--name", "Bo", "--role", "assistant", lines=rows)
        return ada, bo, piped("join", link, "--name", "Cy", lines=hands)

    return gather


def test_three_processes_play_two_rounds(server, trio):
    ada, bo, cy = trio(server, "KS\n4H\n", f"{ROW}10H QS JD 9D\n", f"{HAND}\n10H QS JD 9D 3H\n\n")
    for guest in (ada, bo, cy):
        assert guest.status() == 0
        guest.expect(f"Ada called KS, and was right!\n{CHECKED} the seal that you saw before the call")
        guest.expect(f"hidden card: 3H.*\nAda called 4H. Not this time.\n{CHECKED}")
        assert b"\x1b" not in guest.raw
        assert "Round 3" not in guest.text
    assert not re.search(r"\bKS\b", ada.text.partition("Ada says")[0])
    assert "classic" not in cy.text


@pytest.mark.parametrize(
    ("method", "hand", "row", "call"),
    [
        ("kleber", "23 27 59 87 93", "59 87 27 23", "93"),
        ("four", "KC 3S 2H 9D", "(two of hearts) KC (9D)", "3S"),
        ("four", "KC 3S 2H 9D", "XX KC XX", "3S"),
    ],
)
def test_other_decks_and_face_down_cards(server, trio, method, hand, row, call):
    for guest in trio(server, call, row, f"{hand}\n\n", method):
        assert guest.status() == 0
        guest.expect(f"called {call}, and was right!\n(.*\n)?{CHECKED}")


def test_a_refused_line_is_explained_and_the_next_is_read(server, trio):
    calls, rows, hands = f"/nope\nKX\n{'K' * 5000}\nKS\n\n", f"\n3D 7S 8C QH\n{ROW}", f"KS KS\n{HAND}what\n\n"
    ada, bo, cy = trio(server, calls, rows, hands)
    assert [guest.status() for guest in (ada, bo, cy)] == [0, 0, 0]
    ada.expect(f"(?s)not a command.*'KX' is not a card.*too long.*{CHECKED}")
    bo.expect(f"(?s)would read this row as.*{CHECKED}")
    cy.expect(f"(?s)KS is there twice.*An empty line turns it over.*{CHECKED}")
    assert "would read" not in ada.text + cy.text


def test_a_volunteer_hosts_two_bots_from_a_powershell_file(server, piped):
    lines = "3♦ 7♠ 8♣ Q♥ K♠\r\n\r\n/save\r\n/method four\r\n\r\n\r\n".encode("utf-16")
    cy = piped("host", server.url, *FOOL_ME, lines=lines)
    assert cy.status() == 0
    assert cy.text.count("and was right!") == cy.text.count(CHECKED) == 2
    cy.expect(r"Round 2\n(.*\n)+The hand: \w+ \w+ \w+ \w+\n")
    (saved,) = Path().glob("fifthcard-*-1.json")
    assert "The hand 3D 7S 8C QH KS matches" in fifthcard("verify", str(saved))[1]


def test_a_magician_among_bots_gives_only_calls(server, piped):
    ada = piped("host", server.url, "--name", "Ada", "--bot", "assistant", "--bot", "volunteer")
    ada.type("/hint 3\n")
    for afterwards in ("/hint 3\n", "/save\n"):
        ada.type(ada.expect(r"Hint 3/3: .* The card is (\w+),") + f"\n{afterwards}")
        ada.expect(f"was right!\nThe magician took hints, up to step 3.*\n{CHECKED}")
    ada.end_input()
    assert ada.status() == 0
    ada.expect("Saved round 2")


def test_with_hands_off_the_volunteer_enters_the_call(server, trio):
    ada, bo, cy = trio(server, "/set hands_off on\n", ROW, f"{HAND}KS\n\n")
    assert [guest.status() for guest in (ada, bo, cy)] == [0, 0, 0]
    cy.expect("(?s)Which card did Ada name.*Your turn.*was right!")


def test_with_hands_off_a_bot_magician_makes_its_own_call(server, piped):
    cy = piped("host", server.url, *FOOL_ME, lines=f"/set hands_off on\n{HAND}")
    assert cy.status() == 0
    cy.expect(f"(?s)Hands off.*was right!.*{CHECKED}")
    assert "read the row aloud" not in cy.text.lower()


def test_a_host_is_told_who_is_missing_and_starts_once_they_come(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    link = ada.link()
    ada.expect("(?s)Invite your assistant.*/do 1  Add a bot assistant . /do 2  Add a bot volunteer")
    piped("join", link, "--name", "Bo", "--role", "assistant")
    ada.expect("Invite your audience")
    piped("join", link, "--name", "Cy")
    ada.expect("Cy is picking five cards")


def test_a_stage_and_a_spectator_follow_without_the_hand(server, trio, piped):
    ada, bo, cy = trio(server, rows=ROW)
    link = ada.text.split()[1]
    cy.expect("Your turn")
    stage, di = piped("join", f"{link}/stage", lines=""), piped("join", link, "--name", "Di")
    stage.expect("Your part: Stage")
    di.type("/guess KS\n")
    di.expect("Your part: Audience")
    cy.type(f"{HAND}\n")
    di.expect("Your guess is locked in")
    ada.type("KS\n")
    assert stage.status() == bo.status() == 0
    stage.expect(f"1 right out of 1.\n{CHECKED}")
    assert "Di" not in stage.text
    assert "KS" not in stage.text.replace(link.rpartition("/")[2], "").partition("Ada says")[0]


def test_input_that_ends_on_a_turn_keeps_the_seat(server, piped):
    cy = piped("host", server.url, *FOOL_ME, lines="KS\n")
    assert cy.status() == 1
    label = cy.expect(r"To come back: fifthcard resume (\S+)\n.*input has ended")
    back = piped("resume", label, lines=f"{HAND}\n/leave\n")
    assert back.status() == 0
    back.expect(f"(?s)Round 1.*{CHECKED}.*You have left")
    assert "No seat is saved" in fifthcard("resume")[2]


@pytest.mark.slow
async def test_everyone_is_back_in_their_seat_after_each_restart(launch, trio):
    server = launch()
    ada, bo, cy = guests = trio(server)
    moves = ((cy, HAND, server.stop), (bo, ROW, server.kill), (ada, "KS\n", server.kill))
    for restarts, (player, line, end) in enumerate(moves, 1):
        player.expect("Your turn")
        end()
        for guest in guests:
            guest.expect("Reconnecting")
        player.type(line)
        server.start()
        for guest in guests:
            await eventually(lambda g=guest, n=restarts: g.text.count("Back in your seat") == n)
    cy.type("\n")
    for guest in guests:
        guest.expect(f"was right!\n{CHECKED}")
        guest.end_input()
        assert guest.status() == 0


def test_the_hosts_commands(server, piped):
    ada = piped("host", server.url, "--name", "Ada", "--role", "audience")
    link = ada.link()
    twins = [piped("join", link, "--name", "Bo") for _ in range(2)]
    ada.expect(r"\(3 watching\)")
    ada.type("/kick bo\n")
    ada.type("/kick " + ada.expect(r"Which one\?.*id (\S+)\)\.\n") + "\n")
    script = {
        "/sit magician": "Your part: Magician",
        "/set open_hand on": "second window",
        "/set colour": "Choose from hands_off",
        "/method classic,ace=high": "Method: classic,ace=high",
        "/react wow": "Reactions: 😮 1",
        "/members": r"Ada \(Magician",
        "/history": "No round",
        "/help": "/quit",
        "/close now": "nothing after it",
        "/close": "The host closed the room",
    }
    for line, answer in script.items():
        ada.type(f"{line}\n")
        ada.expect(answer)
    assert ada.status() == 0
    assert sorted((twin.status(), "removed you" in twin.text) for twin in twins) == [(0, False), (1, True)]


@pytest.mark.slow
async def test_a_list_of_members_that_is_cut_short_says_so(server, piped, guests_go_home):
    ada = piped("host", server.url, "--name", "Ada")
    room = ada.link().rpartition("/")[2]
    for number in range(500):
        await (await Guest.enter(server.ws, "join", room=room, name=f"Guest {number}")).vanish()
    ada.type("/members\n/members guest 499\n/history\n")
    ada.expect(r"Those are the first 500\..*\nGuest 499 \(.*\nNo round")


def test_a_seat_link_moves_the_seat_and_is_shown_only_on_request(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    ada.expect("Invite your assistant")
    before = ada.text
    ada.type("/seat\n")
    link = ada.expect(r"(\S+#seat=\S+)\n")
    assert link.partition("#seat=")[2] not in before
    piped("join", link).expect("Your part: Magician")
    assert ada.status() == 1
    ada.expect("opened somewhere else")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_says_how_to_come_back(server, piped):
    ada = piped("host", server.url, "--name", "Ada")
    ada.expect("Invite your assistant")
    ada.process.send_signal(signal.SIGINT)
    assert ada.status() == 130
    ada.expect("To come back: fifthcard resume")
    again = fifthcard("join", ada.text.split()[1], "--name", "Ada", "--role", "magician")
    assert "To go back to it: fifthcard resume" in again[2]


def test_failing_to_enter_takes_one_line(server):
    cases = {
        ("host", f"127.0.0.1:{free_port()}", "--name", "Ada"): "fifthcard-server is running",
        ("host", "ftp://x", "--name", "Ada"): "not a web address",
        ("host", server.url, "--name", "A\x1b[2J"): "control character",
        ("join", f"{server.url}/r/BBBBB", "--name", "Bo"): "BBBBB",
        ("join", server.url, "--name", "Bo"): "names no room",
    }
    for arguments, cause in cases.items():
        status, output, complaints = fifthcard(*arguments)
        assert (status, output, complaints.count("\n")) == (1, "", 1)
        assert cause in complaints
        assert "\x1b" not in complaints
