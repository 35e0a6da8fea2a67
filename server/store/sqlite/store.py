"""The default store: one SQLite file, for one node.

All the writes that are waiting share one transaction. Its statements run on the event loop, where they only
touch memory, and its commit, which waits for the disk, runs on a thread. Nothing is reported as saved
unless the files were in their place both before and after the commit.

The commonest statements bind `str` and `bytearray`. For an enum or `bytes`, `sqlite3` first seeks an adapter.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from server.log import log
from server.store.batching import Batcher
from server.store.interface import Capacity, Change, Collection, Result, Saved, Store, StoreError
from server.store.sqlite.file import SqliteFile
from server.store.sqlite.scrub import Scrubber
from server.store.sqlite.watch import Tampering

_LOCK_PAUSES = (0.01, 0.04, 0.15, 0.3)
"""Seconds to wait, in turn, for another program to let go of the file."""
_LINGER_SECONDS = 0.003
"""A commit costs as much CPU as several moves, so a busy server lets a few gather."""
_EXPIRED_AT_ONCE = 500
_PROBE_BYTES = 16384
"""More than any one change writes, so that a nearly full disk fails the probe first."""

_Job = Change | Callable[[], Result]
"""A change to apply, or some upkeep to run."""


class SqliteStore(Store):
    def __init__(self, path: Path, capacity: Capacity) -> None:
        self._file = SqliteFile(path)
        self._write = self._file.writer.cursor().execute
        self._scrubber = Scrubber(self._file.writer)
        self._scrub_now = False
        self._capacity = capacity
        self._commits = Batcher[_Job, Result](self._commit, _LINGER_SECONDS)
        self._tampering: Tampering | None = None
        self._advice = ""
        self._closed = False

    async def load(self, code: str) -> Saved | None:
        rows = self._read("SELECT version, CAST(document AS BLOB) FROM rooms WHERE code = ?", code)
        return Saved(*rows[0]) if rows else None

    def save(self, change: Change) -> Awaitable[Result]:
        return self._commits.submit(change)

    async def get(self, code: str, collection: Collection, key: str) -> bytes | None:
        rows = self._read(
            "SELECT value FROM records WHERE code = ? AND shelf = ? AND key = ?", code, collection, key
        )
        return rows[0][0] if rows else None

    async def get_all(self, code: str, collection: Collection) -> dict[str, bytes]:
        return dict(
            self._read("SELECT key, value FROM records WHERE code = ? AND shelf = ?", code, collection)
        )

    async def count_rooms(self) -> int:
        return int(self._read("SELECT count(*) FROM rooms")[0][0])

    async def expire(self, now: float) -> None:
        """It goes through a commit even if no room is due, so that an idle server checks and scrubs its files."""
        await self._commits.submit(partial(self._delete_expired, now))

    async def keep_password(self, new: str) -> tuple[str, str]:
        return self._file.keep_password(new)

    async def probe(self) -> None:
        await self._commits.submit(self._write_probe)

    async def close(self) -> None:
        await self._commits.finish()
        if not self._closed:
            self._closed = True
            with suppress(StoreError):
                await self._check_files()
                await asyncio.to_thread(self._scrubber.scrub, last=True)
            self._file.close()

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._file.reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"SQLite cannot read: {error}") from None

    async def _commit(self, jobs: list[_Job]) -> list[Result]:
        if self._closed:
            raise StoreError("A change came after the store was closed, and was not saved.")
        await self._check_files()
        try:
            await self._begin()
            changes = self._file.writer.total_changes
            results = [self._apply(job) if isinstance(job, Change) else job() for job in jobs]
            if self._file.writer.total_changes != changes:
                # By this stamp the watch tells the file from an older copy of it.
                self._write("REPLACE INTO probe VALUES (2, randomblob(8))")
            await asyncio.get_running_loop().run_in_executor(None, self._file.writer.commit)
        except sqlite3.Error as error:
            raise StoreError(f"SQLite cannot save: {error}") from None
        finally:
            self._file.writer.rollback()
        await self._check_files()
        scrubbing, self._scrub_now = self._scrub_now and self._scrubber.due, False
        if scrubbing:
            await asyncio.to_thread(self._scrubber.scrub)
            # The watch cannot judge the file between a checkpoint and its next look.
            await self._check_files()
        return results

    async def _check_files(self) -> None:
        known, self._tampering = self._tampering, self._file.watch.check()
        if self._tampering:
            if self._tampering != known:
                self._advice = await asyncio.to_thread(self._file.rescue, self._tampering)
                log.error("%s", self._advice)
            raise StoreError(self._advice)

    async def _begin(self) -> None:
        for pause in _LOCK_PAUSES:
            try:
                self._write("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError:
                await asyncio.sleep(pause)
        self._write("BEGIN IMMEDIATE")

    def _apply(self, change: Change) -> Result:
        # Most moves replace the document and nothing can stand in their way but its version.
        plain = (
            change.version
            and change.document
            and not (change.add or change.needs or change.expect or change.delete)
        )
        if not plain and (result := self._check(change)) is not Result.SAVED:
            return result
        if change.delete:
            self._delete(change.code)
        elif self._write_room(change):
            self._write_records(change)
        else:
            return Result.CONFLICT
        return Result.SAVED

    def _check(self, change: Change) -> Result:
        row = self._write("SELECT version, members FROM rooms WHERE code = ?", (change.code,)).fetchone()
        version, members = row or (0, 0)
        if version != change.version:
            return Result.CONFLICT
        for key in change.needs:
            if not self._holds(change.code, Collection.MEMBERS, key):
                return Result.CONFLICT
        for collection, key, _ in change.add:
            if self._holds(change.code, collection, key):
                return Result.CONFLICT
        for expected in change.expect:
            query = "SELECT 1 FROM records WHERE code = ? AND shelf = ? AND key = ? AND value = ?"
            if not self._write(query, (change.code, *expected)).fetchone():
                return Result.CONFLICT
        growth = sum(collection is Collection.MEMBERS for collection, _, _ in change.add)
        for collection, key in set(change.drop):
            growth -= collection is Collection.MEMBERS and self._holds(change.code, collection, key)
        if growth > 0 and members + growth > self._capacity.members:
            return Result.FULL
        if not row and self._write("SELECT count(*) FROM rooms").fetchone()[0] >= self._capacity.rooms:
            return Result.FULL
        return Result.SAVED

    def _holds(self, code: str, collection: Collection, key: str) -> bool:
        query = "SELECT 1 FROM records WHERE code = ? AND shelf = ? AND key = ?"
        return self._write(query, (code, str(collection), key)).fetchone() is not None

    def _write_room(self, change: Change) -> bool:
        """False, with nothing written, if the document to replace is at another version."""
        code = change.code
        if change.version == 0:
            self._write("INSERT INTO rooms VALUES (?, 1, ?, 0, ?)", (code, change.expires, change.document))
            return True
        if change.document is not None:
            query = "UPDATE rooms SET version = version + 1, document = ? WHERE code = ? AND version = ?"
            if not self._write(query, (bytearray(change.document), code, change.version)).rowcount:
                return False
        if change.expires is not None:
            self._write("UPDATE rooms SET expires = ? WHERE code = ?", (change.expires, code))
        return True

    def _write_records(self, change: Change) -> None:
        code, members = change.code, 0
        if change.clear:
            marks = ",".join("?" * len(change.clear))
            self._write(
                f"DELETE FROM records WHERE code = ? AND shelf IN ({marks})", (code, *map(str, change.clear))
            )
        for collection, key in change.drop:
            gone = self._write(
                "DELETE FROM records WHERE code = ? AND shelf = ? AND key = ?", (code, collection, key)
            )
            if gone.rowcount:
                self._scrubber.deleted()
            members -= gone.rowcount * (collection is Collection.MEMBERS)
        for collection, key, value in change.add:
            self._write("INSERT INTO records VALUES (?, ?, ?, ?)", (code, collection, key, value))
            members += collection is Collection.MEMBERS
        for collection, key, value in change.put:
            self._write(
                "REPLACE INTO records VALUES (?, ?, ?, ?)", (code, str(collection), key, bytearray(value))
            )
        if members:
            self._write("UPDATE rooms SET members = members + ? WHERE code = ?", (members, code))

    def _delete(self, code: str) -> None:
        self._scrubber.deleted()
        self._scrub_now = True
        self._write("DELETE FROM records WHERE code = ?", (code,))
        self._write("DELETE FROM rooms WHERE code = ?", (code,))

    def _delete_expired(self, now: float) -> Result:
        self._scrub_now = True
        query = "SELECT code FROM rooms WHERE expires < ? LIMIT ?"
        for (code,) in self._write(query, (now, _EXPIRED_AT_ONCE)).fetchall():
            self._delete(code)
        return Result.SAVED

    def _write_probe(self) -> Result:
        self._write("REPLACE INTO probe VALUES (1, randomblob(?))", (_PROBE_BYTES,))
        return Result.SAVED
