"""Someone who has never heard of the trick, and does what the guide on their screen says. They know no code."""

import re

from playwright.async_api import expect

from tests.web.driver import button, tap
from trick.deck import STANDARD, card_name

CODES = {card_name(card): card for card in STANDARD.cards}
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
FITS = """() => document.documentElement.scrollHeight <= innerHeight
    && document.documentElement.scrollWidth <= innerWidth
    && [...document.querySelectorAll(".guide button")]
        .every((each) => Math.min(each.offsetWidth, each.offsetHeight) >= 44)"""
_SEEN = """(guide) => {
  const all = (selector, read) => [...guide.querySelectorAll(selector)].map(read);
  const name = (card) => card.getAttribute("aria-label");
  return {
    question: guide.querySelector("h2").textContent,
    cards: all(".guide-board .card[aria-label]", name),
    labels: all(".guide-cards small, .picture-cards .figure-label", (each) => each.textContent),
    table: all(".picture-orders .figure-label, .guide-choices button", (each) => each.textContent),
  };
}"""


def question(page):
    return page.locator(".guide h2")


async def answer_on(page):
    """The buttons that answer the question, by their names."""
    seen = await page.locator(".guide").evaluate(_SEEN)
    text, cards, labels = seen["question"], [CODES[name] for name in seen["cards"]], seen["labels"]
    named = re.findall(r"\b(?:10|[2-9AJQK])[CDHS]\b", text)

    def steps(start, end):
        return (cards.index(end) - cards.index(start)) % len(cards)

    if "which suit is that" in text.lower():
        return [next(name for name, suit in SUITS.items() if suit == cards[0][-1])]
    if text.startswith("How many steps"):
        return [str(steps(*named))]
    if "Which number" in text:
        return [next(line for line in seen["table"] if _heights(line) == labels)]
    if "same suit" in text:
        picked = next((a, b) for a in cards for b in cards if a != b and a[-1] == b[-1])
    elif "after the other" in text:
        picked = [named[1] if steps(*named) <= 6 else named[0]]
    elif "low to high" in text:
        suits = [SUITS[name] for name in re.findall("|".join(SUITS), text)] or [*SUITS.values()]
        picked = sorted(cards, key=lambda card: (RANKS.index(card[:-1]), suits.index(card[-1])))
    elif text.startswith("Lay"):
        line = next(line for line in seen["table"] if line[0] == text[-2])
        picked = [named[0], *(cards[labels.index(height)] for height in _heights(line))]
    else:
        count = int(re.match(r"Count on (\d)", text)[1])
        picked = [cards[(cards.index(named[0]) + count) % len(cards)]]
    return [card_name(card) for card in picked]


async def answer(page):
    """Answers one question, and waits for whatever follows it. Gives the number of taps."""
    await expect(question(page)).to_be_visible()
    asked, names = await question(page).element_handle(), await answer_on(page)
    assert await page.evaluate(FITS), await asked.text_content()
    for name in names:
        await button(page.locator(".guide-board"), name).click()
    await asked.wait_for_element_state("hidden")
    return len(names)


async def assist(page, questions=5):
    return sum([await answer(page) for _ in range(questions)])


async def divine(page, questions=4, finish="Call"):
    taps = await assist(page, questions)
    await page.get_by_role("button", name=re.compile(f"^{finish} the ")).click()
    return taps + 1


async def sort_backwards(page):
    await tap(page, [CODES[name] for name in reversed(await answer_on(page))])


def _heights(line):
    return re.findall("low|middle|high", line)
