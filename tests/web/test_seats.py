"""Getting a seat, keeping it, and being told why when it is gone."""

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest, play, trio
from tests.web.company import company, member_id, start
from tests.web.driver import HAND, Show, button, enter, give_name, headline, host, press, sheet, tap


async def test_three_tabs_are_three_people_and_reloading_keeps_each_seat(page, server):
    link = await host(page, server.url)
    bo = await enter(await page.context.new_page(), f"{link}?role=assistant", "Bo")
    show = Show(link, page, bo, await enter(await page.context.new_page(), link, "Cy"))
    await show.start()
    await show.choose()
    for tab in show.screens:
        await tab.reload()
    await show.arrange()
    await show.call()
    await show.reveal()


async def test_a_closed_tabs_seat_is_offered_first_and_then_one_that_is_in_use(page, server):
    link = await host(page, server.url)
    await (await enter(await page.context.new_page(), f"{link}?role=assistant", "Bo")).close()
    later = await page.context.new_page()
    await later.goto(link)
    offers = later.get_by_role("button", name="Continue as")
    await expect(offers).to_have_text(["Continue as Bo", "Continue as Ada"])
    await press(later, "Continue as Bo")
    await expect(button(later, "Backstage")).to_be_visible()


@pytest.mark.parametrize("first_tab", ["closed", "open"])
async def test_typing_one_s_own_name_continues_in_one_s_seat(page, server, first_tab):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    link, later = f"{server.url}/r/{ada.room}", await page.context.new_page()
    await enter(page, link, "Dev")
    if first_tab == "closed":
        await page.close()
    await later.goto(link)
    await expect(later.locator("button.primary:visible")).to_have_text(["Continue as Dev"])
    await give_name(later, " dev ")
    await expect(headline(later)).to_have_text("You have a seat")
    assert [member["name"] for member in (await ada.do("members"))["members"]] == ["Ada", "Dev"]


