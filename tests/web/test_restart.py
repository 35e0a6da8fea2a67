"""A whole party in browsers, through the death of its server."""

import csv

import pytest
from playwright.async_api import expect

from tests.harness.guest import Guest
from tests.web.browser import LAPTOP
from tests.web.driver import button, cue_button, enter, headline, host, press
from trick.deck import card_name
from trick.methods import parse_method

SUITS = {"S": "Spades", "H": "Hearts", "C": "Clubs", "D": "Diamonds"}
GUESTS = ("Cy", "Di", "Ed")
CLASSIC = parse_method("classic")


class Party:
    """Max hosts two bots for three guests, who always guess right. A stage on the wire says where the show is."""

    def __init__(self, compere, phones, watcher):
        self.compere, self.phones, self.watcher = compere, phones, watcher
        self.points = dict.fromkeys(phones, 0)

    @property
    def state(self):
        return self.watcher.state

    @property
    def moment(self):
        return self.state["show"]["step"], self.state["phase"], self.state["show"].get("marked")

    async def play(self, until):
        while not until(self.state):
            before = self.moment
            await self.move()
            await self.watcher.until(lambda before=before: self.moment != before, f"what follows {before}")

    async def move(self):
        phase, volunteer = self.state["phase"], self.state["seats"]["volunteer"]
        if phase == "choosing" and self.state["givers"]:
            cards = iter(CLASSIC.deck.cards)
            for giver in self.state["givers"]:
                for _ in range(giver["owes"]):
                    await self.name_card(giver["name"], next(cards), "Give")
        elif phase == "choosing" and not volunteer["bot"]:
            await press(phone := self.phones[volunteer["name"]], "Deal for me")
            if self.state["settings"]["volunteer_hides"]:
                await phone.locator(".hiding button.card").first.click()
                await phone.get_by_role("button", name="Hide the").click()
        elif phase == "guessing":
            for name in self.helpers():
                self.points[name] += 3
            for name in sorted(self.phones.keys() - self.helpers()):
                await self.guess(name)
            # A bot magician calls by itself once all have guessed.
            if self.state["settings"]["house_calls"]:
                await press(self.compere, "Make the house's call")
        elif phase not in ("choosing", "arranging"):
            await expect(self.compere.locator(".room")).to_have_attribute("data-moment", self.scene())
            await cue_button(self.compere).click()

    def scene(self):
        scene = self.state["show"]["scene"]
        return self.state["phase"] if scene == "round" else scene

    def helpers(self):
        return {
            each["name"] for each in self.state["givers"] or [self.state["seats"]["volunteer"]]
        } & self.phones.keys()

    async def guess(self, name):
        phone = self.phones[name]
        locked_in = phone.get_by_text("Your guess is locked in")
        await expect(locked_in.or_(button(phone, "Spades"))).to_be_visible()
        if not await locked_in.count():
            method = parse_method(self.state["show"].get("method") or "classic")
            await self.name_card(name, method.decode(self.state["row"]), "Lock in")
            self.points[name] += 10

    async def name_card(self, name, card, verb):
        await press(
            self.phones[name], SUITS[card[-1]], card_name(card), confirm := f"{verb} the {card_name(card)}"
        )
        await expect(button(self.phones[name], confirm)).to_have_count(0)


@pytest.mark.slow
@pytest.mark.timeout(600)
async def test_a_party_runs_to_the_curtain_through_a_kill_with_every_seat_and_point(devices, server):
    compere = await devices.open(viewport=LAPTOP)
    link = await host(compere, server.url, "Max", "Audience", "Party")
    await press(compere, "Add a bot magician", "Add a bot assistant")
    stage = await devices.open(f"{link}/stage", viewport=LAPTOP)
    phones = {name: await enter(await devices.open(), link, name) for name in GUESTS}
    party = Party(
        compere, phones, await Guest.enter(server.ws, "join", room=link.rpartition("/")[2], role="stage")
    )
    screens = (compere, stage, *phones.values())

    await party.play(lambda state: state["show"]["playing"] == "crack" and state["phase"] == "guessing")
    await party.guess("Cy")
    server.kill()
    for screen in screens:
        await expect(screen.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    party.watcher = await party.watcher.again(server.ws)
    for screen in screens:
        await expect(screen.get_by_text("Reconnecting")).to_have_count(0)
    await expect(phones["Cy"].get_by_text("Your guess is locked in")).to_be_visible()
    await party.play(lambda state: state["show"]["scene"] == "curtain")

    assert min(party.points.values()) >= 40
    for screen in screens:
        await expect(headline(screen)).to_have_text("That is our show")
    for name, phone in phones.items():
        await expect(phone.get_by_role("list", name="Your score")).to_contain_text(
            f"{party.points[name]} points"
        )
    assert sorted(await stage.locator(".podium bdi").all_text_contents()) == sorted(GUESTS)
    async with compere.expect_download() as download:
        await press(compere, "Download scores")
    rows = csv.DictReader((await (await download.value).path()).read_text("utf-8-sig").splitlines())
    assert {row["name"]: int(row["points"]) for row in rows if row["name"] != "Max"} == party.points
