"""Opening a SQLite store. A file that is not ours, not sound or not free is refused before any write."""

import sqlite3
from contextlib import closing
from pathlib import Path

from server.store.interface import FORMAT_VERSION, StoreError

_APPLICATION_ID = int.from_bytes(b"5crd")
_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    expires REAL NOT NULL,
    members INTEGER NOT NULL,
    document BLOB NOT NULL
);
CREATE INDEX rooms_by_expiry ON rooms (expires);
CREATE TABLE records (
    code TEXT, shelf TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (code, shelf, key)
) WITHOUT ROWID;
CREATE TABLE probe (id INTEGER PRIMARY KEY, noise BLOB NOT NULL);
COMMIT;
"""


class SqliteFile:
    """A store file held by this process, with one connection that writes and one that reads."""

    def __init__(self, path: Path) -> None:
        try:
            path = path.expanduser().resolve()
            _create_private(path)
            self._lock = _lock(path)
            try:
                self.writer = _open_writer(path, new=_inspect(path))
                self.reader = sqlite3.connect(path, timeout=0, isolation_level=None)
            except BaseException:
                self._lock.close()
                raise
        except (OSError, RuntimeError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise StoreError(
                f"Cannot write the store {path}: {reason}. Choose another with --store."
            ) from None

    def close(self) -> None:
        for connection in (self.reader, self.writer, self._lock):
            connection.close()


def _create_private(path: Path) -> None:
    """The file holds hands, so only its owner may read it. SQLite gives its side files the same mode."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    path.open("r+b").close()


def _lock(path: Path) -> sqlite3.Connection:
    """Hold an empty database beside the store: a lock that works everywhere and dies with the process."""
    lock = sqlite3.connect(f"{path}.lock", timeout=0.5, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(f"Another server has {path} open. Stop it, or choose another --store.") from None
    return lock


def _inspect(path: Path) -> bool:
    """Look the file over without writing to it, and say whether it is still empty."""
    advice = "It was left untouched. Move it away, or choose another --store."
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=1)) as database:
            (application,) = database.execute("PRAGMA application_id").fetchone()
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise StoreError(f"The store {path} is damaged, or is not a store ({error}). {advice}") from None
    if (application, version, tables) == (0, 0, 0):
        return True
    if application != _APPLICATION_ID:
        raise StoreError(f"{path} is another program's database. {advice}")
    if version > FORMAT_VERSION:
        raise StoreError(
            f"The store {path} is from a newer version of Fifth Card (format {version}; this one reads "
            f"{FORMAT_VERSION}). It was left untouched. Upgrade, or choose another --store."
        )
    if verdict != "ok":
        raise StoreError(f"The store {path} is damaged. {advice}")
    return False


def _open_writer(path: Path, *, new: bool) -> sqlite3.Connection:
    writer = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    writer.execute("PRAGMA journal_mode = WAL")
    writer.execute("PRAGMA synchronous = FULL")
    # A spill would write to disk from the event loop, in the middle of a large batch.
    writer.execute("PRAGMA cache_spill = OFF")
    if new:
        writer.executescript(_SCHEMA)
    return writer
