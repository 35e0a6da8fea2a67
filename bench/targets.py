"""The processes under test, each held to one core, and how their cost is read."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.harness.redis import RedisProcess
from tests.harness.server import ServerProcess
from tests.harness.waiting import free_port, wait_for_port

CORES = sorted(os.sched_getaffinity(0))
# Beside the checkout, since the system's temporary folder may be in memory.
_SCRATCH = Path(__file__).parent.parent / "build"


@dataclass
class Target:
    port: int
    pid: int
    turn: asyncio.Lock
    """Held by the one target of a run that is under load."""
    server: ServerProcess | None = None
    """`None` for the relay."""
    redis_pid: int | None = None

    async def pass_turn(self) -> None:
        """Let the other targets work. A shared machine's speed drifts, and short turns spread that over all."""
        self.turn.release()
        await self.turn.acquire()

    def cpu(self) -> float:
        """Seconds of user and system time so far, with those of Redis if there is one."""
        # This is the clock that clock_getcpuclockid(3) gives: all of a process's threads, in nanoseconds.
        return sum(time.clock_gettime(~pid << 3 | 2) for pid in (self.pid, self.redis_pid) if pid)

    def memory(self) -> int:
        return int(psutil.Process(self.pid).memory_info().rss)

    def restart(self) -> None:
        assert self.server
        self.server.kill()
        self.pid = self.server.start().process.pid
        self.pin()

    def pin(self) -> None:
        for pid in filter(None, (self.pid, self.redis_pid)):
            for thread in psutil.Process(pid).threads():
                os.sched_setaffinity(thread.id, CORES[-1:])


@contextmanager
def running(kind: str, turn: asyncio.Lock, *flags: str) -> Iterator[Target]:
    """A fresh "relay", or a fresh server on "sqlite" or "redis"."""
    with ExitStack() as stack:
        target = _relay(stack, turn) if kind == "relay" else _server(stack, turn, kind, flags)
        target.pin()
        yield target


def _relay(stack: ExitStack, turn: asyncio.Lock) -> Target:
    port = free_port()
    process = stack.enter_context(
        subprocess.Popen([sys.executable, "-m", "bench.relay", str(port)], stderr=subprocess.DEVNULL)
    )
    stack.callback(process.kill)
    wait_for_port(port, process)
    return Target(port, process.pid, turn)


def _server(stack: ExitStack, turn: asyncio.Lock, kind: str, flags: tuple[str, ...]) -> Target:
    _SCRATCH.mkdir(exist_ok=True)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=_SCRATCH)))
    redis = RedisProcess(folder).start() if kind == "redis" else None
    if redis:
        stack.callback(redis.kill)
    server = ServerProcess(redis.url if redis else folder / "rooms.sqlite", "--no-limits", *flags).start()
    stack.callback(server.kill)
    return Target(server.port, server.process.pid, turn, server, redis.process.pid if redis else None)
