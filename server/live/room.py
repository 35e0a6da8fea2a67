"""A room that is in use on this node, and the one write path: decide, save, and only then announce.

There is no lock. A change is saved only if the room's version is still the one that it was worked out from,
and is worked out again if not. So any number of joins and guesses can share one commit.
"""

import asyncio
import secrets
import time
from collections.abc import Callable

from protocol.codes import CloseCode, ErrorCode, Refusal
from protocol.commands import Command, Next, Start
from server import metrics
from server.config import Config
from server.live.background import Background
from server.live.broadcast import Broadcaster, Viewer
from server.live.budget import Budget
from server.live.presence import Presence
from server.live.read_cache import ReadCache
from server.live.repository import Repository, decode_room
from server.live.sync import RoomSync
from server.live.tables import LiveTables, revised
from server.rules import commands, upgrade
from server.rules.document import Room
from server.rules.duets.tables import Tables
from server.rules.member import Member
from server.rules.outcome import NOTHING, Facts, Outcome, Read
from server.rules.records import Scoreboard
from server.rules.room import apprentices
from server.rules.room.permissions import TakeoverDelays
from server.runtime.tasks import Tasks
from server.store.interface import Result, Saved
from trick.words import Text

ATTEMPTS = range(25)
_CHANCE = secrets.SystemRandom()
_SAVED = Result.SAVED
_NO_TABLES = Tables()
_OWN_GUESS = (Read.OWN_GUESS,)


