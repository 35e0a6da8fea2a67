"""Running a room from the host's panel."""

import pytest_asyncio
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.browser import LAPTOP, assert_accessible
from tests.web.driver import HAND, ROW, button, cue_button, enter, headline, host, press, sheet
from tests.web.troupe import NAMES
from trick.methods import METHODS


@pytest_asyncio.fixture(loop_scope="session")
async def guests(page, server):
    """Bo assists and Cy and Di watch, while Ada, the magician, has the panel open."""
    room = (await host(page, server.url)).rpartition("/")[2]
    roles = {"Bo": "assistant", "Cy": "audience", "Di": "audience"}
    joined = [await Guest.enter(server.ws, "join", room=room, name=n, role=role) for n, role in roles.items()]
    await press(page, "Host panel")
    return joined


def person(page, name):
    return sheet(page).get_by_role("group", name=name, exact=True)


async def make_partner(page, assistant):
    await page.get_by_role("checkbox", name="The assistant is my partner").check()
    await assistant.until(lambda: "configure" in assistant.state["can"])


async def test_each_switch_changes_its_setting(page, guests):
    switches = {
        "Hands off": "hands_off",
        "Open hand": "open_hand",
        "Lock the room": "locked",
        "Lock the performers' seats": "seats_locked",
        "Bot volunteer": "volunteer_bot",
    }
    bo = guests[0]
    for label, setting in switches.items():
        await page.get_by_role("checkbox", name=label).check()
        await bo.until(lambda setting=setting: bo.state["settings"][setting], setting)
    await make_partner(page, bo)
    await bo.do("configure", hands_off=False)
    await expect(page.get_by_role("checkbox", name="Hands off")).not_to_be_checked()


async def test_the_method_is_folded_away_until_it_is_asked_for(page, guests):
    bo, other = guests[0], METHODS[-1]
    assert METHODS[0].summary not in await page.content()
    await page.get_by_text("The method").click()
    await page.get_by_role("radio", name=other.summary).check()
    await bo.until(lambda: bo.state["method"] == other.name)
    await make_partner(page, bo)
    await bo.do("configure", method=METHODS[0].name)
    await expect(page.get_by_role("radio", name=METHODS[0].summary)).to_be_checked()


async def test_a_volunteer_is_found_by_name_and_a_stuck_one_passed_over(page, guests):
    _, cy, di = guests
    await expect(person(page, "Cy")).to_be_attached()
    await page.get_by_label("Find by name").fill("di")
    await expect(person(page, "Cy")).to_have_count(0)
    await press(page, "Start with them")
    assert (await di.reach("choosing"))["you"]["volunteer"]
    await press(page.get_by_role("main"), "Pass the deck")
    await cy.until(lambda: cy.state["you"]["volunteer"])
    await cy.do("deal", round=1)
    await press(page, "Host panel")
    await expect(sheet(page).get_by_text("the magician is shown no names")).to_be_visible()
    await press(page, "Call it off", "Call off the round")
    await cy.reach("lobby")


async def test_a_bot_stands_in_for_an_assistant_who_has_gone(page, guests):
    bo, cy, _ = guests
    await press(page, "Close", "Start the show")
    await cy.reach("choosing")
    await cy.do("choose", round=1, cards=HAND)
    await bo.vanish()
    await expect(page.get_by_text("Bo is offline just now")).to_be_visible()
    await press(page, "Let a bot stand in")
    await expect(headline(page)).to_have_text("Name the hidden card")


