import io
import re
import sys
import tracemalloc
from itertools import chain, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from client.terminal.reading import MAX_LINE_CHARACTERS, piped_text, split_lines
from tests.terminal.command import fifthcard

ROW = "7S QH 8C 3D"
TOO_LONG = "This line is too long: the limit is 10,000 characters."
FOOL_ME = ("--name", "Cy", "--role", "audience", "--bot", "magician", "--bot", "assistant")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("first", ["7♠ QH", "♠", "7", ""])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_any_way_of_saving_gives_the_same_lines(mark, encoding, first, ending):
    saved = (mark + ending.join([first, "", "K♠", "\x1a"])).encode(encoding)
    assert list(split_lines(piped_text(io.BytesIO(saved)))) == [first, "", "K♠"]


@given(st.lists(st.text("a\r\n")))
def test_lines_do_not_depend_on_how_the_text_arrives(pieces):
    assert list(split_lines(pieces)) == "".join(pieces).splitlines()


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-be", "utf-16-le", "utf-16-be"])
def test_another_encoding_is_named_once_as_the_cause(encoding):
    status, output, complaints = fifthcard("decode", stdin=f"{ROW}\n{ROW}\n".encode(encoding))
    assert (status, output) == (1, "")
    assert re.fullmatch("Line 1: This is not UTF-8.* Save it as UTF-8.\n", complaints)


def test_short_opening_lines_are_played_without_waiting_for_more(server, piped):
    cy = piped("host", server.url, *FOOL_ME)
    for turn in ("Deal for me", "Turn it over"):
        cy.expect(f"Empty line: {turn}")
        cy.type("\n")
    cy.expect("Receipt checked")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_typing_is_read_in_the_terminals_own_encoding(at_terminal):
    person = at_terminal("decode", PYTHONIOENCODING="gbk")
    person.expect("Type the cards")
    person.type("7\n")
    person.expect("Line 1: ")
    person.type("７Ｓ QH 8C 3D\n".encode("gbk"))
    person.expect("king of spades")


def test_a_long_line_is_not_kept():
    tracemalloc.start()
    lines = list(split_lines(chain(repeat("K" * 8192, 5000), ["\nnext"])))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(lines), lines[1]) == (2, "next")
    assert peak < 1_000_000


def test_the_limit_is_exact_and_later_lines_are_answered():
    lines = [ROW.ljust(MAX_LINE_CHARACTERS), ROW.ljust(MAX_LINE_CHARACTERS + 1), "KS " * 1_400_000, ROW]
    refusals = f"Line 2: {TOO_LONG}\nLine 3: {TOO_LONG}\n"
    assert fifthcard("decode", stdin="\r\n".join(lines).encode()) == (1, "KS\nKS\n", refusals)
    assert fifthcard("decode", "KS " * 4000) == (1, "", f"{TOO_LONG}\n")


@pytest.mark.parametrize("command", ["encode", "decode", "practice", "host"])
def test_a_long_line_is_refused_before_it_ends(server, piped, command):
    process = piped(command, *((server.url, *FOOL_ME) if command == "host" else ()))
    process.type("KS " * 7000)
    process.expect(f"Line 1: {TOO_LONG}")
