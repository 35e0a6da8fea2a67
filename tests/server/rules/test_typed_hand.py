"""`choose` takes a hand as it was typed, so that no client needs a reader of its own."""

import pytest

from protocol.codes import Refusal
from tests.server.rules.table import Table

HAND = ("3D", "7S", "8C", "QH", "KS")


def test_a_typed_hand_is_sealed_and_may_be_repeated_as_a_list():
    table = Table().reach("choosing")
    table.do("volunteer", "choose", cards="king of spades, 7s Q♥ eight clubs 3d")
    assert table.room.round.hand == HAND
    assert table.code("volunteer", "choose", cards=HAND) == "ok"


def test_a_slip_is_named_and_seals_nothing():
    table = Table().reach("choosing")
    with pytest.raises(Refusal, match="Did you mean KS") as refused:
        table.do("volunteer", "choose", cards="3D 7S 8C QH king of spdes")
    assert (refused.value.code, table.room.phase) == ("bad_cards", "choosing")
