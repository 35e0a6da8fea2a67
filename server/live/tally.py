"""Counting the guesses of a round. It goes by a clock, so the count says little about when anyone guessed."""

import asyncio
from collections.abc import Callable

from protocol.messages import Guessed
from server.live.repository import Repository
from server.rules.model import Room

TICK_SECONDS = 2


class Tally:
    """One round's count. It reads the store, so guesses made on other nodes or before a restart are in it."""

    def __init__(self, room: Room, repository: Repository) -> None:
        self.round = room.round
        self.complete = asyncio.Event()
        self._code = room.code
        self._repository = repository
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
            if self._counted == expected:
                self.complete.set()
