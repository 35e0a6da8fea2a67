"""Duets, the secret's questions and the mystery, in a browser."""

import re

import pytest
from playwright.async_api import expect

from tests.harness.duets import duet_of, next_move
from tests.harness.guest import Guest
from tests.web.browser import LAPTOP, SMALL_PHONE, assert_accessible
from tests.web.company import member_id
from tests.web.driver import button, cue_button, enter, headline, press
from tests.web.duettist import answer, quiz_answer
from tests.web.rehearsal import Rehearsal


async def room_with(server, programme, *names):
    """At its first title, with bots to perform."""
    host = await Guest.enter(
        server.ws, "create", name="Max", role="audience", bots=["magician", "assistant"], programme=programme
    )
    guests = [await Guest.enter(server.ws, "join", room=host.room, name=name) for name in names]
    await go_on(host)
    return host, f"{server.url}/r/{host.room}", guests


async def go_on(host):
    await host.do("next", step=host.state["show"]["step"])


async def test_a_table_is_chosen_and_kept_and_a_silent_partner_is_left_behind(devices, launch):
    server = launch("--no-limits", "--limit", "silence_seconds=1")
    host, link, guests = await room_with(server, ["duets"], "Cy", "Eli")
    for guest in guests:
        await guest.do("pair", table=1)
    pages = [await enter(await devices.open(), link, name) for name in ("Di", "Ed")]
    for typed, said in ("1", "Table 1 already has its pair"), ("x", "from 1 to 999"):
        await pages[0].get_by_label("Table number").fill(typed)
        await press(pages[0], "Sit down")
        await expect(pages[0].get_by_role("alert")).to_contain_text(said)
    for page in pages:
        await page.get_by_label("Table number").fill("2")
        await press(page, "Sit down")
        await expect(page.get_by_role("heading", name="Table 2")).to_be_visible()
    await pages[0].reload()
    await expect(pages[0].get_by_role("heading", name="Table 2")).to_be_visible()
    await assert_accessible(pages[0])
    await go_on(host)
    await expect(pages[0].get_by_text("Hand 1 of 4 · with Ed")).to_be_visible()
    silent, waiting = pages if "Lay out" in await headline(pages[0]).inner_text() else pages[::-1]
    await press(waiting, "Go on with a bot")
    await expect(waiting.get_by_text("with Partner bot")).to_be_visible()
    await expect(headline(silent)).to_have_text("Your partner went on without you")
    await press(silent, "Play too")
    await expect(headline(silent)).to_contain_text("play this hand")
    await expect(waiting.get_by_text("with Partner bot")).to_have_count(0)


async def test_a_host_sees_who_is_stuck_and_can_play_too_and_a_public_wall_has_no_names(
    devices, page, launch
):
    server = launch("--no-limits", "--limit", "silence_seconds=1")
    host, link, guests = await room_with(server, ["duets"], "Cy", "Eli")
    await enter(page, link, "Di")
    await host.do("make_host", member=await member_id(host, "Di"))
    await host.do("leave")
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    await press(page, "Pair them up")
    await guests[0].until(lambda: duet_of(guests[0]))
    stuck = "Cy" if next_move(guests[0]) else "Eli"
    await expect(page.locator(".pairs summary")).to_have_text(f"Stuck: {stuck}")
    usual = page.viewport_size
    await page.set_viewport_size(SMALL_PHONE)
    await expect(page.locator(".pairs summary")).to_be_in_viewport(ratio=1)
    await page.set_viewport_size(usual)
    await expect(stage.locator(".wall")).to_contain_text("Eli")
    await stage.get_by_label("Hide the code").check()
    await expect(stage.locator(".wall li")).to_have_text("")
    await press(page, "Play too")
    await expect(page.locator(".guide-board")).to_be_visible()
    await expect(cue_button(page)).to_be_in_viewport(ratio=1)
    await assert_accessible(page)
    await press(page, "Show the scores")
    await expect(headline(page)).to_have_text("The scores so far")


