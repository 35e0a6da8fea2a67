"""A whole programme played over the bare wire, for a stage to watch. It stops at each thing worth seeing."""

import asyncio
import random
from collections import Counter

from tests.harness.duets import duet_of, play_duet
from tests.harness.guest import Guest
from trick.methods import parse_method

_NAMES = """
    Cy Dara Eli Farah Gus Hana Ivo Jun Kofi Lena Mateo Nia Omar Priya Quinn Rosa Sami Tess Uma Viktor
    Wen Ximena Yusuf Zoë Amara Bruno Chloé Dmitri Esme Femi Greta Hiro Ines Jonas Kiri Luca Maya Noor Otto Paloma
"""
NAMES = _NAMES.split()
_DRAWN = """([moment, step]) => document.querySelector(`.stage[data-moment=${moment}] .scene > *`)
    && (!step || document.querySelectorAll(".secret .lit").length === step[0] && document.querySelector(step[1]))
    && (moment !== "duets" || document.querySelector(".wall"))
    && !document.querySelector(".explanation > div:empty, .clues li:empty")"""


class Troupe:
    """Ada hosts as the magician, and Bo assists. The guests get better at guessing as the rounds go by."""

    def __init__(self, url, ada, bo):
        self.url, self.ada, self.bo = url, ada, bo
        self.guests = []
        self.chance = random.Random(5)
        self.seen = Counter()

    @classmethod
    async def open(cls, url, performers=("Ada", "Bo"), **fields):
        ada = await Guest.enter(url, "create", name=performers[0], role="magician", **fields)
        bo = await Guest.enter(
            url, "join", room=ada.room, name=performers[1], role="assistant", secret=ada.state["secret"]
        )
        return cls(url, ada, bo)

    async def admit(self, names):
        for name in names:
            self.guests.append(await Guest.enter(self.url, "join", room=self.ada.room, name=name))

    async def scenes(self):
        """Runs to the curtain, and yields a name such as `house-giving` at each stop."""
        yield "doors"
        while (show := self.ada.state["show"])["next"]:
            await self.ada.do("next", step=show["step"])
            show = self.ada.state["show"]
            if show["scene"] == "round":
                async for stop in self.round():
                    yield self._named(f"{show['playing']}-{stop}")
            else:
                if show["scene"] == "secret":
                    yield self._named("secret-question")
                    await self.ada.do("mark", step=show["step"])
                if show["scene"] == "duets":
                    await self._first_hands()
                yield self._named(f"{show['playing']}-{show['scene']}" if show["next"] else "curtain")

    async def round(self, miss=False):
        """Plays a round that has started."""
        number, method = self.ada.state["round"], parse_method(self.ada.state["method"])
        await self._all_reach("choosing", "arranging")
        async for stop in self._choose(number, method):
            yield stop
        state = await self.bo.reach("arranging")
        yield "sealed"
        row = method.encode(state["hand"], hidden=state["hidden"])
        down = [card for card, face in zip(row.cards, row.faces, strict=True) if face is None]
        await self.bo.do("show", round=number, cards=row.cards, down=down)
        await self._all_reach("guessing")
        await self._guess(number, method, row)
        yield "guessing"
        if self.ada.state["turn"]["seat"] == "house":
            await self.ada.do("proceed", round=number, phase="guessing")
            if self.ada.state["phase"] == "guessing":
                for member in (self.bo, *self.guests):
                    await member.until(lambda member=member: member.state["turn"]["command"] == "call")
                yield "reading"
        if self.ada.state["phase"] == "guessing":
            call = (
                next(card for card in method.deck.cards if card not in state["hand"]) if miss else row.hidden
            )
            await self._whose_turn().do("call", round=number, card=call)
        await self._all_reach("called")
        yield "called"
        await self._whose_turn().do("reveal", round=number)
        await self._all_reach("revealed")
        yield "revealed"

    async def shown_on(self, stage):
        """Waits until a stage's page has drawn the scene that the programme is in."""
        show, phase = self.ada.state["show"], self.ada.state["phase"]
        step = show["scene"] == "secret" and [
            show["part"] + 1,
            ".working" if show.get("marked") else ".asked h2",
        ]
        await stage.wait_for_function(
            _DRAWN, arg=[phase if show["scene"] == "round" else show["scene"], step]
        )

    async def _first_hands(self):
        """Every pair plays a hand, unless one of them is a page."""
        for guest in self.guests:
            await guest.until(lambda guest=guest: duet_of(guest), "a table")
        ours = {guest.id for guest in self.guests}
        partners = {guest: duet_of(guest)["partner"] for guest in self.guests}
        able = [guest for guest, partner in partners.items() if partner["bot"] or partner["member"] in ours]
        await asyncio.gather(*(play_duet(guest, hands=1) for guest in able))

    async def _choose(self, number, method):
        hand = self.chance.sample(method.deck.cards, method.hand_size)
        owing = [guest for guest in self.guests for _ in range(guest.state["you"]["owes"])]
        for place, giver in enumerate(owing):
            if place == 3:
                yield "giving"
            await giver.do("give", round=number, card=hand[place])
        volunteer = next((guest for guest in self.guests if guest.state["you"]["volunteer"]), None)
        if volunteer and not owing:
            yield "choosing"
            hidden = {"hidden": hand[0]} if volunteer.state["settings"]["volunteer_hides"] else {}
            await volunteer.do("choose", round=number, cards=hand, **hidden)

    async def _guess(self, number, method, row):
        """One guest in five is still thinking when the call comes."""
        unseen = [card for card in method.deck.cards if card not in row.faces]
        close = [card for card in unseen if card[-1] == row.hidden[-1]]
        for place, guest in enumerate(self.guests):
            if "guess" in guest.state["can"] and place % 5 < 4:
                skill = self.chance.random() * 10 / number
                cards = [row.hidden] if skill < 0.6 else close if skill < 1.2 else unseen
                await guest.do("guess", round=number, card=self.chance.choice(cards))

    async def _all_reach(self, *phases):
        for member in (self.ada, self.bo, *self.guests):
            await member.until(lambda member=member: member.state["phase"] in phases, f"one of {phases}")

    def _whose_turn(self):
        return next(member for member in (self.ada, self.bo, *self.guests) if member.state["turn"]["yours"])

    def _named(self, name):
        self.seen[name] += 1
        return name if self.seen[name] == 1 else f"{name}-{self.seen[name]}"
