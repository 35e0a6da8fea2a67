"""Counting the guesses of a round. It goes by a clock, so the count says little about when anyone guessed."""

import asyncio
from collections.abc import Callable, Container

from protocol.messages import Guessed
from server.live.repository import Repository
from server.rules.model import Room

TICK_SECONDS = 2


class GuessCount:
    """One round's count. It reads the store, so guesses made on other nodes or before a restart are in it."""

    def __init__(self, room: Room, repository: Repository, online: Container[str]) -> None:
        self.round = room.round
        self.complete = asyncio.Event()
        """Set once all who were there at the seal have guessed or left. One whose phone is asleep is waited for."""
        self._code = room.code
        self._repository = repository
        self._online = online
        self._expected: set[str] | None = None
        self._counted: set[str] = set()

    async def keep(self, wanted: Callable[[], bool], tell: Callable[[Guessed], None]) -> None:
        """Count at every tick, for as long as that is wanted."""
        while wanted():
            await asyncio.sleep(TICK_SECONDS)
            await self.count(wanted, tell)

    async def count(self, wanted: Callable[[], bool], tell: Callable[[Guessed], None]) -> None:
        expected = self._expected or await self._repository.guessers(self._code)
        guessed = await self._repository.guessed(self._code)
        if wanted():
            self._expected = expected
            self._counted |= guessed & expected
            tell(Guessed(len(self._counted), len(expected)))
            awaited = expected - self._counted
            if not any(id in self._online for id in awaited) and (
                not awaited or await self._repository.departed(self._code, awaited) == awaited
            ):
                self.complete.set()
