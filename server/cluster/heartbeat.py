"""Watching the other nodes. Their notifications make things quick; the polling here makes them certain."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping

from server.live.room import LiveRoom
from server.log import warn
from server.store.bus import Bus
from server.store.interface import StoreError

_POLL_SECONDS = 1
_ROOMS_AT_ONCE = 500


class Peers:
    def __init__(self, bus: Bus, rooms: Mapping[str, LiveRoom]) -> None:
        self._bus = bus
        self._rooms = rooms
        self._suspects: set[str] = set()

    async def watch(self) -> None:
        """Run until cancelled."""
        await asyncio.gather(self._bus.listen(self._nudge), self._poll())

    def _nudge(self, code: str) -> None:
        if (live := self._rooms.get(code)) and live.mirror:
            live.mirror.nudge()

    async def _poll(self) -> None:
        while True:
            try:
                await self._bury_dead_nodes()
                await self._catch_up()
            except StoreError as error:
                self._suspects = set()
                warn("store", error)
            await asyncio.sleep(_POLL_SECONDS)

    async def _bury_dead_nodes(self) -> None:
        """A node must be silent twice running: just after an outage of Redis, every node looks dead."""
        mirrors = [live.mirror for live in self._rooms.values() if live.mirror]
        silent = await self._bus.beat({node for mirror in mirrors for node in mirror.elsewhere.values()})
        dead, self._suspects = silent & self._suspects, silent
        if dead:
            for mirror in mirrors:
                mirror.release_ghosts(dead)

    async def _catch_up(self) -> None:
        mirrors = [(code, live.mirror) for code, live in self._rooms.items() if live.mirror]
        for at in range(0, len(mirrors), _ROOMS_AT_ONCE):
            some = dict(mirrors[at : at + _ROOMS_AT_ONCE])
            for mirror, stamp in zip(some.values(), await self._bus.stamps(list(some)), strict=True):
                if not mirror.is_at(stamp):
                    mirror.nudge()
