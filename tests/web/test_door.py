"""The way in: links as they are written, lost lines, moved seats, Back and Forward, and the host password."""

import asyncio
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.harness.relay import Relay
from tests.harness.waiting import eventually
from tests.web.browser import assert_accessible
from tests.web.company import member_id
from tests.web.driver import button, enter, give_name, headline, host, press, sheet


async def new_room(server):
    return await Guest.enter(server.ws, "create", name="Ada", role="magician")


async def names(asker):
    return [member["name"] for member in (await asker.do("members"))["members"]]


async def test_a_pasted_message_leads_in_and_back_and_forward_follow(page, server):
    ada = await new_room(server)
    link = f"{server.url}/r/{ada.room}"
    await page.goto(f"{link.lower()}/stage).")
    await expect(headline(page)).to_have_text("The show is about to begin")
    await page.goto(f"{server.url}/?lang=en")
    await page.get_by_label("Room code").fill(f"Join us at {link}?utm=1&amp;role=assistant. Tonight!")
    await press(page, "Join")
    await expect(button(page, "Join as the assistant")).to_be_visible()
    assert page.url == f"{link}?role=assistant&lang=en"
    await give_name(page, "Bo")
    await expect(button(page, "Backstage")).to_be_visible()
    for _ in range(2):
        await page.go_back()
        await expect(button(page, f"Continue as Bo in {ada.room}")).to_be_visible()
        await ada.until(lambda: not ada.state["seats"]["assistant"]["online"])
        await page.go_forward()
        await expect(button(page, "Backstage")).to_be_visible()

    for event, online in (("pagehide", False), ("pageshow", True)):
        await page.evaluate(f"dispatchEvent(new PageTransitionEvent('{event}', {{persisted: true}}))")
        await ada.until(lambda online=online: ada.state["seats"]["assistant"]["online"] == online)


async def test_a_lost_welcome_and_a_reload_in_mid_join_take_one_seat(page, server):
    ada = await new_room(server)
    async with Relay(server.port) as relay:
        await page.goto(f"{relay.url}/r/{ada.room}?role=assistant")
        relay.swallow = b'"welcome"'
        await give_name(page, "Bo")
        await expect(button(page, "Backstage")).to_be_visible()

        for address, landmark in ((f"r/{ada.room}", "Menu"), ("?pairs", "Host panel")):
            tab = await page.context.new_page()
            await tab.goto(f"{relay.url}/{address}")
            await tab.get_by_label("Your name").fill("Cy")
            relay.swallow, relay.cuts = b'"welcome"', False
            await tab.keyboard.press("Enter")
            await eventually(lambda: not relay.swallow)
            await tab.reload()
            await expect(button(tab, landmark)).to_be_visible()
            assert relay.swallowed.split(b'"room":"')[-1][:5].decode() in tab.url
        assert await names(ada) == ["Ada", "Bo", "Cy"]


async def test_only_a_tap_moves_a_seat_and_neither_a_reconnection_nor_a_reload_takes_it_back(devices, server):
    ada, laptop, phone = await new_room(server), await devices.open(), await devices.open()
    async with Relay(server.port) as relay:
        await press(await enter(laptop, f"{relay.url}/r/{ada.room}", "Cy"), "Menu", "Move my seat")
        link = await laptop.get_by_role("textbox", name="Link to your seat").input_value()
        saved = await laptop.evaluate("JSON.stringify(sessionStorage)")
        await phone.goto(link.replace(relay.url, server.url) + ").")
        await expect(headline(phone)).to_have_text("Carry on here?")
        await press(sheet(laptop), "Close")
        relay.refusing = True
        relay.cut()
        await press(phone, "Move my seat here")
        await expect(headline(phone)).to_have_text("You have a seat")
        relay.refusing = False
        await expect(headline(laptop)).to_have_text("Your seat has moved")
        await laptop.evaluate("saved => Object.assign(sessionStorage, JSON.parse(saved))", saved)
        await laptop.reload()
        await expect(headline(laptop)).to_have_text("Your seat has moved")
        await phone.reload()
        await expect(headline(phone)).to_have_text("You have a seat")


async def test_a_guest_who_comes_back_is_offered_their_seat_first_and_told_who_took_it(page, server):
    ada = await new_room(server)
    link = f"{server.url}/r/{ada.room}"
    await (await enter(await page.context.new_page(), link, "Cy")).close()
    await page.goto(link)
    await expect(page.locator("button.primary:visible")).to_have_text(["Continue as Cy"])
    await expect(page.get_by_role("button").first).to_have_text("Continue as Cy")
    await assert_accessible(page)
    await ada.do("configure", locked=True)
    await page.reload()
    await expect(page.get_by_role("button")).to_have_text(["Continue as Cy"])
    await ada.do("kick", member=await member_id(ada, "Cy"))
    await press(page, "Continue as Cy")
    await expect(page.get_by_text("Ada removed you from this room")).to_be_visible()


