"""What happens in a live room without anyone asking: bots' moves, and upkeep. Both use the one write path."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from protocol.commands import Move
from server.live.repository import Repository
from server.rules import bots, hosting
from server.rules.model import Member, Outcome, Room

if TYPE_CHECKING:
    from server.live.room import LiveRoom


class Caretaker:
    def __init__(self, live: LiveRoom, records: Repository, bot_pause: float) -> None:
        self._live = live
        self._repository = records
        self._bot_pause = bot_pause
        self._cued: tuple[Member, Move] | None = None

    def cue_bot(self) -> None:
        """Every node that has the room cues its bots. A move made twice is a repeat, so it happens once."""
        live = self._live
        move = bots.next_move(live.room)
        if move and not (move == self._cued and "bot" in live.tasks):
            self._cued = move
            live.tasks.start("bot", self._play_bot(*move))

    def keep_up(self) -> None:
        """Record whether the host is away, and keep the room from expiring while anyone is in it."""
        live = self._live
        if "upkeep" not in live.tasks and self._kept_up(live.room) is not live.room:
            live.tasks.start("upkeep", live.write(self._upkeep))

    async def _play_bot(self, bot: Member, move: Move) -> None:
        live = self._live
        await asyncio.sleep(self._bot_pause * bots.pauses_before(move, live.room, live.facts()))
        await live.perform(bot, move)

    async def _upkeep(self, room: Room) -> Outcome:
        return Outcome(self._kept_up(room))

    def _kept_up(self, room: Room) -> Room:
        facts = self._live.facts()
        room = hosting.note_host(room, facts)
        return self._repository.renewed(room, facts.now) if self._live.broadcaster.viewers else room
