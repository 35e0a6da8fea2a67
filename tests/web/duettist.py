"""A guest who plays duets and answers the secret's questions on a page, by tapping what is on the screen."""

import json

from playwright.async_api import expect

from tests.harness.waiting import eventually
from tests.web.driver import button, press, sheet, tap
from trick.deck import card_name
from trick.learning.guide import assistant_guide, magician_guide, quiz
from trick.methods import parse_method


def quiz_answer(state):
    """To the open question, for a room in `classic`."""
    method, shown = parse_method("classic"), state["show"]["evidence"][-1]
    row = method.lay([*shown["row"], shown["hidden"]], shown["row"])
    guide, answers = quiz(method, row, state["show"]["part"])
    return guide.walk(answers).answers[len(answers)]


async def answer(page, question, text):
    if question["wants"] == "choice":
        await page.locator(f'.guide-choices button[value="{text}"]').click()
    else:
        await tap(page.locator(".guide-board"), text.split())


class Duettist:
    """It overhears the page's socket, to know the cards. Make it before the page enters the room."""

    def __init__(self, page):
        self.page, self.duet = page, {}
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, frame):
        if (message := json.loads(frame))["type"] == "duet":
            self.duet = message

    async def play(self, step, look):
        """Follows the guide once, puts it away, and misses the last call. Calls `await look(what)` on the way."""
        await eventually(lambda: self.duet.get("step") == step)
        for number in range(self.duet["number"], self.duet["of"] + 1):
            await eventually(lambda number=number: self._played(number) or self._on_turn())
            if not self._played(number):
                await self._take_turn(look, miss=number == self.duet["of"])
            await eventually(lambda number=number: self._played(number))
            go_on = button(self.page, "Take a bow" if self.duet["phase"] == "done" else "Next hand")
            await expect(go_on).to_be_visible()
            await look(f"turned {number}")
            await go_on.click()
        await look("done")

    def _played(self, number):
        return self.duet["number"] > number or self.duet["phase"] == "done"

    def _on_turn(self):
        return (self.duet["part"], self.duet["phase"]) in (
            ("assistant", "arranging"),
            ("magician", "guessing"),
        )

    async def _take_turn(self, look, miss):
        page, duet, method = self.page, self.duet, parse_method(self.duet["method"])
        if duet["guide"] and duet["last"]:
            await press(page, "Put the guide away")
        elif duet["guide"]:
            await self._follow_guide(method, look)
            return
        await expect(page.locator(".duet :is(.arranger, .picking)")).to_be_visible()
        await look(duet["phase"])
        if duet["hand"]:
            await tap(page, method.encode(duet["hand"]).cards if method.has_code else duet["hand"][1:])
            await press(page, "Show the row")
            if not method.has_code:
                await sheet(page).locator(".primary").click()
            return
        right = method.decode(duet["row"]) if method.has_code else None
        other = next(card for card in method.deck.cards if card != right and card not in duet["row"])
        card = right if right and not miss else other
        if method.has_code:  # Beside the crib, the pad asks for the suit first.
            await press(page, card_name(card).split()[-1].title())
        await press(page, card_name(card), f"Call the {card_name(card)}")

    async def _follow_guide(self, method, look):
        hand, row = self.duet["hand"], self.duet["row"]
        walk = (assistant_guide(method, hand) if hand else magician_guide(method, row)).walk(())
        for place, text in enumerate(walk.answers):
            await expect(self.page.locator(".guide-lamps .done")).to_have_count(place)
            await eventually(lambda place=place: self.duet["guide"]["number"] == place + 1)
            if place == 1:
                await look("guided")
            await answer(self.page, self.duet["guide"]["question"], text)
        if not hand:
            await press(self.page, f"Call the {card_name(walk.outcome)}")
