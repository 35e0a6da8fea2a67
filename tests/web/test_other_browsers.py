"""An act in Firefox and in WebKit, on a phone's page and on the stage. Screenshots are left in `tmp_path`."""

import base64
from functools import partial

import pytest

from tests.harness.guest import Guest
from tests.harness.waiting import eventually
from tests.web import webdriver
from tests.web.browser import LAPTOP, PHONE
from tests.web.driver import HAND, HIDDEN, ROW
from trick.deck import card_name

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

SHOWS = "(selector) => !!document.querySelector(selector)"
SAYS = "(words) => document.body.innerText.includes(words)"
CARDS = """() => [...document.querySelectorAll("main .card:not(.picker *)")]
    .filter((card) => card.offsetParent)
    .map((card) => [card.parentElement.className, card.offsetWidth, card.offsetHeight])"""
SETTLE = """async () => {
    const brief = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 5000)
    await Promise.allSettled(brief.map(({ finished }) => finished))
    await new Promise(requestAnimationFrame)
    return [innerWidth, document.documentElement.scrollWidth, window.faults]
}"""
UNPAINTED = """async (png) => {
    const shot = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]))
    const size = { width: shot.width, height: shot.height }
    const pen = Object.assign(document.createElement("canvas"), size).getContext("2d")
    pen.drawImage(shot, 0, 0)
    return [...document.querySelectorAll(".table :is(.held, .row, .turning) .card")].filter((card) => {
        const { left, top, width, height } = card.getBoundingClientRect()
        const [red, green, blue] = pen.getImageData(left + width * 0.3, top + height / 2, 1, 1).data
        return green > red + 15 && green > blue + 5
    }).map((card) => card.ariaLabel)
}"""
"""The cards through which a screenshot shows the green of the felt."""
NOTE_FAULTS = """() => {
    window.faults = []
    addEventListener("error", ({ message }) => faults.push(message))
    addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`))
    addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective))
}"""


def button(name):
    return f'//button[not(@disabled)][@aria-label="{name}" or normalize-space()="{name}"]'


async def painted(window, shot):
    """A screenshot can be of a frame from before the deal, so this is waited for."""
    await window.screenshot(shot)
    return await window.evaluate(UNPAINTED, base64.b64encode(shot.read_bytes()).decode()) == []


@pytest.mark.parametrize("engine", [webdriver.firefox, webdriver.webkit])
async def test_an_act_plays_and_its_cards_keep_their_shape(engine, server, tmp_path):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician", programme=["opener"])
    bo = await Guest.enter(server.ws, "join", room=ada.room, name="Bo", role="assistant")
    link = f"{server.url}/r/{ada.room}"
    async with engine(tmp_path / "phone", PHONE) as phone, engine(tmp_path / "stage", LAPTOP) as stage:

        async def look(moment, least_cards=0):
            """Both screens reach the moment: every card painted and 5 by 7, nothing off the side, no error."""
            for name, window, size in (("phone", phone, PHONE), ("stage", stage, LAPTOP)):
                await window.until(SHOWS, f"[data-moment={moment}]")
                await window.until(f"(least) => ({CARDS})().length >= least", least_cards)
                width, scroll_width, faults = await window.evaluate(SETTLE)
                await eventually(
                    partial(painted, window, tmp_path / f"{name}-{moment}.png"), f"cards on the {name}"
                )
                assert (width, faults) == (size["width"], [])
                assert scroll_width <= width
                cards = await window.evaluate(CARDS)
                assert [(at, w, h) for at, w, h in cards if w < 16 or abs(h - w * 7 / 5) > 2] == [], name

        async def go_on():
            await ada.do("next", step=ada.state["show"]["step"])

        for window, url in ((phone, link), (stage, f"{link}/stage")):
            await window.goto(url)
            await window.evaluate(NOTE_FAULTS)
        await phone.type("//form//input", "Cy\ue007")
        await look("doors")
        assert not await phone.evaluate(SAYS, "too old")
        await phone.click(button("Menu"))
        await phone.click(f"//dialog[@open]{button('Close')}")
        await go_on()
        await look("title")
        await go_on()
        for card in HAND:
            await phone.click(button(card_name(card)))
        await look("choosing")
        await phone.click(button("Seal the hand"))
        await bo.reach("arranging")
        await look("arranging", 5)
        await bo.do("show", round=1, cards=ROW)
        await look("guessing", 5)
        await ada.do("call", round=1, card=HIDDEN)
        await look("called", 5)
        await phone.click(button("Turn it over"))
        for window in (phone, stage):
            await window.until(SAYS, "It is the king of spades!")
        await look("revealed", 5)
        await go_on()
        await look("curtain")
    for performer in (ada, bo):
        await performer.vanish()
