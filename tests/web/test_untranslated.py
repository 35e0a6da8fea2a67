"""No screen has text that did not come from the catalogue.

The pseudo-language is English with a zero-width space before each word. Playwright ignores those, so every tour
runs as it is, and a word without one came from somewhere else. To cover a new page, add it to `PAGES`.
"""

import pytest
from playwright.async_api import expect

from tests.web.browser import LAN_HOST
from tests.web.driver import button, press
from tests.web.pseudo import launch_with_languages
from tests.web.rehearsal import NAMES, Rehearsal
from tests.web.tour import tour
from trick import METHODS

pytestmark = pytest.mark.slow

PAGES = {
    "/learn": ["Teach me the trick", "Show me", "Next", "Show me", "Next"],
    "/learn?part=crib": ["Method: classic"],
    "/practice": [],
    "/practice?part=sound-check": ["Start the sound check"],
    "/solo": ["7 of spades", "queen of hearts", "8 of clubs", "3 of diamonds", "Name my card", "Again"],
    "/solo?method=kleber": [],
    "/perform": ["Show only the code"],
    "/why": ["Find them all", "Try 124"],
    "/worksheet": [],
}
"""Each address, and the buttons to press there in turn. They are opened in one tab."""

VERBATIM = {"Ada", "Bo", "Cy", "Di", "Max", "Opener", *NAMES.split(), *(method.name for method in METHODS)}
"""People's names, and names that are typed as they are in every language."""

_PAINTED = """
window.painted = []
const { fillText } = CanvasRenderingContext2D.prototype
CanvasRenderingContext2D.prototype.fillText = function (...given) {
  painted.push(given[0])
  return fillText.apply(this, given)
}"""
_STRAYS = r"""() => {
    const texts = [document.title, ...window.painted ?? []]
    // The build writes the first three from every catalogue, since they are shown when no words have come.
    const asItIs = "noscript, #too-old, #wordless, script, code, pre, .frames li, .language option[lang]"
    for (const element of document.querySelectorAll(`body *:not(:is(${asItIs}), :is(${asItIs}) *)`)) {
        for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data)
        for (const { name, value } of element.attributes)
            if (/^(aria-(label|.*description|valuetext)|title|alt|placeholder|data-name)$/.test(name))
                texts.push(value)
        for (const part of ["::before", "::after"])
            texts.push(/^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "")
    }
    const date = new Date().toLocaleDateString("en", { dateStyle: "long" })
    return texts.flatMap((text) => text
        .replace(date, "").replace("make run ", "")
        .replace(/\u200b[A-Za-z]+|\S*(:\/\/|:\d{4}|--)\S*|\b[0-9a-f]{8,}\b/g, " ")
        .match(/\p{L}[\p{L}-]*/gu)
        ?.filter((word) => /[a-z]/.test(word))
        .map((word) => [word, text.replaceAll("\u200b", "")]) ?? [])
}"""
"""Addresses, flags, hashes and codes in capitals are in no language, and dates come from `Intl`."""


@pytest.fixture
def marked(launch, tmp_path):
    return launch_with_languages(launch, tmp_path, {"en": lambda word: f"\u200b{word}"})


async def strays(page):
    return {text for word, text in await page.evaluate(_STRAYS) if word not in VERBATIM}


async def test_plain_rounds_and_their_panels(devices, marked):
    found = set()

    async def look(_, page):
        found.update(await strays(page))

    await tour(devices, f"http://{LAN_HOST}:{marked.port}", look)
    assert not found, "\n".join(sorted(found))


async def test_a_show_with_its_stage_script_and_souvenir(devices, marked):
    rehearsal = await Rehearsal.open(devices, marked, marked.url, guests=6)
    stage = await devices.open(f"{rehearsal.link}/stage")
    found = set()

    async def look(_):
        for page in stage, rehearsal.host, rehearsal.phone:
            found.update(await strays(page))

    await rehearsal.host.evaluate("window.print = () => { window.printed = true }")
    await press(rehearsal.host, "Print script")
    await rehearsal.host.wait_for_function("() => window.printed")
    await rehearsal.run(look)
    await rehearsal.phone.evaluate(f"() => {{{_PAINTED}}}")
    await press(rehearsal.phone, "Take home a picture")
    await rehearsal.phone.wait_for_function("() => painted.length")
    await look("souvenir")
    assert not found, "\n".join(sorted(found))


async def test_the_pages_outside_a_room(page, marked):
    found = set()
    for path, buttons in PAGES.items():
        await page.goto(f"http://{LAN_HOST}:{marked.port}{path}", wait_until="networkidle")
        for name in buttons:
            await expect(button(page, name), f"{name} at {path}").to_be_visible()
            found |= await strays(page)
            await press(page, name)
        await page.wait_for_load_state("networkidle")
        await expect(page.get_by_role("heading").first).to_be_attached()
        found |= await strays(page)
    assert not found, "\n".join(sorted(found))


async def test_english_that_is_written_into_the_page_is_found(page, marked):
    await page.goto(marked.url)
    await button(page, "Try it on me").evaluate(
        "button => { button.append('now'); button.title = `${button.firstChild.data}, Ada, please` }"
    )
    assert await strays(page) == {"now", "Try it on me, Ada, please"}
