"""Choosing a language, switching it, the stage's second one, and the grammar that a catalogue can have."""

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.browser import LAPTOP
from tests.web.driver import button, headline, press
from tests.web.pseudo import launch_with_languages
from tests.web.sources import open_with_sources

ENTRIES = {
    "fr": {
        "term.suit.S": "pique",
        "term.suit.H": "cœur",
        "term.theCard.rankA": "l’as de {{suit, suit}}|de l’as de {{suit, suit}}",
        "term.theCard.rankQ": "la dame de {{suit, suit}}|de la dame de {{suit, suit}}",
        "term.theCard.rankK": "le roi de {{suit, suit}}|du roi de {{suit, suit}}",
        "page.term.theCard.other": "le {{value}}|du {{value}}",
        "page.cue.hit.headline": "C’est {{hidden, theCard}} !",
        "sample": "{{card, theCard}}, {{card, theCard(2)}}",
        "figures": "{{seconds}} {{hands, grouped}} {{share, percent}} {{names, list}}",
    },
    "ar": {
        "page.direction": "rtl",
        **{f"sample_{form}": f"{form} {{{{count}}}}" for form in ("zero", "two", "few", "many", "other")},
    },
    "zh-Hans": {"sample": "好。"},
}


@pytest.fixture
def polyglot(launch, tmp_path):
    """Every language but English is in capitals."""
    tags = ["ar", "es", "fr", "pt-BR", "zh-Hans"]
    return launch_with_languages(launch, tmp_path, dict.fromkeys(tags, str.upper), ENTRIES)


async def reads(page, language):
    await expect(page.locator("html")).to_have_attribute("lang", language)
    await expect(page.locator("html")).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")
    await expect(headline(page)).to_be_visible()


async def switch(page, language, label="Language"):
    async with page.expect_event("load"):
        await page.get_by_role("combobox", name=label).first.select_option(language)
    await reads(page, language)


async def test_a_browser_gets_the_first_of_its_languages_that_there_is(page, polyglot):
    wishes = {
        "es-MX en": "es",
        "en-GB es": "en",
        "nl fr-CA es": "fr",
        "pt": "pt-BR",
        "pt-PT": "pt-BR",
        "PT_br": "pt-BR",
        "zh": "zh-Hans",
        "zh-SG": "zh-Hans",
        "zh-CN zh en": "zh-Hans",
        "zh-Hans-HK": "zh-Hans",
        "zh-TW": "en",
        "zh-TW zh fr en": "fr",
        "zh-HK es": "es",
        "zh-MO": "en",
        "zh-Hant zh": "en",
        "zh-TW zh-CN en": "zh-Hans",
        "ar-EG": "ar",
        "nl constructor * ": "en",
    }
    await open_with_sources(page, polyglot)
    chosen = await page.evaluate(
        """async (wishes) => {
            const { chooseLanguage } = await import("/source/i18n/choose.js")
            const choose = (tags) => {
                Object.defineProperty(navigator, "languages", { value: tags.split(" "), configurable: true })
                return chooseLanguage()
            }
            const chosen = wishes.map(choose)
            const { MANIFEST } = await import("/source/lib/manifest.js")
            Object.assign(MANIFEST.words, { "zh-Hant": {}, "pt-PT": {} })
            return [chosen, ["zh-HK", "zh-CN", "pt-PT", "pt"].map(choose)]
        }""",
        list(wishes),
    )
    assert chosen == [list(wishes.values()), ["zh-Hant", "zh-Hans", "pt-PT", "pt-BR"]]


async def test_a_link_sets_the_tabs_language_and_the_switch_the_devices_with_nothing_lost(devices, polyglot):
    ada = await Guest.enter(polyglot.ws, "create", name="Ada", role="magician", bots=["assistant"])
    page = await devices.open(f"{polyglot.url}/r/{ada.room}?lang=ar-EG", locale="es-MX")
    await reads(page, "ar")
    await page.get_by_label("Your name").fill("Cy")
    await switch(page, "fr")
    await expect(page.get_by_label("Your name")).to_have_value("Cy")
    await press(page, "JOIN")
    await expect(button(page, "MENU")).to_be_visible()
    await ada.do("start")
    await press(page, "3 OF DIAMONDS", "MENU")
    await switch(page, "en")
    await expect(headline(page)).to_have_text("Pick any five cards")
    await expect(button(page, "Pick 4 more")).to_be_visible()

    other = await page.context.new_page()
    await other.goto(f"{polyglot.url}/?lang=klingon")
    await reads(other, "en")
    await other.goto(f"{polyglot.url}/learn?lang=pt")
    await other.goto(polyglot.url)
    await reads(other, "pt-BR")


