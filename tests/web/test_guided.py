"""People who have never heard of the trick perform it: three friends, and a secret apprentice."""

import re

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.harness.relay import Relay
from tests.web import novice
from tests.web.browser import LAPTOP, SMALL_PHONE, assert_accessible
from tests.web.company import company, start
from tests.web.driver import HAND, button, cue_button, enter, give_name, headline, press, sheet, tap
from trick.methods import parse_method


async def open_to_friends(devices, server):
    """Ada's page, and the one link."""
    ada = await devices.open(server.url)
    await ada.get_by_role("link", name="Perform with two friends").click()
    await give_name(ada, "Ada")
    return ada, await ada.get_by_role("textbox", name="One link for both friends").input_value()


async def turn_over(volunteer):
    await press(volunteer, "Turn it over")
    await expect(headline(volunteer)).to_have_text(re.compile("^It is the .*!$"))


async def test_three_friends_get_three_hands_right_through_every_mishap(devices, launch):
    server = launch()
    ada, link = await open_to_friends(devices, server)
    async with Relay(server.port) as line:
        bo = await enter(await devices.open(), link.replace(server.url, line.url), "Bo")
        cy = await enter(await devices.open(), link, "Cy")
        await play_three_hands(server, line, ada, bo, cy)


async def play_three_hands(server, line, ada, bo, cy):
    """`line` is Bo's."""
    await press(ada, "Start the show")
    await press(cy, "Deal for me")
    await novice.assist(ada, 3)
    await novice.sort_backwards(ada)
    await expect(ada.get_by_role("alert").filter(has_text="Start with the lowest")).to_be_visible()
    await press(ada, "Hint")
    await expect(ada.get_by_role("alert").filter(has_text="is middle")).to_be_visible()
    await assert_accessible(ada)
    await ada.reload()
    await novice.assist(ada, 2)
    await novice.assist(bo, 2)
    server.kill()
    await expect(bo.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    await expect(bo.get_by_text("Reconnecting")).to_have_count(0)
    await novice.divine(bo, 2)
    await turn_over(cy)
    await press(cy, "Check this round")
    await expect(sheet(cy)).to_contain_text(re.compile("Guided step by step: .*Magician"))
    await press(cy, "Close")

    await press(ada, "Next round")
    await press(cy, "Deal for me")
    assert await novice.assist(ada) == 11
    await novice.answer(bo)
    line.refusing = True
    line.cut()
    await expect(bo.get_by_text("Reconnecting")).to_be_visible()
    line.refusing = False
    await expect(bo.get_by_text("Reconnecting")).to_have_count(0)
    await novice.divine(bo, 3)
    await turn_over(cy)
    await expect(button(bo, "Two clean turns! Use just the crib")).to_be_visible()

    await press(ada, "Take turns", "Next round")
    await press(bo, "Deal for me")
    await novice.assist(cy)
    assert await novice.divine(ada) == 7
    await turn_over(bo)


async def test_the_host_is_told_what_a_friend_who_typed_the_code_must_press(devices, server):
    ada, link = await open_to_friends(devices, server)
    advice = ada.get_by_text("A friend who typed the code presses “Be the magician”.")
    await expect(advice).to_have_count(0)
    cy = await enter(await devices.open(), link.partition("?")[0], "Cy")
    await expect(advice).to_be_visible()
    await press(cy, "Be the magician")
    await expect(advice).to_have_count(0)


async def test_the_first_friend_can_pass_on_the_same_link(devices, server):
    _, link = await open_to_friends(devices, server)
    bo = await enter(await devices.open(), link, "Bo")
    await expect(headline(bo)).to_have_text("One more friend to come")
    await expect(bo.get_by_role("textbox")).to_have_value(link)


@pytest.mark.parametrize("role", ["assistant", "magician"])
@pytest.mark.parametrize("name", ["four", "choice"])
async def test_the_longest_cribs_fit_a_phone_with_their_turn(page, server, name, role):
    others, method = await company(page, server, role, method=name), parse_method(name)
    hand, hidden = HAND[: method.hand_size], {"hidden": HAND[0]} if name == "choice" else {}
    await press(page, "Menu", "Crib only")
    await start(others["host"])
    await others["audience"].do("choose", round=1, cards=hand, **hidden)
    if role == "magician":
        row = method.encode(hand, **hidden)
        await others["assistant"].do("show", round=1, cards=row.cards, down=row.down)
    for size in page.viewport_size, LAPTOP:
        await page.set_viewport_size(size)
        await expect(page.get_by_role("region", name="Your crib")).to_be_in_viewport(ratio=0.99)
        assert await page.evaluate(novice.FITS)


async def test_a_magician_takes_the_guide_and_leaves_it_for_the_crib_and_the_pad(page, server):
    others = await company(page, server, "magician")
    await expect(button(page, "I don't know the trick yet")).to_be_in_viewport()
    await press(page, "I don't know the trick yet")
    await start(others["host"])
    await others["audience"].do("choose", round=1, cards=HAND)
    await others["assistant"].do("show", round=1, cards=["7S", "QH", "8C", "3D"])
    await expect(novice.question(page)).to_contain_text("Which suit")
    await press(page, "I know the card already")
    await expect(button(sheet(page), "king of spades")).to_be_visible()
    await press(page, "Close", "Menu", "Crib only")
    await expect(page.get_by_role("region", name="Your crib")).to_contain_text("low")
    await press(page, "Spades")
    await tap(page, ["QS"])
    assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    await press(page, "Call the queen of spades", "Turn it over")
    await expect(page.get_by_role("heading", name="Why the call missed")).to_be_visible()
    await press(page, "Menu", "Your crib")
    await expect(sheet(page).locator(".picture-clock")).to_be_visible()


async def test_a_host_with_no_partner_runs_the_surprise_for_six_guests(devices, server):
    host = await devices.open(f"{server.url}/?host")
    await host.get_by_role("radio", name="Audience").check()
    await give_name(host, "Max")
    await host.get_by_role("radio", name="I have no partner").check()
    await expect(host.get_by_role("radio", name=re.compile("^Surprise"))).to_be_checked()
    await press(host, "Use this programme")
    link = await host.get_by_role("textbox", name="Link for guests").input_value()
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    shy, star = [await enter(await devices.open(), link, name) for name in ("Cy", "Di")]
    await shy.set_viewport_size(SMALL_PHONE)
    room = link.rpartition("/")[2]
    rest = [
        await Guest.enter(server.ws, "join", room=room, name=name) for name in ("Ed", "Fay", "Gus", "Hal")
    ]

    await expect(shy.locator(".guide")).to_have_count(0)
    await expect(button(shy, "Ask someone else")).to_be_in_viewport(ratio=1)
    await press(shy, "Ask someone else")
    await press(star, "Yes, teach me")
    await novice.assist(star, 4)
    await expect(host.get_by_text("Secret apprentice: Di, rows read: 1 of 3")).to_be_visible()
    await novice.assist(star, 8)
    await expect(host.get_by_text("Secret apprentice: Di, ready")).to_be_visible()

    watcher = rest[-1]
    while (state := watcher.state)["show"]["scene"] != "curtain":
        show, phase = state["show"], state["phase"]
        before = show["step"], phase
        if show["scene"] == "round" and phase == "choosing":
            await pick_cards(state, shy, rest)
        elif show["scene"] == "round" and phase == "guessing" and show["playing"] == "apprentice":
            await novice.divine(star)
        elif show["scene"] != "round" or phase != "arranging":
            if show["scene"] == "round" and phase == "guessing":
                await novice.divine(star, finish="Lock in")
            if show["scene"] == "title":
                await expect(stage.locator(".starring")).to_have_text(
                    ["Di"] * (show["playing"] == "apprentice")
                )
            moment = phase if show["scene"] == "round" else show["scene"]
            await expect(host.locator(".room")).to_have_attribute("data-moment", moment)
            await cue_button(host).click()
        await watcher.until(
            lambda before=before: (watcher.state["show"]["step"], watcher.state["phase"]) != before
        )

    assert watcher.state["receipt"]["correct"] and watcher.state["receipt"]["magician"] == "Di"
    for screen in (stage, shy):
        await expect(screen.locator(".bows dd")).to_have_text(["Di"])


async def pick_cards(state, phone, guests):
    """Cy is on the phone, and the others on the wire."""
    by_name = {guest.welcome["name"]: guest for guest in guests}
    cards = iter(HAND)
    for giver in state["givers"] or ():
        for card in (next(cards) for _ in range(giver["owes"])):
            if giver["name"] in by_name:
                await by_name[giver["name"]].do("give", round=state["round"], card=card)
            else:
                await press(phone, {"D": "Diamonds", "S": "Spades", "C": "Clubs", "H": "Hearts"}[card[-1]])
                await tap(phone, [card])
                await phone.get_by_role("button", name=re.compile("^Give ")).click()
    if not state["givers"] and (name := state["seats"]["volunteer"]["name"]) in by_name:
        await by_name[name].do("deal", round=state["round"])
    elif not state["givers"]:
        await press(phone, "Deal for me")


async def test_the_front_page_warns_before_the_mystery_for_one(page, server):
    await page.goto(server.url)
    await page.get_by_role("link", name="Crack a new code").click()
    await expect(headline(page)).to_have_text("This gives the secret away")
    await press(page, "I know the secret")
    await expect(page.locator(".evidence").first).to_be_visible()
