from random import Random

import pytest
from typer.testing import CliRunner

from client.terminal.main import app
from server.http.learning_api import ROUTES
from trick import METHODS, CardError, MethodError, Row, parse_method
from trick.laying import lay_typed
from trick.learning.drills import DRILLS, drills_for
from trick.learning.guide import assistant_guide, magician_guide, quiz
from trick.learning.lesson import lesson
from trick.learning.sound_check import sound_check

OWN = parse_method("own")
HAND = OWN.hand("3D 7S 8C QH KS")
ROW = Row(HAND[:4], "KS")
REASON = "only the performers know the code"


def test_any_row_of_the_hand_is_valid():
    row = lay_typed(OWN, HAND, "KS 3D QH 7S")
    assert (row.hidden, OWN.why_wrong(row)) == ("8C", None)
    with pytest.raises(CardError, match="face up"):
        lay_typed(OWN, HAND, "KS (3D) QH 7S")


def test_the_hand_may_be_of_another_size_and_cards_may_lie_face_down():
    method = parse_method("OWN, down=yes, hand=3")
    hand = method.hand("3D 7S 8C")
    assert method.name == "own,hand=3,down=yes"
    assert lay_typed(method, hand, "(8C) 3D") == Row(("8C", "3D"), "7S", ("8C",))
    with pytest.raises(CardError, match="parentheses"):
        lay_typed(method, hand, "XX 3D")
    assert parse_method("own,hand=5,down=no") is OWN


@pytest.mark.parametrize(
    ("text", "said"), [("own,hand=7", "3, 4, 5, 6"), ("own,key=2", "hand, down"), ("mine", "choice, own")]
)
def test_a_bad_string_lists_what_would_do(text, said):
    with pytest.raises(MethodError, match=said):
        parse_method(text)


def test_what_needs_a_code_says_so():
    assert [method for method in (*METHODS, OWN) if not method.has_code] == [OWN]
    for need in (
        *(OWN.crib, OWN.pocket_crib, OWN.clues, OWN.why),
        lambda: OWN.encode(HAND),
        lambda: OWN.rows(HAND),
        lambda: OWN.decode(ROW.faces),
        lambda: OWN.explanation(ROW),
        lambda: assistant_guide(OWN, HAND),
        lambda: magician_guide(OWN, ROW.faces),
        lambda: quiz(OWN, ROW, 0),
        lambda: lesson(OWN, ROW),
        lambda: drills_for(OWN),
        lambda: DRILLS["magician"].deal(OWN, Random(0)),
        lambda: sound_check(OWN, []),
    ):
        with pytest.raises(MethodError, match=REASON):
            need()


@pytest.mark.parametrize("route", sorted(set(ROUTES) - {"methods"}))
def test_the_learners_routes_refuse_it(route):
    with pytest.raises(MethodError, match=REASON):
        ROUTES[route]({"method": "own"})


@pytest.mark.parametrize("command", ["encode", "decode", "crib", "practice"])
def test_the_terminal_refuses_it(command):
    result = CliRunner().invoke(app, [command, "--method", "own"])
    assert result.exit_code == 2
    assert REASON in " ".join(result.output.replace("│", " ").split())
