"""A friend's phone as the magician, at `/solo`."""

import asyncio
import json
import random
import re
from itertools import product
from urllib.parse import quote

from playwright.async_api import expect

from tests.web.browser import LAN_HOST, assert_accessible
from tests.web.driver import ROW, button, give_name, headline, picture_of, press, tap
from tests.web.sources import open_with_sources
from trick import METHODS, CardError, MethodError, parse_method
from trick.deck import STANDARD
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.words import CATALOGUE

PERFORMED = [method for method in METHODS if isinstance(method, Classic | Choice)]
TYPED = [
    " Classic , ACE = High ,",
    "ｔｗｉｓｔ,\u200bsuits=shdc",
    "ace-high,ace=low,table=lmh-hml-lhm-mlh-mhl-hlm",
    "clasic",
    "constructor",
    "classic,ace",
    "classic,ace=middle",
    "classic,ace=high=low",
    "classic,ace=high,ace=high",
    "classic,toString=1",
    "classic,suits=CDH",
    "classic,suits=CDHH",
    "classic,table=LMH",
    "classic,key=5",
    "choice,key=2",
    "choice,count=down",
]


def conventions(chance):
    """Each named method, and under it every mix of the settings that are a choice, with the orders shuffled."""
    for method in PERFORMED:
        yield method.name
        values = [
            option.choices
            if option.separator is None
            else [option.separator.join(chance.sample(option.choices, len(option.choices)))]
            for option in method.options()
        ]
        for chosen in product(*values):
            pairs = (f"{option.key}={value}" for option, value in zip(method.options(), chosen, strict=True))
            yield ",".join([method.name, *pairs])


def some_row(method, chance):
    """Half come from a narrow part of the deck, where ties and impossible rows are common."""
    narrow = [card for card in STANDARD.cards if card[0] in "A237QK"]
    cards = chance.sample(chance.choice([STANDARD.cards, narrow]), 4)
    return [None if method.face_down and chance.random() < 0.35 else card for card in cards]


def by_trick(method, row):
    try:
        hidden = method.decode(row)
    except CardError:
        return None
    return None if hidden in row else hidden


def is_a_method(text):
    try:
        return bool(parse_method(text))
    except MethodError:
        return False


async def test_the_page_reads_methods_and_rows_as_trick_does(page, server):
    chance = random.Random(5)
    names = [*conventions(chance), *filter(is_a_method, TYPED)]
    cases = [
        (name, [some_row(method, chance) for _ in range(500 if method.face_down else 100)])
        for name, method in zip(names, map(parse_method, names), strict=True)
    ]
    await open_with_sources(page, server)
    offered, accepted, named = await page.evaluate(
        """async ([typed, cases]) => {
            const { METHODS, parseRoutine, fifthCard } = await import("/source/routine/routine.js")
            return [METHODS, typed.map((text) => !parseRoutine(text).fault), JSON.stringify(
                JSON.parse(cases).map(([name, rows]) => rows.map((row) => fifthCard(parseRoutine(name), row))))]
        }""",
        [TYPED, json.dumps(cases)],
    )
    assert offered == [method.name for method in PERFORMED]
    assert accepted == [*map(is_a_method, TYPED)]
    expected = [[by_trick(parse_method(name), row) for row in rows] for name, rows in cases]
    assert json.loads(named) == expected
    assert {card for cards in expected for card in cards} == {None, *STANDARD.cards}


async def cached(page):
    return await page.evaluate(
        """async () => {
            const names = await caches.keys()
            const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))
            return all.flat().map(({ url }) => new URL(url).pathname)
        }"""
    )


async def kept(page):
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    async with asyncio.timeout(20):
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


def test_its_words_tell_nothing_of_the_method():
    words = " ".join(text for key, text in CATALOGUE.items() if key.startswith("page.phone."))
    assert "Name my card" in words
    assert re.findall(r"(?i)\b(order|key|clock|count|code|suit|signal|secret|learn)s?\b", words) == []
