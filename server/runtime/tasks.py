"""Work that runs in the background, with nobody waiting for its answer. No failure of it goes unheard."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from protocol.codes import Refusal
from server.log import log_failure, warn
from server.store.interface import StoreError

_RECOVERY_SECONDS = 3
"""A job counts as failing until it has gone this much longer than its interval without a failure."""


class Tasks:
    """Running work by name, at most one of each. Whoever starts a task starts it again if it is still due."""

    __slots__ = ("_running",)

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Future[object]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running and not self._running[name].done()

    def start(self, name: str, work: Awaitable[object]) -> None:
        """Start a task, in place of any other of that name."""
        self.cancel(name)
        task = self._running[name] = asyncio.ensure_future(work)
        task.add_done_callback(partial(self._finished, name))

    def cancel(self, name: str) -> None:
        if name in self._running:
            self._running[name].cancel()

    def cancel_all(self) -> None:
        for task in self._running.values():
            task.cancel()

    def _finished(self, name: str, task: asyncio.Future[object]) -> None:
        if self._running.get(name) is task:
            del self._running[name]
        if not task.cancelled() and (error := task.exception()):
            _report(name, error)


class Supervisor(Tasks):
    """Also runs jobs for as long as the server does. One that fails is run again, and is named by `failing`."""

    __slots__ = ("_suspect_until",)

    def __init__(self) -> None:
        super().__init__()
        self._suspect_until: dict[str, float] = {}

    def repeat(self, name: str, seconds: float, job: Callable[[], Awaitable[object] | None]) -> None:
        """Run a job now, and again this long after each time that it ends."""
        self.start(name, self._repeat(name, seconds, job))

    def failing(self) -> list[str]:
        return [name for name, until in self._suspect_until.items() if time.monotonic() < until]

    async def _repeat(self, name: str, seconds: float, job: Callable[[], Awaitable[object] | None]) -> None:
        while True:
            try:
                if work := job():
                    await work
            except Exception as error:
                if _report(name, error):
                    self._suspect_until[name] = time.monotonic() + seconds + _RECOVERY_SECONDS
            await asyncio.sleep(seconds)


def _report(name: str, error: BaseException) -> bool:
    """Log a failure, and say whether it is a fault of the server's own. The store has its own health check."""
    if isinstance(error, StoreError):
        warn("store", error)
    elif not isinstance(error, Refusal):
        log_failure(f"The task {name!r}", error)
        return True
    return False
