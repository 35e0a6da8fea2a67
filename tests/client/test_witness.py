import json
from pathlib import Path

import msgspec
import pytest

from client.witness import Witness
from protocol import BadReceipt
from protocol.messages import State
from protocol.receipt import Receipt
from tests.client.views import receipt, view

PHASES = ("choosing", "arranging", "guessing", "called")
SHARED = json.loads((Path(__file__).parents[1] / "page" / "receipts.json").read_text("utf-8"))
"""The cases that the page's checker is held to as well."""
WORDS = {
    "version": "version",
    "cards": "deck|twice",
    "seal": "nonce|seal does not match",
    "hand": "hand is not the row|not in the row",
    "verdict": "says that calling",
    "seen": "that you saw|which you gave",
}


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


def _completed(fields):
    """The shared cases have only the fields that a checker reads."""
    lobby = msgspec.to_builtins(view(), enc_hook=str)
    parts = {name: lobby[name] | fields.get(name, {}) for name in ("you", "settings")}
    return msgspec.convert(lobby | fields | parts, State)


@pytest.mark.parametrize("case", SHARED["cases"], ids=lambda case: case["name"])
def test_it_finds_what_the_page_does(case):
    shown = SHARED["receipt"] | case.get("receipt", {})
    views = [
        *case.get("views", ({"phase": phase} for phase in PHASES)),
        {"phase": "revealed", "receipt": shown} | case.get("reveal", {}),
        *([{"phase": "choosing", "round": 2}] if "later" in case else []),
    ]
    whole = (SHARED["view"] | SHARED["phases"].get(changes["phase"], {}) | changes for changes in views)
    witness = having_seen(*(_completed(each) for each in whole))
    checked = msgspec.convert(shown | case.get("later", {}), Receipt)
    if case["fault"]:
        with pytest.raises(BadReceipt, match=WORDS[case["fault"]]):
            witness.check(checked)
    else:
        assert witness.check(checked)


def test_it_names_the_card_that_one_gave_and_the_hand_lacks():
    giving = view("choosing", you=msgspec.structs.replace(view().you, gave=("KS", "2C")))
    with pytest.raises(BadReceipt, match="lacks 2C, which you gave"):
        having_seen(giving, view("revealed")).check(receipt())


def test_a_row_seen_with_cards_face_down_agrees():
    turned = receipt(down=("QH",))
    witness = having_seen(view("guessing", row=("7S", None, "8C", "3D")), view("revealed", receipt=turned))
    assert witness.check(turned).missed == ("call",)
