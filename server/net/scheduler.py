"""Shares the event loop. Work that a client can order in bulk waits here, so that single moves go first."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from server.net.writer import Outbox

_SLICE_SECONDS = 0.005


class Scheduler:
    """Runs jobs in order, for a few milliseconds in each turn of the loop."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.outbox = Outbox(self.loop)
        self._jobs: deque[Callable[[], object]] = deque()
        self._running = False
        self._deadline = 0.0

    def submit(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        if not self._running:
            self._running = True
            self.loop.call_soon(self._run)

    async def turn(self) -> None:
        """Wait in line to do something costly. Only one waiter goes on in each turn of the loop."""
        ready = asyncio.Event()

        def release() -> None:
            self._deadline = 0
            ready.set()

        self.submit(release)
        await ready.wait()

    def _run(self) -> None:
        self._deadline = time.perf_counter() + _SLICE_SECONDS
        try:
            while self._jobs and time.perf_counter() < self._deadline:
                self._jobs.popleft()()
        finally:
            self._running = bool(self._jobs)
            if self._running:
                self.loop.call_soon(self._run)
