"""The show for everyone: by keyboard, by screen reader, on a small screen, in any script."""

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.browser import LAN_HOST, assert_accessible
from tests.web.driver import HAND, ROW, Show, button, enter, headline, picture_of, press
from tests.web.tour import tour
from trick.deck import card_name

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, summary")]
    .filter((control) => control.checkVisibility() && !control.closest(".stage"))
    .map((control) => control.closest(".choice") ?? control)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 120))"""
FOCUSED_NAME = "document.activeElement.ariaLabel ?? document.activeElement.textContent"


@pytest.mark.slow
async def test_every_screen_passes_axe_and_suits_a_thumb(devices, server):
    async def look(name, page):
        await assert_accessible(page)
        assert await page.evaluate(SMALL_TARGETS) == [], name

    await tour(devices, f"http://{LAN_HOST}:{server.port}", look)


async def key_to(page, name, key="Tab"):
    for _ in range(60):
        if await page.evaluate(FOCUSED_NAME) == name:
            return await page.keyboard.press("Enter")
        await page.keyboard.press(key)
    pytest.fail(f"{key} never reached {name}")


async def key_to_card(page, card):
    await expect(page.get_by_role("toolbar")).to_be_visible()
    while not await page.evaluate("!!document.activeElement.closest('[role=toolbar]')"):
        await page.keyboard.press("Tab")
    await page.keyboard.press("Home")
    await key_to(page, card_name(card), "ArrowRight")


async def test_a_round_by_keyboard_with_each_turn_announced(devices, server):
    ada, bo, cy = (await Show.open(devices, server.url)).screens

    async def announced(page, words):
        await expect(page.get_by_role("status").filter(has_text=words)).to_be_attached()

    await announced(ada, "Ready when you are")
    await key_to(ada, "Start the show")
    await announced(cy, "Pick any five cards")
    for card in HAND:
        await key_to_card(cy, card)
    await key_to(cy, "Seal the hand")
    await announced(bo, "Lay out four cards")
    await expect(headline(cy)).to_be_focused()
    for name in (*map(card_name, ROW), "Show the row"):
        await key_to(bo, name)
    await announced(ada, "The row: 7 of spades, queen of hearts, 8 of clubs, 3 of diamonds.")
    await key_to_card(ada, "KS")
    await key_to(ada, "Call the king of spades")
    await announced(cy, "Ada calls the king of spades")
    await key_to(cy, "Turn it over")
    await announced(bo, "It is the king of spades!")


def in_a_sentence(name):
    return name if len(name) <= 18 else f"{name[:17]}…"


async def test_names_stay_text_and_fit_the_screen(page, server):
    names = {"magician": "<img src=x onerror=alert(1)>", "assistant": "שרה", "audience": "W" * 64}
    ada = await Guest.enter(server.ws, "create", name=names["magician"], role="magician")
    bo = await Guest.enter(server.ws, "join", room=ada.room, name=names["assistant"], role="assistant")
    cy = await Guest.enter(server.ws, "join", room=ada.room, name=names["audience"])
    await enter(page, f"{server.url}/r/{ada.room}", "{volunteer}")
    for phase, role in (("choosing", "audience"), ("arranging", "assistant"), ("called", "magician")):
        await play(ada, bo, cy, until=phase)
        await expect(headline(page).locator("bdi").first).to_have_text(in_a_sentence(names[role]))
        await assert_accessible(page)
    await expect(page.locator("img")).to_have_count(0)


async def test_the_row_is_one_line_left_to_right_in_a_right_to_left_page(page, server):
    ada, bo, cy = await trio(server.ws)
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await page.evaluate("document.dir = 'rtl'")
    await play(ada, bo, cy, until="guessing")
    boxes = [await picture_of(page, card).bounding_box() for card in ROW]
    assert len({box["y"] for box in boxes}) == 1
    assert [box["x"] for box in boxes] == sorted(box["x"] for box in boxes)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
async def test_the_reveal_moves_only_for_those_who_like_motion(devices, server, motion, moves):
    page = await devices.open(server.url, reduced_motion=motion)
    await page.evaluate(
        "window.moved = new Set(); addEventListener('animationstart', e => moved.add(e.animationName))"
    )
    await press(page, "Try it on me", "Deal for me", "Turn it over")
    await expect(button(page, "Try another hand")).to_be_visible()
    moved = await page.evaluate("[...moved]")
    assert {"deal", "turn-over"} <= set(moved) if moves else moved == []


async def test_the_whole_deck_and_the_menu_are_on_the_narrowest_phone(devices, server):
    page = await devices.open(server.url, viewport={"width": 320, "height": 568})
    await press(page, "Try it on me")
    for name in ("7 of spades", "Menu"):
        box = await button(page, name).bounding_box()
        assert box["x"] + box["width"] <= 320, name
