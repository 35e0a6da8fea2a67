"""Framing a message once, for all the sockets that are to be sent it."""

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
