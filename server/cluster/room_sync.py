"""Keeps one live room in step with the other nodes: its document, who is online, and reactions.

One exchange with the bus runs at a time and carries all that is waiting. Whatever the bus has wrong
about this node's sockets is put right, so a lost post or a restart of Redis heals by itself.
"""

from collections import Counter
from collections.abc import Container, Iterable

import msgspec

from protocol.codes import CloseCode
from server.live.broadcast import Viewer
from server.live.room import LiveRoom
from server.live.sync import RoomSync
from server.rules.member import Member
from server.store.batching import Batcher
from server.store.bus import Bus, News, Notice, Verb
from server.store.interface import StoreError


class _Event(msgspec.Struct):
    reactions: dict[str, int] = {}
    tables: set[str] = set()


class BusSync(RoomSync):
    """It is in `watched`, under its room's code, until it is closed."""

    shared = True

    def __init__(self, live: LiveRoom, bus: Bus, watched: dict[str, "BusSync"]) -> None:
        self.elsewhere: dict[str, str] = {}
        """The node of each member who is online on another."""
        self._live = live
        self._bus = bus
        self._cursor: int | None = None
        self._posts: dict[str, tuple[Verb, Notice]] = {}
        self._reactions: Counter[str] = Counter()
        self._tables: set[str] = set()
        self._exchanges = Batcher[None, None](self._exchange)
        self._watched = watched
        watched[live.room.code] = self

    def claim(self, viewer: Viewer, verb: Verb = Verb.CLAIM) -> None:
        self.elsewhere.pop(viewer.id, None)
        data = msgspec.json.encode(msgspec.to_builtins(viewer.member) | {"moves": viewer.moves})
        self._post(verb, Notice(viewer.id, self._bus.node, data))

    def release(self, member_id: str) -> None:
        self._post(Verb.RELEASE, Notice(member_id, self._bus.node, b""))

    def release_nodes(self, dead_nodes: Container[str]) -> None:
        for member_id, node in self.elsewhere.items():
            if node in dead_nodes and member_id not in self._posts:
                self._post(Verb.RELEASE, Notice(member_id, node, b""))

    def react(self, emoji: str) -> None:
        self._reactions[emoji] += 1
        self.nudge()

    def tables_changed(self, keys: Iterable[str]) -> None:
        self._tables.update(keys)
        self.nudge()

    def has_posts(self) -> bool:
        return bool(self._posts)

    def is_at(self, stamp: tuple[int, ...]) -> bool:
        """Whether there is nothing to post, and nothing to read from a room with this version and cursor."""
        return not self._posts and stamp == (self._live.version, self._cursor)

    def nudge(self) -> None:
        """Have an exchange soon."""
        if not self._exchanges.waiting:
            self._live.tasks.start("sync", self._exchanges.submit(None))

    async def refresh(self) -> bool:
        """Wait for an exchange that began after this call. Raises what it raised."""
        await self._exchanges.submit(None)
        return True

    def close(self) -> None:
        del self._watched[self._live.room.code]
        # The other refers to us, which would keep the room in memory.
        self._exchanges = Batcher(_no_exchange)

    def _post(self, verb: Verb, notice: Notice) -> None:
        self._posts[notice.member] = verb, notice
        self.nudge()

    async def _exchange(self, askers: list[None]) -> list[None]:
        live, version = self._live, self._live.version
        posts, self._posts = self._posts, {}
        outgoing = list(posts.values())
        if self._reactions or self._tables:
            event = msgspec.json.encode(_Event(self._reactions, self._tables))
            outgoing.append((Verb.NOTE, Notice("", self._bus.node, event)))
            self._reactions, self._tables = Counter(), set()
        try:
            news = await self._bus.exchange(live.room.code, version, self._cursor, outgoing)
        except StoreError:
            self._posts = posts | self._posts
            raise
        if news is None:
            await live.adopt(None)
        else:
            tables = self._read(news, {member for member, (verb, _) in posts.items() if verb is Verb.CLAIM})
            await live.adopt(news.saved, rolled_back=news.saved.version < version)
            if tables and live.duets:
                await live.duets.refresh(tables)
        return askers

    def _read(self, news: News, just_claimed: set[str]) -> set[str]:
        """Gives the tables that other nodes have changed."""
        self._cursor, tables = news.cursor, set()
        notices = news.notices
        if news.complete:
            gone = self._live.presence.online.keys() - {notice.member for notice in notices}
            notices = [*notices, *(Notice(member_id, "", b"") for member_id in gone)]
        for notice in notices:
            if not notice.member:
                tables |= self._hear_event(notice)
            elif notice.member not in just_claimed and not self._is_claiming(notice.member):
                self._hear_presence(notice)
        return tables

    def _is_claiming(self, member_id: str) -> bool:
        return member_id in self._posts and self._posts[member_id][0] is Verb.CLAIM

    def _hear_event(self, notice: Notice) -> set[str]:
        event = _Event() if notice.node == self._bus.node else msgspec.json.decode(notice.data, type=_Event)
        for emoji, times in event.reactions.items():
            self._live.broadcaster.react(emoji, times)
        return event.tables

    def _hear_presence(self, notice: Notice) -> None:
        live, member_id = self._live, notice.member
        viewer = live.broadcaster.viewers.get(member_id)
        if notice.data and notice.node != self._bus.node:
            if viewer and viewer.moves > msgspec.json.decode(notice.data).get("moves", 0):
                self.claim(viewer)  # They reconnected there just before the seat moved here.
                return
            live.broadcaster.dismiss(member_id, CloseCode.REPLACED)
            self.elsewhere[member_id] = notice.node
            live.set_online(member_id, msgspec.json.decode(notice.data, type=Member))
        elif notice.data:
            if not viewer:
                self.release(member_id)
        elif viewer:
            self.claim(viewer, Verb.KEEP)
        else:
            self.elsewhere.pop(member_id, None)
            live.set_online(member_id, None)


async def _no_exchange(askers: list[None]) -> list[None]:
    return askers
