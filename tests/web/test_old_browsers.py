"""Chromium posing as the oldest supported browsers, and as older ones."""

import re

import pytest
from playwright.async_api import expect

from tests.web import reader
from tests.web.company import company, start
from tests.web.driver import HAND, HIDDEN, ROW, button, headline, picture_of, press, sheet, tap
from tests.web.sources import bundle, launch_with_bundle

AS_IOS_15 = """
for (const [owner, names] of [
  [window, "BroadcastChannel structuredClone reportError requestIdleCallback OffscreenCanvas HTMLDialogElement"],
  [AbortSignal, "timeout any"],
  [AbortSignal.prototype, "reason throwIfAborted"],
  [Object, "hasOwn groupBy"],
  [Promise, "withResolvers"],
  [URL, "canParse parse"],
  [Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with"],
  [String.prototype, "at"],
  [Crypto.prototype, "randomUUID"],
  [Navigator.prototype, "wakeLock locks userActivation vibrate share canShare"],
  [Element.prototype, "checkVisibility requestFullscreen"],
  [HTMLElement.prototype, "inert showPopover"],
  [HTMLFormElement.prototype, "requestSubmit"],
  [HTMLDialogElement.prototype, "open show showModal close returnValue"],
  [CanvasRenderingContext2D.prototype, "roundRect"],
])
  for (const name of names.split(" ")) delete owner[name]
"""
AS_OLDER = "delete AbortSignal.prototype.throwIfAborted; CSS.supports = () => false; delete Intl.Locale"
TOO_OLD = "This browser is too old for Fifth Card"


async def test_a_round_plays_and_sheets_work_without_the_newer_apis(server, page):
    await page.add_init_script(AS_IOS_15)
    guests = await company(page, server, "audience")
    await expect(page.get_by_text(TOO_OLD)).to_be_hidden()

    await press(page, "Menu")
    await expect(sheet(page)).to_have_class(re.compile("imitation"))
    await expect(button(sheet(page), "Close")).to_be_in_viewport()
    await page.keyboard.press("Tab")
    await expect(button(sheet(page), "Close")).to_be_focused()
    await page.keyboard.press("Shift+Tab")
    assert await sheet(page).evaluate("(sheet) => sheet.contains(document.activeElement)")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(button(page, "Menu")).to_be_focused()
    await press(page, "Menu")
    await page.locator(".imitation-backdrop").click(position={"x": 5, "y": 5})
    await expect(page.locator("dialog, .imitation-backdrop")).to_have_count(0)

    await start(guests["host"])
    await tap(page, HAND)
    await press(page, "Seal the hand")
    await guests["assistant"].reach("arranging")
    await guests["assistant"].do("show", round=1, cards=ROW)
    await guests["magician"].do("call", round=1, card=HIDDEN)
    await press(page, "Turn it over")
    await expect(headline(page)).to_have_text("It is the king of spades!")
    await expect(picture_of(page, HIDDEN)).to_be_visible()


async def test_the_lesson_loads_without_the_newer_apis(server, page):
    await page.add_init_script(AS_IOS_15)
    await reader.enter(page, f"{server.url}/learn")
    await expect(button(page, "Show me")).to_be_visible()
    await page.locator(".learn-method").click()
    await sheet(page).get_by_role("radio", name=re.compile("^four")).check()
    await press(page, "Done")
    await expect(page).to_have_url(re.compile("method=four"))


async def test_an_older_browser_is_told_so_in_its_own_language(devices, launch, tmp_path):
    files = bundle()
    sentences = f'<p lang="en">{TOO_OLD}</p><p lang="ar" dir="rtl">قديم</p><p lang="pt-BR">Antigo</p>'
    files["index.html"] = re.sub(r'(id="too-old".*?>).*?(</div>)', rf"\1{sentences}\2", files["index.html"])
    # A browser that knows no modules ignores the script, as it does one of any other unknown type.
    files["index.html"] = files["index.html"].replace('type="module"', 'type="unknown"')
    server = launch_with_bundle(launch, tmp_path, files)
    for locale, sentence in {"ar-EG": "قديم", "pt-PT": "Antigo", "fi": TOO_OLD}.items():
        page = await devices.open(locale=locale)
        await page.add_init_script(AS_OLDER)
        await page.goto(server.url)
        await expect(page.get_by_role("alert")).to_have_text(sentence)


@pytest.mark.parametrize(
    ("answer", "sentence"),
    [
        (lambda route: route.fulfill(content_type="text/javascript", body="newer @ syntax"), TOO_OLD),
        (lambda route: route.abort(), "This page did not all arrive"),
    ],
    ids=["unreadable", "lost"],
)
async def test_a_script_that_cannot_run_leaves_a_sentence(server, devices, page, answer, sentence):
    await page.route("**/web/*.js", answer)
    await page.goto(server.url)
    await expect(page.get_by_role("alert")).to_contain_text(sentence)
    # The browser reports the unreadable script too.
    devices.faults[:] = [fault for fault in devices.faults if "token" not in fault]
