"""Holding a SQLite store. A file that is not ours, not sound or not free is refused before any write."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

from server.log import warn
from server.store.interface import FORMAT_VERSION, StoreError
from server.store.sqlite.watch import FileWatch, Tampering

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
            self._path = path = path.expanduser().resolve()
            _create_private(path)
            with ExitStack() as opened:
                self._lock = opened.enter_context(closing(_lock(path)))
                self.writer = opened.enter_context(closing(_open_writer(path, new=_inspect(path))))
                _make_private(path)
                self.reader = opened.enter_context(
                    closing(sqlite3.connect(path, timeout=0, isolation_level=None))
                )
                self.watch = FileWatch(path, partial(_is_sound, path))
                opened.pop_all()
        except (OSError, RuntimeError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise StoreError(
                f"Cannot write the store {path}: {reason}. Choose another with --store."
            ) from None

    def rescue(self, tampering: Tampering) -> str:
        """Put what has been saved where it will outlive this process, and say what the operator should do."""
        if tampering.overwritten:
            fault = f"Another program overwrote {tampering.file} while it was open, so nothing more is saved."
            with suppress(OSError, sqlite3.Error):
                if _is_sound(copy := self._copy()):
                    return (
                        f"{fault} The rooms that could still be read were copied to {copy}. Restart the server "
                        "with that as its store."
                    )
            return (
                f"{fault} Its rooms could not be copied. Keep a copy of the store with its -wal file, which has "
                "the latest moves. Then stop the server, move them away, and restore a backup."
            )
        fault = (
            f"{tampering.file} was deleted, moved or replaced while the server had it open, so nothing more "
            "is saved."
        )
        try:
            # This also empties the log, which would damage any other database that is put at this path.
            (busy, _, _) = self.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy or self.watch.deleted:
                copy = self._copy()
                return f"{fault} Its rooms were copied to {copy}. Restart the server with that as its store."
        except (OSError, sqlite3.Error) as error:
            return f"{fault} Its rooms could not be copied ({error}). Restart the server."
        return f"{fault} The database file holds every room. See that it is at {self._path}, and restart."

    def keep_password(self, new: str) -> tuple[str, str]:
        """It has a file of its own, which the operator can read or delete, and which is in no backup."""
        path = Path(f"{self._path}.password")
        try:
            _create_private(path)
            path.chmod(0o600)
            if not (kept := path.read_text(encoding="utf-8", errors="replace").strip()):
                path.write_text(f"{new}\n", encoding="utf-8")
        except OSError as error:
            raise StoreError(
                f"Cannot keep a host password in {path}: {error.strerror}. Give --host-password."
            ) from None
        return kept or new, str(path)

    def close(self) -> None:
        for part in (self.reader, self.writer, self.watch, self._lock):
            part.close()

    def _copy(self) -> Path:
        names = (Path(f"{self._path}.rescued-{number}") for number in count(1))
        path = next(name for name in names if not name.exists())
        _create_private(path)
        with closing(sqlite3.connect(path)) as copy:
            self.writer.backup(copy)
        return path


def copy_store(path: Path, target: Path) -> None:
    """Write a copy that only its owner can read, and that has nothing of deleted rooms."""
    try:
        path, target = path.expanduser().resolve(), target.expanduser()
        if not path.is_file() or _inspect(path):
            raise StoreError(f"There is no store at {path}. Name it with --store.")
        target.touch(mode=0o600, exist_ok=False)
        try:
            with closing(_open_read_only(path)) as database:
                database.execute("VACUUM INTO ?", (str(target.resolve()),))
        except sqlite3.Error:
            target.unlink()
            raise
    except (OSError, RuntimeError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Cannot copy the store to {target}: {reason}.") from None


def _create_private(path: Path) -> None:
    """The file holds hands, so only its owner may read it. SQLite gives its side files the same mode."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    path.open("r+b").close()


def _make_private(path: Path) -> None:
    """A store that was restored or copied has whatever mode the copy was given."""
    for file in (Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm")):
        try:
            file.chmod(0o600)
        except FileNotFoundError:
            pass
        except OSError as error:
            warn("mode", f"Other users may be able to read {file}. Its mode cannot be set: {error.strerror}.")


def _open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=1)


def _is_sound(path: Path) -> bool:
    try:
        return not _inspect(path)
    except (StoreError, sqlite3.Error):
        return False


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
        with closing(_open_read_only(path)) as database:
            (application,) = database.execute("PRAGMA application_id").fetchone()
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            # Unlike quick_check, this compares each index with its table.
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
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
        raise StoreError(f"The store {path} is damaged ({' '.join(verdict.split())}). {advice}")
    return False


def _open_writer(path: Path, *, new: bool) -> sqlite3.Connection:
    writer = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    writer.execute("PRAGMA journal_mode = WAL")
    writer.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    writer.execute("PRAGMA fullfsync = ON")
    # A spill would write to disk from the event loop, in the middle of a large batch.
    writer.execute("PRAGMA cache_spill = OFF")
    if new:
        writer.executescript(_SCHEMA)
    # A file that was not in WAL mode, as a backup is not, gets its log at the first read.
    if writer.execute("PRAGMA user_version").fetchall() != [(FORMAT_VERSION,)]:
        writer.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    return writer
