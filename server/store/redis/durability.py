"""Whether a Redis keeps what it has acknowledged. With its stock settings it does not."""

from server.log import warn
from server.store.interface import StoreError
from server.store.redis.connection import RedisConnection

_SYNC = {"appendfsync": "always", "no-appendfsync-on-rewrite": "no"}


class Durability:
    def __init__(self, connection: RedisConnection) -> None:
        self._connection = connection
        self._shows_config = True

    async def check(self, *, starting: bool = False) -> None:
        """Raises `StoreError`, with the settings to change."""
        info = await self._connection.ask(lambda redis: redis.info("persistence", "memory"))
        wanted = [] if info.get("aof_enabled") else ["appendonly yes"]
        if info.get("maxmemory") and info.get("maxmemory_policy") != "noeviction":
            wanted.append("maxmemory-policy noeviction")
        config = await self._config() if self._shows_config else {}
        wanted += [f"{name} {value}" for name, value in _SYNC.items() if config.get(name, value) != value]
        if wanted:
            raise StoreError(
                f"Redis at {self._connection.address} could lose moves that it has acknowledged. Set "
                f"{' and '.join(map(repr, wanted))} in its configuration or, if these rooms may be lost, add "
                "--disposable-rooms."
            )
        if starting and not config:
            self._shows_config = False
            warn(
                "appendfsync",
                f"Redis at {self._connection.address} keeps an append-only file, but does not allow CONFIG GET. "
                "See that it has 'appendfsync always', or a power cut could lose the last second of moves.",
            )

    async def _config(self) -> dict[str, str]:
        """Managed services deny CONFIG, and so should an ACL: it would also show Redis's own passwords."""
        try:
            config: dict[str, str] = await self._connection.ask(lambda redis: redis.config_get(*_SYNC))
        except StoreError:
            return {}
        return config
