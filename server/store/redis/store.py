"""A store in Redis or Valkey, for any number of nodes. One script applies a change, so it is atomic."""

import math
from collections.abc import Awaitable
from typing import Self

from server.store.interface import (
    FORMAT_VERSION,
    Capacity,
    Change,
    Collection,
    Result,
    Saved,
    Store,
    StoreError,
)
from server.store.redis.bus import RedisBus
from server.store.redis.connection import ROOM_PARTS, RedisConnection, node_key, room_key
from server.store.redis.durability import Durability
from server.store.redis.rights import CHECK_ALL, GUARD, PREFIX

_INDEX = f"{PREFIX}rooms"
_FORMAT = f"{PREFIX}format"
_PROBE = f"{PREFIX}probe"
_PASSWORD = f"{PREFIX}host_password"

# KEYS: the index, then ROOM_PARTS. After eight fixed ARGV come operations of four: verb, key number, key, value.
# The first line makes Redis refuse the whole script when it is out of memory or cannot write to disk.
_SAVE = f"""#!lua
local index, room, members = KEYS[1], KEYS[2], KEYS[5]
local code, version, document, expires, most_rooms, most_members, channel, node = unpack(ARGV, 1, 8)
{GUARD}
if (redis.call('HGET', room, 'version') or '0') ~= version then return 'conflict' end
local growth = 0
for at = 9, #ARGV, 4 do
  local verb, collection, key = ARGV[at], KEYS[tonumber(ARGV[at + 1])], ARGV[at + 2]
  if verb == 'need' or verb == 'add' then
    if (redis.call('HEXISTS', collection, key) == 1) == (verb == 'add') then return 'conflict' end
    if verb == 'add' and collection == members then growth = growth + 1 end
  elseif verb == 'expect' then
    if redis.call('HGET', collection, key) ~= ARGV[at + 3] then return 'conflict' end
  elseif verb == 'drop' and collection == members then
    growth = growth - redis.call('HEXISTS', members, key)
  end
end
if growth > 0 and redis.call('HLEN', members) + growth > tonumber(most_members) then return 'full' end
if version == '0' and redis.call('ZCARD', index) >= tonumber(most_rooms) then return 'full' end

if document ~= '' then redis.call('HSET', room, 'version', version + 1, 'document', document) end
if expires ~= '' then
  redis.call('ZADD', index, expires, code)
  for at = 2, #KEYS do redis.call('PEXPIREAT', KEYS[at], expires) end
end
local changed = document ~= ''
for at = 9, #ARGV, 4 do
  local verb, collection, key = ARGV[at], KEYS[tonumber(ARGV[at + 1])], ARGV[at + 2]
  if verb == 'clear' then redis.call('UNLINK', collection)
  elseif verb == 'drop' then redis.call('HDEL', collection, key)
  elseif verb == 'add' or verb == 'put' then
    redis.call('HSET', collection, key, ARGV[at + 3])
    redis.call('PEXPIREAT', collection, redis.call('PEXPIRETIME', room))
  elseif verb == 'delete' then
    redis.call('UNLINK', unpack(KEYS, 2))
    redis.call('ZREM', index, code)
    changed = true
  end
end
if changed then redis.call('PUBLISH', channel, node .. ' ' .. code) end
return 'saved'
"""
_KEY_NUMBERS = {part: number for number, part in enumerate(ROOM_PARTS, 2)}
_RESULTS = {result.value.encode(): result for result in Result}
_NO_LIMIT = 2**53


