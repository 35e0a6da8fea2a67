from random import Random

import pytest

from trick.learning.drills import DRILLS, Marking
from trick.learning.progress import Answer, Record, Score, standing
from trick.methods.classic import CLASSIC

ROW = CLASSIC.encode("3D 7S 8C QH KS")


def marked(right, *kinds):
    return Marking(right, "", ROW, (), kinds)


def record_of(*runs):
    return Record(tuple(Answer(right, seconds) for count, right, seconds in runs for _ in range(count)))


@pytest.mark.parametrize(
    ("runs", "ready"),
    [
        ([], False),
        ([(19, True, 5)], False),
        ([(20, True, 15)], True),
        ([(20, True, 15.1)], False),
        ([(1, False, 5), (19, True, 5)], True),
        ([(2, False, 5), (18, True, 5)], False),
        ([(50, False, 60), (20, True, 5)], True),
        ([(19, True, 5), (1, True, 600)], True),
    ],
)
def test_the_ready_mark(runs, ready):
    now = standing(record_of(*runs), DRILLS["magician"])
    assert now.ready == now.text.startswith("Ready to perform") == ready


def test_a_sub_skill_does_not_make_anyone_ready_to_perform():
    assert standing(record_of((20, True, 2)), DRILLS["clock"]).text.startswith("Fluent")


def test_the_trend_is_a_score_for_each_ten():
    record = record_of((4, False, 30), (6, True, 20), (3, True, 8))
    assert standing(record, DRILLS["magician"]).trend == (Score(10, 6, 20), Score(3, 3, 8))


def test_the_oldest_answers_go_ten_at_a_time():
    record = record_of((10, False, 9), (110, True, 5)).after(marked(True), 86_400)
    assert record.answers == (*[(True, 5)] * 110, (True, 600))


def test_a_missed_kind_comes_back_until_it_is_right_twice():
    rng = Random(1)
    record = Record().after(marked(False, "tie"), 1).after(marked(False, "ace"), 1)
    assert record.next_kind(rng) == "ace"
    record = record.after(marked(True, "ace", "tie"), 1).after(marked(True, "tie", "wrap"), 1)
    assert {record.next_kind(rng) for _ in range(20)} == {"ace", None}
    record = record.after(marked(True, "ace"), 1)
    assert {record.next_kind(rng) for _ in range(20)} == {None}
