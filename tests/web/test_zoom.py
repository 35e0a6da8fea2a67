"""Screens fit a zoomed phone, a large default font, longer words and right-to-left text."""

import re

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.browser import LAPTOP
from tests.web.company import company, member_id, start
from tests.web.driver import (
    HAND,
    ROW,
    button,
    cue_button,
    enter,
    find_programme,
    headline,
    host,
    picture_of,
    press,
    sheet,
    tap,
)
from tests.web.troupe import NAMES, Troupe

STICKING_OUT = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body
  const width = document.documentElement.clientWidth
  const out = [...top.querySelectorAll("button, a, input, select, h1, h2, h3, p, label, .card")].filter((each) => {
    const box = each.getBoundingClientRect()
    const spills = each.matches("button:not(.card), h1, h2") && each.scrollWidth > each.clientWidth + 2
    return box.width > 1 && (box.left < -1 || box.right > width + 1 || spills)
  })
  const sideways = document.documentElement.scrollWidth > width
  return [...out.map((each) => each.outerHTML.slice(0, 90)), ...(sideways ? ["the page"] : [])]
}"""

ZOOMED = [{"width": 640, "height": 360}, {"width": 640, "height": 512}, {"width": 195, "height": 332}]
"""Two laptops and a phone, at 200%."""
UNCOVERED = """async (element) => {
  await new Promise(requestAnimationFrame)
  const { top, bottom, left, width } = element.getBoundingClientRect()
  return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)))
}"""


async def hidden_stops(page):
    """Tabs down the page and back up, and lists what took the focus out of sight."""
    await expect(page.locator(".tap-shield")).to_have_count(0)
    hidden = []
    for key in ["Tab"] * 22 + ["Shift+Tab"] * 22:
        await page.keyboard.press(key)
        focus = await page.evaluate_handle("document.activeElement")
        if await focus.evaluate("each => each.matches('button, a, input')") and not await focus.evaluate(
            UNCOVERED
        ):
            hidden.append(await focus.evaluate("each => each.outerHTML.slice(0, 90)"))
    return hidden


@pytest.mark.parametrize("size", ZOOMED, ids=str)
async def test_at_double_size_a_turn_opens_on_its_cards_and_the_hidden_card_is_the_largest(
    devices, server, size
):
    page = await devices.open(viewport=size)
    guests = await company(page, server, "assistant")
    await start(guests["host"])
    await guests["audience"].do("choose", round=1, cards=HAND)
    await expect(button(page, "7 of spades")).to_be_visible()
    assert await page.locator(".arranger-hand button").first.evaluate(UNCOVERED)
    assert await hidden_stops(page) == []
    await tap(page, ROW)
    await press(page, "Show the row")
    await guests["magician"].reach("guessing")
    await guests["magician"].do("call", round=1, card="KS")
    await guests["audience"].do("reveal", round=1)
    await expect(headline(page)).to_have_text("It is the king of spades!")
    hidden, shown = [await picture_of(page, card).bounding_box() for card in ("KS", "7S")]
    assert hidden["width"] > shown["width"] * 1.15


@pytest.mark.parametrize("programme", ["Plain rounds", "Party"])
async def test_at_double_size_neither_the_dock_nor_the_cue_sheet_hides_the_focus(devices, server, programme):
    page = await devices.open(viewport=ZOOMED[0])
    await host(page, server.url, programme=programme)
    await expect(button(page, "Start the show").or_(cue_button(page))).to_be_visible()
    assert await hidden_stops(page) == []
    await press(page, "Host panel")
    await expect(page.get_by_label("Find by name")).to_be_attached()
    assert await hidden_stops(page) == []


async def test_the_longest_name_leaves_a_notice_its_close_button(devices, server):
    ada, _, _ = await trio(server.ws)
    await Guest.enter(server.ws, "join", room=ada.room, name="W" * 64)
    page = await devices.open(viewport={"width": 320, "height": 568})
    await enter(page, f"{server.url}/r/{ada.room}", "W" * 64)
    await expect(button(page, "Dismiss this notice")).to_be_in_viewport(ratio=1)


async def narrow_phone(devices, width, font):
    page = await devices.open(viewport={"width": width, "height": 560})
    session = await page.context.new_cdp_session(page)
    await session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    return page


@pytest.mark.parametrize(("width", "font", "direction"), [(260, 16, "rtl"), (320, 24, "ltr")])
async def test_every_turn_and_sheet_fits(devices, server, width, font, direction):
    page = await narrow_phone(devices, width, font)
    problems = {}

    async def look(name, arrived):
        await expect(arrived).to_be_visible()
        await page.evaluate("direction => { document.documentElement.dir = direction }", direction)
        if found := await page.evaluate(STICKING_OUT):
            problems[name] = found

    async def look_at_sheet(*names):
        await press(page, *names)
        await look(names[-1], page.get_by_role("dialog").nth(len(names) - 1))
        for _ in names:
            await page.keyboard.press("Escape")

    await page.goto(server.url)
    await look("front", button(page, "Try it on me"))
    assert await page.evaluate("getComputedStyle(document.body).fontSize") == f"{font}px"
    guests = await company(page, server, "audience")
    await look("lobby", headline(page))
    await start(guests["host"])
    await look("choosing", button(page, "7 of spades"))
    await look_at_sheet("Type them")
    await tap(page, HAND)
    await press(page, "Seal the hand")
    await guests["assistant"].reach("arranging")
    await guests["assistant"].do("show", round=1, cards=ROW)
    await guests["magician"].do("call", round=1, card="KS")
    await press(page, "Turn it over")
    await look("reveal", button(page, "Check this round"))
    lefts = await page.locator(".row .card").evaluate_all("row => row.map(card => card.offsetLeft)")
    assert lefts == sorted(set(lefts))
    await look_at_sheet("Check this round")
    await look_at_sheet("Menu")
    await look_at_sheet("Menu", "Earlier rounds")

    for role, turn in (("assistant", "Show the row"), ("magician", "king of spades")):
        guests = await company(page, server, role)
        await start(guests["host"])
        await guests["audience"].do("choose", round=1, cards=HAND)
        if role == "magician":
            await guests["assistant"].do("show", round=1, cards=ROW)
        await look(role, button(page, turn))
    await guests["host"].do("cancel", round=1)
    await guests["host"].do("make_host", member=guests["host"].state["seats"]["magician"]["member"])
    await look("host", button(page, "Host panel"))
    await look_at_sheet("Host panel")
    await press(page, "Choose a programme")
    await find_programme(page, "Your own")
    await sheet(page).locator(".adders button").first.click()
    await look("programmes", sheet(page).locator(".own-acts li"))
    assert problems == {}


async def test_on_the_stage_a_name_gives_way_and_the_card_never_does(devices, server):
    async def lengthen(route):
        words = await (await route.fetch()).json()
        await route.fulfill(
            json={key: text.replace(" calls ", " most solemnly calls ") for key, text in words.items()}
        )

    troupe = await Troupe.open(server.ws, performers=("W" * 30, "Bo"))
    cy = await Guest.enter(server.ws, "join", room=troupe.ada.room, name="Cy")
    stage = await devices.open(viewport=LAPTOP)
    await stage.route(re.compile(r"/en\.main-\w+\.json"), lengthen)
    await stage.goto(f"{server.url}/r/{cy.room}/stage")
    await play(troupe.ada, troupe.bo, cy, until="guessing")
    await troupe.ada.do("call", round=1, card="QD")
    await expect(headline(stage)).to_contain_text("most solemnly calls the queen of diamonds")
    assert await headline(stage).evaluate("line => line.scrollWidth <= line.clientWidth")


async def test_the_cue_sheet_leaves_the_whole_heat_map_in_sight(page, server):
    troupe = await Troupe.open(server.ws, performers=("THE AMAZING MARCO", "Bo"), programme="party")
    await troupe.admit(NAMES[:4])
    await enter(page, f"{server.url}/r/{troupe.ada.room}", "Di")
    await troupe.ada.do("make_host", member=await member_id(troupe.ada, "Di"))
    await press(page.get_by_role("log"), "Dismiss this notice")
    async for scene in troupe.scenes():
        if scene == "opener-called":
            break
    await expect(page.locator(".heat-map")).to_be_visible()
    heat, cues = [await page.locator(part).bounding_box() for part in (".heat-map", ".cue-sheet")]
    assert heat["y"] + heat["height"] <= cues["y"]
