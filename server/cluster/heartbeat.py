"""Watching the other nodes. Their notifications make things quick; the polling here makes them certain."""

from server.cluster.room_sync import BusSync
from server.live.room import LiveRoom
from server.runtime.tasks import Supervisor
from server.store.bus import Bus

_POLL_SECONDS = 1
_ROOMS_AT_ONCE = 500


class Heartbeat:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._syncs: dict[str, BusSync] = {}
        self._suspects: set[str] = set()

    def link(self, live: LiveRoom) -> BusSync:
        """Keep a room in step until its sync is closed."""
        return BusSync(live, self._bus, self._syncs)

    def start(self, supervisor: Supervisor) -> None:
        supervisor.repeat("notifications", _POLL_SECONDS, lambda: self._bus.listen(self._nudge))
        supervisor.repeat("heartbeat", _POLL_SECONDS, self._poll)

    def _nudge(self, code: str) -> None:
        if sync := self._syncs.get(code):
            sync.nudge()

    async def _poll(self) -> None:
        await self._release_dead_nodes()
        syncs = list(self._syncs.items())
        for at in range(0, len(syncs), _ROOMS_AT_ONCE):
            some = dict(syncs[at : at + _ROOMS_AT_ONCE])
            for sync, stamp in zip(some.values(), await self._bus.stamps(list(some)), strict=True):
                if not sync.is_at(stamp):
                    sync.nudge()

    async def _release_dead_nodes(self) -> None:
        """A node must be silent twice running: just after an outage of Redis, every node looks dead."""
        suspects, self._suspects = self._suspects, set()
        nodes = {node for sync in self._syncs.values() for node in sync.elsewhere.values()}
        self._suspects = await self._bus.beat(nodes)
        if dead := suspects & self._suspects:
            for sync in self._syncs.values():
                sync.release_nodes(dead)
