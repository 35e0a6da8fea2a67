"""One room's people, who send the same moves to the server as to the relay."""

import asyncio
import itertools
import random
from collections.abc import Iterator
from typing import Self

from bench.caller import HOUSE, OK, SCORE, STATE, WELCOME, Caller, Ears
from bench.targets import Target
from trick import parse_method

_CLASSIC = parse_method("classic")


class Party:
    def __init__(self, target: Target, seed: int) -> None:
        self.people: list[Caller] = []
        """The magician, the assistant, the volunteer, and then the spectators."""
        self.round = 0
        self._target = target
        self._code = f"{seed:05}"
        self._ears = Ears()
        self._script = self._write_script(random.Random(seed))
        self._volunteer = ""

    async def gather(self) -> Self:
        if self._target.server:
            await self.admit([{"type": "create", "name": "Ada", "role": "magician"}])
            self._code = self.people[0].latest(WELCOME)["room"]
        else:
            await self.admit([self._joining("Ada", "magician")])
        await self.admit([self._joining("Bo", "assistant")])
        await self.admit([self._joining("Cy")])
        if self._target.server:
            self._volunteer = self.people[2].latest(WELCOME)["member"]
        return self

    async def admit(self, greetings: list[dict[str, object]]) -> None:
        """Connect all at once, and wait until all are in."""
        entered = self._ears.expect(WELCOME if self._target.server else STATE, len(greetings))
        self.people += await asyncio.gather(
            *(Caller.enter(self._target.port, self._ears, **g) for g in greetings)
        )
        await entered

    async def admit_spectators(self, count: int) -> None:
        await self.admit([self._joining(f"Guest {n}") for n in range(count)])

    async def settle(self) -> None:
        """Wait until every screen has a `house` that counts the whole audience."""
        count = b'"count":%d,' % (len(self.people) - 2)
        while self._target.server and not all(count in person.last[HOUSE] for person in self.people):
            await asyncio.sleep(0.05)

    async def move(self) -> None:
        """Make the next move, and wait until everyone has seen it."""
        seat, command = next(self._script)
        seen = self._ears.expect(STATE, len(self.people))
        self.people[seat].send(id=self.round, **command)
        await seen

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    async def all_spectators_send(self, **command: object) -> None:
        answered = self._ears.expect(OK, len(self.people) - 3)
        for spectator in self.people[3:]:
            spectator.send(**command)
        await answered

    async def all_spectators_guess(self) -> None:
        """Each guesses a card of their own, and waits for the answer."""
        await asyncio.sleep(0.1)  # The reply to the last move must not be counted as one to a guess.
        answered = self._ears.expect(OK, len(self.people) - 3)
        for spectator, card in zip(self.people[3:], itertools.cycle(_CLASSIC.deck.cards)):
            spectator.send(type="guess", round=self.round, card=card)
        await answered

    async def hear_scores(self) -> None:
        this_round = b'"round":%d,' % self.round
        while not all(this_round in person.last.get(SCORE, b"") for person in self.people[2:]):
            await asyncio.sleep(0.02)

    async def hear_house(self) -> None:
        await self._ears.expect(HOUSE, len(self.people))

    async def resume_all(self) -> None:
        tokens = [person.latest(WELCOME)["token"] for person in self.people]
        self.people = []
        await self.admit([{"type": "resume", "token": token} for token in tokens])

    def go_home(self) -> None:
        for person in self.people:
            person.transport.abort()

    def _joining(self, name: str, role: str = "audience") -> dict[str, object]:
        return {"type": "join", "room": self._code, "name": name, "role": role}

    def _write_script(self, chance: random.Random) -> Iterator[tuple[int, dict[str, object]]]:
        while True:
            self.round += 1
            hand = chance.sample(_CLASSIC.deck.cards, 5)
            row = _CLASSIC.encode(hand)
            yield 0, {"type": "start", "volunteer": self._volunteer}
            yield 2, {"type": "choose", "round": self.round, "cards": hand}
            yield 1, {"type": "show", "round": self.round, "cards": row.cards}
            yield 0, {"type": "call", "round": self.round, "card": row.hidden}
            yield 2, {"type": "reveal", "round": self.round}
