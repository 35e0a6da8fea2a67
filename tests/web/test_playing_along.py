"""A guest's phone in a programme. The host and the rest of the house are played over the bare wire."""

import re
import struct

from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.harness.relay import Relay
from tests.web.browser import LAN_HOST, LAPTOP, assert_accessible
from tests.web.company import member_id
from tests.web.driver import HAND, ROW, button, enter, headline, picture_of, press, sheet, tap
from trick.deck import card_name
from trick.methods import parse_method

SUITS = {"S": "Spades", "H": "Hearts", "C": "Clubs", "D": "Diamonds"}
FITS = "document.documentElement.scrollHeight <= innerHeight"
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"
WATCH_THE_POINTS = """void (window.turnedFirst = new Promise((resolve) => {
    const look = () => {
        const points = document.querySelector(".standing")
        if (!points || getComputedStyle(points).opacity === "0") return requestAnimationFrame(look)
        resolve(new DOMMatrix(getComputedStyle(document.querySelector(".turning")).transform).m11 < 0)
    }
    look()
}))"""
CAN_SHARE = (
    "navigator.canShare = () => true; navigator.share = async ({ files }) => (window.shared = files[0])"
)


async def show(page, server, acts, base=None, role="audience"):
    """The host of a programme that bots perform, with the page as Di, at the doors."""
    bots = [part for part in ("magician", "assistant") if part != role]
    host = await Guest.enter(server.ws, "create", name="Host", role="audience", bots=bots, programme=acts)
    await enter(page, f"{base or server.url}/r/{host.room}?role={role}", "Di")
    return host


async def advance(host, scenes=1, **fields):
    for _ in range(scenes):
        step = host.state["show"]["step"]
        await host.do("next", step=step, **fields)
        await host.until(lambda step=step: host.state["show"]["step"] > step)


async def pick(page, card):
    await press(page, SUITS[card[-1]], card_name(card))


async def test_a_guest_cracks_the_code_and_takes_home_a_picture_after_a_reload(page, server):
    await page.add_init_script(COUNT_BUZZES)
    host = await show(page, server, ["crack"], f"http://{LAN_HOST}:{server.port}")
    ed, _ = [await Guest.enter(server.ws, "join", room=host.room, name=name) for name in ("Ed", "Flo")]
    await advance(host, 2)
    row = (await host.reach("guessing"))["row"]
    hidden = parse_method("classic").decode(row)
    await ed.do("guess", round=1, card=row[1])
    await pick(page, hidden)
    await expect(page.get_by_role("list", name="The evidence")).to_be_in_viewport(ratio=1)
    assert await page.evaluate(FITS) and await page.evaluate("buzzes") == 1
    await assert_accessible(page)
    await press(page, f"Lock in the {card_name(hidden)}")
    await expect(page.get_by_text("2 of 3 have guessed")).to_be_visible()
    await host.do("proceed", round=1, phase="guessing")
    await expect(headline(page)).to_contain_text("calls")
    await expect(page.get_by_role("list", name="Your score")).to_have_count(0)
    await host.do("reveal", round=1)
    await expect(page.get_by_role("list", name="Your score")).to_have_text("+1010 pointsRank 1 of 2")

    await advance(host, to="curtain")
    await page.reload()
    await press(page, "Take home a picture")
    await expect(sheet(page).get_by_role("img", name="Di I named the hidden card")).to_be_visible()
    await expect(button(page, "Share it")).to_have_count(0)
    async with page.expect_download() as saving:
        await press(page, "Save the picture")
    png = (await (await saving.value).path()).read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1080, 1350))


async def test_a_guest_who_scored_nothing_has_a_picture_to_share(page, server):
    await page.add_init_script(CAN_SHARE)
    await advance(await show(page, server, ["opener"]), to="curtain")
    await press(page, "Take home a picture", "Share it")
    await expect(sheet(page).get_by_role("img", name="Di I was there")).to_be_visible()
    assert await page.evaluate("shared.type") == "image/png"


