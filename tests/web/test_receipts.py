"""The page's own check of a round, and the magician's transcript."""

import json
import re

import pytest
from playwright.async_api import expect

from protocol import decode_receipt, verify
from tests.harness.guest import Guest, play, trio
from tests.harness.relay import Relay
from tests.web.company import company, member_id, start
from tests.web.driver import HAND, ROW, enter, headline, press, sheet

NAMED = r'"(name|magician|assistant|volunteer|awaited|host)":"\w+"'


@pytest.mark.parametrize(("arrival", "finding"), [("guessing", "fixed before"), ("called", "came too late")])
async def test_the_check_says_what_this_browser_saw_and_saves_the_receipt(page, server, arrival, finding):
    ada, bo, cy = await trio(server.ws)
    await play(ada, bo, cy, until=arrival)
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await play(ada, bo, cy)
    await press(page, "Check this round")
    await expect(sheet(page)).to_contain_text(finding)
    async with page.expect_download() as started:
        await press(page, "Download the receipt")
    saved = (await (await started.value).path()).read_bytes()
    assert json.loads(saved) == ada.state["receipt"]
    verify(decode_receipt(saved))


async def test_what_i_was_sent_is_the_frames_that_came_without_the_token_or_names(page, server):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    async with Relay(server.port) as relay:
        guests = await company(page, server, "magician", base=relay.url)
        await start(guests["host"])
        await guests["audience"].do("choose", round=1, cards=HAND)
        await expect(headline(page)).to_have_text("Bo is laying out four cards")
        relay.cut()
        await guests["assistant"].do("show", round=1, cards=ROW)
        await press(page, "king of spades", "Call the king of spades", "Turn it over", "What I was sent")
        listed = await sheet(page).locator("code").all_text_contents()
    token = next(json.loads(frame)["token"] for frame in received if '"welcome"' in frame)
    first, last = (
        next(n for n, frame in enumerate(received) if mark in frame) for mark in ('"seal":"', '"call":"')
    )
    assert token in "".join(received[first:last])
    nameless = (re.sub(NAMED, r'"\1":"…"', frame) for frame in received[first : last + 1])
    nameless = (re.sub(r'"notices":\[\{.*?\}\}\]', '"notices":"…"', frame) for frame in nameless)
    assert listed == [frame.replace(token, "…") for frame in nameless]


async def test_a_removed_volunteer_s_name_leaves_the_page_and_the_receipt_still_holds(page, server):
    guests = await company(page, server, "magician")
    host = guests["host"]
    rude = await Guest.enter(server.ws, "join", room=host.room, name="Rudeword")
    await host.do("start", volunteer=await member_id(host, "Rudeword"))
    await rude.do("choose", round=1, cards=HAND)
    await guests["assistant"].do("show", round=1, cards=ROW)
    await press(page, "king of spades", "Call the king of spades", "Turn it over", "Check this round")
    await expect(sheet(page)).to_contain_text("Rudeword was the volunteer")
    await host.do("kick", member=await member_id(host, "Rudeword"))
    await expect(sheet(page)).to_contain_text("their name is left out")
    await expect(sheet(page)).to_contain_text("The seal holds")
    async with page.expect_download() as started:
        await press(page, "Download the receipt")
    assert b"Rudeword" not in (await (await started.value).path()).read_bytes()
    await press(page, "Close", "What I was sent")
    await expect(sheet(page)).to_contain_text('"seal"')
    assert "Rudeword" not in await page.content()
    assert "Rudeword" not in await page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    await press(page, "Close", "Menu", "Earlier rounds")
    await expect(sheet(page)).to_contain_text("Round 1")
    await expect(page.get_by_text("does not hold")).to_have_count(0)


async def test_a_latecomer_can_lay_earlier_rounds_side_by_side(page, server):
    ada, bo, cy = await trio(server.ws)
    for _ in range(2):
        await play(ada, bo, cy, until="choosing")
        await play(ada, bo, cy)
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await press(page, "Menu", "Earlier rounds")
    await expect(sheet(page).get_by_role("group", name="The row")).to_have_count(2)
    await expect(sheet(page).get_by_role("img", name="king of spades")).to_have_count(2)
