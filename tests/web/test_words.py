"""The page's wording: its keys, its renderer beside Python's, and what it takes to read another language."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.driver import HAND, ROW, button, enter, give_name, headline, press, sheet
from tests.web.pseudo import launch_with_languages
from tests.web.sources import WEB, modules, open_with_sources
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


async def test_the_page_and_python_word_every_key_alike(page, server, monkeypatch):
    keys = dict(CATALOGUE)
    for key, text in OWN_TERMS.items():
        monkeypatch.setitem(CATALOGUE, key, text)
    cases = []
    for key, template in keys.items():
        if key.startswith(("almanac.", "typed.")):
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
    await open_with_sources(page, server)
    said = await page.evaluate(
        """async (cases) => {
            const { loadWords } = await import("/source/i18n/catalogue.js")
            const { worded } = await import("/source/i18n/words.js")
            const { MANIFEST } = await import("/source/lib/manifest.js")
            await Promise.all(Object.keys(MANIFEST.words.en).map(loadWords))
            return JSON.parse(cases).map(([key, values]) =>
                worded({ key, values }, "unworded").map((piece) => piece.textContent ?? piece).join(""))
        }""",
        json.dumps(cases),
    )
    assert len(cases) > len(keys)
    assert said == [render(key, values) for key, values in cases]


async def test_cards_have_the_names_that_python_gives_them_and_only_cards_are_drawn(page, server):
    cards = [card for deck in DECKS.values() for card in deck.cards]
    await open_with_sources(page, server)
    names, drawn, fallbacks = await page.evaluate(
        """async (cards) => {
            await (await import("/source/i18n/catalogue.js")).loadWords("main")
            const { cardName, worded } = await import("/source/i18n/words.js")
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


async def test_a_guest_is_sent_nothing_about_the_method_until_it_is_explained(page, server):
    responses = []
    page.on("response", lambda response: responses.append(response))
    magician, _, _ = players = await trio(server.ws)
    await enter(page, f"{server.url}/r/{magician.room}", "Di")
    await play(*players)
    await expect(headline(page)).to_have_text("It is the king of spades!")
    sent = "".join([await response.text() for response in responses if "icon" not in response.url])
    assert "Turn it over" in sent
    assert not re.search(r"key card|share a suit|round the clock|low.middle.high", sent, re.IGNORECASE)
    await magician.do("explain", round=1, step=1)
    await expect(page.get_by_text("two always share a suit")).to_be_visible()
    assert not [response.url for response in responses if "learn" in response.url]


async def test_an_explanation_whose_words_do_not_come_is_given_in_the_servers_english(devices, page, server):
    devices.tolerated.append("ERR_FAILED")
    await page.route("**/en.secret-*", lambda route: route.abort())
    magician, _, _ = players = await trio(server.ws)
    await enter(page, f"{server.url}/r/{magician.room}", "Di")
    await play(*players)
    await magician.do("explain", round=1, step=1)
    await expect(page.get_by_text("two always share a suit")).to_be_visible()


async def test_a_page_with_no_words_still_says_what_to_do(devices, page, server):
    devices.tolerated.append("ERR_FAILED")
    await page.route("**/en.main-*", lambda route: route.abort())
    await page.goto(server.url)
    await expect(page.get_by_text("then reload the page")).to_be_visible()


@pytest.fixture
def bilingual(launch, tmp_path):
    """A server that also has `eo`, which is English in capitals."""
    return launch_with_languages(launch, tmp_path, {"eo": str.upper})


async def test_another_language_words_refusals_hints_and_explanations_and_only_it_is_fetched(
    devices, bilingual
):
    page = await devices.open(locale="eo-001")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    ada = await Guest.enter(bilingual.ws, "create", name="Ada", role="magician")
    cy = await Guest.enter(bilingual.ws, "join", room=ada.room, name="Cy")
    await page.goto(f"{bilingual.url}/r/{ada.room}?role=assistant")
    await give_name(page, "B" * 65)
    await expect(page.get_by_role("alert")).to_contain_text("SHORTEN IT TO 64")
    await give_name(page, "Bo")
    await expect(button(page, "MENU")).to_be_visible()
    await ada.do("start")
    await cy.do("choose", round=1, cards=HAND)
    await press(page, *(card_name(card).upper() for card in ROW[::-1]), "SHOW THE ROW")
    await expect(page.get_by_role("alert")).to_contain_text("THE MAGICIAN WOULD READ")
    await press(page, "HINT")
    await expect(sheet(page)).to_contain_text("ALWAYS SHARE A SUIT")
    await press(page, "CLOSE")
    await press(page, *(card_name(card).upper() for card in ROW[::-1] + ROW), "SHOW THE ROW")
    await ada.reach("guessing")
    await ada.do("call", round=1, card="KS")
    await ada.do("reveal", round=1)
    await ada.do("explain", round=1, step=3)
    await expect(page.locator(".explanation")).to_contain_text("LOW")
    assert not re.search("[a-z]", await page.locator(".explanation").text_content())
    assert await page.evaluate("document.documentElement.lang") == "eo"
    assert not [url for url in asked if "/web/en." in url]


async def test_another_language_words_all_that_the_learner_is_told(devices, bilingual):
    devices.tolerated.append("400")
    page = await devices.open(f"{bilingual.url}/learn", locale="eo")

    async def all_in_capitals():
        assert set(re.findall("[a-z]+", await page.locator("main").text_content())) <= {"classic"}

    await press(page, "TEACH ME THE TRICK")
    for _ in range(4):
        await expect(button(page, "SHOW ME")).to_be_visible()
        await all_in_capitals()
        await press(page, "SHOW ME")
        await all_in_capitals()
        await press(page, "NEXT")
    await page.get_by_role("link", name="CRIB SHEET").click()
    await expect(button(page, "PRINT")).to_be_visible()
    await all_in_capitals()
    await page.get_by_role("link", name="PRACTICE").click()
    await page.get_by_label("OR TYPE IT").fill("ZZ")
    await all_in_capitals()
    await press(page, "ANSWER")
    await expect(page.get_by_text("'ZZ' IS NOT A CARD")).to_be_visible()
    await all_in_capitals()
    await press(page, "ACE OF SPADES")
    await expect(button(page, "NEXT")).to_be_visible()
    await all_in_capitals()
    await page.get_by_role("link", name="SOUND CHECK").click()
    await press(page, "START THE SOUND CHECK")
    await (
        page.locator(".picker")
        .get_by_label(await page.locator(".asked .card").first.get_attribute("aria-label"))
        .click()
    )
    await expect(page.get_by_role("heading", name="NO CONVENTION FITS")).to_be_visible()
    await all_in_capitals()