async def test_swap_kick_and_hand_over(page, guests):
    bo, cy, di = guests
    await press(page, "Swap seats")
    await bo.until(lambda: bo.state["you"]["role"] == "magician")
    await press(page, "Host panel")
    await press(person(page, "Di"), "Remove")
    await press(page, "Remove them")
    assert await di.closed() == 4002
    await expect(person(page, "Di")).to_have_count(0)
    await press(person(page, "Cy"), "Make host")
    await press(page, "Hand over")
    await cy.until(lambda: cy.state["you"]["host"])
    await expect(button(page, "Backstage")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_closing_asks_first(page, guests):
    await press(page, "Close the room", "Not now")
    await guests[0].do("ping")
    await press(page, "Close the room", "Close it for good")
    assert await guests[0].closed() == 4003
    await expect(headline(page)).to_have_text("The show is over")


async def test_a_performer_takes_over_from_a_host_who_has_left(page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    await page.goto(f"{server.url}/r/{ada.room}")
    await page.get_by_label("Your name").fill("Bo")
    await press(page, "Join", "Be the assistant")
    await expect(button(page, "Backstage")).to_be_visible()
    await ada.do("leave")
    await press(page, "Menu", "Take over as host", "Close")
    await expect(button(page, "Host panel")).to_be_visible()
    await press(page, "Menu", "Leave the room", "Leave")
    await expect(headline(page)).to_have_text("You have left")


async def test_a_guest_takes_over_a_room_that_was_abandoned_mid_round(page, launch):
    server = launch("--limit", "abandoned_seconds=0.001")
    magician, assistant, volunteer = await trio(server.ws)
    await enter(page, f"{server.url}/r/{magician.room}", "Di")
    await play(magician, assistant, volunteer, "guessing")
    await assistant.vanish()
    await magician.vanish()
    await press(page, "Menu", "Take over as host", "Call it off and take over", "Close")
    await expect(button(page, "Host panel")).to_be_visible()
    await volunteer.reach("lobby")


async def test_a_performer_who_seated_themselves_runs_the_show_and_one_tap_makes_them_a_partner(
    devices, page, server
):
    link = await host(page, server.url, programme="Short")
    bo = await enter(await devices.open(viewport=LAPTOP), f"{link}?role=assistant", "Bo")
    await enter(await devices.open(), link, "Cy")
    await press(bo, "Start the show")
    await expect(cue_button(bo)).to_have_text("Start the round")
    partners_only = [button(bo, name) for name in ("Skip this act", "End the show", "Change programme")]
    for control in partners_only:
        await expect(control).to_have_count(0)
    await press(bo, "Backstage")
    await expect(sheet(bo).get_by_role("button")).to_have_text(["×", "Swap seats"])
    await expect(sheet(bo).locator("input")).to_have_count(0)

    await assert_accessible(page)
    await press(page, "Make partner")
    await expect(button(page, "Make partner")).to_have_count(0)
    await press(bo, "Skip this act")
    await expect(headline(bo)).to_contain_text("Act 2 of 3")
    await press(page, "Host panel")
    await page.get_by_role("checkbox", name="The assistant is my partner").uncheck()
    for control in partners_only:
        await expect(control).to_have_count(0)
    await press(page, "Close", "Running order", "End the show", "Go to the curtain")
    await expect(cue_button(bo)).to_have_text("That is our show")
    await expect(button(page, "Make partner")).to_have_count(0)


async def test_an_acting_host_is_offered_nothing_that_is_only_the_hosts(page, launch):
    server = launch("--limit", "host_away_seconds=0.001")
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    cy = await Guest.enter(server.ws, "join", room=ada.room, name="Cy")
    await enter(page, f"{server.url}/r/{ada.room}?role=assistant", "Bo")
    await ada.vanish()
    await press(page, "Menu", "Take over as host", "Close", "Host panel")
    await page.get_by_role("checkbox", name="Lock the room").check()
    await cy.until(lambda: cy.state["settings"]["locked"])
    for words in ("Close the room", "my partner", "Download"):
        await expect(sheet(page)).not_to_contain_text(words)
    await ada.again(server.ws)
    await expect(button(page, "Backstage")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_someone_who_has_left_is_removed_from_the_results(page, guests):
    bo, cy, _ = guests
    await press(page, "Close", "Start the show")
    await cy.do("choose", round=(await cy.reach("choosing"))["round"], cards=HAND)
    await bo.do("show", round=1, cards=ROW)
    await press(page, "king of spades", "Call the king of spades", "Turn it over")
    await cy.reach("revealed")
    await cy.do("leave")
    await press(page, "Host panel")
    await expect(sheet(page).get_by_role("listitem").filter(has_text="Cy")).to_contain_text("Has left")
    await expect(person(page, "Cy").get_by_role("button")).to_have_text(["Remove"])
    await press(person(page, "Cy"), "Remove")
    await expect(sheet(page)).to_contain_text("Their name and points go from the scores")
    await press(page, "Remove them")
    await expect(person(page, "Cy")).to_have_count(0)
    await press(page, "Close", "Check this round")
    await expect(sheet(page)).to_contain_text("The seal holds")
    await expect(page.locator(".room")).not_to_contain_text("Cy")


async def test_a_full_house_pushes_no_setting_down_the_panel(page, launch):
    server = launch("--no-limits")
    room = (await host(page, server.url)).rpartition("/")[2]
    for name in NAMES:
        await Guest.enter(server.ws, "join", room=room, name=name)
    await press(page, "Host panel")
    await expect(person(page, NAMES[-1])).to_be_attached()
    last_setting, first_row = button(page, "Close the room"), sheet(page).locator(".people li").first
    assert (await last_setting.bounding_box())["y"] < (await first_row.bounding_box())["y"]
