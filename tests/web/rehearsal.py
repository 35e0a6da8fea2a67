"""Runs a whole programme by pressing only the host's button, and lays every screen of it out on contact sheets.

    python -m tests.web.rehearsal FOLDER

The host, the stage and one guest, or a pair, are pages in a browser. The performers and the rest of the house
are on the bare wire, and a host who performs makes their moves on their own page.
"""

import argparse
import asyncio
import base64
import html
import random
import sys
import tempfile
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from playwright.async_api import Page, expect

from tests.harness.duets import play_duet
from tests.harness.guest import Guest
from tests.harness.programs import find
from tests.harness.server import ServerProcess
from tests.web.browser import LAN_HOST, LAPTOP, PHONE, Devices, chromium
from tests.web.company import member_id
from tests.web.driver import button, cue_button, enter, press, tap
from tests.web.duettist import Duettist, answer, quiz_answer
from trick.deck import card_name
from trick.methods import parse_method

NAMES = """
Amara Björn Chloé Dmitri Elif Farid Grace Hiroshi Inés Jamal Kateřina Luis Mei Noor Oisín Priya Quentin Rosa
Søren Tomás Uma Viktor Wanjiru Xavier Yara Zoë Юлия 美咲 محمد Aoife Bartholomew-Featherstonehaugh Carmen Dev
Esther Finn Giulia Hana Ivo Jo Kofi
"""
SUITS = {"S": "Spades", "H": "Hearts", "C": "Clubs", "D": "Diamonds"}
PERFORMERS = {"magician": "Ada", "assistant": "Bo"}
ROWS_ON_A_SHEET = 5


