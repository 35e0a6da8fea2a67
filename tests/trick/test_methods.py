import itertools
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trick import METHODS, CardError, MethodError, parse_method
from trick.methods.classic.convention import PATTERNS

CLASSIC, ACE_HIGH, KLEBER, FOUR = map(parse_method, ("classic", "ace-high", "kleber", "four"))

conventions = st.builds(
    "{},ace={},suits={},major={},table={},key={},count={}".format,
    st.sampled_from(["classic", "ace-high", "twist"]),
    st.sampled_from(["low", "high"]),
    st.permutations("CDHS").map("".join),
    st.sampled_from(["rank", "suit"]),
    st.permutations(PATTERNS).map("-".join),
    st.sampled_from(["1", "2", "3", "4", "sum"]),
    st.sampled_from(["up", "down"]),
).map(parse_method)


@st.composite
def hands(draw, methods):
    method = draw(methods)
    cards = st.sampled_from(method.deck.cards)
    size = method.hand_size
    return method, method.hand(draw(st.lists(cards, min_size=size, max_size=size, unique=True)))


any_hand = hands(st.sampled_from(METHODS) | conventions)


def every_way_to_lay(method, hand):
    for cards in itertools.permutations(hand, method.hand_size - 1):
        for turned in range(len(cards) + 1 if method.face_down else 1):
            for down in itertools.combinations(cards, turned):
                yield method.lay(hand, cards, down)


def round_trips(method, hand):
    row = method.encode(hand)
    return method.decode(row.faces) == row.hidden and {*row.cards, row.hidden} == set(hand)


@pytest.mark.parametrize(
    ("method", "row", "hidden"),
    [
        ("classic", "7S QH 8C 3D", "KS"),
        ("classic", "10H QS JD 9D", "3H"),
        ("ace-high", "3H 5S 2D 6C", "7H"),
        ("twist", "QH 7S 8C 3D", "KS"),
        ("kleber", "59 87 27 23", "93"),
        ("four", "XX KC XX", "3S"),
        ("four", "XX XX XX", "AS"),
        ("four", "XX XX 5S", "AC"),
        ("four", "AH 2C 2D", "8H"),
        ("four", "AH 2D 2C", "9H"),
        ("classic,ace=high", "7S AH 8C 3D", "KS"),
        ("classic,count=down", "7S QH 8C 3D", "AS"),
        ("classic,major=suit", "7S QH 8C 3D", "QS"),
        ("classic,key=3", "QH 8C 7S 3D", "KS"),
        ("classic,suits=DHSC", "7S 8D 8H 8C", "8S"),
    ],
)
def test_worked_examples(method, row, hidden):
    assert parse_method(method).decode(row) == hidden


def test_ace_high_follows_its_lecture():
    assert (
        ACE_HIGH.convention
        == parse_method("classic,ace=high,suits=DCHS,table=HML-HLM-MHL-MLH-LHM-LMH").convention
    )
    clock = [("JS", "3S"), ("AS", "7S"), ("5S", "6S"), ("3S", "7S")]
    assert [ACE_HIGH.steps(*pair) for pair in clock] == [5, 6, 1, 4]
    assert (
        "AS is high. Counted from the top of the deck, they are numbers 52, 5 and 1."
        in ACE_HIGH.magician_working(("3H", "AS", "KS", "2D"))[1].text
    )


@pytest.mark.slow
def test_every_classic_hand_round_trips():
    assert (
        sum(round_trips(CLASSIC, hand) for hand in itertools.combinations(CLASSIC.deck.cards, 5)) == 2_598_960
    )


@pytest.mark.slow
def test_every_hand_of_four_round_trips():
    assert sum(round_trips(FOUR, hand) for hand in itertools.combinations(FOUR.deck.cards, 4)) == 270_725


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_a_sample_of_hands_round_trips(method):
    chance = random.Random(5)
    assert all(round_trips(method, chance.sample(method.deck.cards, method.hand_size)) for _ in range(5000))


@given(st.lists(st.sampled_from(KLEBER.deck.cards), min_size=4, max_size=4, unique=True))
def test_every_kleber_row_belongs_to_one_hand(row):
    assert [found.cards for found in KLEBER.rows([*row, KLEBER.decode(row)])] == [tuple(row)]


@given(any_hand)
def test_the_listed_rows_are_exactly_those_that_are_accepted(dealt):
    method, hand = dealt
    listed = [(row.faces, row.hidden) for row in method.rows(hand)]
    accepted = {
        (row.faces, row.hidden) for row in every_way_to_lay(method, hand) if not method.why_wrong(row)
    }
    assert listed and len(listed) == len(accepted) and set(listed) == accepted
    assert all(method.decode(faces) == hidden for faces, hidden in listed)