async def test_the_switch_works_where_nothing_can_be_stored(page, polyglot):
    await page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    await page.goto(f"{polyglot.url}/?host")
    await switch(page, "es")
    await expect(headline(page)).to_have_text("HOST A SHOW")


async def test_the_stage_repeats_its_headline_in_a_second_language(devices, polyglot):
    magician, _, _ = players = await trio(polyglot.ws)
    stage = await devices.open(f"{polyglot.url}/r/{magician.room}/stage?second=ar", viewport=LAPTOP)
    second = stage.locator(".cue .second")
    await expect(second).to_have_text("THE SHOW IS ABOUT TO BEGIN")
    await expect(second).to_have_attribute("dir", "rtl")
    await stage.get_by_role("combobox", name="Second language").select_option("fr")
    await play(*players)
    await expect(second).to_have_text("C’est le roi de pique !")
    await expect(headline(stage)).to_have_text("It is the king of spades!")
    await switch(stage, "es")
    await expect(second).to_have_attribute("lang", "fr")
    await stage.get_by_role("combobox", name="Second language").select_option("")
    await expect(second).to_be_hidden()

    hosts_tab = await stage.context.new_page()
    await hosts_tab.goto(polyglot.url)
    await reads(hosts_tab, "en")


async def test_a_catalogue_has_its_own_genders_cases_plurals_and_direction(page, polyglot):
    figures = {"seconds": 2.5, "hands": 2598960, "share": 0.25, "names": ["Ada", "Bo", "Cy"]}
    cases = [
        ("fr", "sample", {"card": "AS"}, "l’as de pique, de l’as de pique"),
        ("fr", "sample", {"card": "QH"}, "la dame de cœur, de la dame de cœur"),
        ("fr", "sample", {"card": "2"}, "le 2, du 2"),
        ("fr", "figures", figures, "2,5 2\u202f598\u202f960 25\xa0% Ada, Bo, Cy"),
        *(("ar", "sample", {"count": n}, f"{form} {n}") for n, form in [(0, "zero"), (2, "two"), (5, "few")]),
        *(("ar", "sample", {"count": n}, f"{form} {n}") for n, form in [(11, "many"), (100, "other")]),
        ("zh-Hans", "paragraph", {"sentences": [{"key": "sample", "values": {}}] * 2}, "好。好。"),
    ]
    await open_with_sources(page, polyglot)
    said, names = await page.evaluate(
        """async (cases) => {
            const { Catalogue, inLanguage } = await import("/source/i18n/catalogue.js")
            const { t, worded } = await import("/source/i18n/words.js")
            const say = async (language, words) => {
                const catalogue = new Catalogue(language)
                await catalogue.load("main")
                return inLanguage(catalogue, words)
            }
            const text = (pieces) => pieces.map((piece) => piece.textContent ?? piece).join("")
            const greet = ([language, name]) => say(language, () => t("entrance.continueAs", { name }))
            return Promise.all([
                cases.map(([language, key, values]) => say(language, () => text(worded({ key, values }, "")))),
                [["en", "Ada"], ["en", "نور"], ["ar", "Ada!"]].map(greet),
            ].map((all) => Promise.all(all)))
        }""",
        cases,
    )
    assert said == [words for *_, words in cases]
    assert names == ["Continue as Ada", "Continue as \u2068نور\u2069", "CONTINUE AS \u2068Ada!\u2069"]


async def test_a_screen_reader_hears_a_card_in_a_sentence_by_its_name(devices, polyglot):
    devices.tolerated.append("400")
    page = await devices.open(f"{polyglot.url}/practice?lang=es")
    await press(page, "TEACH ME THE TRICK")
    await page.get_by_label("Or type it").fill("1H")
    await page.keyboard.press("Enter")
    refusal = page.get_by_role("alert").filter(has_text="DID YOU MEAN AH OR 10H?")
    assert "DID YOU MEAN ACE OF HEARTS OR 10 OF HEARTS" in await refusal.aria_snapshot()
