"""The page's wording: its keys, its renderer beside Python's, and what its words must not tell."""

import re

from server.rules.show.acts import ACTS
from tests.page.node import evaluate
from tests.web.sources import WEB, modules
from trick import METHODS
from trick.deck import DECKS, card_name
from trick.words import CATALOGUE, FORMATS, Text, render

BLANK = re.compile(r"\{\{(\w+)(?:, (\w+))?\}\}")


OWN_KEYS = {
    re.sub(r"^page\.|_(one|other|solo)$", "", key) for key in CATALOGUE if re.match(r"page\.(?!term\.)", key)
}


OWN_TERMS = {
    key.removeprefix("page."): text for key, text in CATALOGUE.items() if key.startswith("page.term.")
}


PARTS_OF_AN_ENTRY = r"(\.(label|about|title|yes|headline|detail|detailNoHost))?"
"""What the functions that take a whole entry, such as `toggle` and `confirmed`, add to its key."""


def keys_in_the_source():
    """Each key as a pattern, in which a `${}` stands for one name."""
    groups = "|".join({key.partition(".")[0] for key in OWN_KEYS})
    source = "".join(
        module.read_text("utf-8")
        for module in [*modules(), WEB / "index.html", WEB.parents[1] / "scripts/catalogue.js"]
    )
    source = re.sub(r"(?<=\.)\$\{[^{}]*\}", "${}", source)
    passed = re.findall(
        r'(?<![.\w])(?:t|phrase|has|wordsOf|toggle|confirmed|describedButton)\(\s*["`](\w.*?)["`]', source
    )
    named = re.findall(rf'["`](?:page\.)?((?:{groups})\.[^"`]+)["`]', source)
    return {
        key: re.compile("[^.]+".join(map(re.escape, re.split(r"\$\{.*?\}", key))) + PARTS_OF_AN_ENTRY)
        for key in passed + named
    }


def keys_in_the_servers_cues():
    """As patterns. The script and the patter are looked up by act, moment and voice, and a cue by its name."""
    source = "".join(path.read_text("utf-8") for path in (WEB.parents[1] / "server/rules").rglob("*.py"))
    groups = "|".join({key.partition(".")[0] for key in OWN_KEYS})
    named = re.findall(rf'"(?:page\.)?((?:{groups})\.[^"]+)"', source)
    patterns = ["[^.]+".join(map(re.escape, re.split(r"\{.*?\}", key))) + PARTS_OF_AN_ENTRY for key in named]
    cues = "|".join(re.findall(r'"(\w+)[".]', source))
    patterns = [pattern for pattern in patterns if not pattern.startswith(r"cue\.[^.]+")]
    return [*map(re.compile, patterns), re.compile(rf"(script|directions)\..+|cue\.({cues})\..+")]


def test_the_page_uses_no_key_that_is_missing_and_leaves_none_unused():
    used = keys_in_the_source()
    assert [key for key, pattern in used.items() if not any(map(pattern.fullmatch, OWN_KEYS))] == []
    patterns = [*used.values(), *keys_in_the_servers_cues()]
    assert [key for key in OWN_KEYS if not any(pattern.fullmatch(key) for pattern in patterns)] == []


def test_each_of_the_pages_tables_of_terms_is_a_format_that_it_uses():
    used = {format for key in OWN_KEYS for _, format in BLANK.findall(CATALOGUE.get(f"page.{key}", ""))}
    assert {key.split(".")[1] for key in OWN_TERMS} <= used


def samples(format):
    nested = Text("refusal.already_guessed", card="QH").words
    given = {
        "": [1, 21.6, 12345, "Ada {{x}} <b>", nested],
        "card": ["10H", "93"],
        "cards": [["7S", None, "3D"], ["5", "124"]],
        "cardList": [["7S"], ["7S", "QH"], ["7S", "QH", "8C"]],
        "grouped": [7, 2598960],
        "percent": [0, 0.254, 1],
        "list": [["a", "b", "c"], [1, nested], []],
        "quote": ["a b", "it's", "'\"", "\\\n\t\x00\x7f\xa0\u202e\U000e0001", "é🂡" * 30, "x" * 40],
        "sentences": [[nested, nested]],
    }
    assert given.keys() - {""} == FORMATS.keys()
    table = f"term.{format}."
    entries = [key.removeprefix(table) for key in CATALOGUE if key.startswith(table)]
    return given.get(format) or [re.sub("rank(.+)", r"\1H", entry) for entry in entries if entry != "other"]


