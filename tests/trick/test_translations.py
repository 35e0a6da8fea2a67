"""Each language's catalogue, held to English by `scripts/translations.js`. Node knows the plural forms."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "translations.js"
ENGLISH = {
    "term": {"theCard": {"rankK": "the king of {{suit, suit}}"}, "suit": {"S": "spades"}},
    "call": "{{name}} calls {{card, theCard}}",
    "points_one": "{{count}} point",
    "points_other": "{{count}} points",
    "almanac": {"puzzle": "Only the terminal says this."},
}
FRENCH = {
    "term": {"theCard": {"rankK": "le roi de {{suit, suit}}|du {{value, card}}"}, "suit": {"S": "pique"}},
    "call": "{{name}} parle {{card, theCard(2)}}",
    "points_one": "un point",
    "points_many": "{{count}} de points",
    "points_other": "{{count}} points",
}


def faults(*folder):
    node = shutil.which("node") or pytest.skip("needs Node")
    done = subprocess.run([node, SCRIPT, *folder], capture_output=True, encoding="utf-8", check=False)
    assert (done.stderr, done.returncode) == ("", bool(done.stdout))
    return done.stdout.splitlines()


def test_every_language_says_all_that_english_says():
    assert faults()[:50] == []


def test_each_kind_of_fault_is_named(tmp_path):
    changes = {
        "fr": ({}, None),
        "fr-BE": ({"call": ""}, "call is missing"),
        "fr-CA": ({"points_many": ""}, "points_many is missing"),
        "fr-CH": ({"points_two": "deux"}, "points_two is not used"),
        "fr-CI": ({"older": "Vieux"}, "older is not used"),
        "fr-CM": ({"call": "{{card, theCard}}"}, "call lacks the blank name"),
        "fr-GA": ({"points_other": "des points"}, "points_other lacks the blank count"),
        "fr-HT": ({"points_one": "{{nombre}}"}, "points_one has {{nombre}}, which English lacks"),
        "fr-LU": ({"call": "{{name}} {{card}}"}, "call has {{card}}, in another format"),
        "fr-MA": ({"call": "{{name}} {{card, theCard(3)}}"}, "call has {{card, theCard(3)}}, but"),
        "fr-MC": ({"points_one": "{{ count }}"}, "points_one has a blank that is not"),
        "fr-ML": ({"points_one": "un|une"}, "points_one has forms"),
        "fr-SN": ({"page": {"direction": "ltr"}}, "page.direction is not used"),
    }
    files = {"en": ENGLISH} | {language: FRENCH | change for language, (change, _) in changes.items()}
    for language, catalogue in files.items():
        (tmp_path / f"{language}.json").write_text(json.dumps(catalogue))
    expected = [f"{language} {fault}" for language, (_, fault) in changes.items() if fault]
    found = faults(tmp_path)
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected


def test_english_with_a_count_needs_plural_forms_for_the_others_to_have_theirs(tmp_path):
    (tmp_path / "en.json").write_text(json.dumps({"more": "{{count}} more", "times": "×{{count}}"}))
    assert faults(tmp_path) == ["en more has a count, so English needs _one and _other"]
