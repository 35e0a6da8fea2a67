"""Work that runs in the background, with nobody waiting for its answer."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from protocol.codes import Refusal
from server.log import log, warn
from server.store.interface import StoreError


class Chores:
    """Running tasks by name, at most one of each. Whoever starts a chore starts it again if it is still due."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[object]] = {}

    def __bool__(self) -> bool:
        return bool(self._tasks)

    def __contains__(self, name: str) -> bool:
        return name in self._tasks and not self._tasks[name].done()

    def start(self, name: str, work: Coroutine[Any, Any, object]) -> None:
        """Start a chore, in place of any other of that name."""
        self.cancel(name)
        task = self._tasks[name] = asyncio.create_task(work, name=name)
        task.add_done_callback(self._finished)

    def cancel(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()

    def cancel_all(self) -> None:
        for name in list(self._tasks):
            self.cancel(name)

    def _finished(self, task: asyncio.Task[object]) -> None:
        if self._tasks.get(task.get_name()) is task:
            del self._tasks[task.get_name()]
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreError):
            warn("store", error)
        elif error and not isinstance(error, Refusal):
            log.error("The chore %r failed.", task.get_name(), exc_info=error)
