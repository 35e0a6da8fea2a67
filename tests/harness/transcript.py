"""Replays a conversation against a real server.

A line is `who > command`, `who < message` or `who closed CODE`. The server may send more frames and more fields
than are written, but not fewer, nor in another order. A string that starts with `$` stands for whatever comes
first in its place, and `*` for any value.
"""

import json

from tests.harness.guest import Guest


def matches(wanted, got, names):
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(
            k in got and matches(v, got[k], names) for k, v in wanted.items()
        )
    if isinstance(wanted, list):
        fits = isinstance(got, list) and len(wanted) == len(got)
        return fits and all(matches(w, g, names) for w, g in zip(wanted, got, strict=True))
    if isinstance(wanted, str) and wanted.startswith("$"):
        return isinstance(got, str) and names.setdefault(wanted, got) == got
    return wanted == "*" or (wanted == got and type(wanted) is type(got))


async def replay(url, text):
    guests, names = {}, {}
    for line in text.splitlines():
        who, way, body = line.split(maxsplit=2)
        guest = guests[who] = guests.get(who) or await Guest.open(url)
        if way == ">":
            for name, value in names.items():
                body = body.replace(json.dumps(name), json.dumps(value))
            await guest.socket.send(body)
        elif way == "<":
            names = await _hear(guest, json.loads(body), names)
        else:
            assert await guest.closed() == int(body), line
    return names


async def _hear(guest, wanted, names):
    while True:
        await guest.until(lambda: guest.frames, wanted)
        frame, learnt = guest.frames.pop(0), dict(names)
        if matches(wanted, frame, learnt):
            return learnt
        assert "id" not in frame, f"wanted {wanted}, but the reply was {frame}"
