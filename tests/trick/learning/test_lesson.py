from random import Random

import pytest

from tests.trick.learning.performers import random_convention
from trick import METHODS
from trick.learning.drills import random_hand
from trick.learning.lesson import lesson
from trick.methods.classic import CLASSIC


def test_the_classic_lesson():
    tasks = lesson(CLASSIC, CLASSIC.encode("3D 7S 8C QH KS"))
    assert [(task.title, task.answers) for task in tasks] == [
        ("Two of five share a suit", (("7S", "KS"),)),
        ("The clock of 13", (("7S", "8S", "9S", "10S", "JS", "QS", "KS"),)),
        ("Low, middle, high", (("3D", "8C", "QH"),)),
        ("The six orders", ()),
        ("The magician reads it back", ()),
    ]


@pytest.mark.parametrize("method", [*METHODS, random_convention(Random(8))], ids=repr)
def test_every_task_can_be_worked_on_its_board(method):
    rng = Random(7)
    for _ in range(40):
        for place, row in enumerate(method.rows(random_hand(method, rng))):
            tasks = lesson(method, row)
            assert [task.kind for task in tasks if task.kind != "trace"] == ["choose", "lay", "read"]
            assert row.hidden in tasks[0].answers[place]
            assert row.hidden in tasks[-1].working[-1].text
            for task in tasks:
                assert task.rules
                on_board = {card for figure in task.board.figures for card in figure.cards}
                assert {card for cards in task.answers for card in cards} <= on_board
                assert not any(figure.label for figure in task.board.figures)