@dataclass
class Rehearsal:
    """A room at its doors. `watcher` is a stage on the wire, which tells the rehearsal where the show is."""

    host: Page
    part: str
    phone: Page
    watcher: Guest
    performers: dict[str, Guest]
    crowd: list[Guest]
    link: str
    duettists: list[Duettist]
    chance: random.Random = field(default_factory=lambda: random.Random(5))

    @classmethod
    async def open(cls, devices, server, base, *, programme="party", part="audience", guests=40, pair=False):
        """With `pair`, a second guest has a browser, and shares a table with the first."""
        opener = await Guest.enter(server.ws, "create", name="Opener", role="audience", programme=programme)
        link, name = f"{base}/r/{opener.room}", PERFORMERS.get(part, "Max")
        page = await enter(await devices.open(viewport=LAPTOP), f"{link}?role={part}", name)

        async def join(**fields):
            return await Guest.enter(server.ws, "join", room=opener.room, **fields)

        async def with_a_phone(name):
            duettist = Duettist(await devices.open())
            await enter(duettist.page, link, name)
            return duettist

        performers = {
            role: await join(name=name, role=role) for role, name in PERFORMERS.items() if role != part
        }
        for performer in performers.values():
            await opener.do("trust", member=performer.id)
        await opener.do("make_host", member=await member_id(opener, name))
        await opener.do("leave")
        # The guest with a phone comes second, so they guess in the first act and give a card in the next.
        crowd = [await join(name="Cy")]
        duettists = [await with_a_phone("Di")]
        crowd += [await join(name=name) for name in islice(cycle(NAMES.split()), guests - 2 - pair)]
        duettists += [await with_a_phone("Ed")] if pair else []
        return cls(
            page, part, duettists[0].page, await join(role="stage"), performers, crowd, link, duettists
        )

    @property
    def state(self):
        return self.watcher.state

    @property
    def moment(self):
        return _moment(self.watcher)

    @property
    def dealing(self):
        return self.state["phase"] == "choosing" and (self.state["seats"]["volunteer"] or {}).get("bot")

    @property
    def guessing(self):
        """Guessing closes before a row is read aloud, in the same phase."""
        return self.moment[2:4] == ("guessing", False)

    @property
    def title(self):
        show = self.state["show"]
        if show["scene"] in ("doors", "curtain"):
            return show["scene"]
        within = self.state["phase"] if show["scene"] == "round" else show["scene"]
        within = "reading" if self.moment[3] else "marked" if self.moment[4] else within
        return f"Act {show['act'] + 1}, {show['playing']}: {within} {show['part'] + 1}"

    async def run(self, look):
        """Plays to the curtain, and calls `await look(title)` in every scene and phase."""
        while True:
            await self.watcher.until(lambda: not self.dealing, "the bot to deal")
            before, phase = self.moment, self.state["phase"]
            for guest in (*self.crowd, *self.performers.values()):
                await guest.until(lambda guest=guest, before=before: _moment(guest) == before)
            if self.guessing:
                await self.crowd_guesses()
            await look(self.title)
            await self.play_along(look)
            if self.state["show"]["scene"] == "curtain":
                return
            if self.moment == before:
                await self.move_on(phase)
            await self.watcher.until(
                lambda before=before: self.moment != before, f"what follows {self.title}"
            )

    async def play_along(self, look):
        show = self.state["show"]
        if show["scene"] == "title" and "pair" in self.crowd[0].state["can"] and len(self.duettists) > 1:
            for each in self.duettists:
                await each.page.get_by_label("Table number").fill("7")
                await press(each.page, "Sit down")
                await expect(each.page.get_by_role("heading", name="Table 7")).to_be_visible()
            await look(f"{self.title}, seated")
        elif show["scene"] == "duets":
            await self.play_duets(look)
        elif show.get("quiz") and not show.get("marked"):
            right = quiz_answer(self.state)
            for guest in self.crowd:
                await guest.do("quiz", step=show["step"], answer=right)
            await answer(self.phone, show["quiz"]["question"], right)
            await expect(self.phone.get_by_role("heading", name="Right!")).to_be_visible()

    async def play_duets(self, look):
        """Most of the crowd stop short, so that the wall has pairs at every stage."""

        async def unseen(_):
            pass

        step, alone = self.state["show"]["step"], len(self.duettists) == 1
        first, *others = self.duettists
        playing = [
            asyncio.create_task(play_duet(guest, 4 if alone else 1 + place % 6))
            for place, guest in enumerate(self.crowd)
        ]
        try:
            await asyncio.gather(
                first.play(step, lambda what: look(f"{self.title}, {what}")),
                *(each.play(step, unseen) for each in others),
            )
        finally:
            for task in playing:
                task.cancel()

    async def move_on(self, phase):
        if self.guessing:
            await self.phone_guesses()
        if phase == "choosing":
            await self.pick()
        elif phase == "arranging":
            await self.arrange()
        elif self.state["show"]["cue"]:
            await cue_button(self.host).click()
        else:
            await self.call()

    @property
    def method(self):
        return parse_method(next(iter(self.performers.values())).state["method"] or "classic")

    @property
    def reading(self):
        """What the row says. Nobody knows a mystery's method, so there it is a blind guess."""
        return (
            self.method.decode(self.state["row"])
            if not self.state["show"].get("puzzle")
            else next(card for card in self.method.deck.cards if card not in self.state["row"])
        )

    async def pick(self):
        method, round = self.method, self.state["round"]
        cards = self.chance.sample(method.deck.cards, method.hand_size)
        if self.state.get("givers"):
            for giver in self.state["givers"]:
                for card in [cards.pop() for _ in range(giver["owes"])]:
                    if guest := self.guest(giver["member"]):
                        await guest.do("give", round=round, card=card)
                    else:
                        await self.on_the_pad(card, "Give")
        elif guest := self.guest(self.state["seats"]["volunteer"]["member"]):
            await guest.do("deal", round=round)
        elif not self.state["seats"]["volunteer"]["bot"]:
            await press(self.phone, "Deal for me")

    async def arrange(self):
        if self.part == "assistant":
            cards = await self.host.locator(".scene button.card[data-suit]").evaluate_all(
                "cards => cards.map(card => card.ariaLabel)"
            )
            hand = [card for card in self.method.deck.cards if card_name(card) in cards]
            await tap(self.host, self.method.encode(hand).cards)
            await press(self.host, "Show the row")
            return
        assistant = self.performers["assistant"]
        hidden = {"hidden": assistant.state["hidden"]} if assistant.state.get("hidden") else {}
        row = self.method.encode(assistant.state["hand"], **hidden)
        await assistant.do("show", round=self.state["round"], cards=row.cards, down=row.down)

    async def crowd_guesses(self):
        """The house gets better with every clue, and most of it is right once it has the crib."""
        show, hidden = self.state["show"], self.reading
        skill = 0.7 if show.get("crib") else 0.03 + 0.12 * len(show.get("clues", ()))
        unseen = [card for card in self.method.deck.cards if card not in self.state["row"]]
        for place, guest in enumerate(self.crowd):
            if "guess" in guest.state["can"] and place % 7 != 6:
                card = hidden if self.chance.random() < skill else self.chance.choice(unseen)
                await guest.do("guess", round=self.state["round"], card=card)

    async def phone_guesses(self):
        helpers = [*(self.state.get("givers") or ()), self.state["seats"]["volunteer"]]
        if all(helper["name"] != "Di" for helper in helpers if helper):
            await self.on_the_pad(self.reading, "Lock in")

    async def on_the_pad(self, card, verb):
        await press(self.phone, SUITS[card[-1]], card_name(card), confirm := f"{verb} the {card_name(card)}")
        await expect(button(self.phone, confirm)).to_have_count(0)

    async def call(self):
        card, turn = self.method.decode(self.state["row"]), self.state["turn"]
        member = self.state["seats"][turn["seat"]]["member"]
        if caller := self.guest(member):
            await caller.do("call", round=self.state["round"], card=card)
            return
        page = self.host if turn["seat"] == "magician" else self.phone
        await press(page, card_name(card), f"Call the {card_name(card)}")

    def guest(self, member):
        return next((guest for guest in (*self.crowd, *self.performers.values()) if guest.id == member), None)


