import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from protocol import Refusal
from protocol.codec import BadFrame, decode_command, decode_message, encode
from protocol.commands import COMMANDS, MakeHost, Show
from protocol.messages import Error
from protocol.names import clean_code, clean_name


def refusal_of(frame):
    with pytest.raises(BadFrame) as caught:
        decode_command(frame)
    return caught.value


def test_commands_are_typed_values():
    assert decode_command('{"type":"show","id":4,"round":1,"cards":["7S"]}') == Show(("7S",), round=1, id=4)
    assert json.loads(encode(MakeHost("b2"))) == {"type": "make_host", "member": "b2"}


@pytest.mark.parametrize(
    ("frame", "id", "said"),
    [
        (b"{}", None, "binary frame"),
        ("", None, "one JSON object"),
        ("[1]", None, "one JSON object"),
        ('{"type":"ping","id":1} x', None, "one JSON object"),
        ('{"id":2}', 2, "needs a type"),
        ('{"id":3,"type":"dance"}', 3, "'dance' is not a command"),
        (
            '{"id":4,"type":"call","round":1,"crad":"KS"}',
            4,
            "unknown field `crad`. Its fields are card, id, round, duet",
        ),
        ('{"id":5,"type":"call","card":"KS"}', 5, "either `round` or `duet`"),
        ('{"id":6,"type":"hint","round":1,"step":4}', 6, "<= 3"),
        ('{"id":7,"type":"sit","role":"king"}', 7, "Choose from magician, assistant, audience, stage"),
        ('{"id":8,"type":"react","emoji":"KS"}', 8, "Choose from 👏"),
        ('{"id":true,"type":"ping"}', None, "$.id"),
        ('{"id":9,"type":"join","room":"B","name":"\\ud800"}', None, "one JSON object"),
        ('{"id":10,"type":"ping","x":' + "[" * 1500 + "]" * 1500 + "}", ..., ""),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_frame_names_its_fault_and_keeps_its_id(frame, id, said):
    refusal = refusal_of(frame)
    assert refusal.code == "bad_message" and said in refusal.message
    assert id is ... or refusal.id == id


@pytest.mark.parametrize("rest", ['"token":"t"', '"new_field":[]'])
def test_the_protocol_version_is_checked_before_anything_else(rest):
    refusal = refusal_of('{"type":"resume","id":1,"protocol":2,' + rest + "}")
    assert (refusal.code, refusal.id, refusal.details) == ("unsupported", 1, {"supported": [1]})


def test_a_client_tolerates_what_a_newer_server_adds():
    assert decode_message('{"type":"confetti"}') is None
    frame = '{"type":"error","id":1,"code":"new","message":"m","details":{},"more":1}'
    assert decode_message(frame) == Error(1, "new", "m", {})
    with pytest.raises(BadFrame):
        decode_message('{"type":"state"}')


FIELDS = sorted({field for kind in COMMANDS.values() for field in kind.__struct_fields__})
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4
)
objects = st.builds(
    lambda kind, fields: json.dumps({"type": kind, **fields}),
    st.sampled_from(list(COMMANDS)) | values,
    st.dictionaries(st.sampled_from(FIELDS) | st.text(), values, max_size=4),
)


@given(st.text() | st.binary() | objects)
def test_any_frame_gives_a_command_or_an_error_that_can_be_sent(frame):
    try:
        command = decode_command(frame)
    except BadFrame as refusal:
        reply = Error(refusal.id, refusal.code, refusal.message, refusal.details)
    else:
        assert decode_command(encode(command).decode()) == command
        return
    assert decode_message(encode(reply)).code in ("bad_message", "unsupported")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ada\n", "Ada"), ("Zoe\u0308", "Zoë"), ("👩‍👩‍👧", "👩‍👩‍👧"), ("نور", "نور"), ("é" * 64, "é" * 64)],
)
def test_names_in_any_script(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "typed",
    [
        None,
        " ",
        "\u200b",
        "\u3164",
        "\u2800",
        "\u115f\ufe0f",
        "\u0301",
        "a" * 65,
        "A\nda",
        "\x1b[2J",
        "A\u202eda",
        "A\u2066b",
    ],
)
def test_bad_names(typed):
    with pytest.raises(Refusal) as caught:
        clean_name(typed)
    assert caught.value.code == "bad_name" and caught.value.message.isprintable()


def test_a_code_ignores_case_spaces_and_hyphens():
    assert clean_code(" kx-q t–b\u200b") == "KXQTB"