async def test_a_stray_tap_sends_no_guess_and_one_that_the_call_overtakes_says_so(page, server):
    ada, bo, cy = await trio(server.ws)
    async with Relay(server.port) as relay:
        await enter(page, f"{relay.url}/r/{ada.room}", "Di")
        await play(ada, bo, cy, until="guessing")
        await press(page, "Spades")
        await button(page, "king of spades").dblclick()
        await expect(button(page, "Lock in the king of spades")).to_be_enabled()
        relay.refusing = True
        relay.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
        await press(page, "Lock in the king of spades")
        await play(ada, bo, cy)
        relay.refusing = False
        await expect(page.get_by_text("Too late")).to_contain_text("KS")
        assert ada.state["receipt"]["audience"]["guesses"] == 0


async def test_a_guest_guesses_by_keyboard_and_the_points_wait_for_the_card(devices, server):
    ada, bo, cy = await trio(server.ws)
    page = await enter(await devices.open(reduced_motion="no-preference"), f"{server.url}/r/{ada.room}", "Di")
    await play(ada, bo, cy, until="guessing")
    await expect(button(page, "Spades")).to_be_visible()
    await expect(headline(page)).to_be_focused()
    for key in ("Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "End", "Enter"):
        await page.keyboard.press(key)
    await expect(button(page, "Lock in the king of spades")).to_be_enabled()
    for key in ("Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_text("Your guess is locked in")).to_be_visible()
    await page.evaluate(WATCH_THE_POINTS)
    await play(ada, bo, cy)
    await expect(page.get_by_role("list", name="Your score")).to_contain_text("+10")
    assert await page.evaluate("turnedFirst")


async def test_a_giver_whose_card_is_taken_gives_others_and_the_receipt_holds(page, server):
    host = await show(page, server, ["house"])
    ed, _ = [await Guest.enter(server.ws, "join", room=host.room, name=name) for name in ("Ed", "Flo")]
    await advance(host, 2)
    await ed.do("give", round=1, card="KS")
    await pick(page, "KS")
    await press(page, "Give the king of spades")
    await expect(page.get_by_role("status").filter(has_text="Someone gave KS first")).to_be_visible()
    await press(page, "Spades")
    await expect(button(page, "king of spades")).to_be_disabled()
    await assert_accessible(page)
    for card in ("2H", "3H", "4H"):
        await pick(page, card)
        await press(page, f"Give the {card_name(card)}")
        await expect(button(page, f"Give the {card_name(card)}")).to_have_count(0)
    await expect(page.get_by_text("You gave")).to_have_text("You gave 2H, 3H, 4H.")
    for phase in ("choosing", "guessing"):
        await host.reach(phase)
        await host.do("proceed", round=1, phase=phase)
    await press(page, "Turn it over", "Check this round")
    for words in ("The seal holds", "The house picked the hand: Di, Ed.", host.state["seal"]):
        await expect(sheet(page)).to_contain_text(words)


async def test_the_volunteer_says_which_card_is_hidden_and_the_assistant_lays_the_rest(devices, page, server):
    host = await show(page, server, ["choice"], role="assistant")
    cy = await enter(await devices.open(), f"{server.url}/r/{host.room}", "Cy")
    await advance(host)
    await expect(page.get_by_text("in the method “choice”")).to_be_visible()
    await advance(host)
    await tap(cy, HAND)
    await press(cy, "Now hide one", "queen of hearts", "Hide the queen of hearts")
    await expect(picture_of(page, "QH")).to_be_visible()
    row = parse_method("choice").encode(HAND, hidden="QH")
    await tap(page, row.cards)
    await press(page, *(f"Turn down {card_name(card)}" for card in row.down))
    await assert_accessible(page)
    await press(page, "Show the row")
    # With nobody to guess, the bot calls unasked.
    assert (await host.reach("called"))["call"] == "QH"


async def test_the_finales_phone_has_the_crib_with_its_orders_named_and_no_evidence(page, server):
    await advance(await show(page, server, ["finale"]), 2)
    await expect(button(page, "Spades")).to_be_visible()
    crib = page.get_by_label("Your crib")
    await expect(crib.locator(".figure").nth(3)).to_be_in_viewport(ratio=1)
    await expect(crib.locator(".figure-label").nth(3)).to_have_text("4: middle-high-low")
    for place, card in enumerate(("7H", "QH", "2H")):
        await expect(crib.locator(".figure").nth(3).get_by_role("img").nth(place)).to_have_accessible_name(
            card_name(card)
        )
    await expect(page.get_by_role("list", name="The evidence")).to_have_count(0)
    assert await page.evaluate(FITS)


async def test_a_host_who_is_not_ranked_sees_the_table_and_who_has_yet_to_guess(page, server):
    ed = await show(page, server, ["crack"])
    flo = await Guest.enter(server.ws, "join", room=ed.room, name="Flo")
    await advance(ed)
    await ed.do("make_host", member=await member_id(ed, "Di"))
    await press(page, "Start the round")
    await expect(page.get_by_text("Yet to guess")).to_have_text("Yet to guess: Host, Flo")
    await expect(page.locator(".table .row")).to_be_visible()
    await expect(button(page, "Spades")).to_have_count(0)
    await flo.do("guess", round=1, card="2H")
    await expect(page.get_by_text("Yet to guess")).to_have_text("Yet to guess: Host")
    await press(page, "Guess too")
    await pick(page, card := parse_method("classic").decode(flo.state["row"]))
    await press(page, f"Lock in the {card_name(card)}")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator(".cue")).to_contain_text("Your guess is locked in")


async def test_a_guest_who_comes_after_the_seal_is_promised_no_points(page, server):
    ada, bo, cy = await trio(server.ws)
    await play(ada, bo, cy, until="guessing")
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await expect(page.get_by_text("this round is for fun")).to_be_in_viewport()
    await pick(page, "KS")
    assert await page.evaluate(FITS)
    await press(page, "Lock in the king of spades")
    await play(ada, bo, cy)
    await expect(headline(page)).to_have_text("It is the king of spades!")
    await expect(page.get_by_role("list", name="Your score")).to_have_count(0)
    await play(ada, bo, cy, until="guessing")
    await expect(button(page, "Spades")).to_be_visible()
    await expect(page.get_by_text("this round is for fun")).to_have_count(0)


async def test_a_bots_deadline_counts_down_on_phone_and_stage_only_while_the_host_is_away(
    devices, page, server
):
    host = await show(page, server, ["crack"])
    stage = await devices.open(f"{server.url}/r/{host.room}/stage", viewport=LAPTOP)
    await advance(host, 2)
    await expect(button(page, "Spades")).to_be_visible()
    await expect(page.get_by_role("timer")).to_have_count(0)
    await host.vanish()
    for screen in (page, stage):
        await expect(timer := screen.get_by_role("timer")).to_have_text(
            re.compile(r"The call comes in \d:\d\d")
        )
        await expect(timer).to_be_in_viewport(ratio=1)
        await expect(timer).not_to_have_text(await timer.text_content())
    assert await page.evaluate(FITS)
    await host.again(server.ws)
    for screen in (page, stage):
        await expect(screen.get_by_role("timer")).to_have_count(0)


async def test_on_the_telephone_nobody_is_told_to_read_until_the_guessing_is_closed(devices, page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician", programme=["telephone"])
    link = f"{server.url}/r/{ada.room}"
    bo = await enter(await devices.open(), f"{link}?role=assistant#secret={ada.state['secret']}", "Bo")
    await ada.do("make_host", member=await member_id(ada, "Bo"))
    cy = await enter(await devices.open(), link, "Cy")
    await enter(page, link, "Di")
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    await press(bo, "Start the show", "Start the round")
    await tap(cy, HAND)
    await press(cy, "Seal the hand")
    await tap(bo, ROW)
    await press(bo, "Show the row")
    await pick(page, "KS")
    for screen in (bo, cy):
        await expect(headline(screen)).to_have_text("The guests are guessing")
        await expect(button(screen, "Close the guessing")).to_have_count(1)
    await expect(bo.locator(".script q")).to_contain_text("Not one card is read out")
    await expect(stage.locator(".cue")).to_contain_text("Guess now, before the row is read aloud.")
    await expect(stage.locator(".cast")).to_contain_text("Ada")
    await press(bo, "Close the guessing")
    await expect(headline(bo)).to_have_text("Read the row aloud")
    await expect(bo.locator(".script q")).to_contain_text("We read the row from left to right")
    await expect(headline(cy)).to_have_text("Which card did Ada name?")
    await expect(page.get_by_text("Too late: the guessing is closed.")).to_be_visible()
