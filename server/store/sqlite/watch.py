"""Noticing that a store's files were changed behind SQLite's back, which SQLite itself does not.

It would go on committing to a file that is no longer at its path, and a restart would find none of it.
"""

import mmap
import os
import struct
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

# The head of the -shm file, from https://www.sqlite.org/walformat.html
_WAL_INDEX = struct.Struct("=14xHI12x8s56xI28xI")
_HEAD_BYTES = 64 * 1024
"""Enough of the database for the root page of every table. One of those has the stamp of the last commit."""


class _WalIndex(NamedTuple):
    page_size: int
    frames: int
    salt: bytes
    checkpointed: int
    checkpointing: int


class Tampering(NamedTuple):
    file: str
    overwritten: bool
    """The file is in its place, but its bytes are not the ones that we wrote."""


class FileWatch:
    """Open it once the write-ahead log exists, and close it last: closing a file drops SQLite's locks on it."""

    def __init__(self, path: Path, is_sound: Callable[[], bool]) -> None:
        self._is_sound = is_sound
        self._names = [f"{path}{suffix}" for suffix in ("", "-wal", "-shm")]
        self._database = path.open("rb", buffering=0)
        self._shm = Path(f"{path}-shm").open("rb")  # noqa: SIM115
        self._map = mmap.mmap(self._shm.fileno(), _WAL_INDEX.size, access=mmap.ACCESS_READ)
        self._index = self._read_index()
        self._stats = [os.stat(name) for name in self._names]  # noqa: PTH116
        self._head = self._read_head()
        self._overwritten: Tampering | None = None

    @property
    def deleted(self) -> bool:
        """Whether the database has no name left, and so goes when it is closed."""
        return os.fstat(self._database.fileno()).st_nlink == 0

    def check(self) -> Tampering | None:
        """A file that was moved can be put back. One that was overwritten stays so."""
        if self._overwritten:
            return self._overwritten
        before, stats = self._read_index(), []
        for name, known in zip(self._names, self._stats, strict=True):
            try:
                stats.append(os.stat(name))  # noqa: PTH116 - twice a commit, and a Path is slower
            except OSError:
                return Tampering(name, overwritten=False)
            if not os.path.samestat(stats[-1], known):
                return Tampering(name, overwritten=False)
        (database, log, _), known = stats, self._stats[0]
        touched = (database.st_mtime_ns, database.st_size) != (known.st_mtime_ns, known.st_size)
        head = self._read_head() if touched or _checkpoint_between(self._index, before) else self._head
        after = self._read_index()
        # A new time proves nothing: `touch`, and programs that sync or scan files, change no byte.
        if (
            touched
            and not _checkpoint_between(self._index, after)
            and not (head == self._head and self._is_sound())
        ):
            self._overwritten = Tampering(self._names[0], overwritten=True)
        elif log.st_size < min(before.frames, after.frames) * after.page_size:
            self._overwritten = Tampering(self._names[1], overwritten=True)
        self._index, self._stats, self._head = before, stats, head
        return self._overwritten

    def close(self) -> None:
        for file in (self._map, self._shm, self._database):
            file.close()

    def _read_head(self) -> bytes:
        self._database.seek(0)
        return self._database.read(_HEAD_BYTES)

    def _read_index(self) -> _WalIndex:
        return _WalIndex._make(_WAL_INDEX.unpack(self._map))


def _checkpoint_between(old: _WalIndex, new: _WalIndex) -> bool:
    """Only a checkpoint writes to the database itself. It may be ours, or that of a backup program."""
    return (old.salt, old.checkpointed) != (
        new.salt,
        new.checkpointed,
    ) or new.checkpointing > new.checkpointed
