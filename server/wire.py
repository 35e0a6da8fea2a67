"""One WebSocket, with writes that never wait.

A view is framed once and the same bytes go to every transport. That, and nothing else in the server, leans on
the inside of `websockets`; tests/server/test_wire.py fails if an upgrade changes what it relies on.
"""

import asyncio

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from protocol.codec import encode
from protocol.codes import CloseCode
from protocol.messages import Message

CLOSE_SECONDS = 2
_PINGS_MISSED = 2
_PING = Frame(Opcode.PING, b"").serialize(mask=False)


def frame(message: Message) -> bytes:
    """A whole text frame. It suits every socket, because none of them negotiates compression."""
    return Frame(Opcode.TEXT, encode(message)).serialize(mask=False)


class Socket(ServerConnection):
    address = ""
    """Whom limits count this socket against."""
    on_loopback = False
    """Whether the client reached the server by an address that no other device could use."""
    ending: CloseCode | None = None
    _held: bytes | None = None
    _quiet_seconds = 0.0

    def write(self, framed: bytes) -> None:
        if self._held is not None:
            self._held += framed
        elif self.protocol.state is OPEN and not self.transport.is_closing():
            self.transport.write(framed)

    def hold(self) -> None:
        """Keep frames back until `release`, so that a reply and its `state` are one system call."""
        self._held = b""

    def release(self, reply: bytes) -> None:
        """Send what was held and then the reply. A close that was asked for meanwhile comes last."""
        held, self._held = self._held or b"", None
        self.write(held + reply)
        if self.ending:
            self.end(self.ending)

    def end(self, code: CloseCode) -> None:
        """Close the socket without waiting for the other side."""
        self.ending = self.ending or code
        if self._held is None and self.protocol.state is OPEN and not self.transport.is_closing():
            self.protocol.send_close(self.ending, self.ending.name.lower())
            self.send_data()
            self.loop.call_later(CLOSE_SECONDS, self.transport.abort)

    def check_pulse(self, elapsed: float, ping_seconds: float) -> None:
        """Ping a quiet socket and drop a dead one. One sweep does this for less than a task each would."""
        before = self._quiet_seconds // ping_seconds
        self._quiet_seconds += elapsed
        intervals = self._quiet_seconds // ping_seconds
        if intervals > _PINGS_MISSED:
            self.transport.abort()
        elif intervals > before:
            self.write(_PING)

    def forget_handshake(self) -> None:
        """Free the headers, which are a good part of an idle socket's memory."""
        for message in (self.request, self.response):
            if message:
                message.headers.clear()

    def data_received(self, data: bytes) -> None:
        self._quiet_seconds = 0.0
        super().data_received(data)

    def pause_writing(self) -> None:
        """Drop a reader who has fallen `write_limit` behind. A closing handshake could never reach them."""
        super().pause_writing()
        asyncio.get_running_loop().call_soon(self.transport.abort)
