"""A reload or a closed sheet loses nothing that was picked, typed or witnessed, and a bad receipt is loud."""

import json
from functools import partial

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.harness.waiting import eventually
from tests.web.browser import LAPTOP
from tests.web.company import company, member_id, start
from tests.web.driver import HAND, ROW, button, enter, headline, press, sheet, tap
from tests.web.reader import cards_shown

STORED = "JSON.stringify([{...sessionStorage}, {...localStorage}])"


async def test_a_volunteer_keeps_picks_and_text_until_the_turn_ends(page, server):
    guests = await company(page, server, "audience")
    await start(guests["host"])
    picked = page.locator(".picker [aria-pressed=true]")
    await tap(page, HAND[:3])
    await press(page, "Type them")
    await page.get_by_label("Your cards").fill("ace of spaeds")
    await page.keyboard.press("Enter")
    await expect(sheet(page).get_by_role("alert")).to_be_visible()
    await page.keyboard.type(", 2h")
    await expect(sheet(page).get_by_role("alert")).to_be_hidden()
    behind = await page.locator(".picker .card").first.bounding_box()
    await page.mouse.click(behind["x"] + 9, behind["y"] + 9)
    await expect(sheet(page)).to_be_hidden()
    await page.reload()
    await expect(picked).to_have_count(3)
    await press(page, "Type them")
    await expect(page.get_by_label("Your cards")).to_have_value("ace of spaeds, 2h")
    assert "8C" in await page.evaluate(STORED)

    await guests["host"].do("cancel", round=1)
    await expect(page.locator(".picker")).to_be_hidden()
    assert "8C" not in await page.evaluate(STORED)
    await start(guests["host"])
    await expect(button(page, "Pick 5 more")).to_be_visible()


async def test_an_assistant_keeps_the_row_and_its_error_goes_when_it_is_corrected(page, server):
    guests = await company(page, server, "assistant")
    await start(guests["host"])
    await guests["audience"].do("choose", round=1, cards=HAND)
    await tap(page, ROW[::-1])
    await page.reload()
    await press(page, "Show the row")
    await expect(page.get_by_text("The magician would read")).to_be_visible()
    await tap(page, ROW[:1])
    await expect(page.get_by_text("The magician would read")).to_be_hidden()
    await guests["host"].do("cancel", round=1)
    await expect(page.locator(".arranger")).to_be_hidden()
    assert "8C" not in await page.evaluate(STORED)


async def test_a_learner_keeps_half_made_answers_in_the_lesson_and_the_drills(page, server):
    pressed = page.locator(".card[aria-pressed=true]")
    laid = page.locator(".arranger-row button.card")

    async def kept(cards, count):
        await expect(cards).to_have_count(count)
        await page.reload()
        await expect(cards).to_have_count(count)

    await page.goto(f"{server.url}/learn")
    await press(page, "Teach me the trick")
    await expect(button(page, "Show me")).to_be_visible()
    await press(page, "Pick your own hand")
    await tap(page.locator(".picker"), ["2H", "4H"])
    await kept(pressed, 2)
    await expect(button(page, "Show me")).to_be_visible()
    await tap(page.locator(".picker"), ["JS", "AS", "9D"])
    await page.wait_for_function("document.activeElement.tagName === 'H2'")
    await tap(page, ["AS"])
    await kept(pressed, 1)
    await tap(page, ["JS"])
    await kept(button(page, "Next"), 1)
    await press(page, "Next", "Show me", "Next", "Show me", "Next")
    await tap(page, ["JS", "2H"])
    await kept(laid, 2)

    await page.goto(f"{server.url}/practice?drill=assistant")
    hand = await cards_shown(page.locator(".arranger-hand"))
    await tap(page, hand[:2])
    await kept(laid, 2)
    assert await cards_shown(page.locator(".arranger-hand")) == hand[2:]
    await tap(page, hand[2:4])
    await press(page, "Show this row", "Next")
    await expect(page.locator(".arranger-hand button")).to_have_count(5)
    await press(page, "Magician")
    await page.get_by_label("Or type it").fill("queen of")
    await page.reload()
    await expect(page.get_by_label("Or type it")).to_have_value("queen of")


async def test_the_front_page_keeps_a_code_and_a_part_and_a_guesser_keeps_a_suit(page, server):
    await page.goto(server.url)
    await page.get_by_label("Room code").fill("KXQ")
    await page.reload()
    await expect(page.get_by_label("Room code")).to_have_value("KXQ")
    await page.goto(f"{server.url}/?host&method=twist")
    await page.get_by_role("radio").last.check()
    await page.get_by_role("checkbox").uncheck()
    await page.reload()
    await expect(page.get_by_role("radio").last).to_be_checked()
    await expect(page.get_by_role("checkbox")).not_to_be_checked()

    bots = ["magician", "assistant"]
    host = await Guest.enter(server.ws, "create", name="Di", role="audience", bots=bots, programme=["crack"])
    await enter(page, f"{server.url}/r/{host.room}", "Di")
    await expect(page.locator(".stub h2")).to_have_text("Di (2)")
    for _ in range(2):
        step = host.state["show"]["step"]
        await host.do("next", step=step)
        await host.until(lambda step=step: host.state["show"]["step"] > step)
    await press(page, "Hearts")
    await page.reload()
    await expect(button(page, "Hearts")).to_have_attribute("aria-pressed", "true")
    await expect(button(page, "ace of hearts")).to_be_visible()


