"""Work that runs in the background, with nobody waiting for its answer."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from protocol.codes import Refusal
from server.log import log, warn
from server.store.interface import StoreError


class Tasks:
    """Running work by name, at most one of each. Whoever starts a chore starts it again if it is still due."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Future[object]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running and not self._running[name].done()

    def start(self, name: str, work: Awaitable[object]) -> None:
        """Start a chore, in place of any other of that name."""
        if name in self._running:
            self._running[name].cancel()
        chore = self._running[name] = asyncio.ensure_future(work)
        chore.add_done_callback(partial(self._finished, name))

    def cancel_all(self) -> None:
        for chore in self._running.values():
            chore.cancel()

    def _finished(self, name: str, chore: asyncio.Future[object]) -> None:
        if self._running.get(name) is chore:
            del self._running[name]
        error = None if chore.cancelled() else chore.exception()
        if isinstance(error, StoreError):
            warn("store", error)
        elif error and not isinstance(error, Refusal):
            log.error("The chore %r failed.", name, exc_info=error)
