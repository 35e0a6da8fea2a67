"""The rights that our Redis user needs.

Redis does not undo a script that is refused halfway, and a saved change is followed by other commands. So a
script that writes begins with `GUARD`, and writes nothing unless the user has every right that those need.
"""

PREFIX = "fifthcard:"
"""Of every key and channel."""

# Each command, with a number of arguments that it accepts.
_ON_KEYS = {
    "hdel": 2, "hexists": 2, "hget": 2, "hgetall": 1, "hlen": 1, "hmget": 2, "hset": 3, "hsetnx": 3, "hvals": 1,
    "llen": 1, "lrange": 3, "ltrim": 3, "rpush": 2, "mget": 1, "set": 2, "pexpireat": 2, "pexpiretime": 1,
    "unlink": 1, "zadd": 3, "zcard": 1, "zrem": 2, "zremrangebyscore": 3,
}  # fmt: skip

_COMMANDS = ("eval", "info", "select", "publish", "subscribe", *_ON_KEYS)

ACL = " ".join([f"~{PREFIX}* &{PREFIX}*", *(f"+{command}" for command in _COMMANDS)])


def _check(commands: dict[str, int], target: str) -> str:
    table = ",".join(f"{command}={count}" for command, count in commands.items())
    return f"""for command, count in pairs({{{table}}}) do
  if not redis.acl_check_cmd(command, unpack({{{target}, 0, 0}}, 1, count)) then
    return redis.error_reply('NOPERM this user may not run ' .. command .. ' on ' .. {target})
  end
end
"""


GUARD = _check(_ON_KEYS, "KEYS[1]") + _check({"publish": 2}, "channel")
"""Lua, for a script that has a key and a local `channel`."""

CHECK_ALL = f"""#!lua flags=no-writes
local channel = ARGV[1]
{GUARD}{_check({"subscribe": 1}, "channel")}"""
"""A whole script. It adds the right to subscribe, without which a node is slow but still saves."""
