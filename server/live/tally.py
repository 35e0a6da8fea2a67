"""Counting the guesses of a round. It goes by a clock, so the count says little about when anyone guessed."""

import asyncio
import heapq
from collections.abc import Callable, Mapping

from protocol.messages import Guessed
from server.live.repository import Repository
from server.rules.document import Room
from server.rules.member import Member

TICK_SECONDS = 2
_NAMED = 20


class GuessCount:
    """One round's count. It reads the store, so guesses made on other nodes or before a restart are in it."""

    def __init__(self, room: Room, repository: Repository, online: Mapping[str, Member]) -> None:
        self.round = room.round.number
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
        self._counted |= guessed & expected
        awaited = expected - self._counted
        asleep = awaited - self._online.keys()
        members = [self._online[id] for id in awaited - asleep]
        if asleep and len(members) < _NAMED:
            members += [
                member for member in await self._repository.members(self._code) if member.id in asleep
            ]
        if wanted():
            self._expected = expected
            first = heapq.nsmallest(_NAMED, members, key=lambda member: member.place)
            named = tuple(each.named for each in first)
            tell(Guessed(len(self._counted), len(expected), named))
            if not members:
                self.complete.set()
