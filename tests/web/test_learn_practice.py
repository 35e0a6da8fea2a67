"""Drills, saved progress and the sound check, in a real browser."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.harness.waiting import eventually
from tests.web.reader import assert_usable, button, cards_shown, enter, tap
from trick import parse_method
from trick.methods.classic import CLASSIC

KEY = "fifthcard.progress"
SAVED = (Path(__file__).parents[1] / "terminal/learning/saved/browser-progress-1.json").read_text()


async def practise(page, server, stored):
    await page.goto(f"{server.url}/practice")
    await page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    await button(page, "Teach me the trick").click()


async def storage(page):
    return await page.evaluate("({...localStorage})")


async def call(page, method=CLASSIC):
    await tap(page.locator(".picker"), method.decode(await cards_shown(page.locator(".asked"))))


async def take_sound_check(page, method):
    await button(page, "Start the sound check").click()
    again = button(page, "Take it again")
    for number in range(1, 18):
        await expect(page.get_by_role("heading", name=f"Row {number}.").or_(again)).to_be_visible()
        if await again.count():
            return
        await call(page, parse_method(method))


async def hosts_in(page, server, method, path="?host"):
    await page.goto(f"{server.url}/{path}")
    await expect(page.get_by_label(f"Use the method {method}")).to_be_checked()


async def finish_lesson(page):
    for _ in range(5):
        await button(page, "Show me").click()
        await button(page, "Next").click()
    await expect(page.get_by_role("heading", name="That is the whole trick")).to_be_visible()


async def test_a_miss_is_diagnosed_and_kept(server, page):
    await enter(page, f"{server.url}/practice")
    await expect(page.get_by_text("No answers yet")).to_be_visible()
    await assert_usable(page)
    await call(page, parse_method("classic,count=down"))
    await expect(page.get_by_text("you went round the wrong way")).to_be_visible()
    await expect(page.get_by_text("You named")).to_be_visible()
    await expect(button(page, "Next")).to_be_focused()
    await assert_usable(page)
    await page.reload()
    await expect(page.get_by_text("Not yet ready to perform: 0 of 1 right")).to_be_visible()
    await expect(page.get_by_role("link", name="Practise in pairs")).to_have_attribute(
        "href", f"{server.url}/?pairs&method=classic"
    )


async def test_the_twentieth_right_answer_earns_the_mark(server, page):
    record = {"answers": [[False, 600]] * 100 + [[True, 4]] * 18 + [[False, 9]], "due": []}
    await practise(page, server, json.dumps({"version": 1, "records": {"classic": {"magician": record}}}))
    await expect(page.get_by_text("Not yet ready to perform: 18 of the last 20")).to_be_visible()
    await call(page)
    await expect(page.locator(".mark.ready")).to_contain_text("Ready to perform: 19 of the last 20 right")
    await expect(page.locator(".trend li")).to_have_count(12)
    await assert_usable(page)


async def test_the_other_drills(server, devices, page):
    devices.tolerated.append("400")
    right = page.get_by_role("heading", name="Right, in")
    await enter(page, f"{server.url}/practice?drill=assistant")
    await tap(page, " ".join(CLASSIC.rows(await cards_shown(page.locator(".arranger-hand")))[-1].cards))
    await button(page, "Show this row").click()
    await expect(right).to_be_visible()

    await button(page, "Orders").click()
    await expect(page.get_by_text("Which number")).to_be_visible()
    await assert_usable(page)
    await button(page, str(CLASSIC.number(await cards_shown(page.locator(".asked"))))).click()
    await expect(right).to_be_visible()

    await button(page, "Clock").click()
    steps = int((await page.get_by_role("heading", name="clockwise").inner_text()).split()[2])
    await assert_usable(page)
    (key,) = await cards_shown(page.locator(".asked"))
    field = page.get_by_label("Or type it")
    await field.fill("zz")
    await field.press("Enter")
    await expect(page.get_by_text("'zz' is not a card")).to_be_visible()
    await field.fill(CLASSIC.count(key, steps).lower())
    await field.press("Enter")
    await expect(right).to_be_visible()
    await page.keyboard.press("Enter")
    await expect(field).to_be_focused()
    await expect(page.get_by_text("Not yet fluent: 1 of 1 right")).to_be_visible()


async def test_the_first_saved_format_opens(server, page):
    await practise(page, server, SAVED)
    await expect(page.locator(".mark")).to_contain_text("2 of 4 right, median 21.6 s")
    await call(page, parse_method("twist"))
    await expect(page.locator(".mark")).to_contain_text("3 of 5 right")
    assert json.loads((await storage(page))[KEY]).keys() == json.loads(SAVED).keys()


@pytest.mark.parametrize(
    ("damage", "method"),
    [(SAVED[:60], "classic"), (SAVED.replace("31.5", '"slow"'), "twist")],
    ids=["cut", "wrong type"],
)
async def test_damaged_progress_is_kept_aside(server, page, damage, method):
    """The method that it names is kept if it can still be read."""
    await practise(page, server, damage)
    await call(page, parse_method(method))
    await expect(page.locator(".mark")).to_contain_text("1 of 1 right")
    await expect(page.get_by_text("Your saved progress was damaged")).to_be_visible()
    assert (await storage(page))[f"{KEY}.damaged-1"] == damage


async def test_newer_progress_is_left_alone(server, page):
    await practise(page, server, '{"version": 2}')
    await call(page)
    await expect(page.locator(".mark")).to_contain_text("1 of 1 right")
    await expect(page.get_by_text("from a newer Fifth Card")).to_be_visible()
    assert (await storage(page))[KEY] == '{"version": 2}'


async def test_practice_goes_on_in_a_browser_that_stores_nothing(server, page):
    await page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {get() { throw new DOMException("no", "SecurityError") }})""")
    await enter(page, f"{server.url}/practice")
    await call(page)
    await expect(page.locator(".mark")).to_contain_text("1 of 1 right")
    await expect(page.get_by_text("This browser will not store")).to_be_visible()


