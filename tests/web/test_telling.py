"""Notices, warnings, and buttons that work when they are shown."""

from playwright.async_api import expect

from tests.harness.guest import HAND, Guest, play, trio
from tests.web.browser import LAPTOP, assert_accessible
from tests.web.driver import cue_button, enter, headline, host, press, sheet, tap
from trick.deck import card_name
from trick.methods import parse_method


def notices(page):
    return page.get_by_role("log").locator("p")


async def test_a_host_is_warned_and_everyone_is_told(devices, page, server):
    link = await host(page, server.url)
    room = link.rpartition("/")[2]
    await expect(page.get_by_text("start Fifth Card again with --share")).to_be_visible()
    await expect(page.get_by_text("Your method: classic")).to_be_visible()
    bo = await Guest.enter(server.ws, "join", room=room, name="Bo", role="assistant")
    first = await Guest.enter(server.ws, "join", room=room, name="Sam")
    second = await enter(await devices.open(), link, "Sam")
    await expect(notices(second)).to_have_text(
        ["Someone else here is called Sam, so you are shown as Sam (2)."]
    )
    await press(second, "Dismiss this notice")
    await bo.do("start", volunteer=first.id)
    await expect(headline(second)).to_have_text("Sam (1) is picking five cards")
    await expect(second.get_by_text("classic")).to_have_count(0)

    await press(page, "Host panel")
    await expect(page.get_by_role("checkbox", name="Hands off")).to_be_disabled()
    await expect(page.get_by_role("checkbox", name="Lock the room")).to_be_enabled()
    await expect(sheet(page).get_by_role("group", name="Sam (2)", exact=True)).to_be_visible()
    await press(sheet(page).get_by_role("group", name="Sam", exact=True), "Remove")
    await expect(sheet(page)).to_contain_text(
        "This round cannot go on without Sam, so it will be called off."
    )
    await press(page, "Remove them")
    await expect(notices(second)).to_have_text(["Ada removed the volunteer, so the round was called off."])
    await assert_accessible(second)
    await press(second, "Dismiss this notice")
    await second.reload()
    await expect(headline(second)).to_have_text("That round was called off")
    await expect(notices(second)).to_have_count(0)

    await page.get_by_role("checkbox", name="Lock the room").check()
    await bo.vanish()
    await expect(sheet(page)).to_contain_text("Assistant, offline")
    await expect(page.locator(".cue")).to_contain_text("The room is locked, so nobody new can join.")
    await press(sheet(page).get_by_role("group", name="Bo", exact=True), "Make host")
    await expect(sheet(page)).to_contain_text("Bo is offline. Nobody can run the room")
    await page.keyboard.press("Escape")

    await page.get_by_role("checkbox", name="Bot assistant").check()
    await page.get_by_label("The assistant's stage name").fill("Zelda")
    await press(page, "Save name")
    await expect(second.get_by_role("list", name="The cast")).to_contain_text("Zelda")
    await press(page, "Close", "Menu", "Leave the room")
    await expect(sheet(page)).to_contain_text("There is no performer to take over as host")


async def test_a_takeover_says_when_it_will_work_and_that_it_ends_the_round(devices, page, launch):
    server = launch("--limit", "host_away_seconds=3")
    di = await Guest.enter(server.ws, "create", name="Di", role="audience")
    ada = await Guest.enter(server.ws, "join", room=di.room, name="Ada", role="magician")
    await enter(page, f"{server.url}/r/{di.room}?role=assistant", "Bo")
    await di.do("start")
    await di.do("choose", round=1, cards=HAND)
    stage = await devices.open(f"{server.url}/r/{di.room}/stage", viewport=LAPTOP)
    await expect(headline(stage)).to_have_text("Bo is laying out four cards")
    await expect(stage.get_by_text("watching")).to_have_count(0)
    await press(page, "Menu")
    await page.evaluate(
        """() => new MutationObserver(() => { window.said ||= /within 1 minute/.test(document.body.textContent) })
            .observe(document.body, { childList: true, subtree: true })"""
    )
    await di.vanish()
    await press(page, "Take over as host")
    assert await page.evaluate("window.said")
    await expect(sheet(page)).to_contain_text("so taking over now ends this round")
    await press(page, "Call it off and take over")
    await ada.until(lambda: ada.state["host"]["name"] == "Bo")
    await expect(stage.locator(".cue")).to_contain_text("Bo called off the round.")
    await di.again(server.ws)
    await ada.until(lambda: ada.state["host"]["name"] == "Di")
    await expect(notices(page)).to_contain_text(["Di"])


async def test_a_finale_that_nobody_guesses_goes_to_the_magician_and_a_practice_miss_is_explained(
    page, server
):
    bo = await Guest.enter(server.ws, "create", name="Bo", role="assistant", programme=["finale"])
    await Guest.enter(server.ws, "join", room=bo.room, name="Cy")
    await bo.do("bot", role="volunteer", on=True)
    await enter(page, f"{server.url}/r/{bo.room}?role=magician", "Ada")

    async def lay_out():
        state = await bo.reach("arranging")
        row = parse_method("classic").encode(state["hand"])
        await bo.do("show", round=state["round"], cards=row.cards)
        return next(card for card in parse_method("classic").deck.cards if card not in state["hand"])

    for _ in range(2):
        await bo.do("next", step=bo.state["show"]["step"])
    wrong = await lay_out()
    await expect(cue_button(page)).to_have_text("Make the house's call")
    await cue_button(page).click()
    await expect(headline(page)).to_have_text("Name the hidden card")
    await expect(notices(page)).to_have_text(["Nobody guessed, so Ada makes the call."])
    await tap(page, [wrong])
    await press(page, f"Call the {card_name(wrong)}")
    await bo.reach("called")
    await expect(notices(page)).to_have_count(0)
    await press(page, "Turn it over")
    await bo.reach("revealed")
    await bo.do("configure", programme=[])
    await bo.do("start", volunteer="bot-volunteer")
    wrong = await lay_out()
    await tap(page, [wrong])
    await press(page, f"Call the {card_name(wrong)}", "Turn it over")
    await bo.reach("revealed")
    await expect(page.locator(".diagnosis")).to_contain_text("Why the call missed")
    await expect(page.locator(".diagnosis p")).not_to_be_empty()
    await press(page, "Check this round")
    await expect(sheet(page)).to_contain_text("the server dealt it at random")
    await expect(sheet(page)).not_to_contain_text("Volunteer")


async def test_with_hands_off_an_open_hand_is_shown_and_somebody_reads_a_bots_row(page, server):
    ada, bo, _ = players = await trio(server.ws)
    await enter(page, f"{server.url}/r/{ada.room}", "Di")
    await ada.do("configure", hands_off=True, open_hand=True)
    await play(*players, "guessing")
    await expect(page.locator(".asides .card")).to_have_count(len(HAND))
    await play(*players)
    await bo.do("leave")
    await ada.do("bot", role="assistant", on=True)
    await ada.do("start")
    await press(page, "Deal for me")
    await expect(page.locator(".cue")).to_contain_text("Read the row aloud, from left to right.")
