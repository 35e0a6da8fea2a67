"""The `typed` group of every catalogue, held to the others and to the names that its own language shows."""

import json
import re
from collections import defaultdict
from importlib.resources import files
from random import Random

import pytest

from trick.card import CARDS, RANK_CODES, SUIT_CODES
from trick.deck import STANDARD
from trick.spelling.codes import CODES
from trick.spelling.vocabulary import Vocabulary, words_in

CATALOGUES = {
    file.name.removesuffix(".json"): json.loads(file.read_bytes())
    for file in (files("trick") / "locales").iterdir()
    if file.name.endswith(".json")
}
every_language = pytest.mark.parametrize("language", sorted(CATALOGUES))


def entries(language):
    """Each key of the group, with its words."""
    found = {}
    for key, entry in CATALOGUES[language]["typed"].items():
        found |= {f"{key}.{code}": entry[code] for code in entry} if isinstance(entry, dict) else {key: entry}
    return {key: words_in(entry) for key, entry in found.items()}


@every_language
def test_a_language_has_words_for_every_key(language):
    keys = {
        "one",
        "of",
        "and",
        "article",
        *(f"rank.{r}" for r in RANK_CODES),
        *(f"suit.{s}" for s in SUIT_CODES),
    }
    assert {key for key, words in entries(language).items() if words} == keys


def test_no_word_has_two_meanings_but_those_that_are_refused():
    meanings = defaultdict(set)
    for language in CATALOGUES:
        for key, words in entries(language).items():
            for word in words:
                # `one` is never read, so it may be an article too.
                meanings[word] |= {key} - {"one"}
    assert {word: keys for word, keys in meanings.items() if len(keys) > 1} == {"sota": {"rank.J", "rank.Q"}}


@every_language
def test_no_word_takes_a_letter_or_a_code_from_english(language):
    words = {word for key, some in entries(language).items() for word in some if "." in key}
    assert {word for word in words if word in CODES or (len(word) == 1 and word.isascii())} <= {"as"}


@every_language
def test_every_word_is_read_in_either_order(language):
    words = entries(language)
    of = words["of"][0]
    for code in CARDS:
        for rank in set(words[f"rank.{code[:-1]}"]) - {"sota"}:
            for suit in words[f"suit.{code[-1]}"]:
                assert STANDARD.card(f"{rank} {of} {suit}") == STANDARD.card(f"{suit} {rank}") == code
    for joiner in words["and"]:
        assert STANDARD.parse(f"KS {joiner.removesuffix('-')} 7H") == ("KS", "7H")


def shown_names(language, table):
    """Each card's name in a table of terms, in the first of its forms. A name may be still untranslated."""
    catalogue = CATALOGUES[language]
    tables = catalogue.get("term", {}), catalogue.get("page", {}).get("term", {})

    def term(table, key, form=1):
        forms = next(filter(None, (some.get(table, {}).get(key) for some in tables)), "").split("|")
        return forms[form - 1] if form <= len(forms) else forms[0]

    def name(code):
        blank = r"\{\{suit, (\w+)(?:\((\d)\))?\}\}"
        return re.sub(blank, lambda m: term(m[1], code[-1], int(m[2] or 1)), term(table, f"rank{code[:-1]}"))

    return {code: name(code) for code in CARDS if name(code)}


@pytest.mark.parametrize("table", ["theCard", "cardName"])
@every_language
def test_the_names_that_a_language_shows_are_read_back(language, table):
    shown = shown_names(language, table)
    if not shown and language != "en":
        pytest.skip("It has no names of its own yet.")
    assert {code: STANDARD.card(name) for code, name in shown.items()} == {code: code for code in CARDS}
    for code in CARDS:
        hand = tuple(Random(code).sample(sorted(CARDS), 5))
        assert STANDARD.parse(" ".join(map(shown.get, hand))) == hand


def test_a_new_language_needs_only_its_words_and_may_have_gaps():
    italian = {"rank": {"K": "re", "Q": ""}, "suit": {"S": "picche"}, "of": "di"}
    assert Vocabulary({"it": italian}).name_at("re di picche", 0) == (12, {"KS"})
