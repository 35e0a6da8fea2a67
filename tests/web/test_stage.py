"""The stage through a show: what it tells, what it keeps back, that it all fits, and how it sounds."""

import math

import pytest
from playwright.async_api import expect

from tests.web.browser import LAPTOP, assert_accessible
from tests.web.driver import button, enter, headline, press, sheet
from tests.web.sources import open_with_sources
from tests.web.troupe import NAMES, Troupe
from trick.methods import parse_method

SPILLS = """() => {
    const box = (element) => element.getBoundingClientRect()
    const above = box(document.querySelector(".secret .lamps") ?? document.querySelector(".cue"))
    const footer = box(document.querySelector("footer"))
    const cut = [...document.querySelectorAll(".cue :is(h1, p), .assurance span, .arrivals ul")]
        .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 4)
    const inScene = document.querySelectorAll(".scene :is(p, h2, li, dd, bdi, img, .card, .heat-map)")
    return [...inScene]
        .filter((element) => element.checkVisibility() && !element.closest(".names li *, .assurance p *, .slip *"))
        .filter((element) => {
            const { top, bottom, left, right } = box(element)
            return top < above.bottom - 1 || bottom > footer.top + 1 || left < 0 || right > innerWidth
        })
        .concat(cut)
        .map((element) => element.outerHTML.slice(0, 100))
}"""


async def watch(devices, server, troupe, **options):
    return await devices.open(f"{server.url}/r/{troupe.ada.room}/stage", viewport=LAPTOP, **options)


async def test_the_stage_tells_a_house_round_and_marks_the_card_only_when_it_turns(devices, server):
    troupe = await Troupe.open(server.ws, programme=["house"])
    stage = await watch(devices, server, troupe)
    await troupe.admit(NAMES[:8])
    scenes = troupe.scenes()

    async def see(stop, *texts):
        assert await anext(scenes) == stop
        for text in texts:
            await expect(stage.locator("main")).to_contain_text(text)

    await see("doors", "8 watching", "Hana", troupe.ada.room)
    assert "--host" not in await stage.content()
    await see("house-title", "Act 1 of 1", "Was the volunteer in on it?", troupe.ada.room)
    await see("house-giving", "The house is picking five cards")
    await expect(stage.locator(".givers .given")).to_have_text(
        [f"{name}This card is in." for name in NAMES[:3]]
    )
    await see("house-sealed", "Ada has not seen the hand")
    await see("house-guessing", "3 of 3 have guessed")
    await expect(stage.get_by_role("img", name="The hidden card")).to_be_visible()
    await see("house-called")
    agreed = max(troupe.ada.state["spread"].values()) > 1
    await expect(stage.locator(".results h2")).to_have_text(
        "You guessed most" if agreed else "3 guesses, and no two alike"
    )
    await expect(stage.locator(".heat-map .guessed")).to_have_count(len(troupe.ada.state["spread"]))
    await expect(stage.locator(".heat-map :is(.right, .wrong)")).to_have_count(0)
    await assert_accessible(stage)
    await see("house-revealed")
    receipt = troupe.ada.state["receipt"]
    await expect(stage.locator(".heat-map .right")).to_have_attribute("data-card", receipt["hidden"])
    await expect(stage.get_by_text(f"The hidden card came from {receipt['giver']}.")).to_be_visible()
    await see("curtain", "That is our show", troupe.ada.state["board"][0]["name"])
    await expect(stage.locator(".learn-it")).to_have_count(0)
    await assert_accessible(stage)


