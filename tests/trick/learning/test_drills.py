from collections import Counter
from random import Random

import pytest

from trick import METHODS, CardError, MethodError, Row, parse_method
from trick.deck import write_faces
from trick.learning.diagnosis import kinds
from trick.learning.drills import DRILLS, choice_in, drills_for, find_drill, hand_of
from trick.methods.classic import CLASSIC

MAGICIAN, ASSISTANT, ORDER, CLOCK = DRILLS.values()
FOUR, CHOICE = parse_method("four"), parse_method("choice")
EVERY = [*METHODS, parse_method("twist,count=down,major=suit")]


def valid(faces, method=CLASSIC):
    return Row(tuple(faces.split()), method.decode(faces))


def typed(row):
    return " ".join(f"({card})" if card in row.down else card for card in row.cards)


@pytest.mark.parametrize("method", EVERY, ids=repr)
def test_one_answer_on_offer_is_right_and_every_other_is_explained(method):
    rng = Random(3)
    for drill in set(drills_for(method)) - {ASSISTANT}:
        for _ in range(5):
            row = drill.deal(method, rng)
            markings = [
                drill.mark(method, row, a) for a in drill.ask(method, row).choices or method.deck.cards
            ]
            (right,) = (marking for marking in markings if marking.right)
            assert all(len(miss.text) > len(right.text) + 10 for miss in markings if not miss.right)


@pytest.mark.parametrize("method", EVERY, ids=repr)
def test_any_valid_row_is_right_and_no_other(method):
    rng = Random(4)
    for _ in range(30):
        row = ASSISTANT.deal(method, rng)
        hand, chosen = hand_of(method, row), choice_in(method, row)
        for other in method.rows(hand, hidden=chosen):
            for line in typed(other), write_faces(other.faces).lower():
                marking = ASSISTANT.mark(method, row, line)
                assert (marking.right, marking.row.hidden) == (True, other.hidden)
        *cards, hidden = sorted(rng.sample(hand, len(hand)), key=lambda card: card == chosen)
        laid = Row(tuple(cards), hidden)
        assert ASSISTANT.mark(method, row, typed(laid)).right == (method.why_wrong(laid) is None)


@pytest.mark.parametrize(
    ("faces", "call", "words", "kind"),
    [
        ("7S AH 8C 3D", "KS", "you counted the ace high", "ace"),
        ("7S QH 8C 3D", "AS", "you went round the wrong way", "steps 6"),
        ("7S 8H 8C QD", "8S", "you mixed up the suits", "tie"),
        ("7S QH 8C 3D", "QS", "you counted 7S itself", "steps 6"),
        ("10S QH 8C 3D", "QS", "QS is 2 steps from 10S, and you need 6", "wrap"),
        ("7S QH 8C 3D", "KD", "KD is of another suit", "steps 6"),
        ("7S QH 8C 3D", "3H", "you took the second card for the key card", "steps 6"),
        ("7S QH 8C 3D", "8C", "8C is in the row", "steps 6"),
    ],
)
def test_a_magicians_miss_is_diagnosed(faces, call, words, kind):
    marking = MAGICIAN.mark(CLASSIC, valid(faces), call)
    assert words in marking.text
    assert (marking.right, marking.kinds) == (False, (kind,))


@pytest.mark.parametrize(
    ("method", "drill", "faces", "answer", "words"),
    [
        ("ace-high", MAGICIAN, "7S AH 8C 3D", "QS", "you counted the ace low"),
        ("kleber", MAGICIAN, "59 87 27 23", "94", "the assistant would have kept 23"),
        ("classic", ASSISTANT, "7S QH 8C 3D", "KS QH 8C 3D", "you went round the wrong way"),
        ("classic", ASSISTANT, "7S 8C 3D AH", "7S AH 8C 3D", "you counted the ace high"),
        ("classic", ASSISTANT, "7S QH 8C 3D", "7S KS 8C 3D", "Keep one of two cards that share a suit"),
        ("classic", ORDER, "7S AH 8C 3D", "6", "you counted the ace high"),
        ("classic", ORDER, "7S QH 8C 3D", "2", "For 2, the cards would lie 3D QH 8C"),
        ("classic", CLOCK, "7S QH 8C 3D", "a", "you went round the wrong way"),
        ("classic,count=down", CLOCK, "7S QH 8C 3D", "KS", "you went round the wrong way"),
    ],
)
def test_other_misses_are_diagnosed(method, drill, faces, answer, words):
    method = parse_method(method)
    marking = drill.mark(method, valid(faces, method), answer)
    assert not marking.right
    assert words in marking.text


