"""The connection to Redis and the names of its keys, shared by the store and the bus."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import SplitResult, urlsplit

from redis import RedisError
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.client import Pipeline
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, NoPermissionError

from server.store.batching import Batcher
from server.store.interface import Collection, StoreError
from server.store.redis.rights import ACL, PREFIX

TIMEOUT_SECONDS = 3
_ENCODING = "Percent-encode the password: %2F for /, %23 for #, %3F for ?, %40 for @ and %25 for %."

_Queue = Callable[[Pipeline], object]
_Parse = Callable[[Any], object]
_Request = tuple[_Queue, _Parse | None]


def room_key(code: str, part: str = "room") -> str:
    return f"{PREFIX}{code}:{part}"


def node_key(node: str) -> str:
    return f"{PREFIX}node:{node}"


ROOM_PARTS = ("room", "online", "log", *Collection)
"""Every key of a room. They all expire together."""


class RedisConnection:
    def __init__(self, url: str) -> None:
        try:
            parts = _split(url)
            self.address = f"{parts.hostname or 'localhost'}:{parts.port or 6379}"
            pool = ConnectionPool.from_url(
                url,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
                socket_keepalive=True,
                # A write whose answer was lost may have been applied, so it must not be sent again.
                retry=Retry(NoBackoff(), 0),
            )
            pool.connection_class(**pool.connection_kwargs)  # Finds unknown options, without connecting.
        except (ValueError, TypeError, RedisError):
            raise StoreError(
                f"That Redis URL is malformed. Write redis://[[USER]:PASSWORD@]HOST[:PORT][/DB]. {_ENCODING}"
            ) from None
        self.client = Redis.from_pool(pool)
        self._user = pool.connection_kwargs.get("username") or "default"
        # Channels are shared by all of a server's databases.
        self.channel = f"{PREFIX}changes:{pool.connection_kwargs.get('db', 0)}"
        self._pipelines = Batcher[_Request, Any](self._send)

    def ask(self, queue: _Queue, parse: _Parse | None = None) -> Awaitable[Any]:
        """The reply to the one command that `queue` adds to a pipeline. Those waiting share a round trip."""
        return self._pipelines.submit((queue, parse))

    def run(
        self, script: str, keys: list[str], arguments: list[Any], parse: _Parse | None = None
    ) -> Awaitable[Any]:
        """The script goes whole each time, which costs little and needs nothing of a Redis that has restarted."""
        return self.ask(lambda redis: redis.eval(script, len(keys), *keys, *arguments), parse)

    async def _send(self, requests: list[_Request]) -> list[Any]:
        pipeline = self.client.pipeline(transaction=False)
        for queue, _ in requests:
            queue(pipeline)
        try:
            replies = await pipeline.execute(raise_on_error=False)
        except (RedisError, OSError) as error:
            raise self.fault(error) from None
        return [
            self.fault(reply) if isinstance(reply, Exception) else parse(reply) if parse else reply
            for reply, (_, parse) in zip(replies, requests, strict=True)
        ]

    def fault(self, error: Exception) -> StoreError:
        """The error for the operator, with what to do about it."""
        if isinstance(error, NoPermissionError):
            advice = f"Grant what Fifth Card needs: ACL SETUSER {self._user} {ACL}"
        elif isinstance(error, AuthenticationError):
            advice = f"Check the user and password in --store. {_ENCODING}"
        else:
            advice = "Check that it is running, is version 7 or later, and that --store is right."
        return StoreError(f"Cannot use Redis at {self.address}: {str(error).rstrip('.')}. {advice}")


def _split(url: str) -> SplitResult:
    """A bare /, ? or # cuts a password short, and its first part would be taken for the host and port."""
    parts = urlsplit(url)
    options = [option.partition("=")[0] for option in parts.query.split("&")]
    if "#" in url or "@" in "".join([parts.path, *options]):
        raise ValueError
    return parts
