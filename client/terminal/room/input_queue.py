"""Standard input as lines waiting to be played. A thread reads them, since Windows cannot poll a pipe."""

import asyncio
import threading
from collections import deque
from contextlib import suppress

from client.terminal.output import warn
from client.terminal.reading import read_lines

_LINES_AHEAD = 1000


class InputQueue:
    """`changed` is set whenever `lines` grows or the input has `ended`."""

    def __init__(self) -> None:
        self.lines: deque[str] = deque()
        self.ended = False
        self.changed = asyncio.Event()
        self._space = threading.Semaphore(_LINES_AHEAD)
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    def take(self) -> str:
        self._space.release()
        return self.lines.popleft()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        # The loop may close first.
        with suppress(RuntimeError):
            with suppress(OSError):
                for line in read_lines(refuse=lambda reason: loop.call_soon_threadsafe(warn, reason)):
                    self._space.acquire()
                    loop.call_soon_threadsafe(self._append, line)
            loop.call_soon_threadsafe(self._append, None)

    def _append(self, line: str | None) -> None:
        if line is None:
            self.ended = True
        else:
            self.lines.append(line)
        self.changed.set()
