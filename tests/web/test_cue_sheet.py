"""Running a programme: the picker, the cue sheet, its paper, and the show for one."""

import csv
import json
import re

import pytest
from playwright.async_api import expect

from protocol.codes import MOST_ACTS
from server.rules.show.acts import ACTS
from tests.harness.guest import Guest, play, trio
from tests.web.browser import LAPTOP, assert_accessible
from tests.web.company import member_id
from tests.web.driver import (
    HAND,
    button,
    choose_programme,
    cue_button,
    enter,
    headline,
    host,
    press,
    sheet,
    tap,
)
from tests.web.rehearsal import Rehearsal


async def crew_member(page, server, programme, role="magician"):
    """The page performs beside a bot, as the partner of a host on the wire who is the only guest."""
    partner = {"magician": "assistant", "assistant": "magician"}[role]
    zoe = await Guest.enter(
        server.ws, "create", name="Zoë", role="audience", bots=[partner], programme=programme
    )
    await enter(page, f"{server.url}/r/{zoe.room}?role={role}#secret={zoe.state['secret']}", "Ada")
    await expect(cue_button(page)).to_be_enabled()
    return zoe


def steps_sent(page):
    """The `next` commands that the page sends from now on."""
    sent = []
    page.on(
        "websocket",
        lambda socket: socket.on("framesent", lambda frame: '"next"' in frame and sent.append(frame)),
    )
    return sent


async def test_a_new_host_is_offered_the_programmes_and_then_the_missing_parts(page, server):
    await host(page, server.url, programme="Party")
    await expect(cue_button(page)).to_have_text("Waiting for an assistant")
    await press(page, "Add a bot assistant", "Add a bot volunteer", "Start the show")
    await expect(page.get_by_text("I will see four of them")).to_be_visible()
    await assert_accessible(page)

    await press(page, "Running order", "Change programme")
    await sheet(page).get_by_text("More", exact=True).click()
    gala = sheet(page).locator(".programme", has_text="Gala")
    await expect(gala).to_contain_text("About 9 minutes Keeps the secret")
    await expect(gala.get_by_role("link", name="One card fewer")).to_have_attribute(
        "href", re.compile("=four$")
    )
    await assert_accessible(page)
    await choose_programme(page, "Plain rounds")
    await expect(sheet(page)).to_contain_text("Every score goes back to 0")
    await press(page, "Start afresh")
    await expect(cue_button(page)).to_have_count(0)
    await expect(button(page, "Choose a programme")).to_be_visible()


async def test_a_host_who_uses_bots_is_set_no_lessons(page, server):
    await host(page, server.url, part="Audience", programme="Party")
    await press(page, "Add a bot magician", "Add a bot assistant", "Running order", "Change programme")
    await expect(sheet(page)).to_contain_text("Keeps the secret")
    await expect(sheet(page)).not_to_contain_text("Performers must know")


async def test_a_host_puts_their_own_programme_together(page, server):
    zoe = await crew_member(page, server, "short")
    await press(page, "Running order", "Change programme")
    await sheet(page).get_by_role("radio", name="Your own").check()
    await press(
        page, "Add The big deck", "Move The big deck earlier", "Remove The fifth card", "Use this programme"
    )
    await zoe.until(lambda: zoe.state["show"]["acts"] == ["house", "big", "telephone"])


async def test_one_press_is_one_scene_and_the_space_bar_leaves_other_controls_alone(devices, server):
    page = await devices.open(viewport=LAPTOP)
    await page.clock.install()
    sent = steps_sent(page)
    zoe = await crew_member(page, server, ["secret"])
    await page.get_by_role("textbox", name="Link for guests").press("Space")
    await button(page, "Menu").press("Space")
    await press(page, "Close")
    assert sent == []

    await headline(page).focus()
    for key in ("Space", "Enter"):
        before = await headline(page).text_content()
        await page.keyboard.down(key)
        await expect(headline(page)).not_to_have_text(before)
        await expect(cue_button(page)).to_be_enabled()
        await page.keyboard.down(key)
        await page.keyboard.up(key)
        await cue_button(page).focus()
    assert len(sent) == 2

    # With the clock stopped, the second tap is a double tap however slow the machine.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await cue_button(page).click()
    await expect(headline(page)).to_have_text("What the assistant does")
    await cue_button(page).click(force=True)
    await press(page, "Skip this act")
    await zoe.until(lambda: zoe.state["show"]["scene"] == "curtain")
    assert len(sent) == 3, "two steps and the skip; showing the answer is no step"


async def downloaded(page, label):
    async with page.expect_download() as download:
        await press(page, label)
    return (await (await download.value).path()).read_text("utf-8")


async def test_a_clicker_moves_the_show_from_the_hosts_tab_and_their_own_stage_only(devices, server):
    page = await devices.open(viewport=LAPTOP)
    zoe = await Guest.enter(
        server.ws, "create", name="Zoë", role="audience", bots=["assistant"], programme=["secret"]
    )
    await enter(page, link := f"{server.url}/r/{zoe.room}", "Di")
    partner = await enter(await devices.open(), f"{link}?role=magician#secret={zoe.state['secret']}", "Ada")
    await zoe.do("make_host", member=await member_id(zoe, "Di"))
    own, others = [await each.context.new_page() for each in (page, partner)]
    for stage in (own, others):
        await stage.goto(f"{link}/stage")
        await expect(headline(stage)).to_have_text("The show is about to begin")
    await headline(page).focus()

    async def click(window, key, words):
        await expect(cue_button(page)).to_be_enabled()
        await others.keyboard.press("PageDown")
        await window.keyboard.press(key)
        for screen in (own, page):
            await expect(screen.locator(".cue")).to_contain_text(words)

    await click(page, "PageDown", "Act 1 of 1")
    await click(page, "ArrowRight", "Your turn first")
    await click(own, "PageDown", "Step 1 of 7")
    await click(own, "ArrowDown", "Your turn first")
    await click(own, "PageDown", "Step 2 of 7")
    await click(own, "PageUp", "Your turn first")
    await click(page, "ArrowLeft", "Act 1 of 1")


