import pytest

from client.witness import Witness
from protocol import BadReceipt
from protocol.messages import You
from tests.client.views import receipt, view

PHASES = ("choosing", "arranging", "guessing", "called")


def having_seen(*views):
    witness = Witness()
    for seen in views:
        witness.see(seen)
    return witness


@pytest.mark.parametrize(
    ("phases", "missed"),
    [
        (PHASES, ()),
        (("guessing", "called"), ()),
        (("called",), ("seal",)),
        (("arranging",), ("row", "call")),
        ((), ("seal", "row", "call")),
    ],
)
def test_it_says_what_it_came_too_late_to_see(phases, missed):
    check = having_seen(*map(view, phases), view("revealed")).check(receipt())
    assert check.missed == missed
    assert ("too late" in str(check)) == bool(missed)


@pytest.mark.parametrize(
    ("forged", "fault"),
    [
        (receipt(nonce="77" * 16), "seal"),
        (receipt(round=2), "seal"),
        (receipt(room="BBBBB"), "room"),
        (receipt(row=("7S", "3D", "8C", "QH")), "row"),
        (receipt(down=("QH",)), "row"),
        (receipt(call="2S", correct=False), "call"),
    ],
)
def test_a_sound_receipt_for_another_story_fails(forged, fault):
    assert Witness().check(forged).missed
    last = view("revealed", receipt=forged, seal=forged.seal, row=forged.row, call=forged.call)
    with pytest.raises(BadReceipt, match=f"not the {fault} that you saw"):
        having_seen(*map(view, PHASES), last).check(forged)


def test_a_seal_that_changed_during_the_round_fails():
    witness = having_seen(view("arranging", seal="0" * 64), view("guessing"), view("revealed"))
    with pytest.raises(BadReceipt, match="seal"):
        witness.check(receipt())


def test_a_receipt_must_hide_the_card_that_the_volunteer_named():
    assert having_seen(view("arranging", hidden="KS"), view("revealed")).check(receipt())
    with pytest.raises(BadReceipt, match="not the hidden card that you saw"):
        having_seen(view("arranging", hidden="QH"), view("revealed")).check(receipt())


def test_a_receipt_must_hold_the_cards_that_one_gave():
    def having_given(*cards):
        return having_seen(view("choosing", you=You("audience", False, False, gave=cards)), view("revealed"))

    assert having_given("KS", "3D").check(receipt())
    with pytest.raises(BadReceipt, match="lacks 2C, which you gave"):
        having_given("KS", "2C").check(receipt())


def test_an_unsound_receipt_fails():
    with pytest.raises(BadReceipt, match="seal does not match"):
        Witness().check(receipt(seal="0" * 64))


def test_a_row_seen_with_cards_face_down_agrees():
    turned = receipt(down=("QH",))
    witness = having_seen(view("guessing", row=("7S", None, "8C", "3D")), view("revealed", receipt=turned))
    assert witness.check(turned).missed == ("call",)
