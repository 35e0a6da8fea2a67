"""The connection to Redis and the names of its keys, shared by the store and the bulletin."""

import asyncio
from collections.abc import Awaitable
from typing import Any
from urllib.parse import urlsplit

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from server.store.interface import Shelf, StoreError

PREFIX = "fifthcard:"
_TIMEOUT_SECONDS = 3
_CONNECTIONS = 32


def room_key(code: str, part: str = "room") -> str:
    return f"{PREFIX}{code}:{part}"


ROOM_PARTS = ("room", "online", "log", *Shelf)
"""Every key of a room. They all expire together."""


class RedisLink:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            self.address = f"{parts.hostname or 'localhost'}:{parts.port or 6379}"
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=_CONNECTIONS,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                socket_keepalive=True,
                # A write whose answer was lost may have been applied, so it must not be sent again.
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError:
            raise StoreError(
                "That Redis URL is malformed. Write redis://[:PASSWORD@]HOST[:PORT][/DB]."
            ) from None
        self.client = Redis.from_pool(pool)
        # Channels are shared by all of a server's databases.
        self.channel = f"{PREFIX}changes:{pool.connection_kwargs.get('db', 0)}"
        # Thousands of waiters are cheap here. In the pool each would also hold a timer.
        self._turns = asyncio.Semaphore(_CONNECTIONS - 1)

    async def ask(self, request: Awaitable[Any]) -> Any:
        async with self._turns:
            try:
                return await request
            except (RedisError, OSError) as error:
                raise StoreError(f"Cannot use Redis at {self.address}: {error}") from None
