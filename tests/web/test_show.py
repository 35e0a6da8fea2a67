"""Whole rounds, as each person sees them."""

import asyncio
import re
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.harness.waiting import PATIENCE
from tests.web.company import company, start
from tests.web.driver import HAND, ROW, Show, button, enter, headline, host, picture_of, press, sheet, tap


async def faces(page):
    """The name of every card that lies face up, whether or not it is in sight."""
    return await page.locator("span.card[data-suit]").evaluate_all(
        "cards => cards.map(card => card.ariaLabel)"
    )


async def test_a_round_on_three_devices_and_a_stage_shows_the_magician_only_the_row(devices, server):
    show = await Show.open(devices, server.url, stage=True)
    await show.start()
    await show.choose()
    await expect(picture_of(show.volunteer, "KS")).to_be_visible()
    for page in (show.magician, show.stage):
        await expect(page.get_by_role("img", name="face-down card")).to_have_count(5)
        assert await faces(page) == []
    await show.arrange()
    for page in (show.magician, show.stage):
        await expect(picture_of(page, "3D")).to_be_visible()
        assert await faces(page) == ["7 of spades", "queen of hearts", "8 of clubs", "3 of diamonds"]
    await show.call()
    await expect(show.stage.get_by_role("img", name="The call: king of spades")).to_be_visible()
    await expect(picture_of(show.stage, "KS")).to_have_count(0)
    await show.reveal()
    await show.play_round()


async def test_a_terminal_assists_two_browsers(devices, server):
    magician = await devices.open()
    link = await host(magician, server.url)
    show = Show(link, magician, None, await enter(await devices.open(), link, "Cy"))
    command = [
        Path(sys.executable).with_name("fifthcard"),
        "join",
        link,
        "--name",
        "Bo",
        "--role",
        "assistant",
    ]
    terminal = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    try:
        terminal.stdin.write(" ".join(ROW).encode() + b"\n")
        for step in (show.start, show.choose, show.call, show.reveal):
            await step()
        terminal.stdin.close()
        printed, _ = await asyncio.wait_for(terminal.communicate(), PATIENCE)
    finally:
        if terminal.returncode is None:
            terminal.kill()
    assert terminal.returncode == 0
    assert b"king of spades" in printed


async def test_try_it_on_me_goes_on_for_as_long_as_the_visitor_likes(devices, server):
    page = await devices.open(server.url, reduced_motion="no-preference")
    await press(page, "Try it on me")
    await tap(page, HAND)
    await press(page, "Seal the hand", "Turn it over", "Try another hand", "Deal for me", "Turn it over")
    await expect(headline(page)).to_have_text(re.compile("It is the .*!"))
    await page.go_back()
    await expect(button(page, "Try it on me")).to_be_visible()


async def test_a_pick_is_not_a_call_until_it_is_confirmed_and_a_miss_is_gracious(page, server):
    guests = await company(page, server, "magician")
    await start(guests["host"])
    await guests["audience"].do("choose", round=1, cards=HAND)
    await guests["assistant"].do("show", round=1, cards=ROW)
    await tap(page, ["KS", "2H"])
    await press(page, "Call the 2 of hearts", "Turn it over")
    await expect(headline(page)).to_have_text("It was the king of spades")
    await expect(page.get_by_text("The cards keep their secret")).to_be_visible()


@pytest.mark.parametrize(
    "typed",
    [
        "king of spades 7s Q♥️ eight clubs 3 d",
        ' "KS"; 7S,QH ,  8C\u00a03D ',
        "🂮🂧🂽🃘🃃",
        "ＫＳ，♠7 HQ 8♣ 3 of diamonds",
    ],
)
async def test_cards_may_be_typed_as_people_type_them(page, server, typed):
    guests = await company(page, server, "audience")
    await start(guests["host"])
    await press(page, "Type them")
    await page.get_by_label("Your cards").fill(typed)
    await page.keyboard.press("Enter")
    assert (await guests["assistant"].reach("arranging"))["hand"] == list(HAND)


async def test_a_misspelt_card_is_named_and_the_typing_is_kept(page, server):
    await start((await company(page, server, "audience"))["host"])
    await press(page, "Type them")
    await page.get_by_label("Your cards").fill("7S QH 8C 3D king of spdes")
    await page.keyboard.press("Enter")
    await expect(sheet(page).get_by_role("alert")).to_contain_text("Did you mean KS")
    await expect(page.get_by_label("Your cards")).to_have_value("7S QH 8C 3D king of spdes")


async def test_a_spectator_guesses_once_and_hears_how_the_house_did(page, server):
    ada, bo, cy = await trio(server.ws)
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    rival = await Guest.enter(server.ws, "join", room=ada.room, name="Ed")
    await play(ada, bo, cy, until="guessing")
    await rival.do("guess", round=1, card="2C")
    await press(page, "Spades", "king of spades", "Lock in the king of spades")
    await expect(page.get_by_text("Your guess is locked in")).to_be_visible()
    await page.reload()
    await expect(page.get_by_text("Your guess is locked in: the king of spades")).to_be_visible()
    await expect(button(page, "Spades")).to_have_count(0)
    await play(ada, bo, cy)
    await expect(page.get_by_text("1 right out of 2. Yours was right!")).to_be_visible()
    await expect(page.get_by_text("1 chance in 48")).to_be_visible()
    await press(page, "Applaud")
    await ada.until(lambda: ada.house["reactions"] == {"👏": 1})


async def test_with_hands_off_the_volunteer_enters_what_the_magician_said(page, server):
    guests = await company(page, server, "audience")
    await guests["host"].do("configure", hands_off=True)
    await guests["magician"].vanish()
    await start(guests["host"])
    await tap(page, HAND)
    await press(page, "Seal the hand")
    await guests["assistant"].reach("arranging")
    await guests["assistant"].do("show", round=1, cards=ROW)
    await expect(headline(page)).to_have_text("The guests are guessing")
    await expect(button(page, "king of spades")).to_have_count(0)
    await press(page, "Close the guessing")
    await expect(headline(page)).to_have_text("Which card did Ada name?")
    await press(page, "king of spades", "Call the king of spades", "Turn it over", "Check this round")
    await expect(sheet(page)).to_contain_text("The volunteer entered the call.")


async def test_patter_can_be_switched_off_for_good(page, server):
    await start((await company(page, server, "magician"))["host"])
    await expect(page.get_by_text("Make it hard for me")).to_be_visible()
    await press(page, "Switch the patter off")
    await page.reload()
    await expect(headline(page)).to_have_text("Cy is picking five cards")
    await expect(page.get_by_text("Make it hard for me")).to_be_hidden()


async def test_the_stage_can_hide_the_code_and_its_guests_names(devices, launch):
    server = launch("--public-url", "https://magic.example")
    boss = await Guest.enter(server.ws, "create", name="Backer", role="audience")
    await Guest.enter(server.ws, "join", room=boss.room, name="Ada", role="magician")
    stage = await devices.open(f"{server.url}/r/{boss.room}/stage")
    await expect(stage.get_by_text(f"magic.example/r/{boss.room}")).to_be_visible()
    await expect(stage.get_by_text("1 watching")).to_be_visible()
    await stage.get_by_label("Hide the code").check()
    await stage.reload()
    await expect(stage.get_by_text("Ada")).to_be_visible()
    content = await stage.content()
    assert boss.room not in content
    assert "Backer" not in content
