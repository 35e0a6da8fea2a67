from random import Random

import pytest

from tests.trick.learning.guided import tried, wander
from tests.trick.learning.performers import random_convention
from trick import METHODS, CardError, parse_method
from trick.learning.drills import random_choice, random_hand
from trick.learning.guide import Slip, assistant_guide, magician_guide, quiz
from trick.methods.classic import CLASSIC

OTHERS = ["classic,key=sum,count=down", "ace-high,key=3,major=suit", "choice,ace=high,suits=SHDC,major=suit"]
EVERY = [*METHODS, *map(parse_method, OTHERS), *(random_convention(Random(seed)) for seed in range(3))]
every_method = pytest.mark.parametrize("method", EVERY, ids=repr)

HAND = CLASSIC.hand("3D 7S 8C QH KS")
ROW = ("7S", "QH", "8C", "3D")


def deals(method, many):
    rng = Random(5)
    for _ in range(many):
        hand = random_hand(method, rng)
        yield hand, random_choice(method, hand, rng), rng


def assert_gives_nothing_away(ask, right):
    assert not any(figure.marked for picture in ask.pictures for figure in picture.figures)
    assert ask.hint.text not in ask.text
    if ask.wants == "cards" and len(ask.cards) > 2 and ask.count == 1 and not right[0].isdigit():
        assert not any(card in ask.text for card in right)


@every_method
def test_right_answers_lead_an_assistant_to_a_valid_row(method):
    for hand, hidden, rng in deals(method, 12):
        *asked, (end, _, _) = wander(method, assistant_guide(method, hand, hidden), rng)
        assert method.lay(hand, end.row.cards, end.row.down) == end.row
        assert method.why_wrong(end.row, hidden=hidden) is None
        assert [(at.number, at.of) for at, _, _ in asked] == [(n + 1, end.of) for n in range(end.of)]
        assert end.of <= 11
        for position, right, _ in asked:
            assert_gives_nothing_away(position.ask, right)


@every_method
def test_one_answer_to_each_question_leads_a_magician_to_the_card(method):
    for hand, hidden, rng in deals(method, 40):
        row = rng.choice(method.rows(hand, hidden=hidden))
        guide = magician_guide(method, row.faces)
        *asked, (end, _, _) = wander(method, guide, rng)
        assert (end.card, end.row) == (row.hidden, None)
        assert len(asked) == end.of <= 7
        assert [right for _, right, _ in asked] == [[answer] for answer in guide.solve()]
        for position, right, slips in asked:
            assert slips
            assert_gives_nothing_away(position.ask, right)
            if not row.hidden.isdigit():
                assert not any(row.hidden in text for text in (position.ask.text, *slips))


@pytest.mark.parametrize("name", ["classic", "twist", "kleber"])
def test_only_the_pair_and_the_row_can_be_answered_in_two_ways(name):
    method = parse_method(name)
    for hand, _, rng in deals(method, 20):
        (_, pairs, _), *rest, _, _ = wander(method, assistant_guide(method, hand), rng)
        assert len(pairs) == len(method.rows(hand))
        assert all(len(right) == 1 for _, right, _ in rest)


def test_the_classic_questions():
    assert assistant_guide(CLASSIC, HAND).solve() == ["7S KS", "KS", "6", "3D 8C QH", "7S QH 8C 3D"]
    assert magician_guide(CLASSIC, ROW).solve() == ["S", "3D 8C QH", "6", "KS"]


def test_the_guide_goes_on_from_the_pair_that_was_given():
    guide = assistant_guide(CLASSIC, CLASSIC.hand("2H 5H 9C JC KD"))
    assert guide.after([guide.accept([], "5h 2h")]).ask.cards == ("2H", "5H")
    assert guide.after([guide.accept([], "jc 9c")]).ask.cards == ("9C", "JC")


def test_another_valid_row_for_the_same_card_is_taken_as_it_was_laid():
    guide = assistant_guide(CLASSIC, CLASSIC.hand("2H 3H 5H JC KD"))
    answers, row = ["2H 5H", "5H", "3", "3H JC KD"], "3H 2H KD JC"
    assert guide.after([*answers, guide.accept(answers, row)]).row.cards == tuple(row.split())


def test_a_magician_is_asked_the_same_whatever_lies_face_down():
    four = parse_method("four")
    one, other = four.encode("KC 3S 2H 7D"), four.encode("KC 3S 9H QD")
    assert one.cards != other.cards
    for part in 3, 4, 5:
        (guide, answers), (second, same) = quiz(four, one, part), quiz(four, other, part)
        assert guide.after(answers) == second.after(same)


@pytest.mark.parametrize(
    ("row", "said"),
    [("7S QH 8C 3D", []), ("7S AH 8C 3D", ["Aces"]), ("7S 8H 8C 3D", ["tie"]), ("7S JH KC 3D", ["J, Q, K"])],
)
def test_a_rule_of_comparing_is_given_only_when_it_is_needed(row, said):
    text = magician_guide(CLASSIC, CLASSIC.faces(row)).after(["S"]).ask.text
    assert [rule for rule in ("Aces", "tie", "J, Q, K") if rule in text] == said


@pytest.mark.parametrize(
    ("at", "typed"),
    [
        *(
            (0, suit)
            for suit in (
                "s",
                "♠",
                "Spades",
                "Pik",
                "picas",
                "pique",
                "espadas",
                "البستوني",
                "スペード",
                "黑桃",
            )
        ),
        *((1, three) for three in ("3 8 q", "3d,8c,qh", "Karo 3, Kreuz 8, Herzdame", "３　８　Ｑ")),
        *((2, number) for number in (" 6 ", "６", "٦", "06")),
        *((3, card) for card in ("k", "König", "roi", "キング", "king of spades", "黑桃K")),
    ],
)
def test_answers_are_read_as_people_type_them(at, typed):
    guide = magician_guide(CLASSIC, ROW)
    assert guide.accept(guide.solve()[:at], typed) == guide.solve()[at]


@pytest.mark.parametrize(
    ("at", "typed"),
    [(0, ""), (0, "zz"), (1, "3D 8C"), (1, "3 3 8"), (1, "3D 8C 7S"), (2, "9"), (3, ""), (4, "KS")],
)
def test_what_is_no_answer_is_not_a_slip(at, typed):
    guide = magician_guide(CLASSIC, ROW)
    with pytest.raises(CardError):
        guide.accept(guide.solve()[:at], typed)


@pytest.mark.parametrize(
    ("at", "typed", "slip"),
    [(1, "Q 8 3", "lowest"), (1, "8 3 Q", "8C, 3D"), (3, "Q", "Do not count 7S"), (3, "A", "wrong way")],
)
def test_a_slip_is_named(at, typed, slip):
    guide = magician_guide(CLASSIC, ROW)
    with pytest.raises(Slip, match=slip):
        guide.accept(guide.solve()[:at], typed)


@every_method
def test_each_step_of_the_secret_has_a_question(method):
    for hand, hidden, rng in deals(method, 6):
        row = rng.choice(method.rows(hand, hidden=hidden))
        for part in range(7):
            guide, answers = quiz(method, row, part)
            right, _ = tried(method, guide, answers)
            assert guide.solve()[len(answers)] in right


def test_the_quiz_follows_the_row_on_the_stage():
    row = CLASSIC.rows("2H 5H 9C JC KD")[1]
    quizzes = [quiz(CLASSIC, row, part) for part in range(7)]
    right = [guide.solve()[len(answers)] for guide, answers in quizzes]
    assert right == ["9C JC", "JC", "2H KD 5H", "C", "2", "JC", "5"]