def test_misses_with_face_down_cards_are_diagnosed():
    row = Row(("2H", "KC", "9D"), "3S", ("2H", "9D"))
    assert "wrong way" in MAGICIAN.mark(FOUR, row, "JC").text
    assert "The row says 4, but you need 2" in ASSISTANT.mark(FOUR, row, "KC XX XX").text


@pytest.mark.parametrize(
    ("drill", "answer"),
    [(MAGICIAN, "zz"), (ORDER, "²x"), (CLOCK, "14"), (ASSISTANT, "7S QH"), (ASSISTANT, "7S XX XX XX")],
)
def test_a_typing_slip_is_not_a_miss(drill, answer):
    with pytest.raises(CardError):
        drill.mark(CLASSIC, valid("7S QH 8C 3D"), answer)


@pytest.mark.parametrize("method", EVERY, ids=repr)
def test_each_kind_of_hand_can_be_dealt_again(method):
    rng = Random(5)
    for kind in sorted({kind for _ in range(100) for kind in kinds(method, MAGICIAN.deal(method, rng))}):
        assert sum(kind in kinds(method, MAGICIAN.deal(method, rng, kind)) for _ in range(10)) >= 8


def test_an_unknown_kind_still_deals_a_valid_row():
    assert CLASSIC.why_wrong(MAGICIAN.deal(CLASSIC, Random(6), "no such kind")) is None


def test_a_method_has_the_sub_skills_that_it_states():
    names = {method.name: " ".join(drill.name for drill in drills_for(method)) for method in EVERY}
    assert names["classic"] == names["four"] == "magician assistant order clock"
    assert names["kleber"] == "magician assistant order"
    with pytest.raises(MethodError, match="Its drills are magician, assistant, order"):
        find_drill(parse_method("kleber"), "clock")


@pytest.mark.parametrize(
    ("hand", "hidden", "call", "words"),
    [
        ("2H 3D 8C JD QH", "JD", "5D", "you forgot to add 6"),
        ("2H 3D 7S 8C QH", "2H", "8H", "you added 6"),
        ("2H 3D 8C JD QH", "JD", "JH", "from the right"),
        ("2H 3D 8C JD QH", "JD", "JS", "For spades, the odd one out would lie fourth."),
        ("2H 3D 8C JD QH", "JD", "7D", "For 1, the cards would lie 3D 8C QH"),
        ("2H 3D 8C JD QH", "JD", "KD", "For KD, three cards would lie face down."),
        ("AS 3D 5C 8C QH", "5C", "6H", "you counted the ace high"),
        ("2H 7C 8C 8D QH", "7C", "9C", "you mixed up the suits"),
    ],
)
def test_a_miss_in_choice_is_diagnosed(hand, hidden, call, words):
    assert words in MAGICIAN.mark(CHOICE, CHOICE.encode(hand, hidden=hidden), call).text


def test_the_assistant_is_told_the_volunteers_choice_and_held_to_it():
    row = CHOICE.encode("2H 3D 8C JD QH", hidden="JD")
    question = ASSISTANT.ask(CHOICE, row)
    assert (question.hidden, question.text) == ("JD", "The volunteer hides JD. Lay out the rest.")
    with pytest.raises(CardError, match="chose to hide JD, but you kept 2H"):
        ASSISTANT.mark(CHOICE, row, typed(CHOICE.encode("2H 3D 8C JD QH", hidden="2H")))
    miss = ASSISTANT.mark(CHOICE, row, "2H 3D QH (8C)")
    assert (miss.right, miss.row.hidden, miss.row.down) == (False, "JD", ("8C",))


def test_the_volunteer_chooses_each_rank_about_as_often():
    rng = Random(8)
    ranks = Counter(MAGICIAN.deal(CHOICE, rng).hidden[:-1] for _ in range(1300))
    assert len(ranks) == 13
    assert all(65 < times < 135 for times in ranks.values())
