import pytest

from tests.trick.learning.slipping import SLIPS, assistants_tally, tally
from trick import Row, parse_method
from trick.learning.diagnosis import diagnose_call
from trick.learning.drills import DRILLS
from trick.methods.classic import CLASSIC


def test_where_two_slips_fit_both_are_named():
    text = diagnose_call(CLASSIC, Row(("5S", "9D", "AC", "9H"), "8S"), "7S").text
    assert "you counted 5S itself as the first step" in text
    assert "you counted the ace high" in text


@pytest.mark.parametrize(("name", "slip", "call_of", "words"), SLIPS, ids=[f"{s[0]}-{s[1]}" for s in SLIPS])
def test_every_miss_that_a_slip_causes_names_it(name, slip, call_of, words):
    counts = tally(name, call_of, words, deals=200)
    assert counts["named"] == counts["misses"] > 5


@pytest.mark.parametrize(
    ("convention", "words"), [("count=down", "wrong way"), ("ace=high", "ace high"), ("key=4", "fourth card")]
)
def test_an_assistants_slip_is_named_too(convention, words):
    counts = assistants_tally(convention, words, deals=200)
    assert counts["named"] == counts["misses"] > 5


@pytest.mark.parametrize(
    ("call", "words"), [("60", "stopped at the new number"), ("61", "equal to"), ("56", "multiple of 5")]
)
def test_slips_in_klebers_arithmetic(call, words):
    kleber = parse_method("kleber")
    assert words in diagnose_call(kleber, kleber.encode("15 61 62 88 96"), call).text


def test_a_marking_keeps_the_answer_that_was_given():
    row = CLASSIC.encode("3D 7S 8C QH KS")
    assert DRILLS["magician"].mark(CLASSIC, row, "two of clubs").given.text == "You named 2C."
    (laid,) = DRILLS["assistant"].mark(CLASSIC, row, "3D 7S 8C QH").given.pictures
    assert [figure.cards[0] for figure in laid.figures] == ["3D", "7S", "8C", "QH"]


@pytest.mark.parametrize(("way", "said"), [("up", "clockwise"), ("down", "anticlockwise")])
def test_the_clock_drill_says_which_way(way, said):
    method = parse_method(f"classic,count={way}")
    assert f", {said}." in DRILLS["clock"].ask(method, method.encode("3D 7S 8C QH KS")).text
