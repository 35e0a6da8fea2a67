"""Framing a message once, for all the sockets that are to be sent it, and writing frames in bursts."""

import asyncio
import struct

_TEXT = 0x81
_short, _medium, _long = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


def frame(payload: bytes) -> bytes:
    """A whole text frame (RFC 6455, 5.2). It suits every socket, because none negotiates compression."""
    length = len(payload)
    if length < 126:
        return _short(_TEXT, length) + payload
    if length < 65536:
        return _medium(_TEXT, 126, length) + payload
    return _long(_TEXT, 127, length) + payload


class Outbox:
    """Frames wait here until the next turn of the loop, so that those for one socket share a system call."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: dict[asyncio.Transport, bytes] = {}

    def add(self, transport: asyncio.Transport, framed: bytes) -> None:
        waiting = self._waiting
        if not waiting:
            self._loop.call_soon(self._flush)
        # The socket moves to the end, so that a reply is written after the news of what it did.
        waiting[transport] = waiting.pop(transport, b"") + framed

    def flush_one(self, transport: asyncio.Transport) -> None:
        if (data := self._waiting.pop(transport, None)) and not transport.is_closing():
            transport.write(data)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for transport, data in waiting.items():
            if not transport.is_closing():
                transport.write(data)