async def test_the_scores_come_whole_when_the_socket_is_lost_between_their_pages(devices, launch):
    server = launch("--no-limits")
    page = await devices.open(locale="de-DE")
    lost = []

    def intercept(socket):
        upstream = socket.connect_to_server()

        async def forward(frame):
            if json.loads(frame).get("start") and not lost:
                lost.append(frame)
                await socket.close(code=4000)
            else:
                upstream.send(frame)

        socket.on_message(forward)

    await page.route_web_socket("**/ws", intercept)
    ada, bo, cy = await trio(server.ws)
    names = [f"Guest {number}" for number in range(410)]
    for name in names:
        await Guest.enter(server.ws, "join", room=ada.room, name=name)
    await play(ada, bo, cy)
    await enter(page, f"{server.url}/r/{ada.room}?lang=en", "Di")
    await ada.do("make_host", member=await member_id(ada, "Di"))
    await press(page, "Host panel")
    rows = csv.reader((await downloaded(page, "Download scores")).splitlines(), delimiter=";")
    assert sorted(cell for row in rows for cell in row if cell.startswith("Guest")) == sorted(names)
    assert lost


async def test_the_scores_download_once_at_the_curtain_for_excel_and_outlast_the_next_show(devices, server):
    page = await devices.open(viewport=LAPTOP)
    zoe = await crew_member(page, server, ["opener"])
    await expect(button(page, "Download scores")).to_have_count(0)
    await press(page, "Start the show", "Start the round")
    await expect(cue_button(page)).to_have_text("Waiting for Zoë")
    await zoe.do("choose", round=1, cards=HAND)
    await zoe.reach("guessing")
    await zoe.do("cancel", round=1)
    await press(page, "Play the round again")
    await zoe.reach("choosing")
    await zoe.do("choose", round=2, cards=HAND)
    await press(page, "2 of hearts", "Call the 2 of hearts", "Turn it over", "Take a bow")
    text = await downloaded(page, "Download scores")
    assert text.startswith("\ufeff")
    assert "Zoë" in list(csv.reader(text.splitlines()))[1]
    await press(page, "Run another show", "Use this programme")
    await expect(sheet(page)).to_contain_text("The results so far are kept")
    await press(page, "Start afresh")
    await expect(cue_button(page)).to_have_text("Start the show")
    await press(page, "Backstage")
    await expect(button(page, "Download scores")).to_have_count(0)
    assert await downloaded(page, "Download the last show's scores") == text


@pytest.mark.parametrize(
    "programme",
    ["short", "party", (sorted(ACTS, reverse=True) * 2)[:MOST_ACTS]],
    ids=["short", "party", "20"],
)
async def test_the_running_order_prints_on_one_page(page, server, programme):
    await crew_member(page, server, programme)
    await page.evaluate("addEventListener('beforeprint', () => { window.paper = document.body.textContent })")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", await page.pdf(format=paper))) == 1
    assert "We cannot have bribed you all" in await page.evaluate("paper")


async def test_the_printed_script_closes_the_guessing_before_the_row_is_read(page, server):
    await crew_member(page, server, ["telephone"])
    await page.evaluate("dispatchEvent(new Event('beforeprint'))")
    await expect(page.locator(".printed")).to_contain_text(
        re.compile("GuessingGuess now.*Read aloudRead me the row")
    )


async def test_the_show_for_one_warns_before_it_tells_and_survives_a_reload(page, server):
    await page.goto(server.url)
    await press(page, "Try it on me", "Deal for me", "Turn it over", "Make it harder", "Pick my cards")
    await tap(page, HAND)
    await press(page, "Now hide one", "3 of diamonds", "Hide the 3 of diamonds")
    await page.reload()
    await press(page, "Turn it over")
    await expect(headline(page)).to_have_text("It is the 3 of diamonds!")
    await expect(page.get_by_role("button", name=re.compile("Host panel|Running order"))).to_have_count(0)
    await press(page, "How is it done?", "Not now", "How is it done?", "I want to know", "Let me try")
    await press(page, "Skip my guess", "Turn it over", "Give me a clue", "Just tell me")
    await press(page, "Show me", *["Just tell me", "Next step"] * 6, "Just tell me", "Let me be the magician")
    await expect(page.get_by_text("The card that you name is the call.").last).to_be_visible()
    await press(page, "Deal me a hand", "Skip my guess", "Turn it over", "Take a bow")
    await expect(page.locator(".podium bdi")).to_have_text("You")


@pytest.mark.slow
@pytest.mark.timeout(300)
@pytest.mark.parametrize("part", ["magician", "assistant", "audience"])
async def test_the_hosts_button_runs_a_party_with_a_line_for_every_moment(devices, server, part):
    rehearsal = await Rehearsal.open(devices, server, server.url, part=part, guests=8)

    async def look(title):
        await expect(rehearsal.host.locator(".script q")).not_to_be_empty()
        assert await button(rehearsal.host, "Turn it over").count() <= 1

    await rehearsal.run(look)
    await expect(cue_button(rehearsal.host)).to_have_text("Run another show")
