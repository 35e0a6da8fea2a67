"""What real networks, proxies and sleeping phones do."""

import asyncio
import inspect
import json
from urllib.parse import parse_qs, urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.harness.relay import Relay
from tests.harness.waiting import eventually
from tests.web.browser import LAN_HOST
from tests.web.company import company, start
from tests.web.driver import HAND, ROW, Show, button, give_name, headline, host, press, sheet, tap

PROBE_MS = 5000
"""The page's patience with the request that asks why a socket failed. It is no retry."""
WAKINGS = ["document.dispatchEvent(new Event('visibilitychange'))", "dispatchEvent(new Event('online'))"]


@pytest_asyncio.fixture(loop_scope="session")
async def relay(server):
    async with Relay(server.port) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def picking(page, server, relay):
    """A volunteer with three cards picked, behind the relay, on a clock that only the test moves."""
    await page.clock.install(time=0)
    guests = await company(page, server, "audience", base=relay.url)
    await start(guests["host"])
    await tap(page, HAND[:3])
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
    return guests


def reconnecting(page):
    return page.get_by_text("Reconnecting")


async def finish_the_hand(page, guests):
    await tap(page, HAND[3:])
    await press(page, "Seal the hand")
    assert (await guests["assistant"].reach("arranging"))["hand"] == list(HAND)


async def tick_until(page, holds, step=1000):
    async def tick():
        await page.clock.run_for(step)
        return await holds() if inspect.iscoroutinefunction(holds) else holds()

    await eventually(tick)


async def test_the_heartbeat_finds_a_socket_that_looks_open_and_is_dead(page, relay, picking):
    relay.mute()
    await tick_until(page, lambda: relay.attempts > 1)
    await finish_the_hand(page, picking)


@pytest.mark.parametrize("waking", [*WAKINGS, "dispatchEvent(new Event('offline'))"])
async def test_waking_tests_the_socket_long_before_a_heartbeat_would(page, relay, picking, waking):
    relay.mute()
    await page.evaluate(waking)
    await page.clock.run_for(3000)
    await finish_the_hand(page, picking)
    assert relay.attempts == 2


@pytest.mark.parametrize("waking", WAKINGS)
async def test_waking_retries_at_once(page, relay, picking, waking):
    relay.cut()
    await expect(reconnecting(page)).to_be_visible()
    await page.evaluate(waking)
    await expect(reconnecting(page)).to_be_hidden()
    await finish_the_hand(page, picking)


async def test_retries_have_no_limit_and_are_spread_out(page, relay, picking):
    await page.evaluate("""() => {
        const wait = setTimeout
        window.waits = []
        window.setTimeout = (action, ms) => (waits.push(ms), wait(action, ms))
    }""")
    relay.refusing = True
    relay.cut()
    await tick_until(page, lambda: relay.attempts > 12, step=8000)
    capped = [wait for wait in await page.evaluate("waits") if 4000 <= wait <= 8000 and wait != PROBE_MS]
    assert len(set(capped)) == len(capped) > 4
    relay.refusing = False
    await tick_until(page, reconnecting(page).is_hidden)
    await finish_the_hand(page, picking)


async def test_a_move_whose_reply_was_lost_is_made_once(page, relay, picking):
    relay.mute()
    await press(page, "Deal for me")
    await picking["assistant"].reach("arranging")
    relay.cut()
    await expect(reconnecting(page)).to_be_visible()
    await page.clock.resume()
    await expect(page.get_by_text("The hand is sealed", exact=True)).to_be_visible()
    await expect(page.get_by_role("alert")).to_have_count(0)


async def test_a_reply_that_is_held_for_7_seconds_is_no_dead_line_even_to_a_tab_that_wakes(page, server):
    sockets, held = [], []

    def hold_from_start(socket):
        """As the server does after a restart: nothing behind `start` is answered before it is."""
        sockets.append(upstream := socket.connect_to_server())
        socket.on_message(lambda frame: (held.append if held or '"start"' in frame else upstream.send)(frame))

    await page.route_web_socket("**/ws", hold_from_start)
    await page.clock.install(time=0)
    await company(page, server, "magician")
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
    await press(page, "Start the show")
    await eventually(lambda: held)
    await page.evaluate(WAKINGS[0])
    await page.clock.run_for(8000)
    for frame in held:
        sockets[0].send(frame)
    await expect(headline(page)).to_contain_text("is picking")
    assert len(sockets) == 1


class NoSockets(Relay):
    """A network that passes HTTP, and drops a WebSocket's handshake."""

    blocking = True

    async def _serve(self, reader, writer):
        read = reader.readuntil

        async def unless_a_socket(end):
            head = await read(end)
            if self.blocking and b"upgrade: websocket" in head.lower():
                raise ConnectionResetError
            return head

        reader.readuntil = unless_a_socket
        await super()._serve(reader, writer)