class LiveRoom:
    def __init__(
        self,
        room: Room,
        version: int,
        scoreboard: Scoreboard,
        repository: Repository,
        config: Config,
        link: Callable[["LiveRoom"], RoomSync],
    ) -> None:
        self.room = room
        self.version = version
        self.closed = False
        self.entering = 0
        """Sockets on their way in. They keep the room in memory, as viewers and tasks do."""
        self.making_room = asyncio.Lock()
        self.presence = Presence()
        self.tasks = Tasks()
        delays = TakeoverDelays(config.limits.host_away_seconds, config.limits.abandoned_seconds)
        self.broadcaster = Broadcaster(room, self.presence, delays)
        self.sync = link(self)
        self._repository = repository
        self._scoreboard = scoreboard
        self.broadcaster.announce_scores(scoreboard)
        self._cache = None if self.sync.shared else ReadCache()
        self._background = Background(repository, config, new=version == 1)
        self._limits = config.limits
        self.duets: LiveTables | None = None
        self._follow_duets()

    async def perform(self, member: Member, command: Command, budget: Budget | None = None) -> Outcome:
        """Carry out a member's command. Raises `Refusal` or `StoreError`, having changed nothing."""
        rule = commands.rule_for(command)
        # Saving proves that our copy of the room was current, but a refusal does not.
        unproven = rule.optimistic
        if not unproven:
            if type(command) in (Start, Next):
                await self._background.settle(self)
            await self.sync.refresh()
        for _ in ATTEMPTS:
            if self.closed or not (member.id in self.presence.online or member.bot):
                self.require_open()
                raise Refusal(ErrorCode.BAD_TOKEN, Text("refusal.bad_token"))
            if self.duets:
                await self.duets.make_ready(self)
            room, version, facts, reads = self.room, self.version, self.facts(), rule.reads
            moment, standing = self.broadcaster.views.moment, self.broadcaster.standing(member)
            try:
                # A guess is a repeat or not by its own record. Any other read waits for permission.
                if reads == _OWN_GUESS:
                    await self._repository.read(Read.OWN_GUESS, room, member, command, facts)
                    reads = ()
                if not commands.is_due(rule, room, member, command, facts, moment, standing):
                    return NOTHING
                for what in reads:
                    if not (self._cache and self._cache.fill(what, facts)):
                        await self._repository.read(what, room, member, command, facts)
                        if self._cache:
                            self._cache.keep(what, facts)
                outcome = commands.apply(rule, room, member, command, facts)
            except Refusal:
                if not (unproven and await self.sync.refresh()):
                    raise
                if self.duets and (table := self.duets.tables.of(member.id)):
                    await self.duets.refresh([table.key])
                unproven = False
                continue
            if await self.commit(version, outcome, facts.now) is _SAVED and not outcome.again:
                if budget:
                    budget.charge_for(len(facts.members) + (len(self.presence.online) if outcome.room else 0))
                return outcome
        raise contended()

    async def commit(self, version: int, outcome: Outcome, now: float) -> Result:
        """Save an outcome that was worked out from this version, and announce it. On a conflict, catch up."""
        tables = revised(outcome.tables, self.duets) if outcome.tables else ()
        room, saving = self._repository.save(self.room.code, version, outcome, now, tables)
        result = await saving if saving else _SAVED
        if result is _SAVED:
            self._announce(version, outcome, room)
            if tables and self.duets:
                self.duets.adopt(tables)
                self.sync.tables_changed(() if room else [each.table.key for each in tables])
        elif tables:
            await self._reload()
            if self.duets:
                await self.duets.refresh([each.table.key for each in tables])
        elif result is Result.CONFLICT:
            await self._catch_up(version)
        return result

    def attach(self, viewer: Viewer) -> None:
        """Put a member online on this socket, and on no other."""
        self.require_open()
        self.broadcaster.dismiss(viewer.member.id, CloseCode.REPLACED)
        self.set_online(viewer.member.id, viewer.member)
        self.broadcaster.greet(viewer)
        self.sync.claim(viewer)
        if self.duets:
            self.duets.send(viewer.member)
            self._follow_duets()
        self._background.follow_round(self)

    def detach(self, viewer: Viewer) -> None:
        if self.broadcaster.viewers.get(viewer.member.id) is viewer:
            del self.broadcaster.viewers[viewer.member.id]
            self.set_online(viewer.member.id, None)
            self.sync.release(viewer.member.id)

    def set_online(self, member_id: str, member: Member | None) -> None:
        if self.presence.add(member) if member else self.presence.remove(member_id, time.time()):
            self.broadcaster.presence_changed(member_id)
            if (self.room.host and self.room.host.id == member_id) or apprentices.is_sought(self.room):
                self._background.keep_up(self)

    async def adopt(self, saved: Saved | None, *, rolled_back: bool = False) -> None:
        """Take on what another writer saved. `None` means that the room is gone."""
        if saved is None:
            self._close()
        elif saved.version > self.version or rolled_back:
            room = decode_room(self.room.code, saved.document)
            scoreboard = None
            if room.results.serial != self.room.results.serial or rolled_back:
                scoreboard = await self._repository.scoreboard(room)
            if room.kicks != self.room.kicks or rolled_back:
                await self._dismiss_departed()
            # A scoreboard from a later version would tell of a reveal too soon. That version is on its way.
            in_step = not scoreboard or scoreboard.serial <= room.results.serial
            if (saved.version > self.version or rolled_back) and in_step:
                self.duets = None if rolled_back else self.duets
                self._publish(upgrade.ranked(room, scoreboard or self._scoreboard), saved.version, scoreboard)

    def tend(self) -> None:
        """Start whatever is due. Called regularly, so that a task which failed is tried again."""
        self._background.follow_round(self)
        self._background.keep_up(self)
        self._follow_duets()
        self.broadcaster.review_heirs()

    def is_idle(self) -> bool:
        return self.closed or not (
            self.broadcaster.viewers or self.entering or self.tasks or self.sync.has_posts()
        )

    def facts(self) -> Facts:
        tables = self.duets.tables if self.duets else _NO_TABLES
        return Facts(time.time(), _CHANCE, self.presence.online, self._scoreboard, self._limits, tables)

    def require_open(self) -> None:
        if self.closed:
            raise Refusal(ErrorCode.NO_SUCH_ROOM, Text("refusal.room_closed"))

    def _follow_duets(self) -> None:
        scene = self.room.duets
        if not scene:
            self.duets = None
            return
        new = not self.duets or scene.step != self.duets.step
        if new or not self.duets:
            self.duets = LiveTables(
                self.room.code, scene.step, self._repository, self.broadcaster, self._limits
            )
        if self.broadcaster.viewers and (new or "duets" not in self.tasks):
            self.tasks.start("duets", self.duets.keep(self))

    def _announce(self, version: int, outcome: Outcome, room: Room | None) -> None:
        if outcome.closed:
            self._close()
        if removed := outcome.removed:
            self._dismiss(removed.member.id, removed.close_code)
            if not removed.attended:
                self._free_name(removed.member.id, outcome.scoreboard or self._scoreboard)
        if self._cache:
            self._cache.saved(outcome)
        if outcome.reaction:
            self.broadcaster.react(outcome.reaction)
            self.sync.react(outcome.reaction)
        if outcome.receipt:
            metrics.ROUNDS.inc()
        if room and version >= self.version:
            if outcome.admitted:  # A new performer is never shown as offline first.
                self.presence.add(outcome.admitted)
                self.broadcaster.schedule_house()
            self._publish(room, version + 1, outcome.scoreboard)
        elif outcome.removed:
            self.broadcaster.presence_changed(outcome.removed.member.id)

    def _publish(self, room: Room, version: int, scoreboard: Scoreboard | None) -> None:
        self.room, self.version = room, version
        self.broadcaster.announce(room)
        if scoreboard:
            self._scoreboard = scoreboard
            self.broadcaster.announce_scores(scoreboard)
        self._background.follow_round(self)
        if room.duets or self.duets:
            self._follow_duets()

    async def _reload(self) -> None:
        if not await self.sync.refresh():
            await self.adopt(await self._repository.store.load(self.room.code))

    async def _catch_up(self, version: int) -> None:
        if self.version == version:
            await self._reload()
        if self.version == version:  # So the conflict was over a record: someone here has left.
            await self._dismiss_departed()

    def _dismiss(self, member_id: str, code: CloseCode) -> None:
        """Take out someone who is no longer a member, just before the room without them is announced."""
        if self.broadcaster.dismiss(member_id, code):
            self.sync.release(member_id)
        self.presence.forget(member_id)
        if self.duets:
            self.duets.wanted.set()
        self.broadcaster.schedule_house()

    async def _dismiss_departed(self) -> None:
        """Check everyone who is online against the records, those who come online meanwhile included."""
        checked: set[str] = set()
        while unchecked := self.presence.online.keys() - checked:
            for member_id in await self._repository.departed(self.room.code, unchecked):
                removed = await self._repository.removed(self.room.code, member_id)
                self._dismiss(
                    member_id, CloseCode.RESTARTING if removed and removed.became else CloseCode.KICKED
                )
                self._free_name(member_id, self._scoreboard)
            checked |= unchecked

    def _free_name(self, member_id: str, scoreboard: Scoreboard) -> None:
        """Whoever is in the results, or will be once the duets are counted, keeps theirs."""
        if member_id not in scoreboard.entries and not (self.duets and member_id in self.duets.tables.known):
            self.presence.namesakes.remove(member_id)

    def _close(self) -> None:
        self.closed = True
        for member_id in list(self.broadcaster.viewers):
            self.broadcaster.dismiss(member_id, CloseCode.ROOM_CLOSED)


def contended() -> Refusal:
    return Refusal(ErrorCode.UNAVAILABLE, Text("refusal.contended"))
