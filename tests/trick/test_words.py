import copy
import json
import pickle

import pytest

from trick import CardError, parse_card
from trick.words import Text, paragraph, render
from trick.working import Figure

ANSWER = Text("trick.working.answer", card="QH")


def test_a_text_is_its_english_and_keeps_its_facts():
    assert ANSWER == "The card is QH, the queen of hearts."
    assert ANSWER.words == {"key": "trick.working.answer", "values": {"card": "QH"}}


@pytest.mark.parametrize(
    ("key", "values", "english"),
    [
        ("trick.four.count", {"count": 1, "key": "KC"}, "Count 1 step from KC."),
        ("trick.four.count", {"count": 2, "key": "KC"}, "Count 2 steps from KC."),
        ("trick.working.layOut", {"row": [None, "KC"]}, "Lay out XX KC."),
        ("guide.clock.path", {"start": "KC", "path": ["AC", "2C"]}, "From KC, count AC, 2C."),
        ("trick.classic.toSay", {"number": 2, "order": "LHM"}, "To say 2, lay them low-high-middle."),
        ("trick.cardError.notACard", {"text": "{{text}}\n"}, r"'{{text}}\n' is not a card."),
        ("teaching.standing.badSeconds", {"most": 10.0}, "An answer takes 0 to 10 seconds."),
    ],
)
def test_values_are_written_as_their_format_says(key, values, english):
    assert Text(key, **values) == english


@pytest.mark.parametrize(
    ("key", "values"),
    [("no.such.key", {}), ("trick.working.answer", {}), ("trick.classic.keyPlace", {"place": 5})],
)
def test_a_missing_key_value_or_term_is_an_error(key, values):
    with pytest.raises(KeyError):
        Text(key, **values)


def test_a_paragraph_survives_json_copying_and_pickling():
    text = paragraph(ANSWER, Text("trick.working.layOut", row=iter(["2C", "3C"])))
    assert render(**json.loads(json.dumps(text.words))) == text == f"{ANSWER} Lay out 2C 3C."
    for twin in copy.deepcopy(text), pickle.loads(pickle.dumps(text)):
        assert (twin, twin.words) == (text, text.words)


def test_values_can_be_sent_even_if_what_was_typed_is_not_unicode():
    with pytest.raises(CardError, match=r"^'\\udcff' is not a card") as raised:
        parse_card("\udcff")
    assert b'"?"' in json.dumps(raised.value.args[0].words, ensure_ascii=False).encode()


def test_an_error_takes_plain_text_too():
    error = CardError("Plain text.", "zz")
    assert (str(error), error.value) == ("Plain text.", "zz")


def test_a_figure_keeps_the_words_of_its_label_and_compares_by_the_english():
    worded, plain = Figure(("KS",), Text("trick.classic.label.key")), Figure(("KS",), "key")
    assert worded.label_words == {"key": "trick.classic.label.key", "values": {}}
    assert (worded, hash(worded), repr(worded)) == (plain, hash(plain), repr(plain))