async def test_a_magician_keeps_what_was_witnessed_and_it_holds_no_other_round(page, server):
    guests = await company(page, server, "magician")
    for number in (1, 2):
        await start(guests["host"])
        await guests["audience"].do("choose", round=number, cards=HAND)
        await guests["assistant"].do("show", round=number, cards=ROW)
        await tap(page, ["KS"])
        if number == 2:
            await press(page, "Menu", "Earlier rounds")
            await expect(sheet(page)).to_contain_text("Round 1")
            await page.reload()
        await press(page, "Call the king of spades", "Turn it over")
        await expect(headline(page)).to_contain_text("It is the king")
    await page.reload()
    await press(page, "Check this round")
    await expect(sheet(page)).to_contain_text("fixed before")
    await press(page, "Close", "What I was sent")
    frames = [json.loads(text) for text in await sheet(page).locator("code").all_text_contents()]
    assert frames[0]["phase"] == "arranging"
    assert {frame["round"] for frame in frames if frame["type"] == "state"} == {2}
    assert [frame["receipts"] for frame in frames if frame.get("receipts")] == ["…"]
    await expect(page.locator(".receipt-alarm")).to_be_empty()


async def reopened(page, name):
    """Closes a tab, and comes back to its seat in a new one."""
    link, later = page.url, await page.context.new_page()
    await page.close()
    await later.goto(link)
    await press(later, f"Continue as {name}")
    return later


async def test_what_was_sent_and_seen_outlasts_the_tab_but_not_the_round(page, server):
    guests = await company(page, server, "magician")
    await start(guests["host"])
    await guests["audience"].do("choose", round=1, cards=HAND)
    await guests["assistant"].do("show", round=1, cards=ROW)
    await tap(page, ["KS"])
    page = await reopened(page, "Ada")
    await press(page, "Call the king of spades", "Turn it over")
    page = await reopened(page, "Ada")
    await press(page, "Check this round")
    await expect(sheet(page)).to_contain_text("fixed before")
    await press(page, "Close", "What I was sent")
    await expect(sheet(page).locator("code").first).to_contain_text('"phase":"arranging"')
    await start(guests["host"])
    await eventually(partial(page.evaluate, f"!{STORED}.includes('8C')"))


@pytest.mark.parametrize("ending", ["kick", "move"])
async def test_half_made_picks_outlast_the_tab_but_not_the_seat(devices, page, server, ending):
    guests = await company(page, server, "audience")
    await start(guests["host"])
    await tap(page, HAND[:3])
    page = await reopened(page, "Cy")
    await expect(page.locator(".picker [aria-pressed=true]")).to_have_count(3)
    if ending == "kick":
        await guests["host"].do("kick", member=await member_id(guests["host"], "Cy"))
    else:
        await press(page, "Menu", "Move my seat")
        link = await page.get_by_role("textbox", name="Link to your seat").input_value()
        await press(await devices.open(link), "Move my seat here")
    await eventually(partial(page.evaluate, f"!{STORED}.includes('8C')"))


async def test_a_forged_receipt_is_loud_on_a_phone_and_the_stage_unasked(devices, server):
    def forge(socket):
        def pass_on(frame):
            message = json.loads(frame)
            if message.get("receipt"):
                message["receipt"]["nonce"] = "0" * 32
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(pass_on)

    ada, bo, cy = await trio(server.ws)
    await play(ada, bo, cy, until="guessing")
    phone, stage = await devices.open(), await devices.open(viewport=LAPTOP)
    for page in (phone, stage):
        await page.route_web_socket("**/ws*", forge)
    await enter(phone, f"{server.url}/r/{ada.room}", "Di")
    await stage.goto(f"{server.url}/r/{ada.room}/stage")
    await press(phone, "Hearts", "2 of hearts")
    await phone.reload()
    await press(phone, "Lock in the 2 of hearts")
    await play(ada, bo, cy)
    for page in (phone, stage):
        alarm = page.get_by_role("alert").filter(has_text="The receipt for round 1 does not hold")
        await expect(alarm).to_be_in_viewport(ratio=1)
    await press(phone, "Menu", "Earlier rounds")
    await expect(sheet(phone)).to_contain_text("The seal does not match")
