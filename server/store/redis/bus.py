"""The bus between nodes, in Redis.

Each room has a hash of who is online and a short log of changes to it. A node reads the log from its cursor,
or the whole hash if it has fallen behind. Pub/sub only says when to look, since it drops messages.
"""

import asyncio
import secrets
from collections.abc import Callable, Iterable, Sequence

from redis import RedisError

from server.log import warn
from server.store.bus import Bus, News, Notice, Verb
from server.store.interface import Saved
from server.store.redis.connection import TIMEOUT_SECONDS, RedisConnection, node_key, room_key
from server.store.redis.rights import GUARD

_NODE_LIFE_SECONDS = 4
_RESUBSCRIBE_SECONDS = 0.5
_SILENCE_SECONDS = 2

# After five fixed ARGV come posts of four: verb, member, node, data.
_EXCHANGE = f"""#!lua flags=allow-oom
local room, online, log = KEYS[1], KEYS[2], KEYS[3]
local code, known, cursor, channel, sender = unpack(ARGV, 1, 5)
if #ARGV > 5 then {GUARD} end
local version, before = unpack(redis.call('HMGET', room, 'version', 'cursor'))
if not version then return {{}} end
local latest = tonumber(before or 0)
local first = latest
for at = 6, #ARGV, 4 do
  local verb, member, node, data = unpack(ARGV, at, at + 3)
  local line, posted = member .. ' ' .. node .. ' ' .. data, true
  if verb == 'claim' then redis.call('HSET', online, member, line)
  elseif verb == 'keep' then posted = redis.call('HSETNX', online, member, line) == 1
  elseif verb == 'release' then
    posted = string.sub(redis.call('HGET', online, member) or '', 1, #line) == line
    if posted then redis.call('HDEL', online, member) end
  end
  if posted then redis.call('RPUSH', log, line); latest = latest + 1 end
end
if latest > first then
  redis.call('LTRIM', log, -2000, -1)
  redis.call('HSET', room, 'cursor', latest)
  local expires = redis.call('PEXPIRETIME', room)
  redis.call('PEXPIREAT', online, expires)
  redis.call('PEXPIREAT', log, expires)
  redis.call('PUBLISH', channel, sender .. ' ' .. code)
end
local missed, lines, complete = latest - cursor, {{}}, 0
if tonumber(cursor) < 0 or missed < 0 or missed > redis.call('LLEN', log) then
  lines, complete = redis.call('HVALS', online), 1
elseif missed > 0 then
  lines = redis.call('LRANGE', log, -missed, -1)
end
return {{version, version ~= known and redis.call('HGET', room, 'document') or '', latest, complete, lines}}
"""
_STAMPS = """#!lua flags=no-writes
local stamps = {}
for at, room in ipairs(KEYS) do
  local version, cursor = unpack(redis.call('HMGET', room, 'version', 'cursor'))
  stamps[at] = (version or 0) .. ':' .. (cursor or 0)
end
return table.concat(stamps, ' ')
"""


class RedisBus(Bus):
    def __init__(self, connection: RedisConnection) -> None:
        self.node = secrets.token_hex(6)
        self._connection = connection

    async def exchange(
        self, code: str, version: int, cursor: int | None, posts: Iterable[tuple[Verb, Notice]]
    ) -> News | None:
        arguments: list[str | bytes | int] = [code, version, -1 if cursor is None else cursor]
        arguments += [self._connection.channel, self.node]
        for verb, notice in posts:
            arguments += [verb, *notice]
        keys = [room_key(code, part) for part in ("room", "online", "log")]
        answer = await self._connection.run(_EXCHANGE, keys, arguments)
        if not answer:
            return None
        latest_version, document, latest_cursor, complete, lines = answer
        fields = (line.split(b" ", 2) for line in lines)
        notices = [Notice(member.decode(), node.decode(), data) for member, node, data in fields]
        return News(Saved(int(latest_version), document), latest_cursor, notices, bool(complete))

    async def stamps(self, codes: Sequence[str]) -> list[tuple[int, ...]]:
        stamps = await self._connection.run(_STAMPS, [room_key(code) for code in codes], [])
        return [tuple(map(int, stamp.split(b":"))) for stamp in stamps.split()]

    async def beat(self, nodes: set[str]) -> set[str]:
        await self._connection.ask(lambda redis: redis.set(node_key(self.node), 1, ex=_NODE_LIFE_SECONDS))
        if not nodes:
            return set()
        alive = await self._connection.ask(lambda redis: redis.mget([node_key(node) for node in nodes]))
        return {node for node, beating in zip(nodes, alive, strict=True) if not beating}

    async def listen(self, on_change: Callable[[str], None]) -> None:
        while True:
            try:
                await self._subscribe(on_change)
            except (RedisError, OSError) as error:
                fault = self._connection.fault(error)
                warn("subscription", f"Other nodes' changes come late until we can subscribe again. {fault}")
                await asyncio.sleep(_RESUBSCRIBE_SECONDS)

    async def _subscribe(self, on_change: Callable[[str], None]) -> None:
        """Subscribing again after a silence gets a reply, so a connection that died without a word is noticed."""
        async with self._connection.client.pubsub() as subscription:
            while True:
                await subscription.subscribe(self._connection.channel)
                message = await subscription.get_message(timeout=TIMEOUT_SECONDS)
                if not message:
                    raise TimeoutError("the subscription does not answer")
                while message:
                    if message["type"] == "message":
                        node, _, code = message["data"].decode(errors="replace").partition(" ")
                        if node != self.node:
                            on_change(code)
                    message = await subscription.get_message(timeout=_SILENCE_SECONDS)
