"""Choosing a language, switching it, and the stage's second one."""

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.browser import LAPTOP
from tests.web.driver import button, headline, press
from tests.web.pseudo import launch_with_languages

ENTRIES = {
    "fr": {
        "term.suit.S": "pique",
        "term.suit.H": "cœur",
        "term.theCard.rankA": "l’as de {{suit, suit}}|de l’as de {{suit, suit}}",
        "term.theCard.rankQ": "la dame de {{suit, suit}}|de la dame de {{suit, suit}}",
        "term.theCard.rankK": "le roi de {{suit, suit}}|du roi de {{suit, suit}}",
        "page.term.theCard.other": "le {{value}}|du {{value}}",
        "page.cue.hit.headline": "C’est {{hidden, theCard}} !",
    },
    "ar": {"page.direction": "rtl"},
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


async def test_a_screen_reader_hears_a_card_in_a_sentence_by_its_name(devices, polyglot):
    devices.tolerated.append("400")
    page = await devices.open(f"{polyglot.url}/practice?lang=es")
    await press(page, "TEACH ME THE TRICK")
    await page.get_by_label("Or type it").fill("1H")
    await page.keyboard.press("Enter")
    refusal = page.get_by_role("alert").filter(has_text="DID YOU MEAN AH OR 10H?")
    assert "DID YOU MEAN ACE OF HEARTS OR 10 OF HEARTS" in await refusal.aria_snapshot()
