"""A WebSocket client cut down to counting frames, so that one core of it can keep a server busy."""

import asyncio
from collections import Counter
from typing import Any, Self, cast

import msgspec

_HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: ZmlmdGggY2FyZCBiZW5jaA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_SECOND_LETTER = len('{"type":"s')
STATE, SCORE, HOUSE, WELCOME, OK, ERROR = b"tcoekr"
"""A frame's kind is the second letter of its type, since the first does not tell `state` from `score`."""
DUET = 0
"""No letter, since it shares that one with `duets`."""


def client_frame(opcode: int, payload: bytes) -> bytes:
    """A mask of zeroes leaves the payload as it is, and costs the server as much as any other."""
    length = len(payload)
    return (
        bytes([opcode, 128 + length] if length < 126 else [opcode, 254, *length.to_bytes(2)])
        + bytes(4)
        + payload
    )


class Ears:
    """Counts the frames that some callers receive between them."""

    def __init__(self, wider: "Ears | None" = None) -> None:
        self._wider = wider
        self.heard: Counter[int] = Counter()
        self._goal = (0, 0)
        self._reached: asyncio.Future[None] | None = None

    def expect(self, kind: int, more: int) -> asyncio.Future[None]:
        self._goal = (kind, self.heard[kind] + more)
        self._reached = asyncio.get_running_loop().create_future()
        return self._reached

    def hear(self, kind: int) -> None:
        self.heard[kind] += 1
        if self._wider:
            self._wider.hear(kind)
        if self._reached and (kind, self.heard[kind]) == self._goal:
            self._reached.set_result(None)

    def fail(self, why: bytes) -> None:
        if self._reached and not self._reached.done():
            self._reached.set_exception(RuntimeError(why))


class Caller(asyncio.Protocol):
    def __init__(self, ears: Ears, greeting: dict[str, object]) -> None:
        self.last: dict[int, bytes] = {}
        self.ears = ears
        self._greeting: dict[str, object] | None = greeting
        self._unread = b""

    @classmethod
    async def enter(cls, port: int, ears: Ears, **greeting: object) -> Self:
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(ears, greeting), "127.0.0.1", port))[1]

    @classmethod
    async def welcomed(cls, port: int, ears: Ears, **greeting: object) -> Self:
        welcome = ears.expect(WELCOME, 1)
        caller = await cls.enter(port, ears, **greeting)
        await welcome
        return caller

    @property
    def welcome(self) -> Any:
        return self.latest(WELCOME)

    def latest(self, kind: int) -> Any:
        return msgspec.json.decode(self.last[kind])

    def send(self, **command: object) -> None:
        self.transport.write(client_frame(_TEXT, msgspec.json.encode(command)))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(_HANDSHAKE)

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        if self._greeting is None:
            at = self._read_frames(data)
        elif data.endswith(b"\r\n\r\n"):
            self.send(**self._greeting)
            self._greeting, at = None, len(data)
        self._unread = data[at:]

    def _read_frames(self, data: bytes) -> int:
        at = 0
        while at + 2 <= len(data):
            start, length = at + 2, data[at + 1]
            if length == 126:
                start, length = at + 4, int.from_bytes(data[at + 2 : at + 4])
            if start + length > len(data):
                break
            self._receive(data[at], data[start : start + length])
            at = start + length
        return at

    def _receive(self, opcode: int, payload: bytes) -> None:
        if opcode == _PING:
            self.transport.write(client_frame(_PONG, payload))
        elif opcode != _TEXT or payload[_SECOND_LETTER] == ERROR:
            self.ears.fail(payload)
        else:
            kind = DUET if payload.startswith(b'{"type":"duet"') else payload[_SECOND_LETTER]
            self.last[kind] = payload
            self.ears.hear(kind)
