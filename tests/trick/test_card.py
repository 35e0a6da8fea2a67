import itertools
import pickle
import subprocess
import sys

import pytest

from trick import Card, CardError, fifth_card, fifthCard
from trick.card import CARDS


def test_the_classroom_examples():
    assert repr(Card("ace", "spades")) == "Card(rank='ace', color='spades')"
    assert str(Card("ace", "spades")) == "ace of spades"
    assert Card("ace", "spades") < Card("knight", "hearts")
    row = [Card("7", "spades"), Card("queen", "hearts"), Card("8", "clubs"), Card("3", "diamonds")]
    assert fifthCard(row) == fifth_card(tuple(row)) == Card("king", "spades")


@pytest.mark.parametrize("arguments", [("ace", "pikes"), ("1", "spades"), (7, "spades"), ("ace",), ([], [])])
def test_an_invalid_card_is_an_assertion_error(arguments):
    with pytest.raises(AssertionError, match=r"^invalid card$"):
        Card(*arguments)


def test_it_is_an_assertion_error_with_assertions_off():
    code = "from trick import Card; Card('ace', 'pikes')"
    run = subprocess.run([sys.executable, "-O", "-c", code], capture_output=True, text=True)
    assert run.stderr.endswith("AssertionError: invalid card\n")


def test_a_card_is_an_immutable_value():
    card = Card(rank="knight", suit="hearts")
    assert card == eval(repr(card)) == pickle.loads(pickle.dumps(card)) == Card("jack", color="hearts")
    assert (str(card), card.color, len({card, Card("jack", "hearts")})) == ("jack of hearts", "hearts", 1)
    with pytest.raises(AttributeError):
        card.rank = "ace"
    with pytest.raises(TypeError):
        assert card < "JH"


def test_all_six_comparisons_go_by_rank_then_suit():
    deck = list(CARDS.values())
    assert [card.code for card in deck[:5]] == ["AC", "AD", "AH", "AS", "2C"]
    for (i, a), (j, b) in itertools.product(enumerate(deck), repeat=2):
        assert (a < b, a <= b, a == b, a != b, a >= b, a > b) == (
            i < j,
            i <= j,
            i == j,
            i != j,
            i >= j,
            i > j,
        )


def test_a_row_may_point_at_one_of_its_own_cards():
    assert fifthCard([CARDS[code] for code in ("8H", "AH", "KH", "10H")]) == CARDS["10H"]


@pytest.mark.parametrize("codes", [("7S", "QH", "8C"), ("7S", "7S", "8C", "3D")])
def test_fifth_card_needs_four_different_cards(codes):
    with pytest.raises(CardError):
        fifthCard([CARDS[code] for code in codes])
