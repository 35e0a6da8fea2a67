"""One room in this process, played through the real sessions, write path, store and broadcaster.

Only the transport is stood in for. Every world gets the same code, tokens and secrets, and its clocks tick only
when `settle` is called, so two that are played alike send the same bytes.
"""

import asyncio
import itertools
import json
import re
from contextlib import asynccontextmanager

from protocol.codec import decode_message
from server.config import Config
from server.limits import Limits
from server.live import background, broadcast, tables, tally, tokens
from server.live.registry import Registry
from server.live.session import Session
from server.net.admission import Client
from server.net.scheduler import Scheduler
from server.rules.room import access
from server.runtime.addresses import Addresses
from server.store.interface import Capacity
from server.store.sqlite.store import SqliteStore

CODE = "KXQTB"
_BY_CHANCE = re.compile(r'"(seal|nonce)":"\w+"|"seconds":[\d.]+')


class Line:
    """Stands in for a socket, and keeps every byte that is written to it."""

    client, ending = Client("", True), None

    def __init__(self, registry, heard):
        self.heard = heard
        self.session = Session(registry, Addresses(), Scheduler(), self)

    def send(self, framed):
        self.heard.append(framed[framed.index(b'{"type"') :].decode())

    def watch(self, closely):
        pass

    def end(self, code):
        self.ending = code
        self.heard.append(f"closed with {code}")


class World:
    """People go by name."""

    def __init__(self, registry):
        self.registry = registry
        self.lines, self.welcomes, self.heard = {}, {}, {}
        self.played = 0
        """Scripts count rounds from the one that is compared."""

    @classmethod
    @asynccontextmanager
    async def open(cls, path, monkeypatch, *more, limits=None):
        _make_alike(monkeypatch)
        store = SqliteStore(path, Capacity(9, 99))
        config = Config("", 0, "", None, False, (), False, 3600, limits or Limits().lifted())
        world = cls(Registry(store, config), *more)
        try:
            yield world
        finally:
            for live in world.registry.rooms.values():
                live.tasks.cancel_all()
            await store.close()

    @property
    def live(self):
        return self.registry.rooms[CODE]

    async def send(self, name, kind, /, **fields):
        if "round" in fields:
            fields["round"] += self.played
        if kind in ("create", "join", "resume"):
            self.lines[name] = Line(self.registry, self.heard.setdefault(name, []))
        if (line := self.lines.get(name)) and not line.ending:
            line.send(await line.session.answer(json.dumps({"type": kind, **fields})))
            if (reply := decode_message(line.heard[-1])) and hasattr(reply, "token"):
                self.welcomes[name] = reply

    async def resume(self, name):
        await self.send(name, "resume", token=self.welcomes[name].token)

    def vanish(self, name):
        self.lines[name].session.closed()
        self.lines[name].ending = 1006

    async def settle(self):
        """Do all that would be done in the background, and tick each clock once."""
        live = self.live
        await asyncio.gather(*(task for name, task in live.tasks._running.items() if name == "upkeep"))
        if live.room.phase == "guessing" and live.room.round.guessers:
            await live._background._tally.count(lambda: True, live.broadcaster.announce_guessed)
        if live.duets:
            for _ in range(2):  # One whose table breaks up is seated the second time.
                await live.duets._tidy(live)
            live.duets._count(live.room)
        if timer := live.broadcaster._house_timer:
            timer.cancel()
            live.broadcaster._send_house()

    def told(self, names):
        """What these have been sent since this was last asked, without seals, nonces and seconds to wait."""
        told = {name: [_BY_CHANCE.sub("", text) for text in self.heard.get(name, ())] for name in names}
        for texts in self.heard.values():
            texts.clear()
        return told


def _make_alike(monkeypatch):
    async def rest(*_):
        pass

    count = itertools.count()
    monkeypatch.setattr(tokens, "new_code", lambda: CODE)
    monkeypatch.setattr(tokens, "new_token", lambda code: f"{code}.{next(count)}")
    monkeypatch.setattr(access, "new_secret", lambda _: "secret")
    monkeypatch.setattr(broadcast, "_HOUSE_SECONDS", 3600)
    monkeypatch.setattr(background, "_POLL_SECONDS", 3600)
    monkeypatch.setattr(tally, "TICK_SECONDS", 3600)
    monkeypatch.setattr(tables.LiveTables, "keep", rest)
