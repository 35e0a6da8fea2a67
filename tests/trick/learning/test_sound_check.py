from itertools import permutations
from random import Random

import pytest

from tests.trick.learning.performers import (
    check,
    miscounted,
    outcome,
    random_convention,
    slipping,
    steady,
)
from trick import CardError, MethodError, parse_method
from trick.learning.convention_search import Call, fits
from trick.learning.sound_check import sound_check
from trick.methods.classic import ACE_HIGH, CLASSIC, TWIST


@pytest.mark.parametrize("method", [CLASSIC, ACE_HIGH, TWIST, parse_method("classic,count=down,key=3")])
def test_the_agreed_convention_passes_in_about_eight_rows(method):
    finding, calls = check(method, steady(method))
    assert (finding.verdict, finding.method) == ("same", method.name)
    assert 8 <= len(calls) <= 10


@pytest.mark.slow
def test_random_conventions_are_named_exactly():
    rng = Random(1)
    for _ in range(100):
        agreed, used = random_convention(rng), random_convention(rng)
        finding, calls = check(agreed, steady(used))
        assert (finding.verdict, outcome(finding, used)) == ("different", "right")
        assert len(calls) <= 12
        assert not [call for call in calls if call.card in call.row]


def test_every_other_suit_order_is_caught():
    for suits in list(map("".join, permutations("CDHS")))[1:]:
        finding, _ = check(CLASSIC, steady(parse_method(f"classic,suits={suits}")))
        assert finding.method == f"classic,suits={suits}"
    theirs, ours = "spades, hearts, diamonds, clubs", "clubs, diamonds, hearts, spades"
    assert finding.notes == (
        f"From low to high, your suits are {theirs}. In the agreed method they are {ours}.",
    )


def test_a_finding_is_in_plain_words():
    finding, _ = check(CLASSIC, steady(parse_method("twist,table=LMH-LHM-MLH-HLM-MHL-HML")))
    assert "LMH" not in finding.text
    assert finding.notes == (
        "You read high-low-middle as 4. In the agreed method it means 5.",
        "You read middle-high-low as 5. In the agreed method it means 4.",
        "You find the key card by adding up the four ranks. In the agreed method it is always the first card.",
    )


def test_a_convention_goes_by_its_name_if_it_has_one():
    assert check(CLASSIC, steady(ACE_HIGH))[0].method == "ace-high"


@pytest.mark.parametrize("slip", range(8))
def test_one_slip_is_never_taken_for_another_convention(slip):
    findings = [
        check(
            CLASSIC, lambda row, at, n=n: miscounted(CLASSIC, row, n) if at == slip else CLASSIC.decode(row)
        )
        for n in range(1, 7)
    ]
    assert sorted(finding.verdict for finding, _ in findings) == ["none"] * 5 + ["same"]


def test_one_slip_in_another_convention_never_gets_a_wrong_one_named():
    rng = Random(2)
    for _ in range(100):
        used = random_convention(rng)
        assert outcome(check(CLASSIC, slipping(used, rng))[0], used) in ("none", "right")


def test_a_call_that_no_convention_gives_ends_the_check():
    finding, calls = check(CLASSIC, lambda row, at: row[0])
    assert (finding.verdict, finding.method, len(calls)) == ("none", None, 1)
    assert finding.offer == "own" and "method own" in finding.text
    assert CLASSIC.decode(calls[0].row) in finding.notes[0]


def test_the_fits_count_the_whole_space():
    assert sum(fit.size for fit in fits([])) == 2 * 24 * 2 * 720 * 5 * 2
    row = sound_check(CLASSIC, [])
    shares = [sum(fit.size for fit in fits([Call(row, card)])) for card in CLASSIC.deck.cards]
    assert sum(shares) == 691_200


def test_what_cannot_be_checked_is_refused():
    with pytest.raises(MethodError, match="no conventions"):
        sound_check(parse_method("kleber"), [])
    with pytest.raises(CardError, match="Start it again"):
        sound_check(CLASSIC, [Call(("7S", "QH", "8C", "3D"), "KS")])
