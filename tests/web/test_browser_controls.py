"""Back, screen dimming, translation and dark modes do what people expect."""

from playwright.async_api import expect

from tests.harness.guest import trio
from tests.web.driver import button, enter, press, sheet

COUNT_WAKE_LOCKS = """
window.locks = []
navigator.wakeLock.request = async () => {
  const lock = new EventTarget()
  lock.release = () => lock.dispatchEvent(new Event("release")) && (lock.released = true)
  locks.push(lock)
  return lock
}
"""


async def test_back_closes_one_sheet_at_a_time_and_then_leaves(page, server):
    ada, _, _ = await trio(server.ws)
    await page.goto(server.url)
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await page.evaluate("window.sameDocument = true")
    await press(page, "Menu", "Earlier rounds")
    for still_open in (2, 1):
        await expect(page.locator("dialog[open]")).to_have_count(still_open)
        await page.go_back()
    await expect(sheet(page)).to_be_hidden()
    assert await page.evaluate("window.sameDocument")
    await press(page, "Menu", "Close", "Menu", "Close")
    await page.evaluate("history.back()")
    await expect(button(page, "Try it on me")).to_be_visible()


async def test_a_room_and_its_stage_stay_lit_and_keep_names_and_codes_as_they_are(page, server):
    ada, _, _ = await trio(server.ws)
    await page.add_init_script(COUNT_WAKE_LOCKS)
    await page.goto(f"{server.url}/r/{ada.room}/stage")
    await page.wait_for_function("() => locks.length === 1")
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await page.wait_for_function("() => locks.length === 1")
    await page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    await page.wait_for_function("() => locks.length === 2")
    for text in ("Ada", "Di", ada.room):
        await expect(page.get_by_text(text, exact=True).first).to_have_js_property("translate", False)
    await expect(page.locator("meta[name=darkreader-lock]")).to_be_attached()
    await ada.do("close")
    await page.wait_for_function("() => locks.length === 2 && locks[1].released")


async def test_a_forced_dark_mode_leaves_the_cards_as_they_are(devices, server):
    page = await devices.open(server.url, color_scheme="dark")
    await press(page, "Try it on me")
    card = button(page, "7 of spades")
    before = await card.screenshot()
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert await card.screenshot() == before