class RedisStore(Store):
    bus: RedisBus

    def __init__(self, connection: RedisConnection, capacity: Capacity, *, disposable: bool) -> None:
        self._connection = connection
        self._capacity = [min(most, _NO_LIMIT) for most in capacity]
        self.bus = RedisBus(connection)
        self._durability = None if disposable else Durability(connection)

    @classmethod
    async def open(cls, url: str, capacity: Capacity, *, disposable: bool) -> Self:
        connection = RedisConnection(url)
        store = cls(connection, capacity, disposable=disposable)
        try:
            await store._check_rights()
            if store._durability:
                await store._durability.check(starting=True)
            found = await connection.ask(lambda redis: redis.set(_FORMAT, FORMAT_VERSION, nx=True, get=True))
            if found == b"1":
                await connection.ask(lambda redis: redis.set(_FORMAT, FORMAT_VERSION))
            elif found not in (None, b"%d" % FORMAT_VERSION):
                raise StoreError(
                    f"Redis at {connection.address} holds rooms from a newer version of Fifth Card. They were "
                    "left untouched. Upgrade, or choose another --store."
                )
        except StoreError:
            await store.close()
            raise
        return store

    async def load(self, code: str) -> Saved | None:
        version, document = await self._connection.ask(
            lambda redis: redis.hmget(room_key(code), ["version", "document"])
        )
        return Saved(int(version), document or b"") if version else None

    def save(self, change: Change) -> Awaitable[Result]:
        expires = "" if change.expires is None else math.ceil(change.expires * 1000)
        arguments: list[str | bytes | float] = [change.code, change.version, change.document or b"", expires]
        arguments += [*self._capacity, self._connection.channel, self.bus.node]
        for verb, collection, key, value in _operations(change):
            arguments += [verb, _KEY_NUMBERS[collection], key, value]
        keys = [_INDEX, *(room_key(change.code, part) for part in ROOM_PARTS)]
        return self._connection.run(_SAVE, keys, arguments, _RESULTS.__getitem__)

    async def get(self, code: str, collection: Collection, key: str) -> bytes | None:
        record: bytes | None = await self._connection.ask(
            lambda redis: redis.hget(room_key(code, collection), key)
        )
        return record

    async def get_all(self, code: str, collection: Collection) -> dict[str, bytes]:
        records = await self._connection.ask(lambda redis: redis.hgetall(room_key(code, collection)))
        return {key.decode(): value for key, value in records.items()}

    async def count_rooms(self) -> int:
        return int(await self._connection.ask(lambda redis: redis.zcard(_INDEX)))

    async def expire(self, now: float) -> None:
        """Redis deletes a room's keys by itself, which leaves only the index to trim."""
        await self._connection.ask(lambda redis: redis.zremrangebyscore(_INDEX, 0, now * 1000))
        if self._durability:  # Redis may have been started again, with other settings.
            await self._durability.check()

    async def keep_password(self, new: str) -> tuple[str, str]:
        kept = await self._connection.ask(lambda redis: redis.set(_PASSWORD, new, nx=True, get=True))
        if kept == b"":
            raise StoreError(f"The Redis key {_PASSWORD} is empty. Delete it, and a new password is made.")
        return kept.decode(errors="replace") if kept else new, f"the Redis key {_PASSWORD}"

    async def probe(self) -> None:
        await self._check_rights()
        await self._connection.ask(lambda redis: redis.set(_PROBE, 1, ex=1))
        if self._durability:
            await self._durability.check()

    async def close(self) -> None:
        await self._connection.client.aclose()

    async def _check_rights(self) -> None:
        """Redis itself refuses a script unless the user may read and write each key that it declares."""
        keys = [_INDEX, _FORMAT, _PROBE, node_key(self.bus.node), *(room_key("BBBBB", p) for p in ROOM_PARTS)]
        await self._connection.run(CHECK_ALL, keys, [self._connection.channel])


def _operations(change: Change) -> list[tuple[str, Collection, str, bytes]]:
    return [
        *(("need", Collection.MEMBERS, key, b"") for key in change.needs),
        *(("expect", *record) for record in change.expect),
        *(("clear", collection, "", b"") for collection in change.clear),
        *(("drop", collection, key, b"") for collection, key in set(change.drop)),
        *(("add", *record) for record in change.add),
        *(("put", *record) for record in change.put),
        *([("delete", Collection.MEMBERS, "", b"")] if change.delete else []),
    ]