async def test_jumping_about_shows_no_crib_and_no_other_acts_round(devices, server):
    troupe = await Troupe.open(server.ws, programme=["opener", "crack", "finale"])
    await troupe.admit(NAMES[:2])
    stage = await watch(devices, server, troupe)
    phone = await enter(await devices.open(), f"{server.url}/r/{troupe.ada.room}", "Di")
    async for stop in troupe.scenes():
        if stop == "opener-sealed":
            await expect(phone.get_by_text("Your turn to guess is coming")).to_be_in_viewport()
            await expect(button(phone, "Applaud")).to_be_in_viewport()
        if stop == "opener-revealed":
            break
    await expect(phone.locator(".seal")).to_have_text("The hand was sealed")

    async def go(to, words):
        await troupe.ada.do("next", step=troupe.ada.state["show"]["step"], to=to)
        for page in (stage, phone):
            await expect(page.locator(".cue")).to_contain_text(words)
            await expect(page.locator(".table")).to_have_count(0)
            await expect(page.get_by_label("Your crib")).to_have_count(0)

    await go("skip", "Study the evidence")
    await go("skip", "The crib comes to your phone")
    await go("skip", "That is our show")
    await go("back", "Act 3 of 3")
    await troupe.ada.do("next", step=troupe.ada.state["show"]["step"])
    await expect(phone.get_by_label("Your crib")).to_be_visible()
    await expect(stage.locator(".cast li")).to_have_text(["AssistantBo", "MagicianThe house"])


async def test_one_switch_keeps_the_code_and_every_guests_name_off_every_scene(devices, launch):
    server = launch("--public-url", "https://magic.example")
    troupe = await Troupe.open(server.ws, programme=["opener", "house", "crack"])
    await troupe.admit(f"Private {number}" for number in range(8))
    stage = await watch(devices, server, troupe)
    await expect(stage.get_by_text("Private 7")).to_be_visible()
    await stage.get_by_label("Hide the code").check()
    async for stop in troupe.scenes():
        await troupe.shown_on(stage)
        content = await stage.content()
        assert "Private" not in content and troupe.ada.room not in content, stop
    assert any(frame.get("winners") for frame in troupe.ada.frames), "somebody could have been named"
    await stage.get_by_label("Hide the code").uncheck()
    await expect(stage.locator(".podium")).to_contain_text("Private")


@pytest.mark.slow
@pytest.mark.parametrize("method", ["classic", "four", "kleber", "choice"])
async def test_every_scene_fits_with_the_longest_names_and_after_a_reload(devices, launch, method):
    server = launch("--no-limits", "--public-url", "https://quiet-theatre-lantern-velvet.example.com")
    acts = ["opener" if method == "choice" else "house", "crack", "secret", "duets", "finale"]
    troupe = await Troupe.open(server.ws, ("W" * 64, "M" * 64), method=method, programme=acts)
    await troupe.admit(f"{number:W<64}" for number in range(55 if method == "classic" else 12))
    stage = await watch(devices, server, troupe)
    spills = {}
    async for stop in troupe.scenes():
        await troupe.shown_on(stage)
        if method == "classic" and not stop[-1].isdigit():
            before = await headline(stage).text_content()
            await stage.reload()
            await expect(headline(stage)).to_have_text(before)
            await troupe.shown_on(stage)
        spills[stop] = await stage.evaluate(SPILLS)
    assert {stop: spilt for stop, spilt in spills.items() if spilt} == {}


async def test_a_podium_shares_its_steps_and_holds_with_few_people(page, server):
    await open_with_sources(page, server)
    boards = [[], [0], [3], [10, 3], [10, 10, 3, 1], [13, 10, 10, 3], [3] * 6, [3] * 12, [10] + [3] * 9]
    podiums = await page.evaluate(
        """async (boards) => {
            await (await import("/source/i18n/catalogue.js")).loadWords("main")
            const { podium } = await import("/source/show/board.js")
            return boards.map((all) => {
                const board = all.map((points, place) =>
                    ({ name: "ABCDEFGHIJKL"[place], points, rank: all.indexOf(points) + 1 }))
                const steps = podium({ board, you: {} }).querySelectorAll("li")
                return [...steps].map((step) => step.textContent.replace(/\\d+ points$/, step.dataset.rank))
            })
        }""",
        boards,
    )
    assert podiums == [
        [],
        [],
        ["A1"],
        ["A1", "B2"],
        ["AB1", "C3"],
        ["A1", "BC2"],
        ["ABCDEF1"],
        ["ABCDEFGHIJKL1"],
        ["A1", "BCDand others2"],
    ]


