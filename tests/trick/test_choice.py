import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.trick.test_methods import conventions
from trick import METHODS, CardError, MethodError, parse_method
from trick.laying import lay_typed

CHOICE = parse_method("choice")
DECK = CHOICE.deck.cards
KEYS = ("ace", "suits", "major", "table")


def like(classic):
    return CHOICE.with_options(
        {option.key: option.value for option in classic.options() if option.key in KEYS}
    )


@pytest.mark.parametrize(
    ("method", "row", "hidden"),
    [
        ("choice", "7S QH 3D 8C", "2H"),
        ("choice", "7S 8C QH XX", "7S"),
        ("choice", "QH XX 3D 8C", "JD"),
        ("choice", "XX XX XX 8C", "KS"),
        ("choice", "AS QH 3D 8C", "5C"),
        ("choice,ace=high", "AS QH 3D 8C", "6H"),
        ("choice,suits=SHDC", "XX XX XX 8C", "KC"),
        ("choice,suits=SHDC", "8C 8S 8H 8D", "5H"),
        ("choice,major=suit", "7S QH 3D 8C", "6S"),
        ("choice,table=HML-HLM-MHL-MLH-LHM-LMH", "QH XX 3D 8C", "8D"),
    ],
)
def test_worked_examples(method, row, hidden):
    assert parse_method(method).decode(row) == hidden


@pytest.mark.slow
@pytest.mark.parametrize("suit", "CDHS")
def test_any_four_cards_give_any_other(suit):
    """It skips the parser, which would take most of the time, and is in four parts for `pytest -n`."""
    rows, read = CHOICE.code.rows, CHOICE.code.read
    right = 0
    for hidden in (card for card in DECK if card.endswith(suit)):
        for shown in itertools.combinations([card for card in DECK if card != hidden], 4):
            row = next(rows(shown, hidden))
            right += read(row.faces) == hidden and set(row.cards) == set(shown)
    assert right == 270_725 * 48 // 4


@given(conventions, st.lists(st.sampled_from(DECK), min_size=4, max_size=4, unique=True))
def test_every_row_gives_the_chosen_card_under_a_classic_methods_keys(classic, shown):
    method = like(classic)
    assert parse_method(method.name).convention == method.convention
    for hidden in set(DECK) - set(shown):
        rows = method.rows([hidden, *shown], hidden=hidden)
        assert len(rows) == (1 if hidden[:-1] in "A23456" else 4)
        assert all((method.decode(row.faces), {*row.cards}) == (hidden, {*shown}) for row in rows)


def test_it_has_only_four_of_the_keys():
    assert like(parse_method("twist,count=down")) is CHOICE
    with pytest.raises(MethodError, match=r"The keys are ace, suits, major, table\."):
        parse_method("choice,key=2")


def test_the_hidden_card_is_spelt_freely_and_must_be_in_the_hand():
    assert CHOICE.encode("7S QH 3D 8C 2H", hidden="two of hearts").cards == ("7S", "QH", "3D", "8C")
    with pytest.raises(CardError, match="KS is not in the hand"):
        CHOICE.encode("7S QH 3D 8C 2H", hidden="KS")
    with pytest.raises(CardError, match="not a card"):
        CHOICE.rows("7S QH 3D 8C 2H", hidden="")


@pytest.mark.parametrize("method", [m for m in METHODS if not m.volunteer_hides], ids=repr)
def test_other_methods_take_no_choice(method):
    hand = method.deck.cards[: method.hand_size]
    assert method.encode(hand, hidden=None) == method.encode(hand)
    for ask in method.encode, method.rows:
        with pytest.raises(CardError, match="the assistant chooses"):
            ask(hand, hidden=method.encode(hand).hidden)


@pytest.mark.parametrize("row", ["XX XX 3D 8C", "XX XX XX XX"])
def test_a_row_with_no_odd_one_out_is_refused(row):
    with pytest.raises(CardError, match="no odd one out"):
        CHOICE.decode(row)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("QH 2H 3D 8C", "For a 7 to a queen, one card lies face down."),
        ("XX QH 3D 8C", "For diamonds, it must lie second."),
        ("3D XX QH 8C", "11 - 6 = 5. To say 5, lay them high-low-middle."),
        ("QH XX XX 8C", "no odd one out"),
        ("JD 3D 8C QH", "chose to hide JD, but you kept 2H"),
    ],
)
def test_a_wrong_row_is_explained(line, said):
    row = lay_typed(CHOICE, CHOICE.hand("2H 3D 8C JD QH"), line, hidden="JD")
    assert said in CHOICE.why_wrong(row, hidden="JD")
