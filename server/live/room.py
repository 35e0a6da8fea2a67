"""A room that is in use on this node, and the one write path: decide, save, and only then announce.

There is no lock. A change is saved only if the room's version is still the one that it was worked out from,
and is worked out again if not. So any number of joins and guesses can share one commit.
"""

import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import CloseCode, ErrorCode, Refusal
from server import metrics
from server.cluster.room_sync import Mirror
from server.config import Config
from server.live.broadcast import Broadcaster, Viewer
from server.live.caretaker import Caretaker
from server.live.presence import Presence
from server.live.repository import LOOKS_UP, Repository, decode_room
from server.rules import hosting, rules, seating
from server.rules.model import Facts, Member, Outcome, Room, TakeoverDelays
from server.runtime.tasks import Tasks
from server.store.interface import Result, Saved

_ATTEMPTS = 25
_BLIND_TO_PRESENCE = (c.Choose, c.Deal, c.Show, c.Guess, c.Call, c.Reveal)
_CHANCE = secrets.SystemRandom()


class LiveRoom:
    def __init__(self, room: Room, version: int, records: Repository, config: Config) -> None:
        self.room = room
        self.version = version
        self.closed = False
        self.entering = 0
        """Sockets on their way in. They keep the room in memory, as viewers and tasks do."""
        self.presence = Presence()
        self.broadcaster = Broadcaster(room, self.presence)
        self.tasks = Tasks()
        self.mirror = Mirror(self, records.store.bus) if records.store.bus else None
        self._repository = records
        self._caretaker = Caretaker(self, records, config.bot_pause)
        self._patience = TakeoverDelays(config.limits.host_away_seconds, config.limits.abandoned_seconds)

    async def perform(self, member: Member, command: c.Command) -> Outcome:
        """Carry out a member's command. Raises `Refusal` or `StoreError`, having changed nothing."""
        if isinstance(command, c.React):
            outcome = rules.apply(self.room, member, command, self.facts())
            self.broadcaster.react(command.emoji)
            if self.mirror:
                self.mirror.react(command.emoji)
            return outcome
        decide = partial(self._decide, member, command)
        if self.mirror:
            # Saving a move proves that our copy of the room was current. Anything else needs a fresh one.
            if isinstance(command, _BLIND_TO_PRESENCE):
                with suppress(Refusal):
                    return await self.write(decide)
            await self.mirror.sync()
        return await self.write(decide)

    async def admit(self, member_id: str, command: c.Join) -> Member:
        async def decide(room: Room) -> Outcome:
            facts = self.facts()
            # After a crash nobody has noted the host's absence yet, and a newcomer must come after that.
            return seating.join(hosting.note_host(room, facts), member_id, command, facts.now)

        member = (await self.write(decide)).admitted
        assert member
        return member

    def attach(self, viewer: Viewer) -> None:
        """Put a member online on this socket, and on no other."""
        self._require_open()
        self.broadcaster.dismiss(viewer.member.id, CloseCode.REPLACED)
        self.set_online(viewer.member.id, viewer.member)
        self.broadcaster.greet(viewer)
        if self.mirror:
            self.mirror.claim(viewer.member)
        self._caretaker.cue_bot()

    def detach(self, viewer: Viewer) -> None:
        if self.broadcaster.viewers.get(viewer.member.id) is viewer:
            del self.broadcaster.viewers[viewer.member.id]
            self.set_online(viewer.member.id, None)
            if self.mirror:
                self.mirror.release(viewer.member.id)

    def set_online(self, member_id: str, member: Member | None) -> None:
        if self.presence.add(member) if member else self.presence.remove(member_id):
            self.broadcaster.presence_changed(member_id)
            if self.room.host and self.room.host.id == member_id:
                self._caretaker.keep_up()

    async def adopt(self, saved: Saved | None, *, rolled_back: bool = False) -> None:
        """Take on what another writer saved. `None` means that the room is gone."""
        if saved is None:
            self._close()
        elif saved.version > self.version or rolled_back:
            room = decode_room(self.room.code, saved.document)
            if room.kicks != self.room.kicks or rolled_back:
                await self._dismiss_departed()
            if saved.version > self.version or rolled_back:
                self._publish(room, saved.version)

    def tend(self) -> None:
        """Start whatever is due. Called regularly, so that a chore which failed is tried again."""
        self._caretaker.cue_bot()
        self._caretaker.keep_up()

    def is_idle(self) -> bool:
        owes_peers = self.mirror and self.mirror.has_posts()
        return self.closed or not (self.broadcaster.viewers or self.entering or self.tasks or owes_peers)

    def facts(self) -> Facts:
        return Facts(time.time(), _CHANCE, self.presence.online, self._patience)

    async def write(self, decide: Callable[[Room], Awaitable[Outcome]]) -> Outcome:
        """Decide, save and announce. If another writer got there first, decide again."""
        for _ in range(_ATTEMPTS):
            self._require_open()
            before, version = self.room, self.version
            outcome = await decide(before)
            if outcome.room is not before:
                renewed = self._repository.renewed(outcome.room, time.time())
                outcome = outcome if renewed is outcome.room else replace(outcome, room=renewed)
            result = await self._repository.save(before, version, outcome)
            if result is Result.SAVED:
                self._carry_out(before, version, outcome)
                return outcome
            if result is Result.FULL:
                raise Refusal(
                    ErrorCode.ROOM_FULL, "This room is full. Ask the host to share the stage instead."
                )
            await self._reload()
            if self.version == version:  # So the conflict was over a record: someone here has left.
                await self._dismiss_departed()
        raise Refusal(ErrorCode.UNAVAILABLE, "The room is changing too fast to save that. Try again.")

    async def _decide(self, member: Member, command: c.Command, room: Room) -> Outcome:
        facts = self.facts()
        if isinstance(command, c.Guess):
            facts.own_guess = await self._repository.guess(room.code, member.id)
        if isinstance(command, LOOKS_UP) and rules.is_due(room, member, command, facts):
            await self._repository.look_up(room.code, command, facts)
        return rules.apply(room, member, command, facts)

    def _carry_out(self, before: Room, version: int, outcome: Outcome) -> None:
        room = outcome.room
        if outcome.closed:
            self._close()
        if outcome.removed:
            self._dismiss(outcome.removed, CloseCode.KICKED if room.kicks > before.kicks else CloseCode.LEFT)
        if room is not before and version >= self.version:
            if outcome.admitted:  # A new performer is never shown as offline first.
                self.presence.add(outcome.admitted)
                self.broadcaster.schedule_house()
            self._publish(room, version + 1)
        if room.receipts > before.receipts:
            metrics.ROUNDS.inc()

    def _dismiss(self, member_id: str, code: CloseCode) -> None:
        """Take out someone who is no longer a member, just before the room without them is announced."""
        if self.broadcaster.dismiss(member_id, code) and self.mirror:
            self.mirror.release(member_id)
        self.presence.remove(member_id)
        self.broadcaster.schedule_house()

    async def _dismiss_departed(self) -> None:
        """Check everyone who is online against the records, those who come online meanwhile included."""
        checked: set[str] = set()
        while unchecked := self.presence.online.keys() - checked:
            for member_id in await self._repository.departed(self.room.code, unchecked):
                self._dismiss(member_id, CloseCode.KICKED)
            checked |= unchecked

    async def _reload(self) -> None:
        if self.mirror:
            await self.mirror.sync()
        else:
            await self.adopt(await self._repository.store.load(self.room.code))

    def _publish(self, room: Room, version: int) -> None:
        self.room, self.version = room, version
        self.broadcaster.announce(room)
        self._caretaker.cue_bot()

    def _close(self) -> None:
        self.closed = True
        for member_id in list(self.broadcaster.viewers):
            self.broadcaster.dismiss(member_id, CloseCode.ROOM_CLOSED)

    def _require_open(self) -> None:
        if self.closed:
            raise Refusal(ErrorCode.NO_SUCH_ROOM, "This room has been closed. Ask the host for a new link.")