@given(any_hand)
def test_the_magician_is_given_the_card_only_at_step_three(dealt):
    method, hand = dealt
    for row in method.rows(hand):
        first, second, third = method.magician_working(row.faces)
        drawn = {c for step in (first, second) for p in step.pictures for f in p.figures for c in f.cards}
        assert drawn <= set(row.faces)
        assert re.search(rf"The card is {row.hidden}\b", third.text)
        assert " ".join(row.cards) in method.assistant_working(row)[2].text


@pytest.mark.parametrize(
    ("method", "hand", "cards", "down", "said"),
    [
        ("classic", "KS 7S QH 8C 3D", "7S KS 8C 3D", "", "No other card is one of the hearts"),
        ("classic", "KS 7S QH 8C 3D", "KS QH 8C 3D", "", "7 steps up from KS"),
        ("classic", "KS 7S QH 8C 3D", "QH 7S 8C 3D", "", "The key card lies first. You put QH there"),
        ("classic", "KS 7S QH 8C 3D", "7S 3D 8C QH", "", "which means 1. From 7S you need 6"),
        ("twist", "KS 7S QH 8C 3D", "7S QH 8C 3D", "", "the key card lies second"),
        ("kleber", "59 87 27 23 93", "59 87 27 93", "", "hide the card with 4 of the others below it: 93"),
        ("kleber", "59 87 27 23 93", "23 27 59 87", "", "The order to show is number 17"),
        ("four", "KC 3S 2H 9D", "2H KC 9D", "2H", "The row says 3, but you need 2"),
        ("four", "KC 3S 2H 9D", "2H 3S 9D", "2H", "Show KC, keep 3S"),
        ("four", "KC 3S 2H 9D", "2H KC 9D", "", "must be on its clock"),
        ("four", "KC AS 2H 9D", "2H KC 9D", "", "all three cards face down"),
        ("four", "KC AS 2H 9D", "AS KC 9D", "", "AS is on no clock"),
    ],
)
def test_a_wrong_row_is_explained(method, hand, cards, down, said):
    method = parse_method(method)
    assert said in method.why_wrong(method.lay(method.hand(hand), cards, down))


@pytest.mark.parametrize(
    ("cards", "down", "said"),
    [
        ("7S QH 8C 2D", "", "2D is not in the hand"),
        ("7S QH 8C", "", "A row is 4 cards, but this has 3"),
        ("7S QH 8C 3D", "KS", "KS is not in the row"),
        ("7S QH 8C 3D", "7S", "face up"),
    ],
)
def test_cards_that_are_no_row(cards, down, said):
    with pytest.raises(CardError, match=said):
        CLASSIC.lay(CLASSIC.hand("KS 7S QH 8C 3D"), cards, down)


@given(conventions)
def test_a_name_describes_its_method(method):
    assert parse_method(method.name).convention == method.convention


def test_names_are_tidied():
    assert parse_method(" Classic, KEY = 3, suits=dhsc, ace=low,").name == "classic,suits=DHSC,key=3"
    assert parse_method("twist,key=sum").name == "twist"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("clasic", "'clasic' is not a method. The methods are classic, ace-high, twist, kleber, four"),
        ("classic,aces=high", "'aces' is not a key. The keys are ace, suits, major, table, key, count."),
        ("classic,ace=top", "ace cannot be 'top'. It must be one of low, high."),
        ("classic,ace", "ace cannot be ''"),
        ("classic,suits=CCHS", "It must be CDHS in any order"),
        ("classic,table=LMH", "LMH-LHM-MLH-MHL-HLM-HML in any order"),
        ("classic,key=2,key=3", "'key' is set twice"),
        ("kleber,ace=high", "kleber has no keys"),
    ],
)
def test_a_bad_string_names_the_key_and_its_choices(text, said):
    with pytest.raises(MethodError, match=re.escape(said)):
        parse_method(text)


WORDS = st.sampled_from(["classic", "four", ",", "=", "ace", "high", "suits", "cdhſ", "key", "sum", " ", "-"])


@given(st.text() | st.lists(WORDS).map("".join))
def test_any_text_gives_a_method_or_a_printable_method_error(text):
    try:
        said = parse_method(text).name
    except MethodError as error:
        said = str(error)
    assert said.isprintable()
