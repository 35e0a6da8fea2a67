"""Which words the page fetches and when, and what it takes to read another language."""

import re

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.driver import HAND, ROW, button, enter, give_name, headline, press, sheet
from tests.web.pseudo import launch_with_languages
from trick.deck import card_name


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
        assert set(re.findall("[a-z]+", await page.locator("main").text_content())) <= {"classic", "own"}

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