async def test_an_answer_survives_a_server_that_is_away(launch, devices, page):
    devices.tolerated.append("net::ERR_")
    server = launch()
    await enter(page, f"{server.url}/practice")
    await expect(page.locator(".picker")).to_be_visible()
    server.kill()
    await call(page)
    await expect(page.get_by_text("The server did not answer")).to_be_visible()
    server.start()
    await button(page, "Try again").click()
    await expect(page.locator(".mark")).to_contain_text("1 of 1 right")


async def test_the_sound_check_names_the_convention(server, page):
    used = parse_method("classic,suits=CHSD")
    await enter(page, f"{server.url}/practice?part=sound-check")
    await button(page, "Start the sound check").click()
    await tap(page.locator(".picker"), (await cards_shown(page.locator(".asked")))[0])
    await expect(page.get_by_role("heading", name="No convention fits")).to_be_visible()
    await button(page, "Take back my last call").click()
    verdict = page.get_by_role("heading", name="You use another convention")
    for number in range(1, 14):
        await expect(page.get_by_role("heading", name=f"Row {number}.").or_(verdict)).to_be_focused()
        if await verdict.count():
            break
        if number == 3:
            await page.reload()
            await expect(page.get_by_role("heading", name="Row 3.")).to_be_visible()
        await call(page, used)
    await expect(page.get_by_text("your suits are clubs, hearts, spades, diamonds")).to_be_visible()
    await assert_usable(page)
    await page.get_by_role("link", name="Switch to that convention").click()
    await expect(page.get_by_role("heading", name="Crib sheet: classic,suits=CHSD")).to_be_visible()

    await page.goto(f"{server.url}/?pairs")
    await expect(page.get_by_label("Use the method classic,suits=CHSD")).to_be_checked()
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await page.goto(f"{server.url}/?host")
    await page.get_by_label("Your name").fill("Ada")
    await page.keyboard.press("Enter")
    await eventually(lambda: any('"method":"classic,suits=CHSD"' in frame for frame in frames))


