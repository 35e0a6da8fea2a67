"""What a reader of the learning pages does and sees, for the browser's tests."""

from tests.web.browser import assert_accessible
from trick.deck import DECKS, card_name

_CODES = {card_name(card): card for deck in DECKS.values() for card in deck.cards}
_SMALL_TARGETS = """[...document.querySelectorAll("a, button, select, summary, input")]
    .filter((target) => target.checkVisibility())
    .map((target) => target.closest("label") ?? target)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML.slice(0, 120))"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def enter(page, url):
    await page.goto(url)
    await button(page, "Teach me the trick").click()


async def tap(within, cards):
    for card in cards.split():
        await button(within, card_name(card)).click()


async def cards_shown(within):
    """The cards by the names that a screen reader hears. One that lies face down is `None`."""
    cards = within.locator(".card[aria-label]")
    await cards.first.wait_for()
    return [_CODES.get(name) for name in await cards.evaluate_all("all => all.map(c => c.ariaLabel)")]


async def assert_usable(page):
    await assert_accessible(page)
    assert await page.evaluate(_SMALL_TARGETS) == []
