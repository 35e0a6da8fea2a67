"""Plays the show in a browser as people would, by the words on the screen. It needs only a base URL."""

import re
from dataclasses import dataclass

from playwright.async_api import Page, expect

from tests.web.browser import LAPTOP
from trick.deck import card_name

HAND = ("3D", "7S", "8C", "QH", "KS")
ROW = ("7S", "QH", "8C", "3D")
HIDDEN = "KS"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def cue_button(page):
    """The one button that moves a programme on."""
    return page.locator("button[aria-keyshortcuts=Space]")


def picture_of(within, card):
    return within.get_by_role("img", name=card_name(card), exact=True)


def headline(page):
    return page.get_by_role("heading", level=1)


def sheet(page):
    """The topmost dialog."""
    return page.get_by_role("dialog").last


async def press(within, *names):
    for name in names:
        await button(within, name).click()


async def tap(within, cards):
    await press(within, *map(card_name, cards))


async def give_name(page, name):
    await page.get_by_label("Your name").fill(name)
    await page.keyboard.press("Enter")


async def enter(page, link, name):
    await page.goto(link)
    await give_name(page, name)
    await expect(button(page, "Menu")).to_be_visible()
    return page


async def host(page, base, name="Ada", part="Magician", programme="Plain rounds"):
    """Opens a room from the front page, and returns its link."""
    await page.goto(base.rstrip("/") + "/")
    await page.get_by_role("link", name="Host a show").click()
    await page.get_by_role("radio", name=part).check()
    await give_name(page, name)
    await choose_programme(page, programme)
    return await page.get_by_role("textbox", name="Link for guests").input_value()


async def find_programme(page, name):
    """All but the recommended one are behind "More"."""
    more = sheet(page).locator("details")
    if await more.get_attribute("open") is None:
        await more.locator("summary").click()
    await sheet(page).get_by_role("radio", name=re.compile(f"^{name}")).check()


async def choose_programme(page, name):
    await find_programme(page, name)
    await press(page, "Use this programme")


@dataclass
class Show:
    link: str
    magician: Page
    assistant: Page
    volunteer: Page
    stage: Page | None = None

    @classmethod
    async def open(cls, devices, base, stage=False, **options):
        """Ada hosts as the magician, Bo assists and Cy volunteers, each on a device of their own."""
        magician = await devices.open(**options)
        link = await host(magician, base)
        partner = await magician.get_by_role("textbox", name="Link for your assistant").input_value()
        assistant = await enter(await devices.open(**options), partner, "Bo")
        volunteer = await enter(await devices.open(**options), link, "Cy")
        screen = await devices.open(f"{link}/stage", **options | {"viewport": LAPTOP}) if stage else None
        return cls(link, magician, assistant, volunteer, screen)

    @property
    def screens(self):
        return [page for page in (self.magician, self.assistant, self.volunteer, self.stage) if page]

    async def start(self):
        await button(self.magician, "Start the show").or_(button(self.magician, "Next round")).click()

    async def choose(self, hand=HAND):
        await tap(self.volunteer, hand)
        await press(self.volunteer, "Seal the hand")

    async def arrange(self, row=ROW):
        await tap(self.assistant, row)
        await press(self.assistant, "Show the row")

    async def call(self, card=HIDDEN):
        await tap(self.magician, [card])
        await press(self.magician, f"Call the {card_name(card)}")

    async def reveal(self, hidden=HIDDEN):
        await press(self.volunteer, "Turn it over")
        for page in self.screens:
            await expect(picture_of(page, hidden)).to_be_visible()

    async def play_round(self):
        for step in (self.start, self.choose, self.arrange, self.call, self.reveal):
            await step()
        for page in self.screens:
            await expect(headline(page)).to_have_text("It is the king of spades!")