async def finale(troupe, guess):
    """Plays a programme of the finale alone to the reveal. Everyone guesses `guess(row)`."""
    for _ in range(2):
        await troupe.ada.do("next", step=troupe.ada.state["show"]["step"])
    row = parse_method("classic").encode((await troupe.bo.reach("arranging"))["hand"])
    await troupe.bo.do("show", round=1, cards=row.cards)
    for guest in troupe.guests:
        await guest.do("guess", round=1, card=guess(row))
    await troupe.ada.do("proceed", round=1, phase="guessing")
    await troupe.ada.do("reveal", round=1)


@pytest.mark.parametrize("winners", [5, 43])
async def test_the_podium_and_the_souvenir_name_the_winners_in_order_of_arrival(devices, launch, winners):
    server = launch("--no-limits")
    troupe = await Troupe.open(server.ws, programme=["finale"])
    await troupe.admit(names := [*NAMES, "Abe", "Ada Two", "Al"][::-1][-winners:])
    stage = await watch(devices, server, troupe)
    phone = await enter(await devices.open(), f"{server.url}/r/{troupe.ada.room}", "Di")
    await finale(troupe, lambda row: row.hidden)
    await troupe.ada.do("next", step=troupe.ada.state["show"]["step"], to="curtain")
    for page in (stage, phone):
        await expect(page.locator(".podium bdi")).to_have_text(names[:40])
        await expect(page.locator(".podium small")).to_have_text(["and 3 more"] * (winners > 40))
        await expect(page.get_by_text("Learn the trick")).to_be_visible()
    assert await stage.evaluate(SPILLS) == []
    await press(phone, "Take home a picture")
    won = (await sheet(phone).get_by_role("img").get_attribute("aria-label")).splitlines()[-1]
    named, _, more = won.removeprefix("First place: ").removesuffix(" more").partition(" and ")
    assert named.split(", ") == names[: winners - int(more or 0)]
    assert named.count(",") >= 4


async def test_a_show_that_kept_the_secret_points_to_no_lesson(devices, server):
    troupe = await Troupe.open(server.ws, programme="gala")
    stage = await watch(devices, server, troupe)
    phone = await enter(await devices.open(), f"{server.url}/r/{troupe.ada.room}", "Di")
    await troupe.ada.do("next", step=troupe.ada.state["show"]["step"], to="curtain")
    for page in (stage, phone):
        await expect(headline(page)).to_have_text("That is our show")
        await expect(page.get_by_text("Learn the trick")).to_have_count(0)


async def test_a_finale_that_nobody_gets_has_fooled_nobody(devices, server):
    troupe = await Troupe.open(server.ws, programme=["finale"])
    await troupe.admit(NAMES[:2])
    stage = await watch(devices, server, troupe)
    await finale(troupe, lambda row: row.cards[0])
    await expect(stage.locator(".winners h2")).to_have_text("Nobody got it this time")


@pytest.mark.parametrize("language", ["en", "de", "ar"])
async def test_the_switches_leave_the_performers_names_in_sight(devices, server, language):
    troupe = await Troupe.open(server.ws, ("W" * 64, "M" * 64))
    await troupe.admit(["H" * 64])
    await troupe.ada.do("start")
    stage = await watch(devices, server, troupe, locale=language)
    await expect(stage.locator(".cast li")).to_have_count(3)
    await stage.mouse.move(600, 300)
    cast = await stage.locator(".cast").bounding_box()
    switches = await stage.locator(".switches :is(label, select)").all()
    assert len(switches) == 6
    for box in [await switch.bounding_box() for switch in switches]:
        assert box["x"] + box["width"] <= cast["x"] or box["x"] >= cast["x"] + cast["width"]


