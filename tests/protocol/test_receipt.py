import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from protocol import BadReceipt, decode_receipt, verify

NONCE = "0123456789abcdef" * 2


def receipt(**changes):
    """A receipt whose seal is right for its hand, whatever that is."""
    fields = {
        "version": 1,
        "room": "KXQTB",
        "round": 1,
        "deck": "standard",
        "nonce": NONCE,
        "down": [],
        "hand": ["3D", "7S", "8C", "QH", "KS"],
        "row": ["7S", "QH", "8C", "3D"],
        "hidden": "KS",
        "call": "KS",
        "correct": True,
        "called_by": "magician",
        "volunteer": "Zoë",
        "hints": 0,
        "bots": [],
        "open_hand": False,
        "audience": {"guesses": 0, "correct": 0},
    } | changes
    sealed = f"fifthcard/1|KXQTB|1|{' '.join(fields['hand'])}|{fields['nonce']}"
    return {"seal": hashlib.sha256(sealed.encode()).hexdigest()} | fields


def fault_in(saved):
    try:
        verify(decode_receipt(saved))
    except BadReceipt as error:
        return str(error)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_receipt_is_sound_however_it_was_saved(encoding):
    text = "\n" + json.dumps(receipt(), indent=4, sort_keys=True, ensure_ascii=False) + "\n\n"
    assert fault_in(text.replace("\n", "\r\n").encode(encoding)) is None


@pytest.mark.parametrize("encoding", ["utf-32", "utf-32-be", "utf-16-le", "utf-16-be"])
def test_another_encoding_is_named_as_the_cause(encoding):
    assert "Save it as UTF-8" in fault_in(json.dumps(receipt()).encode(encoding))


def test_a_miss_is_sound():
    assert fault_in(json.dumps(receipt(call="2C", correct=False))) is None


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"seal": "0" * 64}, "seal does not match"),
        ({"round": 2}, "seal does not match"),
        ({"room": "BBBBB"}, "seal does not match"),
        ({"nonce": "KS|00"}, "32 hex digits"),
        ({"hidden": "AS", "call": "AS"}, "row plus the hidden card"),
        ({"hand": ["3D", "7S", "8C", "QH", "QH"], "hidden": "QH", "call": "QH"}, "twice"),
        ({"hand": ["3D", "7S", "8C", "QH", "ZZ"], "hidden": "ZZ"}, "'ZZ' is not a card"),
        ({"deck": "numbered"}, "not a card of the numbered deck"),
        ({"deck": "tarot"}, "not a known deck"),
        ({"down": ["KS"]}, "not in the row"),
        ({"call": "2C"}, "calling 2C for KS was right"),
        ({"correct": False}, "was wrong"),
        ({"version": 2}, "version 2"),
        ({"round": "1"}, "$.round"),
    ],
)
def test_an_unsound_receipt_gets_its_reason(changes, said):
    assert said in fault_in(json.dumps(receipt(**changes)))


@pytest.mark.parametrize(("saved", "said"), [(b"", "empty"), (b"\xe9{}", "UTF-8"), (b"{}", "missing")])
def test_an_unreadable_file(saved, said):
    assert said in fault_in(saved)


@given(st.binary() | st.text())
def test_arbitrary_input_is_only_ever_a_bad_receipt(saved):
    assert fault_in(saved)


@given(st.sampled_from(["seal", "nonce", "room", "deck", "hidden", "call"]), st.text())
def test_changing_a_checked_field_is_noticed(field, value):
    sound = receipt()
    assert bool(fault_in(json.dumps(sound | {field: value}))) == (value != sound[field])