def _moment(guest):
    state = guest.state
    reading = state["show"]["playing"] == "telephone" and (state["turn"] or {}).get("command") == "call"
    return state["show"]["step"], state["round"], state["phase"], reading, state["show"].get("marked")


async def photograph(rehearsal, stage):
    """The stage, the host's screen at both sizes and the guest's phone, once each has settled."""
    # The count of guesses comes on a clock, and the host's button wakes a moment after every change.
    await asyncio.sleep(2.2 if rehearsal.state["phase"] == "guessing" else 0.7)
    shots = [await stage.screenshot()]
    for size in (LAPTOP, PHONE):
        await rehearsal.host.set_viewport_size(size)
        shots.append(await rehearsal.host.screenshot())
    await rehearsal.host.set_viewport_size(LAPTOP)
    return [*shots, await rehearsal.phone.screenshot()]


async def contact_sheets(browser, rows, folder):
    page = await browser.new_page(viewport={"width": 1900, "height": 400})
    for first in range(0, len(rows), ROWS_ON_A_SHEET):
        body = "".join(
            f"<p>{html.escape(title)}</p>"
            + "".join(
                f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots
            )
            for title, shots in rows[first : first + ROWS_ON_A_SHEET]
        )
        style = (
            "body{font:16px sans-serif;white-space:nowrap} p{margin:4px} img{height:394px;margin-right:6px}"
        )
        await page.set_content(
            f"<style>{style}</style><p><b>Stage, host on a laptop and on a phone, guest</b>{body}"
        )
        await page.screenshot(path=folder / f"sheet-{first // ROWS_ON_A_SHEET + 1:02}.png", full_page=True)


async def main(folder, **casting):
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    with tempfile.TemporaryDirectory() as temporary:
        # The bot volunteer pauses for long enough to be photographed.
        server = ServerProcess(Path(temporary) / "rooms.db", "--no-limits", "--bot-pause", 5).start()
        try:
            async with chromium(find("chromium") or sys.exit("Install chromium first.")) as browser:
                devices = Devices(browser)
                rehearsal = await Rehearsal.open(
                    devices, server, f"http://{LAN_HOST}:{server.port}", **casting
                )
                stage = await devices.open(f"{rehearsal.link}/stage", viewport=LAPTOP)

                async def look(title):
                    rows.append((title, await photograph(rehearsal, stage)))
                    print(title, flush=True)

                try:
                    await rehearsal.run(look)
                finally:
                    await contact_sheets(browser, rows, folder)
        finally:
            server.stop()
    if devices.faults:
        sys.exit("\n".join(devices.faults))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="where the contact sheets go")
    parser.add_argument(
        "--programme", default="party", choices=["short", "party", "gala", "class", "rematch", "workshop"]
    )
    parser.add_argument("--pair", action="store_true", help="a second guest in a browser, for the duets")
    parser.add_argument("--part", default="audience", choices=["audience", *PERFORMERS], help="the host's")
    parser.add_argument("--guests", default=40, type=int, help="at least 2")
    asyncio.run(main(**vars(parser.parse_args())))