RENDER = """async () => {
    const { SOUNDS } = await import("/source/screens/stage/sounds.js")
    const rate = 44100, window = rate / 10, figures = {}
    for (const [name, play] of Object.entries(SOUNDS)) {
        const context = new OfflineAudioContext(1, 6 * rate, rate)
        play(context.destination, 0)
        const samples = (await context.startRendering()).getChannelData(0)
        let peak = 0, power = 0
        for (let start = 0; start < samples.length; start += window) {
            const part = samples.subarray(start, start + window)
            peak = part.reduce((most, sample) => Math.max(most, Math.abs(sample)), peak)
            power = Math.max(power, part.reduce((sum, sample) => sum + sample * sample, 0) / window)
        }
        figures[name] = [samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / rate, peak, Math.sqrt(power)]
    }
    return figures
}"""
SECONDS = {
    "shuffle": (1, 2),
    "card": (0.1, 0.3),
    "seal": (0.4, 1),
    "roll": (2.5, 3.5),
    "swell": (1.4, 1.8),
    "hit": (1, 2.5),
    "miss": (1, 2.5),
    "chime": (1, 2),
    "ting": (1, 2),
    "fanfare": (3, 4.5),
    "applause": (3, 4.5),
}


async def test_each_sound_is_short_can_be_heard_and_does_not_clip(page, server):
    """Levels are in dB of full scale. Loudness is the RMS of the loudest tenth of a second."""
    await open_with_sources(page, server)
    figures = await page.evaluate(RENDER)
    assert figures.keys() == SECONDS.keys()
    for name, (seconds, *levels) in figures.items():
        peak, loudness = (20 * math.log10(level) for level in levels)
        print(f"{name}: {seconds:.2f} s, peak {peak:.1f} dB, loudness {loudness:.1f} dB")
        assert SECONDS[name][0] < seconds < SECONDS[name][1], name
        assert -15 < peak < -3 and -30 < loudness < -12, name


NOTE_SOUNDS = """
window.heard = []
for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const start = source.prototype.start
    source.prototype.start = function (...when) {
        heard.push(this.type ? `${this.type} ${this.frequency.value}` : "noise")
        return start.apply(this, when)
    }
}"""


async def test_sound_waits_for_a_click_and_is_the_same_for_any_hand_until_the_card_turns(devices, server):
    troupe = await Troupe.open(server.ws)
    await troupe.admit(["Cy"])
    stage = await watch(devices, server, troupe)
    await stage.evaluate(f"() => {{ {NOTE_SOUNDS} }}")

    async def hear_a_round(**how):
        await troupe.ada.do("start")
        heard = {}
        async for stop in troupe.round(**how):
            await stage.locator(f".stage[data-moment={troupe.bo.state['phase']}]").wait_for()
            heard[stop] = await stage.evaluate("heard.splice(0)")
        return heard

    assert not any((await hear_a_round()).values())
    await stage.get_by_label("Sound").check()
    await expect(stage.get_by_text("share its sound too")).to_be_visible()
    assert await stage.evaluate("heard.splice(0)")
    hit, miss = await hear_a_round(), await hear_a_round(miss=True)
    assert all(hit.values()) and all(miss.values())
    assert [stop for stop in hit if hit[stop] != miss[stop]] == ["revealed"]
    await stage.get_by_label("Sound").uncheck()
    assert not any((await hear_a_round()).values())


async def test_the_sound_stays_on_through_a_change_of_language(devices, server):
    troupe = await Troupe.open(server.ws)
    await troupe.admit(["Cy"])
    stage = await watch(devices, server, troupe)
    await stage.add_init_script(NOTE_SOUNDS)
    await stage.get_by_label("Sound").check()
    await stage.get_by_role("combobox").first.select_option("de")
    await expect(stage.get_by_role("checkbox", name="Ton")).to_be_checked()
    await troupe.ada.do("start")
    await stage.wait_for_function("() => heard.length")
    await stage.get_by_role("checkbox", name="Ton").uncheck()
    await stage.reload()
    await expect(stage.get_by_role("checkbox", name="Ton")).not_to_be_checked()
