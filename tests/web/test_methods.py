"""Every method, played from the room's settings alone."""

import re

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.web.browser import assert_accessible
from tests.web.driver import Show, button, enter, give_name, headline, press, sheet, tap
from trick.deck import card_name
from trick.methods import METHODS


async def pick(page, cards):
    """Taps cards in the deck, turning to their page first where it has pages."""
    await expect(page.get_by_role("toolbar")).to_be_visible()
    for card in cards:
        if card.isdigit():
            await page.get_by_role("button", name=re.compile(f"^{(int(card) - 1) // 25 * 25 + 1}–")).click()
        await tap(page, [card])


async def lay(page, cards, down):
    await tap(page, cards)
    await press(page, *(f"Turn down {card_name(card)}" for card in down), "Show the row")


@pytest.mark.slow
@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
async def test_a_round_with_a_slip_a_hint_and_an_explanation(devices, server, method):
    ada = await devices.open(f"{server.url}/?pairs&method={method.name}")
    await give_name(ada, "Ada")
    link = await ada.get_by_role("textbox", name="Link for guests").input_value()
    bo = await enter(await devices.open(), f"{link}?role=assistant", "Bo")
    show = Show(link, ada, bo, await enter(await devices.open(), link, "Cy"))
    hand = method.deck.cards[5::11][: method.hand_size]
    row = method.encode(hand)
    await show.start()
    await pick(show.volunteer, hand)
    await assert_accessible(show.volunteer)
    hiding = ("Now hide one", card_name(row.hidden), f"Hide the {card_name(row.hidden)}")
    await press(show.volunteer, *(hiding if method.volunteer_hides else ["Seal the hand"]))

    slip = method.lay(hand, row.cards[::-1])
    await lay(bo, slip.cards, ())
    await expect(bo.get_by_role("alert")).to_have_text(method.why_wrong(slip))
    await assert_accessible(bo)
    await tap(bo, slip.cards)
    await lay(bo, row.cards, row.down)

    shown = ada.get_by_role("group", name="The row").get_by_role("img")
    await expect(shown).to_have_count(len(row.cards))
    names = [card_name(card) if card else "face-down card" for card in row.faces]
    assert await shown.evaluate_all("cards => cards.map(card => card.ariaLabel)") == names
    await press(ada, "Hint")
    await expect(sheet(ada)).to_contain_text("The receipt will show")
    await press(ada, "Show a hint", "Another hint", "Show the answer")
    await expect(sheet(ada)).to_contain_text(method.magician_working(row.faces)[2].text)
    await press(ada, "Close")
    await pick(ada, [row.hidden])
    await press(ada, f"Call the {card_name(row.hidden)}")
    await show.reveal(row.hidden)

    await press(show.volunteer, "Check this round")
    await expect(sheet(show.volunteer)).to_contain_text(re.compile("The seal holds.*up to step 3"))
    await press(ada, "Explain", "Explain it")
    for step in method.explanation(row):
        await expect(bo.get_by_text(step.text)).to_be_visible()
        await expect(bo.locator(".picture")).to_have_count(len(step.pictures))
        await assert_accessible(bo)
        await button(bo, "Next step").or_(button(bo, "Take it down")).click()
    await expect(ada.get_by_text("Thank you. You were very easy to read.")).to_be_visible()
    await press(bo, "Swap seats")
    await expect(bo.get_by_text("You are the magician in the next round.")).to_be_visible()
    await expect(button(bo, "What I was sent")).to_have_count(0)


async def test_a_pair_practises_with_a_bot_volunteer_and_swaps(page, server):
    await page.goto(server.url)
    await page.get_by_role("link", name="Practise in pairs").click()
    await give_name(page, "Ada")
    link = await page.get_by_role("textbox", name="Link for your assistant").input_value()
    room = re.fullmatch(r".*/r/(\w+)\?role=assistant#secret=\w+", link)[1]
    bo = await Guest.enter(server.ws, "join", room=room, name="Bo", role="assistant")
    await press(page, "Start the show")
    row = METHODS[0].encode((await bo.reach("arranging"))["hand"])
    await bo.do("show", round=1, cards=row.cards)
    await tap(page, [row.hidden])
    await press(page, f"Call the {card_name(row.hidden)}", "Turn it over", "Swap seats", "Next round")
    await expect(headline(page)).to_have_text("Lay out four cards")
