"""The second half of a double tap presses nothing, and deliberate taps and keys are never lost."""

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.web.company import company, start
from tests.web.driver import HAND, ROW, button, headline, host, press, sheet, tap
from trick.deck import card_name

FREEZE_SHIELD = """
const animate = Element.prototype.animate
Element.prototype.animate = function (frames, timing) {
  const animation = animate.call(this, frames, timing)
  if (window.gap && this.className === "tap-shield") {
    animation.playbackRate = 1e-9
    animation.currentTime = window.gap
  }
  return animation
}
"""
"""Stops the shield's clock `gap` ms after a tap, so the second tap comes that late however slow the machine."""
THAW_SHIELD = """() => {
  window.gap = 0
  document.querySelector(".tap-shield")?.getAnimations()[0].finish()
}"""


async def middle(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def double_tap(control, arrived, gap=300):
    """Taps `control`, and the same spot give or take once `arrived` is on the screen."""
    page = control.page
    await control.click(trial=True)
    x, y = await middle(control)
    await page.evaluate("gap => { window.gap = gap }", gap)
    await page.touchscreen.tap(x, y)
    await expect(arrived).to_be_visible()
    await page.evaluate("addEventListener('click', event => { window.hit = event.target.className }, true)")
    await page.touchscreen.tap(x + 6, y - 6)
    await page.wait_for_function("() => window.hit")
    assert await page.evaluate("[window.hit, window.hit = null][0]") == "tap-shield"
    await page.evaluate(THAW_SHIELD)


async def phone(devices, url, **options):
    page = await devices.open(has_touch=True, **options)
    await page.add_init_script(FREEZE_SHIELD)
    await page.goto(url)
    return page


@pytest.mark.parametrize(("motion", "gap"), [("reduce", 120), ("no-preference", 300)])
async def test_a_double_tap_acts_once_in_a_room_and_its_sheets(devices, server, motion, gap):
    page = await phone(devices, server.url, reduced_motion=motion)
    picked = page.locator(".picker [aria-pressed=true]")
    await double_tap(button(page, "Try it on me"), button(page, "7 of spades"), gap)
    await expect(picked).to_have_count(0)
    await double_tap(button(page, "Menu"), sheet(page), gap)
    await double_tap(button(page, "Close"), page.locator(".room:not(:has(dialog))"), gap)
    await double_tap(button(page, "7 of spades"), picked, gap)
    await expect(picked).to_have_count(1)

    await page.evaluate("window.gap = 50")
    for name in ("6 of spades", "5 of spades"):
        await page.touchscreen.tap(*await middle(button(page, name)))
    await expect(picked).to_have_count(3)
    await page.keyboard.press("Enter")
    await expect(picked).to_have_count(2)
    await page.evaluate(THAW_SHIELD)

    await press(page, *map(card_name, HAND[2:]), "Seal the hand")
    await double_tap(button(page, "Turn it over"), button(page, "Check this round"), gap)
    await expect(headline(page)).to_contain_text("It is the")


async def test_a_double_tap_takes_one_hint_and_answers_one_row(devices, server):
    page = await phone(devices, server.url)
    guests = await company(page, server, "assistant")
    await start(guests["host"])
    await guests["audience"].do("choose", round=1, cards=HAND)
    await press(page, "Hint")
    hints = page.locator(".hints .working")
    await double_tap(button(page, "Another hint"), hints.nth(1))
    await expect(hints).to_have_count(2)

    await page.goto(f"{server.url}/practice?part=sound-check")
    await page.locator("button.primary").click()
    await press(page, "Start the sound check")
    undo = button(page, "Take back my last call")
    await double_tap(button(page, "2 of hearts"), undo)
    await undo.click()
    await expect(page.get_by_role("heading", name="Row 1.")).to_be_visible()


async def test_a_double_tap_passes_the_deck_once_and_answers_one_drill_and_names_one_card(devices, server):
    page = await phone(devices, server.url)
    await host(page, server.url)
    room = page.url.rsplit("/", 1)[1]
    for name, role in [("Bo", "assistant"), ("Cy", "audience"), ("Di", "audience"), ("Ed", "audience")]:
        await Guest.enter(server.ws, "join", room=room, name=name, role=role)
    await page.get_by_role("button", name="Start").click()
    await expect(headline(page)).to_contain_text("is picking")
    first = await headline(page).inner_text()
    await double_tap(button(page, "Pass the deck"), headline(page).filter(has_not_text=first))

    await page.goto(f"{server.url}/practice")
    await page.locator("button.primary").click()
    card = page.locator(".picker button:enabled").first
    await double_tap(card, button(page, "Next"))
    await double_tap(button(page, "Next"), card, gap=120)
    await expect(card).to_be_visible()
    await expect(page.locator(".mark")).to_contain_text("of 1 right")

    await page.goto(f"{server.url}/solo")
    await tap(page, ROW[:3])
    await double_tap(button(page, card_name(ROW[3])), page.locator("button.primary:enabled"))
    await double_tap(button(page, "Name my card"), page.locator(".seance"))
    await double_tap(button(page, "Again"), button(page, "Name my card"))
    await expect(page.locator(".picker [aria-pressed=true]")).to_have_count(0)


async def test_a_scripted_click_on_the_same_spot_waits_and_is_not_lost(page, server):
    await page.goto(server.url)
    await press(page, "Try it on me", "7 of spades", "7 of spades", "7 of spades")
    await expect(button(page, "7 of spades")).to_have_attribute("aria-pressed", "true")