async def test_a_network_that_blocks_websockets_is_named_at_the_door_and_in_the_room(page, server):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    async with NoSockets(server.port) as network:
        await page.goto(f"{network.url}/r/{ada.room}")
        await give_name(page, "Cy")
        await expect(page.get_by_role("alert")).to_contain_text("Try mobile data")
        network.blocking = False
        await expect(headline(page)).to_have_text("You have a seat")
        network.blocking = True
        network.cut()
        await expect(page.get_by_text("Try mobile data")).to_be_visible()


async def test_a_server_at_its_limit_is_not_blamed_on_the_network(page, launch):
    server = await asyncio.to_thread(launch, "--limit", "sockets_per_address=1")
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    await page.goto(f"{server.url}/r/{ada.room}")
    await give_name(page, "Cy")
    await expect(page.get_by_role("alert")).to_contain_text("taking no more connections")
    await ada.vanish()
    await expect(button(page, "Menu")).to_be_visible()


async def test_the_host_is_warned_as_the_room_nears_what_its_link_can_carry(page, server):
    def carry_four(socket):
        def pass_on(frame):
            message = json.loads(frame)
            socket.send(json.dumps(message | {"capacity": 4} if message["type"] == "welcome" else message))

        socket.connect_to_server().on_message(pass_on)

    await page.route_web_socket("**/ws", carry_four)
    link, warning = await host(page, server.url), page.get_by_text("at most 4 screens")
    for count in range(1, 5):
        await expect(warning).to_have_count(0)
        await Guest.enter(server.ws, "join", room=link[-5:], name=f"Guest {count}")
        await expect(page.get_by_text(f"{count} watching")).to_be_attached()
    await expect(warning).to_be_visible()


async def test_the_invitation_follows_the_server_to_its_new_address(page, launch):
    server = await asyncio.to_thread(launch, "--public-url", "https://old.example")
    link = (await host(page, server.url)).replace("old.", "new.")
    await asyncio.to_thread(server.stop)
    server.flags += ["--public-url", "https://new.example"]
    await asyncio.to_thread(server.start)
    await expect(page.get_by_role("textbox", name="Link for guests")).to_have_value(link)
    source = await page.get_by_role("img", name="QR code").get_attribute("src")
    assert parse_qs(urlsplit(source).query) == {"link": [link]}


@pytest.mark.parametrize("ending", ["stop", pytest.param("kill", marks=pytest.mark.slow)])
async def test_everyone_is_back_in_their_seat_after_a_restart(devices, launch, ending):
    server = launch()
    show = await Show.open(devices, server.url, stage=True)
    await show.start()
    await show.choose()
    await tap(show.assistant, ROW[:2])
    await asyncio.to_thread(getattr(server, ending))
    for page in show.screens:
        await expect(reconnecting(page)).to_be_visible()
    await asyncio.to_thread(server.start)
    for page in show.screens:
        await expect(reconnecting(page)).to_be_hidden()
    await show.arrange(ROW[2:])
    await show.call()
    await show.reveal()


async def test_everything_works_under_a_sub_path(devices, server):
    async with Relay(server.port, "/magic") as proxy:
        show = await Show.open(devices, proxy.url.replace("127.0.0.1", LAN_HOST), stage=True)
        assert urlsplit(show.link).path.startswith("/magic/r/")
        await press(show.magician, "Host panel")
        await show.magician.get_by_text("The method").click()
        await expect(sheet(show.magician).get_by_role("img").first).to_be_visible()
        await press(show.magician, "Close")
        await show.magician.reload()
        await show.play_round()
        assert set(proxy.statuses) <= {200, 304}


async def test_a_plain_http_address_can_still_copy_and_check(page, server):
    base = f"http://{LAN_HOST}:{server.port}"
    await page.goto(base)
    assert await page.evaluate("[crypto.subtle, navigator.clipboard, crypto.randomUUID]") == [None] * 3
    await press(page, "Try it on me", "Deal for me", "Turn it over", "Check this round")
    await expect(sheet(page)).to_contain_text("The seal holds")
    link = page.url
    await press(page, "Close", "Menu", "Invite people")
    await press(page.get_by_role("group", name="Link for guests"), "Copy")
    await page.goto(base)
    await page.get_by_label("Room code").press("ControlOrMeta+v")
    await expect(page.get_by_label("Room code")).to_have_value(link)


async def test_links_hold_the_public_address_or_say_why_there_is_none(page, server, launch):
    await host(page, server.url)
    await expect(page.get_by_text("start Fifth Card again with --share")).to_be_visible()
    await expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    link = await host(page, launch("--public-url", "https://magic.example/show").url)
    assert link.startswith("https://magic.example/show/r/")
    qr = page.get_by_role("img", name="QR code")
    assert parse_qs(urlsplit(await qr.get_attribute("src")).query) == {"link": [link]}
    await qr.evaluate("image => image.decode()")
