"""A pair with a code, a title and lines of their own."""

import re

from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.web.browser import LAPTOP, SMALL_PHONE
from tests.web.driver import HAND, button, enter, give_name, headline, host, press, sheet, tap
from trick.deck import card_name

STRAYS = """(cards) => cards.filter((card) => {
  const [own, room] = [card, card.closest(".felt, .scene")].map((each) => each.getBoundingClientRect());
  return own.left < room.left - 1 || own.right > Math.min(room.right, innerWidth) + 1;
}).map((card) => card.ariaLabel)"""


async def partners(server, link):
    room = link.rpartition("/")[2]
    bo = await Guest.enter(server.ws, "join", room=room, name="Bo", role="magician")
    return bo, await Guest.enter(server.ws, "join", room=room, name="Cy")


async def test_two_refusals_offer_own_which_takes_any_row_and_the_stage_gives_the_call_in_beats(
    devices, server
):
    ada = await devices.open()
    link = await host(ada, server.url, part="Assistant")
    bo, cy = await partners(server, link)
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    await press(ada, "Start the show")
    await cy.reach("choosing")
    await cy.do("choose", round=1, cards=HAND)
    await tap(ada, HAND[:4])
    await press(ada, "Show the row")
    await expect(ada.locator("form .problem")).to_be_visible()
    await expect(button(ada, "Use a code of our own")).to_be_hidden()
    await press(ada, "Show the row", "Use a code of our own", "Call it off and change", "Host panel")
    await ada.get_by_text("The method (this gives").click()
    await expect(ada.get_by_role("checkbox", name="A code of our own")).to_be_checked()
    await ada.get_by_label("Cards in the hand").select_option("4")
    await expect(ada.get_by_text("Your method: own,hand=4")).to_be_attached()
    await ada.get_by_label("Cards may lie face down").check()
    await press(ada, "Close", "Start the show")
    await cy.until(lambda: cy.state["round"] == 2)
    await cy.do("choose", round=2, cards=HAND[:4])
    await tap(ada, HAND[:3])
    await expect(button(ada, "Hint").or_(button(ada, "I don't know the trick yet"))).to_have_count(0)
    await ada.get_by_role("button", name=re.compile("^Turn down")).first.click()
    await press(ada, "Show the row")
    await expect(sheet(ada)).to_contain_text("You show XX, 7S, 8C and hide QH")
    await press(ada, "Yes, show it")
    assert (await bo.reach("guessing"))["row"] == [None, "7S", "8C"]

    await bo.do("call", round=2, card="QH")
    await expect(stage.locator(".beats > *")).to_have_text(["Red"])
    await expect(stage.locator(".cue")).to_be_hidden()
    await expect(stage.locator(".beats > *")).to_have_text(["Red", "Hearts", "Queen"])
    await expect(headline(stage)).to_have_text("Bo calls the queen of hearts")


async def test_a_hand_of_six_stays_on_the_felt_of_a_small_phone_and_of_the_stage(devices, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician", method="own,hand=6")
    cy = await Guest.enter(server.ws, "join", room=ada.room, name="Cy")
    link, hand = f"{server.url}/r/{ada.room}", [*HAND, "2H"]
    bo = await enter(await devices.open(viewport=SMALL_PHONE), f"{link}?role=assistant", "Bo")
    di = await enter(await devices.open(viewport=SMALL_PHONE), link, "Di")
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)

    async def all_fit(page, cards):
        await expect(page.locator(cards).first).to_be_visible()
        assert await page.locator(".scene .card:visible").evaluate_all(STRAYS) == []

    await ada.do("start", volunteer=cy.id)
    await cy.do("choose", round=1, cards=hand)
    for page, cards in (bo, ".arranger"), (di, ".held"), (stage, ".held"):
        await all_fit(page, cards)
    await tap(bo, HAND)
    await all_fit(bo, ".arranger")
    await press(bo, "Show the row", "Yes, show it")
    for page in bo, di, stage:
        await all_fit(page, ".row")
    await ada.do("call", round=1, card="2H")
    for page in di, stage:
        await all_fit(page, ".slip")


async def test_a_title_and_a_rewritten_line_are_there_for_the_next_show(devices, server):
    ada = await devices.open(viewport=LAPTOP)
    await partners(server, await host(ada, server.url, part="Assistant", programme="Short"))
    await press(ada, "Title and lines")
    await ada.get_by_label("Title for the stage").fill("Left unsaved")
    await ada.get_by_label("The line for now").click()
    await expect(ada.get_by_text("The stage shows: Left unsaved")).to_be_visible()
    await ada.get_by_label("Title for the stage").fill("The Great <b>Bo")
    await ada.keyboard.press("Enter")
    await expect(ada.get_by_text("The stage shows: The Great <b>Bo")).to_be_visible()
    await ada.get_by_label("The line for now").fill("<i>Behold {magician} and {{call}}!")

    again = await ada.context.new_page()
    await again.goto(f"{server.url}/?host")
    await again.get_by_role("radio", name="Assistant").check()
    await give_name(again, "Ada")
    await press(again, "Use this programme")
    link = await again.get_by_role("textbox", name="Link for guests").input_value()
    await partners(server, link)
    await expect(again.locator(".script q")).to_have_text("<i>Behold Bo and {{call}}!")
    await again.evaluate("dispatchEvent(new Event('beforeprint'))")
    await expect(again.locator(".printed")).to_contain_text("<i>Behold Bo and {{call}}!")
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    await expect(stage.locator(".show-title")).to_have_text("The Great <b>Bo")


async def test_a_sound_check_that_finds_no_convention_leads_to_a_room_in_own(page, server):
    await page.goto(f"{server.url}/practice?part=sound-check")
    await press(page, "Teach me the trick")
    await page.locator(".drill .primary").click()
    offer, typed = page.get_by_role("link", name="Use a code of our own"), page.locator(".typed input")
    await expect(typed).to_be_visible()
    while not await offer.count():
        asked = await typed.element_handle()
        shown = await page.locator(".asked .card").evaluate_all("(all) => all.map((card) => card.ariaLabel)")
        await typed.fill(next(card for card in HAND if card_name(card) not in shown))
        await typed.press("Enter")
        await asked.wait_for_element_state("hidden")
    await offer.click()
    await give_name(page, "Ada")
    await expect(page.get_by_text("Your method: own")).to_be_attached()
    await expect(sheet(page).get_by_role("radio", name=re.compile("^Short"))).to_be_checked()
