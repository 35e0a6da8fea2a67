"""One WebSocket on the server's side.

This, and nothing else in the server, leans on the inside of `websockets`. tests/server/test_wire.py fails if
an upgrade changes what it relies on.
"""

import asyncio

from websockets.asyncio.server import ServerConnection
from websockets.protocol import OPEN

from protocol.codes import CloseCode
from server.net.writer import PING, Outlet

CLOSE_SECONDS = 2
_PINGS_MISSED = 2


class Socket(ServerConnection):
    address = ""
    """Whom limits count this socket against."""
    on_loopback = False
    """Whether the client reached the server by an address that no other device could use."""
    answering = False
    """While a command is being answered, closing waits for its reply."""
    ending: CloseCode | None = None
    _quiet_seconds = 0.0

    def end(self, code: CloseCode) -> None:
        """Close the socket after what has been written, without waiting for the other side."""
        self.ending = self.ending or code
        if not self.answering and self.protocol.state is OPEN and not self.transport.is_closing():
            self.outlet.flush()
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
            self.outlet.write(PING)

    def forget_handshake(self) -> None:
        """Free the headers, which are a good part of an idle socket's memory."""
        for message in (self.request, self.response):
            if message:
                message.headers.clear()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.outlet = Outlet()
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        self._quiet_seconds = 0.0
        super().data_received(data)

    def send_data(self) -> None:
        """`websockets` calls this after whatever opens the WebSocket or begins to close it."""
        self.outlet.transport = self.transport if self.protocol.state is OPEN else None
        super().send_data()

    def pause_writing(self) -> None:
        """Drop a reader who has fallen `write_limit` behind. A closing handshake could never reach them."""
        super().pause_writing()
        self.loop.call_soon(self.transport.abort)
