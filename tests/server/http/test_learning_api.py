import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from server.http import learning_api
from trick import METHODS, parse_method
from trick.words import render


def get(route, **query):
    return json.loads(msgspec.json.encode(learning_api.ROUTES[route]({k: str(v) for k, v in query.items()})))


@pytest.mark.parametrize(
    "change",
    [
        *("ace=high", "major=suit", "key=3", "key=sum", "count=down"),
        *("suits=DCHS", "suits=CHDS", "suits=CDSH"),
        *("table=LHM-LMH-MLH-MHL-HLM-HML", "table=LMH-LHM-MHL-MLH-HLM-HML", "table=LMH-LHM-MLH-MHL-HML-HLM"),
    ],
)
def test_each_change_of_convention_changes_the_example(change):
    key, value = change.split("=")
    reply = get("method", method="classic", key=key, value=value)
    now, before = reply["example"], reply["before"]
    assert (reply["name"], reply["base"]) == (f"classic,{change}", "classic")
    assert parse_method(reply["name"]).decode(now["row"]) == now["hidden"]
    assert parse_method("classic").decode(before["row"]) == before["hidden"]
    assert now != before
    assert {*now["row"], now["hidden"]} == {*before["row"], before["hidden"]}


def test_words_lie_beside_each_worded_field():
    _, clock, ranking, orders, _ = get("lesson", hand="3D 7S 8C QH KS")["tasks"]
    assert clock["title"] == "The clock of 13"
    assert clock["title_words"] == {"key": "teaching.lesson.clock.title", "values": {"size": 13}}
    assert (orders["hint"], "hint_words" in orders) == ("", False)
    low = ranking["working"][0]["pictures"][0]["figures"][0]
    assert (low["label"], low["label_words"]["key"]) == ("low", "trick.classic.label.low")
    finding = get("sound-check", calls="6D JC 6H AS 6D")["finding"]
    assert [note["values"]["card"] for note in finding["notes_words"]] == ["6D"]


def test_a_miss_is_recorded_and_its_kind_comes_back():
    marked = get("mark", drill="magician", hand="AH 3D 7S 8C 9S", answer="KS", seconds=4.26)
    assert marked["record"] == {"answers": [[False, 4.3]], "due": ["ace", "ace"]}
    rows = [get("question", drill="magician", record=json.dumps(marked["record"])) for _ in range(10)]
    assert sum(any(card[0] == "A" for card in dealt["question"]["cards"][1:]) for dealt in rows) >= 9


@pytest.mark.parametrize(
    ("route", "query", "words"),
    [
        ("lesson", {"hand": "KS " * 200}, "too long"),
        ("method", {"key": "ace", "value": "middle"}, "one of low, high"),
        ("lesson", {"hand": "KS"}, "A hand is 5 cards"),
        ("lesson", {"hand": "3D 7S 8C QH KS", "row": -1}, "numbered 0 to 0"),
        ("question", {"drill": "juggler"}, "Its drills are"),
        ("question", {"drill": "clock", "record": '{"x":' + "[" * 2900}, "record cannot be read"),
        (
            "mark",
            {"method": "four", "drill": "clock", "hand": "AS 2C 2D 2H", "answer": "KS"},
            "Ask for another",
        ),
        ("sound-check", {"calls": "KS"}, "Start it again"),
    ],
)
def test_bad_input_is_named(route, query, words):
    with pytest.raises(ValueError, match=words):
        get(route, **query)


VALUES = {
    "method": [method.name for method in METHODS],
    "drill": ["magician", "assistant", "order", "clock"],
    "hand": ["3D 7S 8C QH KS", "AS 2C 3C 4C", "1 2 3 4 124"],
    "answer": [
        "KS",
        "3",
        "XX XX XX",
        "XX XX XX XX",
        "(2C) AS 3C",
        "(AS) XX 2H",
        "7S QH 8C 3D",
        "1 2 3 4",
        "AS XX XX",
    ],
    "row": ["0", "1", "1e99"],
    "seconds": ["1", "-1", "1e999"],
    "record": ['{"due":["x"],"answers":[[false,1]]}', '{"answers":[[1,1]]}'],
    "calls": ["6D JC 6H AS QD", ";;", ","],
    "key": ["ace", "table"],
    "value": ["high"],
}


@settings(max_examples=400)
@given(
    st.sampled_from(list(learning_api.ROUTES)),
    st.fixed_dictionaries({name: st.sampled_from(values) for name, values in VALUES.items()}),
    st.dictionaries(st.sampled_from(list(VALUES)), st.text(max_size=12), max_size=1),
)
def test_any_query_gets_json_or_a_worded_value_error(route, query, noise):
    try:
        reply = get(route, **{**query, **noise})
    except ValueError as error:
        reply = error
    assert isinstance(reply, dict) or render(**reply.args[0].words) == str(reply)
