"""Lists of hands as people and spreadsheets save them."""

import pytest

from tests.terminal.command import fifthcard
from trick.spelling.headings import is_heading

HAND, ROW = "3D 7S 8C QH KS", "7S QH 8C 3D"


@pytest.mark.parametrize(
    "line",
    [
        *(
            "2",
            "Hands",
            "c1\tc2\tc3\tc4",
            "Hands, 25 Dec 2026 16:00",
            "Five card trick",
            "Hands as dealt on Friday",
            "# Round 1",
            "Top 10 hands",
            "Exported on 25/12/2026",
        ),
        *("card1,card2,card3,card4,card5", '"Card 1";"Card 2";"Card 3";"Card 4"', "c1,c2,c3,c4", "0,1,2,3,4"),
        *(
            "first\tsecond\tthird\tfourth",
            "A,B,C,D,E",
            "sep=;",
            "-----",
            "|---|---|",
            "Cartas de Ana",
            "手札",
        ),
    ],
)
def test_a_heading(line):
    assert is_heading(line)


@pytest.mark.parametrize(
    "line",
    [
        *(
            "3D 7S 8C QH KX",
            "3D 7S 8C QH",
            "KS",
            "ks",
            "ks qh zz yy ww",
            "KS zz yy ww vv",
            "3X 7Y 8Z QW KV",
            "3 7 8 12 13",
        ),
        *(
            "59 87 27 230 1",
            "c1 c2 c3 c4 c5",
            "king spaeds, quen harts",
            "3d7s8cQhKx",
            "rey de pikas",
            "红挑7方块3",
        ),
        *("Hand 1: 3D 7S 8C QH KS", "3d7x8cQhKs", "3P 7C 8T DC RP", "kz qz"),
    ],
)
def test_a_mistyped_hand(line):
    assert not is_heading(line)


def test_headings_are_skipped_with_a_note_and_the_output_is_the_same():
    headings = "Friday's hands\r\n\r\n2\r\ncard1,card2,card3,card4,card5\r\n"
    lines = f"{headings}1. {HAND}\r\n2. 方块3黑桃7梅花8红桃Q黑桃K\r\n"
    status, output, notes = fifthcard("encode", stdin=lines.encode("utf-16"))
    assert (status, output) == (0, f"{ROW}\n{ROW}\n")
    assert notes.splitlines() == [
        f"Line {number}: Skipped {text!r}, which looks like a title, a header or a count."
        for number, text in [(1, "Friday's hands"), (3, "2"), (4, "card1,card2,card3,card4,card5")]
    ]


@pytest.mark.parametrize(
    ("lines", "output", "said"),
    [
        (f"7S QH 8C 3X\n{ROW}", "KS\n", "Line 1: 'X' is not a suit, so '3X' is not a card."),
        (f"{ROW}\nRows\n{ROW}", "KS\nKS\n", "Line 2: 'Rows' is not a card."),
        ("Rows", "", "Line 1: 'Rows' is not a card."),
        ("Rows\n" * 6 + ROW, "KS\n", "Line 6: 'Rows' is not a card."),
    ],
    ids=["mistyped", "not at the top", "nothing follows", "too many"],
)
def test_any_other_line_is_still_an_error(lines, output, said):
    status, answered, complaints = fifthcard("decode", stdin=lines.encode())
    assert (status, answered) == (1, output)
    assert said in complaints


def test_arguments_are_read_in_any_language_and_are_never_a_heading():
    assert fifthcard("decode", "Pik", "7,", "dame", "de", "cœur", "クラブの8", "y", "3d.") == (0, "KS\n", "")
    status, _, complaints = fifthcard("decode", "Rows")
    assert (status, "Skipped" in complaints) == (1, False)


def test_a_room_reads_the_same_cards(server, piped):
    bots = ("--bot", "magician", "--bot", "assistant")
    lines = "tres de diamantes, Pik 7, クラブの8, 红桃Q et le roi de pique.\n\n"
    cy = piped("host", server.url, "--name", "Cy", "--role", "audience", *bots, lines=lines)
    cy.expect(f"The hand: {HAND}")
    assert cy.status() == 0