async def test_a_convention_outlasts_back_and_a_drill_in_another_method(server, page):
    own = "classic,ace=high,suits=CHSD"
    await enter(page, f"{server.url}/practice?part=sound-check")
    await take_sound_check(page, own)
    await page.get_by_role("link", name="Switch to that convention").click()
    await expect(page.get_by_role("heading", name=f"Crib sheet: {own}")).to_be_visible()
    await page.go_back()
    await expect(button(page, f"Method: {own}")).to_be_visible()

    await page.get_by_role("link", name="Practice").click()
    await button(page, f"Method: {own}").click()
    await page.get_by_role("radio", name=re.compile("^four")).check()
    async with page.expect_response(re.compile("api/question")):
        await button(page, "Done").click()
    await expect(page.locator(".asked .card")).to_have_count(3)
    await call(page, parse_method("four"))
    await expect(page.locator(".mark")).to_contain_text("1 of 1 right")
    await page.get_by_role("link", name="Perform", exact=True).click()
    await expect(page.get_by_text(f"You perform in {own}.")).to_be_visible()
    await assert_usable(page)
    await page.get_by_role("link", name="Host a show").click()
    await expect(page.get_by_label(f"Use the method {own}")).to_be_checked()
    await hosts_in(page, server, own)

    await page.goto(f"{server.url}/learn")
    await button(page, "Method: four").click()
    await button(page, "Perform in four").click()
    await page.get_by_role("radio", name=own).check()
    await assert_usable(page)
    await button(page, "Done").click()
    await expect(button(page, f"Method: {own}")).to_be_visible()
    await hosts_in(page, server, "four")


async def test_a_pass_from_a_partners_link_is_saved_once(server, page):
    link = f"{server.url}/practice?part=sound-check&method=ace-high"
    await enter(page, link)
    await take_sound_check(page, "ace-high")
    await hosts_in(page, server, "ace-high")
    await page.goto(f"{server.url}/perform")
    await page.get_by_role("combobox", name="Method").select_option(label="twist")
    await page.goto(link)
    await expect(page.get_by_role("heading", name="Sound check passed")).to_be_visible()
    await hosts_in(page, server, "twist")


async def test_the_first_lesson_finished_gives_the_method_and_a_later_one_only_offers_its_own(server, page):
    await enter(page, f"{server.url}/learn?method=twist")
    await expect(button(page, "Show me")).to_be_visible()
    await page.goto(f"{server.url}/?host")
    await expect(page.get_by_label("Use the method twist")).not_to_be_checked()
    await page.goto(f"{server.url}/learn")
    await finish_lesson(page)
    await hosts_in(page, server, "twist")
    await page.goto(f"{server.url}/learn?method=ace-high")
    await finish_lesson(page)
    await expect(button(page, "Perform in ace-high")).to_be_visible()
    await hosts_in(page, server, "twist")
    await hosts_in(page, server, "classic", "?host&method=classic")
    await expect(page.get_by_text("Untick this to use twist")).to_be_visible()


async def test_the_method_in_saved_progress_is_still_performed_after_a_look_at_another(server, page):
    await practise(page, server, SAVED)
    await expect(button(page, "Method: twist")).to_be_visible()
    await page.goto(f"{server.url}/practice?method=four")
    await call(page, parse_method("four"))
    await expect(page.locator(".mark")).to_contain_text("1 of 1 right")
    await hosts_in(page, server, "twist")


async def test_a_drills_clock_stops_while_the_crib_is_open(server, page):
    await page.clock.install()
    await enter(page, f"{server.url}/practice")
    row = await cards_shown(page.locator(".asked"))
    await page.clock.fast_forward(100_000)
    await page.get_by_role("link", name="Crib sheet").click()
    await expect(button(page, "Print")).to_be_visible()
    await page.clock.fast_forward(300_000)
    await page.get_by_role("link", name="Practice").click()
    assert await cards_shown(page.locator(".asked")) == row
    await call(page)
    await expect(page.get_by_role("heading", name=re.compile(r"Right, in 1\d\d\b"))).to_be_visible()
