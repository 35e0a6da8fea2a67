"""From link to seat: what is fetched, for whom and when, and what happens when it does not come."""

import asyncio
import gzip
import re
from functools import partial

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.harness.relay import Relay
from tests.harness.waiting import eventually
from tests.web.driver import button, enter, give_name, headline, host, press, sheet
from tests.web.pseudo import launch_with_languages
from tests.web.sources import WEB, bundle, launch_with_bundle

_MAIN_WORDS = (WEB / "bundle").glob("*.main-*.json")
HEAVIEST = max(_MAIN_WORDS, key=lambda file: len(gzip.compress(file.read_bytes()))).name.partition(".")[0]
"""The language whose guests have the most to download."""


async def invitation(server, base=None):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    return f"{base or server.url}/r/{ada.room}"


def fetched_by(page):
    """The names, without their hashes, of the files that the page asks for from now on."""
    names = []
    page.on("request", lambda request: names.extend(re.findall(r"/web/(.+)-\w{8}\.\w+$", request.url)))
    return names


def sockets_of(page):
    """The frames that each socket sends from now on."""
    sockets = []

    def follow(socket):
        sockets.append(sent := [])
        socket.on("framesent", lambda frame: sent.append(frame))

    page.on("websocket", follow)
    return sockets


@pytest.mark.parametrize("language", sorted({"en", HEAVIEST}))
async def test_a_guest_is_seated_within_10_requests_and_120_kb_and_next_time_fetches_only_the_page(
    devices, server, language
):
    async def take_a_seat(page, name):
        await page.goto(link)
        await page.get_by_role("textbox").fill(name)
        await page.keyboard.press("Enter")
        await expect(page.locator(f":lang({language}) .room")).to_be_visible()

    page = await devices.open(locale=language)
    async with Relay(server.port) as relay:
        link = await invitation(server, relay.url)
        await take_a_seat(page, "Cy")
        await page.wait_for_load_state("networkidle")
        assert len(relay.statuses) + relay.attempts <= 10
        assert 20_000 < relay.downloaded <= 120_000
        relay.statuses.clear()
        await take_a_seat(await page.context.new_page(), "Di")
        assert relay.statuses == [304]


async def test_no_file_that_a_guest_needs_waits_for_another_and_the_words_are_only_their_own(
    devices, launch, tmp_path
):
    """Each file that waited would cost two round trips."""
    server = launch_with_languages(launch, tmp_path, {"eo": str.upper})
    page = await devices.open(locale="eo")
    fetched, released = fetched_by(page), asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await page.route("**/web/*", hold)
    await page.goto(await invitation(server), wait_until="commit")
    await eventually(lambda: {"chunk", "main", "eo.main"} <= set(fetched))
    released.set()
    await give_name(page, "Cy")
    await expect(button(page, "MENU")).to_be_visible()
    assert sorted(name for name in fetched if name != "icon") == ["chunk", "eo.main", "main"]


async def test_the_hosts_the_stages_and_the_learners_parts_go_only_to_them(devices, server):
    ada, cy, stage, learner = pages = [await devices.open() for _ in range(4)]
    fetched = [fetched_by(page) for page in pages]
    link = await host(ada, server.url)
    await press(ada, "Host panel", "Close")
    await press(await enter(cy, link, "Cy"), "Menu", "Close")
    await stage.goto(f"{link}/stage")
    await expect(headline(stage)).to_have_text("The show is about to begin")
    await learner.goto(f"{server.url}/learn")
    await expect(button(learner, "Teach me the trick")).to_be_visible()
    parts = [
        set(names) & {"backstage", "en.backstage", "stage", "learn", "en.learn", "en.secret"}
        for names in fetched
    ]
    parts[0].discard("en.secret")  # A performer fetches the guide's words ahead of their turn.
    assert parts == [{"backstage", "en.backstage"}, set(), {"stage"}, {"learn", "en.learn", "en.secret"}]


async def test_the_socket_opens_while_the_name_is_typed_and_outlasts_a_slow_typist(page, server):
    sockets = sockets_of(page)
    await page.clock.install()
    async with page.expect_websocket():
        await page.goto(await invitation(server))

    async def pinged():
        await page.get_by_label("Your name").press("C")
        await page.clock.run_for(2000)
        return sockets[-1][1:]  # The first frame is the peek.

    assert await eventually(pinged) == ['{"type":"ping"}']
    opened = len(sockets)
    await give_name(page, "Cy")
    await expect(headline(page)).to_have_text("You have a seat")
    assert len(sockets) == opened


async def test_a_form_that_is_left_alone_lets_its_socket_go(page, server):
    await page.clock.install()
    async with page.expect_websocket() as opening:
        await page.goto(await invitation(server))
    socket = await opening.value

    async def closed():
        await page.clock.run_for(5000)
        return socket.is_closed()

    await eventually(closed)
    await give_name(page, "Cy")
    await expect(headline(page)).to_have_text("You have a seat")


async def test_a_line_that_drops_while_the_name_is_typed_seats_the_guest_once(devices, page, server):
    devices.tolerated.append("net::ERR_")  # The icon may still be on its way.
    async with Relay(server.port) as relay:
        await page.goto(await invitation(server, relay.url))
        await eventually(lambda: relay.attempts)
        relay.refusing = True
        relay.cut()
        await give_name(page, "Cy")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("this page keeps trying")
        relay.refusing = False
        await expect(page.get_by_text("1 watching")).to_be_visible()


async def test_a_tab_left_open_across_an_upgrade_reloads_into_its_seat(devices, page, launch, tmp_path):
    devices.tolerated.append("404")
    renamed = partial(re.sub, r"-\w{8}(?=\.js\b)", r"\g<0>OLD")
    older = {renamed(name): renamed(text) for name, text in bundle().items()}
    server = launch_with_bundle(launch, tmp_path / "older", older)
    await host(page, server.url)
    await asyncio.to_thread(server.stop)
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    del server.env["PYTHONPATH"]
    await asyncio.to_thread(server.start)
    await expect(page.get_by_text("Reconnecting")).to_be_hidden()
    async with page.expect_event("load"):
        await press(page, "Host panel")
    await press(page, "Host panel")
    await expect(sheet(page)).to_contain_text("Close the room")


@pytest.mark.parametrize("lost", ["learn-*.js", "learn-*.css", "en.learn-*"])
async def test_a_part_that_never_arrives_is_reported_and_can_be_tried_again(devices, page, server, lost):
    devices.tolerated.append("ERR_FAILED")
    await page.route(f"**/web/{lost}", lambda route: route.abort(), times=1)
    await page.goto(f"{server.url}/learn")
    await expect(page.get_by_text("Part of this page did not arrive")).to_be_visible()
    await press(page, "Try again")
    await expect(button(page, "Teach me the trick")).to_be_visible()
