"""Where rooms are kept. A store holds bytes and knows no rules."""

from pathlib import Path

from server.store.interface import Capacity, Store, StoreError
from server.store.sqlite.store import SqliteStore


async def open_store(location: str, capacity: Capacity) -> Store:
    """The store in a SQLite file or at a Redis URL. Raises `StoreError`, which never holds a password."""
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
    return await RedisStore.open(location.replace(scheme, scheme.replace("valkey", "redis"), 1), capacity)
