from random import Random

import pytest

from tests.trick.learning.performers import random_convention
from trick import METHODS, parse_method
from trick.learning.drills import DRILLS, random_hand
from trick.learning.guide import guide_to, magician_guide
from trick.learning.lesson import lesson
from trick.methods.classic import CLASSIC


def test_the_classic_lesson():
    tasks = lesson(CLASSIC, CLASSIC.encode("3D 7S 8C QH KS"))
    assert [(task.title, task.answers) for task in tasks] == [
        ("Two of five share a suit", (("7S", "KS"),)),
        ("The clock of 13", (("7S", "8S", "9S", "10S", "JS", "QS", "KS"),)),
        ("Low, middle, high", (("3D", "8C", "QH"),)),
        ("The six orders", ()),
        ("The magician reads a row", ()),
    ]


@pytest.mark.parametrize("method", [*METHODS, random_convention(Random(8))], ids=repr)
def test_every_task_can_be_worked_on_its_board(method):
    rng = Random(7)
    for _ in range(10 if method.volunteer_hides else 40):
        rows = method.rows(random_hand(method, rng))
        for place, row in enumerate(rows):
            tasks = lesson(method, row)
            assert [task.kind for task in tasks].count("lay") == 1
            taught = " ".join(rule.text for task in tasks for rule in task.rules)
            assert all(rule.text in taught for rule in method.crib().values())
            assert row.hidden in tasks[0].answers[place]
            last = tasks[-1]
            hidden = method.decode([card for figure in last.board.figures for card in figure.cards])
            assert hidden not in (*row.cards, row.hidden)
            assert hidden in last.working[-1].text
            asked = method.rows(last.hand)[last.rows[0]].hidden if last.kind == "name" else str(last.number)
            assert asked == hidden
            for task in tasks:
                assert task.rules
                if task.kind == "choose":
                    assert place in task.rows
                    assert len(task.rows) == len(task.answers)
                on_board = {card for figure in task.board.figures for card in figure.cards}
                assert {card for cards in task.answers for card in cards} <= on_board
                assert not any(figure.label for figure in task.board.figures)


@pytest.mark.parametrize("hidden", ["2H", "JD", "KS"])
def test_a_lesson_in_choice_gives_every_rule_whichever_card_is_hidden(hidden):
    choice = parse_method("choice")
    tasks = lesson(choice, choice.encode("2H 3D 8C JD KS", hidden=hidden))
    taught = " ".join(rule.text for task in tasks for rule in task.rules)
    assert all(rule.text in taught for rule in choice.crib().values())
    assert [task.hidden for task in tasks if task.kind == "lay"] == [hidden]
    assert len(tasks[1].answers) == (1 if hidden == "2H" else 4)


@pytest.mark.parametrize("name", ["classic", "twist", "classic,count=down"])
def test_the_lesson_and_the_drills_ask_the_guides_questions(name):
    method = parse_method(name)
    row = method.encode("3D 7S 8C QH KS")
    pair, which, _, sort, *_, lay = (each.ask.text for each in guide_to(method, row).walk(()).questions)
    tasks = lesson(method, row)
    assert all(asked in task.question for asked, task in zip((pair, which, sort, lay), tasks, strict=False))
    count_on = magician_guide(method, row.faces).walk(()).questions[-1].ask.text
    assert DRILLS["clock"].ask(method, row).text == count_on
