"""Where rooms are kept. A store holds bytes and knows no rules."""

from pathlib import Path

from server.store.interface import Capacity, Store, StoreError
from server.store.sqlite.file import copy_store
from server.store.sqlite.store import SqliteStore


async def open_store(location: str, capacity: Capacity, *, disposable: bool = False) -> Store:
    """The store in a SQLite file or at a Redis URL. Raises `StoreError`, which never holds a password.

    Unless the rooms are `disposable`, a Redis that could lose them is refused.
    """
    scheme, is_url, _ = location.partition("://")
    if not is_url:
        return SqliteStore(Path(location), capacity)
    if scheme not in ("redis", "rediss", "valkey", "valkeys"):
        raise StoreError("--store takes the path of a file, or a URL that starts with redis:// or rediss://.")
    try:
        from server.store.redis.store import RedisStore
    except ModuleNotFoundError as error:
        if error.name != "redis":
            raise
        raise StoreError(
            "A Redis store needs the extra 'redis'. Install it: pip install '.[redis]'"
        ) from None
    url = location.replace(scheme, scheme.replace("valkey", "redis"), 1)
    return await RedisStore.open(url, capacity, disposable=disposable)


def back_up(location: str, target: Path) -> None:
    """Copy a SQLite store, which may be in use, to a new file. Raises `StoreError`."""
    if "://" in location:
        raise StoreError("--backup copies a SQLite store. Back up Redis with its own tools.")
    copy_store(Path(location), target)
