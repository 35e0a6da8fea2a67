"""Why it works, and the worksheet: their figures are held to `trick` and to plain counting."""

import re
from math import factorial, perm

from playwright.async_api import expect

from tests.web.browser import assert_accessible
from tests.web.driver import button, give_name, headline
from tests.web.sources import bundle
from tests.web.troupe import Troupe
from trick import parse_method
from trick.deck import STANDARD, card_name
from trick.words import CATALOGUE

CLASSIC, KLEBER = parse_method("classic"), parse_method("kleber")
BY_NAME = {card_name(card): card for card in STANDARD.cards}


async def cards_in(within):
    names = await within.get_by_role("img").evaluate_all(
        "all => all.map(card => card.getAttribute('aria-label'))"
    )
    return [BY_NAME[name] for name in names]


async def test_each_picture_is_changed_from_the_keyboard(page, server):
    await page.goto(f"{server.url}/why")
    steps = page.get_by_role("region")
    await expect(steps).to_have_count(8)
    puzzle, suits, clock, orders, together, limit, reached, any_hand = await steps.all()

    await button(puzzle, "8 of clubs").press("Enter")
    await page.keyboard.press("Enter")
    await expect(puzzle).to_contain_text("You have found 3 orders of the 24.")
    await button(puzzle, "Find them all").press("Enter")
    await expect(puzzle.locator(".lit")).to_have_count(24)

    for suit in ("club", "diamond", "heart", "spade"):
        await button(suits, f"Deal a {suit}").press("Enter")
    await expect(suits).to_contain_text("Every hole is taken")
    await page.keyboard.press("Enter")
    await expect(suits.get_by_role("status")).to_have_text(re.compile(r"\w+S and \w+S share a suit"))

    # It starts as the `secret` act ends.
    why = CLASSIC.why()
    for step, name in [(suits, "suits"), (clock, "clock"), (orders, "orders")]:
        assert CATALOGUE[f"trick.classic.reason.{name}"] in why.text
        await expect(step).to_contain_text(CATALOGUE[f"trick.classic.reason.{name}"])
    dial, table = why.pictures
    assert await cards_in(clock.locator(".marked")) == [each.cards[0] for each in dial.figures if each.marked]
    assert await cards_in(orders.get_by_role("list")) == [
        card for each in table.figures for card in each.cards
    ]

    await clock.get_by_role("slider", name="The other card").press("ArrowRight")
    await expect(clock).to_contain_text(
        "From 4S to 10S is 6 steps, and the trip back takes 7. Show 4S and hide 10S."
    )
    await button(orders, "queen of hearts").press("Enter")
    await expect(orders).to_contain_text("They lie high-low-middle, which means 5.")

    await button(together, "Deal another hand").press("Enter")
    await expect(together.get_by_role("img", name="face-down card")).to_be_visible()
    await page.keyboard.press("Enter")
    *row, hidden = await cards_in(together)
    assert CLASSIC.decode(row) == hidden

    await expect(limit).to_contain_text("Hands of five: 2,598,960")
    await button(limit, "Try 124").press("Enter")
    await expect(limit).to_contain_text("exactly one row for each hand")
    await limit.get_by_role("slider").press("ArrowRight")
    await expect(limit).to_contain_text("Unseen cards: 121. There are more hands than rows")
    await button(reached, "Deal another hand").press("Enter")
    await expect(reached.locator(".lit")).to_have_count(24)
    await any_hand.get_by_role("slider").press("End")
    await expect(any_hand.get_by_role("status")).to_contain_text("the largest deck is 40,327")
    await page.set_viewport_size({"width": 260, "height": 640})
    await assert_accessible(page)


async def test_the_worksheet_is_one_page_and_its_answers_another(page, server):
    async def pages():
        return [
            len(re.findall(rb"/Type\s*/Page\b", await page.pdf(format=paper))) for paper in ("A4", "Letter")
        ]

    await page.goto(f"{server.url}/why")
    await page.get_by_role("link", name="Worksheet").click()
    await expect(page.get_by_role("article")).to_have_count(1)
    assert await pages() == [1, 1]
    await page.get_by_role("checkbox").check()
    assert await pages() == [2, 2]

    questions, answers = await page.get_by_role("article").all()
    given = [await cards_in(each) for each in await questions.locator(".exercise").all()]
    answered = [await cards_in(each) for each in await answers.locator(".exercise").all()]
    assert [*map(len, given)] == [4, 4, 4, 5, 5]
    assert answered[:3] == [[*row, CLASSIC.decode(row)] for row in given[:3]]
    assert answered[3:] == [[*hand, *row.cards] for hand in given[3:] for row in CLASSIC.rows(hand)]
    for figure in [
        f"= {factorial(3)}.",
        f"= {factorial(4)}. There are {len(STANDARD.cards) - 4} other cards",
        "you need 9,",
        f"takes {CLASSIC.steps('3S', 'JS')}, and the second {CLASSIC.steps('JS', '3S')}.",
        f"= {perm(5, 4)} ways. With the 4 on the table, the deck can have {len(KLEBER.deck.cards)}.",
        "= 27.",
    ]:
        await expect(answers).to_contain_text(figure)
    await page.set_viewport_size({"width": 260, "height": 640})
    await assert_accessible(page)


async def test_the_secret_act_ends_with_the_way_there(page, server):
    troupe = await Troupe.open(server.ws, programme=["secret"])
    await page.goto(f"{server.url}/r/{troupe.ada.room}")
    await give_name(page, "Cy")
    link = page.get_by_role("link", name="Play with the mathematics")
    async for stop in troupe.scenes():
        if stop == "secret-secret-6":
            await expect(page.get_by_text("Step 6 of 7")).to_be_visible()
            await expect(link).to_have_count(0)
        if stop == "secret-secret-7":
            break
    await expect(page.get_by_text("That is the pigeonhole principle.")).to_be_visible()
    async with page.context.expect_page() as opened:
        await link.click()
    await expect(headline(await opened.value)).to_have_text("Why it works")


def test_only_those_who_ask_are_sent_the_reason():
    telling = [name for name, text in bundle().items() if "pigeonhole principle" in text]
    assert {re.split(r"[.-]", name)[-3] for name in telling} - {"learn"} == {"secret", "why"}
