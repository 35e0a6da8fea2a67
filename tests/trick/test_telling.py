"""What a show tells its audience of a method: the clues, why it works, and the pocket crib."""

import re

import pytest

from trick import METHODS, parse_method
from trick.method import Method

CLASSICS = [
    *map(parse_method, ("classic", "ace-high", "twist", "classic,key=3,count=down", "twist,count=down"))
]


def marked(picture):
    return [figure.cards[0] for figure in picture.figures if figure.marked]


@pytest.mark.parametrize("method", METHODS, ids=repr)
def test_each_part_is_short_enough_for_a_phone(method):
    first, second = method.clues()
    assert all(len(step.text) <= 260 and len(step.pictures) <= 2 for step in (first, second, method.why()))
    assert 0 < sum(len(step.text) for step in method.pocket_crib()) <= 640


@pytest.mark.parametrize("method", CLASSICS, ids=repr)
def test_the_classic_clues_draw_one_true_row(method):
    (row, hidden), (clock,) = (clue.pictures for clue in method.clues())
    (key,), (card,) = marked(row), marked(hidden)
    assert method.decode(figure.cards[0] for figure in row.figures) == card
    assert key[-1] == card[-1]
    counted = {int(figure.label): figure.cards[0] for figure in clock.figures if figure.marked}
    assert (counted[0], counted[max(counted)]) == (key, card)


@pytest.mark.parametrize("method", CLASSICS, ids=repr)
def test_the_classic_clues_keep_the_orders_secret(method):
    assert not any(re.search(r"\b(low|middle|high|order)", clue.text) for clue in method.clues())


@pytest.mark.parametrize(
    ("name", "in_clues", "in_crib"),
    [
        ("classic", "first card.* steps up", "first card.* 1 is low-middle-high.* up from.* Aces are low"),
        ("classic,key=3,count=down", "third card.* steps down", "third card.* down from"),
        ("twist", "Add up the four ranks", "Add the four ranks"),
        ("ace-high", "first card", "1 is high-middle-low.* Aces are high.* diamonds, clubs"),
        ("choice,suits=SHDC", "spades, hearts, diamonds, clubs", "suit: spades, hearts, diamonds, clubs"),
    ],
)
def test_they_follow_the_convention(name, in_clues, in_crib):
    method = parse_method(name)
    assert re.search(in_clues, " ".join(step.text for step in method.clues()))
    assert re.search(in_crib, " ".join(step.text for step in method.pocket_crib()))


def test_the_defaults_come_from_the_working_and_the_crib():
    classic = parse_method("classic")
    suit, order = Method.clues(classic)
    row = re.match(r"Take the row (.*?)\.", suit.text)[1]
    assert order == classic.magician_working(classic.faces(row))[1]
    assert f"{row} stands for {classic.decode(row)}" in Method.why(classic).text
    assert Method.pocket_crib(classic)[1].text.startswith("The clock. The ranks go round")