async def test_each_step_of_the_secret_is_asked_before_it_is_told(devices, page, server):
    host, link, _ = await room_with(server, ["secret"])
    await enter(page, link, "Di")
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    for _ in range(3):
        await go_on(host)
    question, right = host.state["show"]["quiz"]["question"], quiz_answer(host.state)
    assert "row" not in host.state["show"]["quiz"], "the row is the answer to this one"
    await answer(
        page, question, next(each["value"] for each in question["choices"] if each["value"] != right)
    )
    await expect(page.get_by_role("alert")).to_contain_text("Not that")
    await expect(stage.get_by_text("Answers so far: 1")).to_be_visible()
    await answer(page, question, right)
    await expect(page.get_by_role("heading", name="Right!")).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("heading", name="Right!")).to_be_visible()
    for screen in page, stage:
        await expect(screen.locator(".working")).to_have_count(0)
    await host.do("mark", step=host.state["show"]["step"])
    await expect(stage.get_by_text("0 of 1 had it")).to_be_visible()
    for screen in page, stage:
        await expect(screen.locator(".working")).to_contain_text("Of the other three")


async def test_a_mystery_for_one_keeps_its_marks_and_offers_another(page, server):
    host, link, _ = await room_with(server, "puzzle")
    await enter(page, link, "Di")
    await host.do("make_host", member=await member_id(host, "Di"))
    await host.do("leave")
    await page.locator(".notices button").click()
    await press(page, "Show me the evidence")
    marked = page.locator(".markable [aria-pressed=true]")
    await page.locator(".markable button").nth(7).click()
    name = await marked.get_attribute("aria-label")
    await page.reload()
    await expect(marked).to_have_attribute("aria-label", name)
    await expect(page.locator(".markable li").last).to_be_in_viewport(ratio=1)
    await assert_accessible(page)
    for changed in 1, 2, 3:
        await press(page, "Spades", "Skip my guess")
        await expect(button(page, "Turn it over")).to_be_visible()
        await expect(page.get_by_text("Too late")).to_have_count(0)
        await press(page, "Turn it over", "What had changed?")
        await expect(page.locator(".changes li")).to_have_count(changed)
        await expect(marked).to_have_count(int(changed == 1))
        if changed == 3:
            orders = [re.compile(rf"^{number}: \w+-\w+-\w+$") for number in range(1, 7)]
            await expect(page.locator(".changes p")).to_have_text(orders)
        await press(page, "Take a bow" if changed == 3 else "Change another rule")
    await press(page, "Another mystery")
    await expect(headline(page)).to_have_text("Which card is hidden?")
    await expect(button(page, "Skip my guess")).to_be_visible()


@pytest.mark.slow
@pytest.mark.timeout(400)
@pytest.mark.parametrize("programme", ["party", "rematch", "workshop"])
async def test_the_hosts_button_runs_a_show_in_which_a_pair_perform_among_forty(devices, server, programme):
    rehearsal = await Rehearsal.open(devices, server, server.url, programme=programme, pair=True)
    stage = await devices.open(f"{rehearsal.link}/stage", viewport=LAPTOP)
    finished = []

    async def look(title):
        await expect(rehearsal.host.locator(".script q")).not_to_be_empty()
        if "mystery: guessing" in title:
            await expect(headline(rehearsal.host)).to_have_text("Which card is hidden?")
            await expect(rehearsal.host.locator(".markable")).to_be_visible()
        if title.endswith("done"):
            await expect(stage.locator(".wall li")).to_have_count(20)
            await expect(stage.locator(".wall .done", has_text="Di").filter(has_text="Ed")).to_be_visible()
            await expect(rehearsal.host.locator(".pairs li")).to_have_count(20)
            finished.append(title)

    await rehearsal.run(look)
    assert len(finished) == (2 if programme == "workshop" else 1)
    await expect(cue_button(rehearsal.host)).to_have_text("Run another show")
    await expect(stage.locator(".podium")).to_be_visible()
