"""What happens in a live room without anyone asking: bots' moves, the count of guesses, and upkeep."""

import asyncio
import time
from contextlib import suppress
from typing import Protocol

from protocol.commands import Call, Command, Move
from server.config import Config
from server.live.broadcast import Broadcaster
from server.live.repository import Repository
from server.live.tally import GuessCount
from server.rules import bots, hosting
from server.rules.model import Facts, Member, Outcome, Room
from server.runtime.tasks import Tasks
from server.store.interface import Result


class Tended(Protocol):
    """A live room, as its background work sees it. That work takes the same write path as a person's command."""

    room: Room
    version: int
    closed: bool
    tasks: Tasks
    broadcaster: Broadcaster

    def facts(self) -> Facts: ...

    async def perform(self, member: Member, command: Command) -> Outcome: ...

    async def commit(self, version: int, outcome: Outcome, now: float) -> Result: ...


class Background:
    """Each call is given the room, so that only a running task holds on to it."""

    __slots__ = ("_bot_move", "_config", "_fresh", "_repository", "_tally")

    def __init__(self, repository: Repository, config: Config) -> None:
        self._repository = repository
        self._config = config
        self._fresh = True
        """Whether the room has only just been loaded, so that its people may be on their way back."""
        self._bot_move: tuple[Member, Move] | None = None
        self._tally: GuessCount | None = None

    def follow_round(self, live: Tended) -> None:
        """Every node that has the room prompts its bots. A move made twice is a repeat, so it happens once."""
        room = live.room
        if room.play.guessers and room.phase == "guessing":
            self._keep_tally(live, room)
        move = bots.next_move(room)
        if move and not (move == self._bot_move and "bot" in live.tasks):
            live.tasks.start("bot", self._play_bot(live, *move, self._fresh))
        elif self._bot_move and not move:
            live.tasks.cancel("bot")
        self._bot_move, self._fresh = move, False

    def keep_up(self, live: Tended) -> None:
        """Record whether the host is away, and keep the room from expiring while anyone is in it."""
        if "upkeep" not in live.tasks and self._upkeep(live):
            live.tasks.start("upkeep", self._save_upkeep(live))

    def _keep_tally(self, live: Tended, room: Room) -> None:
        def wanted() -> bool:
            return (
                live.room.round == room.round
                and live.room.phase == "guessing"
                and bool(live.broadcaster.viewers)
            )

        if not self._tally or self._tally.round != room.round:
            self._tally = GuessCount(room, self._repository, live.facts().online)
        elif "tally" in live.tasks:
            return
        if wanted():
            live.tasks.start("tally", self._tally.keep(wanted, live.broadcaster.announce_guessed))

    async def _play_bot(self, live: Tended, bot: Member, move: Move, fresh: bool) -> None:
        pause = self._config.bot_pause * bots.pauses_before(move, live.room, live.facts(), fresh=fresh)
        await asyncio.sleep(pause)
        if isinstance(move, Call) and live.room.programme and live.room.play.guessers and self._tally:
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._tally.complete.wait(), self._config.limits.guessing_seconds - pause
                )
        await live.perform(bot, move)

    async def _save_upkeep(self, live: Tended) -> None:
        while not live.closed and (room := self._upkeep(live)):
            await live.commit(live.version, Outcome(room), time.time())

    def _upkeep(self, live: Tended) -> Room | None:
        """The room to save, if there is need."""
        facts = live.facts()
        room = hosting.note_host(live.room, facts)
        expiring = live.broadcaster.viewers and self._repository.next_expiry(room, facts.now)
        return room if expiring or room is not live.room else None
