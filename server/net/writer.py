"""Writing frames straight to transports, without waiting, so that a view is framed once for all its viewers."""

import asyncio
import struct

from protocol.codec import encode
from protocol.messages import Message

PING = b"\x89\x00"
_TEXT = 0x81
_MOST_DUE = 200
"""A big room is flushed in lots, while its outlets are still in the processor's cache."""

_due: list["Outlet"] = []


def frame(message: Message) -> bytes:
    """A whole text frame (RFC 6455, 5.2). It suits every socket, because none negotiates compression."""
    payload = encode(message)
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", _TEXT, length) + payload
    if length < 65536:
        return struct.pack("!BBH", _TEXT, 126, length) + payload
    return struct.pack("!BBQ", _TEXT, 127, length) + payload


class Outlet:
    """The writing end of a socket. It is small because fan-out spends its time fetching these from memory."""

    __slots__ = ("_unsent", "transport")

    def __init__(self) -> None:
        self.transport: asyncio.Transport | None = None
        """`None` unless the WebSocket is open. Frames are then thrown away."""
        self._unsent = b""

    def write(self, framed: bytes) -> None:
        """Send by the end of this turn of the loop, so that a `state` and its reply are one system call."""
        if not self._unsent:
            if not _due:
                asyncio.get_running_loop().call_soon(_flush_all)
            _due.append(self)
        self._unsent += framed
        if len(_due) >= _MOST_DUE:
            _flush_all()

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, b""
        if unsent and self.transport and not self.transport.is_closing():
            self.transport.write(unsent)


def _flush_all() -> None:
    due, _due[:] = _due[:], []
    for outlet in due:
        outlet.flush()
