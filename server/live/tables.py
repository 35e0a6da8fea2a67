"""A room's duets on this node: a copy of every table, kept in step with the store and sent to its players."""

import asyncio
import time
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from protocol.codec import encode
from server.limits import Limits
from server.live.background import Tended
from server.live.broadcast import Broadcaster
from server.live.repository import Repository, Revision
from server.live.tally import TICK_SECONDS
from server.net.writer import frame
from server.rules.document import Room
from server.rules.duets.table import Table
from server.rules.duets.tables import Tables
from server.rules.member import Member
from server.rules.room import duets
from server.rules.show import scores
from server.rules.views.duet import counts_of, duet_of, pairs_of
from server.store.interface import Result

_GATHER_SECONDS = 0.05
"""A crowd that comes at once is seated in one write."""


class LiveTables:
    """It lasts for one scene."""

    def __init__(
        self, code: str, step: int, repository: Repository, broadcaster: Broadcaster, limits: Limits
    ) -> None:
        self.step = step
        self.tables = Tables()
        self.records: dict[str, bytes] = {}
        """Each table as it is stored. A change is saved only if that is still so."""
        self._loaded = False
        self.wanted = asyncio.Event()
        """Set when someone has come or gone, so that they need not wait for the clock."""
        self._code = code
        self._repository = repository
        self._broadcaster = broadcaster
        self._patience = limits.silence_seconds
        self._stuck: set[str] = set()

    async def refresh(self, keys: Iterable[str] | None = None) -> None:
        """Read these tables again, or all of them."""
        records = await self._repository.tables(self._code, keys)
        changed = (record for key, record in records.items() if record != self.records.get(key))
        self.adopt([Revision(self._repository.table(self._code, record), record) for record in changed])
        self._loaded |= keys is None

    def adopt(self, revisions: Iterable[Revision]) -> None:
        concerned: set[Member] = set()
        for table, record, _ in revisions:
            known = self.tables.all.get(table.key)
            if table.step == self.step and not (known and known.serial >= table.serial):
                self.records[table.key] = record
                concerned |= self.tables.put(table)
        for member in concerned:
            self.send(member)

    def send(self, member: Member) -> None:
        viewer, table = self._broadcaster.viewers.get(member.id), self.tables.of(member.id)
        if viewer and not table:
            self.wanted.set()
        elif viewer and table:
            framed = frame(encode(duet_of(table, member, stuck=table.stuck(time.time(), self._patience))))
            if framed != viewer.duet:
                viewer.duet = framed
                viewer.socket.send(framed)

    async def keep(self, live: Tended) -> None:
        """Seat people as they come and go, and count by the clock, for as long as anyone is here."""
        due = time.monotonic()
        while self._is_on(live) and self._broadcaster.viewers:
            self.wanted.clear()
            if live.sync.shared or not self._loaded:  # Word of another node's change can be lost.
                await self.refresh()
            await self._tidy(live)
            if time.monotonic() >= due:
                due = time.monotonic() + TICK_SECONDS
                self._count(live.room)
            try:
                await asyncio.wait_for(self.wanted.wait(), due - time.monotonic())
            except TimeoutError:
                continue
            await asyncio.sleep(_GATHER_SECONDS)

    async def make_ready(self, live: Tended) -> None:
        """For a command, which must find the tables read, or counted if the scene has been closed."""
        if not self._loaded:
            await self.refresh()
        await self._bank(live)

    async def _bank(self, live: Tended) -> None:
        """Add the points of a scene that has been closed to the scores."""
        while self._is_on(live) and live.room.duets and live.room.duets.closed:
            version = live.version
            await self.refresh()
            removed = await self._repository.removals(self._code)
            if version == live.version:
                facts, kicked = live.facts(), {each.member for each in removed if each.by}
                became = {each.member: each.became for each in removed if each.became}
                await live.commit(version, scores.after_duets(live.room, kicked, became, facts), facts.now)

    def _is_on(self, live: Tended) -> bool:
        return not live.closed and live.room.duets is not None and live.room.duets.step == self.step

    async def _tidy(self, live: Tended) -> None:
        offline = self.tables.seats.keys() - live.facts().online.keys()
        departed = await self._repository.departed(self._code, offline) if offline else set()
        room, facts = live.room, live.facts()
        if room.duets and room.duets.closed:
            await self._bank(live)
        elif self._is_on(live):
            viewers = self._broadcaster.viewers  # Each node seats its own.
            unseated = (viewers[id].member for id in viewers.keys() - self.tables.seats.keys())
            outcome = duets.tidy(room, unseated, departed, facts)
            if outcome.tables and await live.commit(live.version, outcome, facts.now) is not Result.SAVED:
                self.wanted.set()

    def _count(self, room: Room) -> None:
        now, tables = time.time(), self.tables.all.values()
        stuck = {table.key for table in tables if table.stuck(now, self._patience)}
        for key in stuck - self._stuck:
            for member in self.tables.all[key].people:
                self.send(member)
        self._stuck, counts = stuck, counts_of(tables)
        if room.steps - 1 == self.step:
            self._broadcaster.announce_count(
                counts, replace(counts, tables=pairs_of(tables, now, self._patience))
            )


def revised(tables: Iterable[Table], known: LiveTables | None) -> list[Revision]:
    """The next version of each table, to be saved only over the one that is known here."""
    stored = known.records if known else {}
    following = (replace(table, serial=table.serial + 1) for table in tables)
    return [Revision(table, msgspec.json.encode(table), stored.get(table.key)) for table in following]