def test_the_page_and_python_word_every_key_alike(monkeypatch):
    keys = dict(CATALOGUE)
    for key, text in OWN_TERMS.items():
        monkeypatch.setitem(CATALOGUE, key, text)
    cases = []
    for key, template in keys.items():
        if key.startswith(("almanac.", "terminal.", "typed.")):
            continue
        blanks = {}
        for name, format in BLANK.findall(template):
            blanks[name] = (
                samples(format)
                if name not in blanks
                else [each for each in blanks[name] if each in samples(format)] or samples(format)
            )
        if key.endswith(("_one", "_other")):
            key, blanks["count"] = key.rpartition("_")[0], [1] if key.endswith("_one") else [0, 2]
        for turn in range(max(map(len, blanks.values()), default=1)):
            cases.append((key, {name: some[turn % len(some)] for name, some in blanks.items()}))
    said = evaluate(
        """async (cases) => {
            const { loadWords } = await load("i18n/catalogue.js")
            const { worded } = await load("i18n/words.js")
            const { MANIFEST } = await load("lib/manifest.js")
            await Promise.all(Object.keys(MANIFEST.words.en).map(loadWords))
            return cases.map(([key, values]) =>
                text(worded({ key, values }, "unworded")))
        }""",
        cases,
    )
    assert len(cases) > len(keys)
    assert said == [render(key, values) for key, values in cases]


def test_cards_have_the_names_that_python_gives_them_and_only_cards_are_drawn():
    cards = [card for deck in DECKS.values() for card in deck.cards]
    names, drawn, fallbacks = evaluate(
        """async (cards) => {
            await Promise.all(["main", "refusals"].map((await load("i18n/catalogue.js")).loadWords))
            const { cardName, worded } = await load("i18n/words.js")
            const values = { card: "KS", name: "KS" }
            const marks = (key) => worded({ key, values }, "").flatMap((piece) => piece.localName ?? [])
            return [
                cards.map(cardName),
                ["refusal.already_guessed", "refusal.seat_taken.magician"].map(marks),
                ["refusal.newer", "refusal.already_guessed", ""].flatMap((key) => worded({ key }, "As sent")),
            ]
        }""",
        cards,
    )
    assert names == [card_name(card) for card in cards]
    assert drawn == [["span"], ["bdi"]]
    assert fallbacks == ["As sent"] * 3


def test_no_line_of_the_script_can_name_a_card():
    lines = [text for key, text in CATALOGUE.items() if key.startswith(("page.script.", "page.directions."))]
    blanks = set(re.findall(r"\{\{(.*?)\}\}", " ".join(lines)))
    assert blanks == {"magician", "assistant", "volunteer", "hand, number", "row, number"}


def test_its_words_tell_nothing_of_the_method():
    words = " ".join(text for key, text in CATALOGUE.items() if key.startswith("page.phone."))
    assert "Name my card" in words
    assert re.findall(r"(?i)\b(order|key|clock|count|code|suit|signal|secret|learn)s?\b", words) == []


def test_no_script_names_a_method():
    """But for those that share their name with an act, which a script may name.

    The phone that decodes offline, and the page on why the classic trick works, must name theirs. The host's
    form and panel name the default, so as to offer another.
    """
    names = "|".join(re.escape(method.name) for method in METHODS if method.name not in ACTS)
    logic = [
        path
        for path in modules()
        if path.name not in ("routine.js", "pieces.js", "method-offer.js", "own-code.js")
    ]
    assert len(logic) > 30
    assert [path.name for path in logic if re.search(f'["`]({names})["`,]', path.read_text("utf-8"))] == []
