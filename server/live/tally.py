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
        self._counted: set[str] = set()

    async def keep(self, wanted: Callable[[], bool], tell: Callable[[Guessed], None]) -> None:
        """Tell the count at every tick, for as long as it is wanted."""
        expected = await self._repository.guessers(self._code)
        while True:
            await asyncio.sleep(TICK_SECONDS)
            guessed = await self._repository.guessed(self._code)
            if not wanted():
                return
            self._counted |= guessed & expected
            tell(Guessed(len(self._counted), len(expected)))
            if self._counted == expected:
                self.complete.set()