async def test_a_guest_behind_the_limit_with_no_storage_is_warned_and_gets_in(page, launch):
    server = await asyncio.to_thread(launch, "--limit", "wrong_codes_per_minute=20")
    ada, guesser = await new_room(server), await Guest.open(server.ws)
    await page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('') }")
    await page.goto(f"{server.url}/r/{ada.room}")
    await expect(page.get_by_text("blocking storage")).to_be_visible()
    await page.get_by_label("Your name").fill("Cy")

    async def use_up_the_limit():
        while True:
            await guesser.ask("join", room="AAAAA", name="Bo")
            await asyncio.sleep(0.04)

    for _ in range(20):
        await guesser.ask("join", room="AAAAA", name="Bo")
    guessing = asyncio.create_task(use_up_the_limit())
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("this page will get you in")
    guessing.cancel()
    await expect(headline(page)).to_have_text("You have a seat")
    await expect(page.get_by_text("blocking storage")).to_be_visible()


async def test_a_host_is_asked_for_the_host_password_and_a_typed_one_is_kept_nowhere(page, launch):
    server = await asyncio.to_thread(launch, "--host-password", "sesame")
    for address, landmark in (("?pairs", "Host panel"), ("?host", "Use this programme")):
        await page.goto(f"{server.url}/{address}")
        await give_name(page, "Ada")
        await page.get_by_label("Host password").fill("open up")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("not this server's host password")
        await page.get_by_label("Host password").fill("sesame")
        await page.keyboard.press("Enter")
        await expect(button(page, landmark)).to_be_visible()
        assert "sesame" not in await page.evaluate("JSON.stringify([location, localStorage, sessionStorage])")


async def test_a_link_gives_the_browser_the_host_password_and_an_old_one_is_dropped(page, launch):
    server = await asyncio.to_thread(launch, "--host-password", "sesame & co+")
    await page.goto(f"{server.url}/#password=yesterday")
    await page.get_by_role("link", name="Host a show").click()
    await give_name(page, "Ada")
    await expect(page.get_by_label("Host password")).to_be_visible()
    await page.goto(server.url)
    await page.goto(f"{server.url}/#password={quote('sesame & co+')}")
    await expect(page).to_have_url(f"{server.url}/")
    await host(await page.context.new_page(), server.url)


async def test_try_it_on_me_needs_no_host_password_and_then_invites_nobody(page, launch):
    server = await asyncio.to_thread(launch, "--host-password", "sesame")
    await page.goto(server.url)
    await press(page, "Try it on me", "Deal for me", "Turn it over")
    await page.reload()
    await press(page, "Menu")
    await expect(button(page, "Earlier rounds")).to_be_visible()
    await expect(button(page, "Invite people")).to_have_count(0)


async def test_the_partner_s_link_has_a_secret_that_no_screen_shows_and_a_reload_keeps(devices, page, server):
    link = await host(page, server.url)
    box = page.get_by_role("textbox", name="Link for your assistant")
    partner_link = await box.input_value()
    assert partner_link.startswith(f"{link}?role=assistant#secret=")
    await expect(box).to_have_css("-webkit-text-security", "disc")
    bo = await devices.open(partner_link)
    await expect(bo).to_have_url(f"{link}?role=assistant")
    await bo.reload()
    await give_name(bo, "Bo")
    await expect(button(bo, "Menu")).to_be_visible()
    guest = await Guest.enter(server.ws, "join", room=link[-5:], name="Cy")
    assert guest.state["seats"]["assistant"]["partner"]


async def test_the_host_opens_their_own_stage_at_their_own_address_in_a_locked_room(devices, page, launch):
    server = await asyncio.to_thread(launch, "--public-url", "https://magic.example")
    room = (await host(page, server.url))[-5:]
    await press(page, "Host panel")
    await sheet(page).get_by_role("checkbox", name="Lock the room").check()
    await press(page, "Close")
    await expect(page.get_by_text("The room is locked")).to_be_visible()
    async with page.context.expect_page() as opening:
        await page.get_by_role("link", name="Open").click()
    stage = await opening.value
    await expect(headline(stage)).to_have_text("The show is about to begin")
    assert stage.url == f"{server.url}/r/{room}/stage"
    await expect(headline(await devices.open(stage.url))).to_have_text("The doors are locked")


@pytest.mark.parametrize("preview", ["named", "hidden"])
async def test_a_preview_of_the_stage_s_link_does_not_join(devices, server, preview):
    ada, sockets = await new_room(server), []
    page = await devices.open(
        user_agent="facebookexternalhit/1.1 Twitterbot/1.0" if preview == "named" else None
    )
    page.on("websocket", lambda socket: sockets.append(socket))
    if preview == "hidden":
        await page.add_init_script("Object.defineProperty(document, 'hidden', {value: true, writable: true})")
    await page.goto(f"{server.url}/r/{ada.room}/stage")
    await expect(button(page, "Show the stage here")).to_be_visible()
    assert not sockets
    if preview == "hidden":
        await page.evaluate("document.hidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    else:
        await press(page, "Show the stage here")
    await expect(headline(page)).to_have_text("The show is about to begin")
