"""Getting what has been deleted out of a store's files.

`secure_delete` zeroes a deleted row, but not its older copies in the write-ahead log, nor the few that moving
rows between pages leaves behind. A checkpoint empties the log, and only a VACUUM removes the rest.
"""

import sqlite3
import time
from contextlib import suppress

_REST = 1000
"""A VACUUM holds up every save, for longer as the store grows. So the next one waits this many times as long."""


class Scrubber:
    def __init__(self, writer: sqlite3.Connection) -> None:
        writer.execute("PRAGMA secure_delete = ON")
        self._writer = writer
        # The last process may have been killed before it had scrubbed.
        self._in_log = self._in_pages = True
        self._rested = 0.0

    def deleted(self) -> None:
        self._in_log = self._in_pages = True

    @property
    def due(self) -> bool:
        return self._in_log or (self._in_pages and time.monotonic() >= self._rested)

    def scrub(self, *, last: bool = False) -> None:
        """Waits for the disk. What a full disk or another program's lock prevents is still due afterwards."""
        began = time.monotonic()
        if self._in_pages and (last or began >= self._rested):
            self._in_log = True
            with suppress(sqlite3.Error):
                self._writer.execute("VACUUM")
                self._in_pages = False
            self._rested = began + (time.monotonic() - began) * _REST
        with suppress(sqlite3.Error):
            (busy, _, _) = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._in_log = bool(busy)
