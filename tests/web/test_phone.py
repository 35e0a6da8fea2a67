"""A friend's phone as the magician, at `/solo`."""

import asyncio
import re
from urllib.parse import quote

from playwright.async_api import expect

from tests.web.browser import LAN_HOST, assert_accessible
from tests.web.driver import ROW, button, give_name, headline, picture_of, press, tap
from trick import parse_method


async def cached(page):
    return await page.evaluate(
        """async () => {
            const names = await caches.keys()
            const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))
            return all.flat().map(({ url }) => new URL(url).pathname)
        }"""
    )


async def kept(page):
    async with asyncio.timeout(20):
        await page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        while "/solo" not in await cached(page):
            await page.evaluate("new Promise(requestAnimationFrame)")


async def test_a_reload_needs_no_network_and_nothing_of_a_room_is_kept(page, launch):
    server = launch()
    await page.goto(f"{server.url}/solo?method=twist")
    await tap(page, ["QH", "7S", "8C"])
    await kept(page)
    host = await page.context.new_page()
    await host.goto(f"{server.url}/?host")
    await give_name(host, "Ada")
    await host.wait_for_url("**/r/*")
    await host.reload()
    assert await host.evaluate("navigator.serviceWorker.controller") is None
    await host.close()
    assert [path for path in await cached(page) if not path.startswith("/web/")] == ["/solo"]

    server.kill()
    await (await page.context.new_cdp_session(page)).send("Network.clearBrowserCache")
    await page.reload()
    await tap(page, ["3D"])
    await press(page, "Name my card")
    await expect(headline(page)).to_have_text("Your card is the king of spades.")


async def test_the_server_comes_before_what_was_kept_and_replaces_it(page, server):
    await page.goto(f"{server.url}/solo")
    await kept(page)
    await page.evaluate(
        """async () => {
            const cache = await caches.open(location.href)
            await cache.put("solo", new Response("An earlier release"))
            await cache.put("web/earlier.js", new Response(""))
        }"""
    )
    await page.reload()
    await expect(page.get_by_role("toolbar")).to_be_visible()
    async with asyncio.timeout(20):
        while "/web/earlier.js" in await cached(page):
            await page.evaluate("new Promise(requestAnimationFrame)")
    assert "<html" in await page.evaluate("caches.match('solo').then((kept) => kept.text())")


async def test_over_plain_http_a_reload_with_no_network_must_be_confirmed(page, server):
    await page.goto(f"{server.url.replace('127.0.0.1', LAN_HOST)}/solo")
    await tap(page, ["7S"])
    await page.context.set_offline(True)
    async with page.expect_event("dialog") as asked:
        await page.evaluate("setTimeout(() => location.reload())")
    await (await asked.value).dismiss()
    await expect(button(page, "Take back the 7 of spades")).to_be_visible()


async def test_a_clumsy_friend_has_their_card_named_with_no_network(page, server):
    await page.goto(f"{server.url}/solo")
    await tap(page, ["7S", "2H", "8C"])
    await expect(button(page, "Name my card")).to_be_disabled()
    await kept(page)
    await page.context.set_offline(True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    await press(page, "Take back the 2 of hearts")
    await tap(page, ["QH", "3D", "9C"])
    await assert_accessible(page)
    await press(page, "Name my card")
    await expect(headline(page)).to_have_text("Your card is the king of spades.")
    await expect(picture_of(page, "KS")).to_be_visible()
    await assert_accessible(page)

    await press(page, "That is not my card")
    await expect(page.get_by_role("alert")).to_contain_text("look over those four cards")
    await press(page, "Name my card")
    await page.go_back()
    await expect(page.get_by_role("button", name="Take back")).to_have_count(4)
    await press(page, "Name my card", "Again")
    await expect(page.get_by_role("button", name="Take back")).to_have_count(0)
    await tap(page, ["7S", "8S", "9D", "10C"])
    await press(page, "Name my card")
    await expect(page.get_by_role("alert")).to_contain_text("The picture is cloudy.")
    await expect(page.get_by_role("button", name="Take back")).to_have_count(4)
    await expect(page.get_by_role("link")).to_have_count(0)
    assert [url for url in requests if not url.endswith(".svg")] == []


async def test_the_link_sets_the_method_and_a_bad_one_says_what_is_wrong(page, server):
    await page.goto(f"{server.url}/solo?method=choice,suits=SHDC")
    row = parse_method("choice,suits=SHDC").encode([*ROW, "KD"], hidden="KD")
    for card in row.faces:
        await (tap(page, [card]) if card else press(page, "face-down card"))
    await press(page, "Name my card")
    await expect(headline(page)).to_have_text("Your card is the king of diamonds.")
    for method, cause in [
        ("kleber", "cannot perform .kleber"),
        ("<b>x", "cannot perform .<b>x"),
        ("classic,ace=hihg", "ace=hihg., which is not a setting"),
        ("twist,key=1,key=2", "sets .key. twice"),
    ]:
        await page.goto(f"{server.url}/solo?method={quote(method)}")
        await expect(page.get_by_role("alert")).to_contain_text(re.compile(cause))
