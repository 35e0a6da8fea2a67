"""What happens in a live room without anyone asking: bots' moves, the count of guesses, and upkeep."""

import asyncio
import time
from typing import Protocol

from protocol.commands import Call, Command, Deal
from protocol.messages import Quizzed
from server.config import Config
from server.live.broadcast import Broadcaster
from server.live.repository import Repository
from server.live.sync import RoomSync
from server.live.tally import GuessCount
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.room import hosting, playing
from server.runtime.tasks import Tasks
from server.store.interface import Result

_PAUSES_FOR_GUESTS = 6
"""How many of a bot's pauses guests get to guess, or to come back after a restart."""
_POLL_SECONDS = 0.25
_QUIZ_SECONDS = 1


class Tended(Protocol):
    """A live room, as its background work sees it. That work takes the same write path as a person's command."""

    room: Room
    version: int
    closed: bool
    tasks: Tasks
    broadcaster: Broadcaster
    sync: RoomSync

    def facts(self) -> Facts: ...

    async def perform(self, member: Member, command: Command) -> Outcome: ...

    async def commit(self, version: int, outcome: Outcome, now: float) -> Result: ...


class Background:
    """Each call is given the room, so that only a running task holds on to it."""

    __slots__ = ("_bot_move", "_config", "_repository", "_settled_at", "_tally")

    def __init__(self, repository: Repository, config: Config, *, new: bool) -> None:
        self._repository = repository
        self._config = config
        self._settled_at = 0 if new else time.monotonic() + config.bot_pause * _PAUSES_FOR_GUESTS
        self._bot_move: tuple[Member, Command] | None = None
        self._tally: GuessCount | None = None

    def follow_round(self, live: Tended) -> None:
        """Every node that has the room prompts its bots. A move made twice is a repeat, so it happens once."""
        room = live.room
        if room.round.guessers and room.phase == "guessing":
            self._keep_tally(live, room)
        if (
            live.broadcaster.views.moment.scene == "secret"
            and live.broadcaster.viewers
            and "quiz" not in live.tasks
        ):
            live.tasks.start("quiz", self._count_tries(live))
        move = playing.next_bot_move(room) if live.broadcaster.views.situation.awaited == "bot" else None
        if move and not (move == self._bot_move and "bot" in live.tasks):
            live.tasks.start("bot", self._play_bot(live, *move))
        elif self._bot_move and not move:
            live.tasks.cancel("bot")
        self._bot_move = move

    async def settle(self, live: Tended) -> None:
        """In a room that has just been loaded, give its guests time to come back before parts are given out."""
        if time.monotonic() < self._settled_at and (live.room.programme or live.room.settings.house_picks):
            members = await self._repository.members(live.room.code)
            away = {member.id for member in members if not member.stage} - live.facts().online.keys()
            while away and (left := self._settled_at - time.monotonic()) > 0:
                await asyncio.sleep(min(left, _POLL_SECONDS))
                away -= live.facts().online.keys()

    def keep_up(self, live: Tended) -> None:
        """Record whether the host is away, and keep the room from expiring while anyone is in it."""
        if "upkeep" not in live.tasks and self._upkeep(live):
            live.tasks.start("upkeep", self._save_upkeep(live))

    def _keep_tally(self, live: Tended, room: Room) -> None:
        def wanted() -> bool:
            return (
                live.room.round.number == room.round.number
                and live.room.phase == "guessing"
                and bool(live.broadcaster.viewers)
            )

        if not self._tally or self._tally.round != room.round.number:
            self._tally = GuessCount(room, self._repository, live.facts().online)
        elif "tally" in live.tasks:
            return
        if wanted():
            live.tasks.start("tally", self._tally.keep(wanted, live.broadcaster.announce_guessed))

    async def _count_tries(self, live: Tended) -> None:
        while live.broadcaster.views.moment.scene == "secret" and live.broadcaster.viewers:
            steps, tries = live.room.steps, await self._repository.tries(live.room.code)
            if tries and steps == live.room.steps:
                count = Quizzed(steps - 1, len(tries), sum(tries))
                live.broadcaster.announce_count(count, count)
            await asyncio.sleep(_QUIZ_SECONDS)

    async def _play_bot(self, live: Tended, bot: Member, move: Command) -> None:
        room = live.room
        expects_guesses = room.programme and room.round.guessers
        if isinstance(move, Call) and (expects_guesses or playing.guessers_in(room, live.facts().online)):
            if not await self._let_guests_guess(live):
                return
        else:
            await asyncio.sleep(self._config.bot_pause)
            if isinstance(move, Deal):
                await self.settle(live)
        await live.perform(bot, move)

    async def _let_guests_guess(self, live: Tended) -> bool:
        """A programme waits for everyone, with no deadline while its host is there. False if everyone goes."""
        pause, due = self._config.bot_pause * _PAUSES_FOR_GUESTS, None
        earliest = time.monotonic() + pause
        tally = self._tally if live.room.programme and live.room.round.guessers else None
        while live.broadcaster.viewers:
            now, room = time.monotonic(), live.room
            if room.programme and room.host and room.host.id in live.facts().online:
                due = None
            elif due is None:
                due = now + (self._config.limits.guessing_seconds if tally else pause)
            live.broadcaster.announce_deadline(due)
            if (due and now >= due) or (tally and tally.complete.is_set() and now >= earliest):
                return True
            await asyncio.sleep(min(due - now, _POLL_SECONDS) if due else _POLL_SECONDS)
        live.broadcaster.announce_deadline(None)
        return False

    async def _save_upkeep(self, live: Tended) -> None:
        while not live.closed and (room := self._upkeep(live)):
            await live.commit(live.version, Outcome(room), time.time())

    def _upkeep(self, live: Tended) -> Room | None:
        """The room to save, if there is need."""
        facts = live.facts()
        room = hosting.note_host(live.room, facts)
        expiring = live.broadcaster.viewers and self._repository.next_expiry(room, facts.now)
        return room if expiring or room is not live.room else None