async def test_a_guest_who_is_then_sent_a_performer_s_link_takes_the_part_in_the_same_seat(page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    link = f"{server.url}/r/{ada.room}"
    await enter(page, link, "Bo")
    await page.goto(f"{link}?role=assistant")
    await ada.until(lambda: ada.state["seats"]["assistant"])
    assert [member["name"] for member in (await ada.do("members"))["members"]] == ["Ada", "Bo"]


async def test_a_seat_moves_once_by_a_ticket_and_the_old_tab_stops(devices, server):
    old, new = await devices.open(), await devices.open()
    await old.clock.install()
    await host(old, server.url)
    await press(old, "Menu", "Move my seat")
    await expect(sheet(old)).to_contain_text("works once, within 10 minutes")
    link = await old.get_by_role("textbox", name="Link to your seat").input_value()
    assert "?" not in link
    assert await old.evaluate("JSON.parse(localStorage['fifthcard/1/seats'])[0].token") not in link
    await new.goto(link)
    await press(new, "Move my seat here")
    await expect(button(new, "Host panel")).to_be_visible()
    assert new.url == link.partition("#")[0]

    finder = await devices.open(link)
    await press(finder, "Move my seat here")
    await expect(headline(finder)).to_have_text("That link no longer works")
    await new.reload()
    await expect(button(new, "Host panel")).to_be_visible()
    assert await new.evaluate("JSON.parse(localStorage['fifthcard/1/seats']).length") == 1

    await expect(headline(old)).to_have_text("Your seat has moved")
    sockets = []
    old.on("websocket", lambda socket: sockets.append(socket))
    await old.evaluate("dispatchEvent(new Event('online'))")
    await old.clock.run_for(120_000)
    await press(old, "Use this tab instead")
    await expect(headline(new)).to_have_text("Your seat has moved")
    assert len(sockets) == 1


async def test_a_code_may_be_typed_loosely_or_pasted_as_a_link(page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    link = f"{server.url}/r/{ada.room}"
    for typed in (f" {ada.room[:2].lower()}-{ada.room[2:]} ", f"{link}?x=1"):
        await page.goto(server.url)
        await page.get_by_label("Room code").fill(typed)
        await press(page, "Join")
        await expect(page).to_have_url(link)


async def test_a_wrong_code_a_locked_room_a_kick_and_a_closed_room_each_have_a_page(page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    await page.goto(f"{server.url}/r/AEIOU")
    await expect(page.get_by_text("There is no room AEIOU")).to_be_visible()

    await ada.do("configure", locked=True)
    await page.goto(f"{server.url}/r/{ada.room}")
    await expect(headline(page)).to_have_text("The doors are locked")
    await ada.do("configure", locked=False)
    await press(page, "Try again")
    await give_name(page, "Cy")
    await expect(headline(page)).to_have_text("You have a seat")

    await ada.do("kick", member=await member_id(ada, "Cy"))
    await expect(headline(page)).to_have_text("The host removed you")
    await expect(page.get_by_text("Ada removed you")).to_be_visible()
    await press(page, "Join again")
    await give_name(page, "Cy")
    await expect(headline(page)).to_have_text("You have a seat")

    await ada.do("close")
    await expect(headline(page)).to_have_text("The show is over")


@pytest.mark.parametrize("tab", ["same", "new"])
async def test_a_guest_who_was_away_when_the_room_closed_is_told_so(page, server, tab):
    guests = await company(page, server, "audience")
    link = page.url
    await page.goto("about:blank")
    await guests["host"].do("close")
    page = page if tab == "same" else await page.context.new_page()
    await page.goto(link)
    await expect(headline(page)).to_have_text("The show is over")
    await expect(button(page, "Join again")).to_have_count(0)


async def test_join_again_and_back_keep_the_code(page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    await (await enter(await page.context.new_page(), f"{server.url}/r/{ada.room}", "Cy")).close()
    await ada.do("kick", member=await member_id(ada, "Cy"))
    await page.goto(server.url)
    await page.get_by_label("Room code").fill("AEIOU")
    await press(page, "Join")
    await expect(headline(page)).to_have_text("No such room")
    await page.go_back()
    await expect(page.get_by_label("Room code")).to_have_value("AEIOU")
    await press(page, f"Continue as Cy in {ada.room}", "Join again")
    await expect(page.get_by_text(f"live, in room {ada.room}")).to_be_visible()


@pytest.mark.parametrize(("phase", "why"), [("lobby", "already the assistant"), ("choosing", "under way")])
async def test_a_partner_who_cannot_sit_may_watch(page, server, phase, why):
    ada, bo, cy = await trio(server.ws)
    await play(ada, bo, cy, until=phase)
    await page.goto(f"{server.url}/r/{ada.room}?role=assistant")
    await give_name(page, "Di")
    await expect(page.get_by_role("alert")).to_contain_text(why)
    await press(page, "Join the audience instead")
    await expect(page.get_by_text("2 watching")).to_be_visible()


async def test_a_bad_name_is_explained_and_kept(page, server):
    await page.goto(f"{server.url}/?host")
    await give_name(page, "A" * 65)
    await expect(page.get_by_role("alert")).to_contain_text("Shorten it to 64")
    await expect(page.get_by_label("Your name")).to_have_value("A" * 65)


async def test_an_arrival_takes_neither_focus_nor_typing_nor_selection(page, server):
    guests = await company(page, server, "audience")
    await start(guests["host"])
    await tap(page, HAND[:2])
    await press(page, "Type them")
    await page.keyboard.type("king of ")
    await Guest.enter(server.ws, "join", room=guests["host"].room, name="Di")
    await guests["magician"].vanish()
    await expect(page.get_by_text("3 watching")).to_be_attached()
    await expect(page.get_by_text("Magician, offline")).to_be_attached()
    await page.keyboard.type("spades")
    await expect(page.get_by_label("Your cards")).to_have_value("king of spades")
    await press(sheet(page), "Close")
    await expect(page.get_by_role("button", pressed=True)).to_have_count(2)


@pytest.mark.parametrize(
    "sabotage",
    [
        "for (const area of ['localStorage', 'sessionStorage'])"
        " Object.defineProperty(window, area, {get() { throw new DOMException('', 'SecurityError') }})",
        "localStorage['fifthcard/1/seats'] = '[null, 3]'; localStorage['fifthcard/1/preferences'] = '{'",
    ],
    ids=["blocked", "damaged"],
)
async def test_the_page_does_without_its_storage(page, server, sabotage):
    await page.add_init_script(sabotage)
    await page.goto(server.url)
    await press(page, "Try it on me", "Deal for me")
    await expect(button(page, "Turn it over")).to_be_visible()
