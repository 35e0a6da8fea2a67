"""A connection until it is a WebSocket: one HTTP request of bounded size, and its answer."""

import asyncio
import re
from typing import Protocol, cast

from websockets.http11 import Response

from server.limits import MAX_HEAD_BYTES

_END_OF_HEAD = re.compile(rb"\n\r?\n")
_MOST_DISCARDED_BYTES = 1024 * 1024


class Owner(Protocol):
    def connected(self, handshake: "Handshake") -> None: ...

    def asked(self, handshake: "Handshake", head: bytes | None) -> None:
        """A request's head has come. It is `None` if it is past the limit."""

    def disconnected(self, handshake: "Handshake") -> None: ...


class Handshake(asyncio.Protocol):
    """The head is gathered here, and parsed only when it is whole, so an unfinished one costs just its bytes."""

    __slots__ = ("_answered", "_discarded", "_head", "_hung_up", "_owner", "age", "transport")

    def __init__(self, owner: Owner) -> None:
        self.age = 0.0
        self._owner = owner
        self._head: bytearray | None = bytearray()
        self._discarded = 0
        self._answered = self._hung_up = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._owner.connected(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._head = None
        self._owner.disconnected(self)

    def data_received(self, data: bytes) -> None:
        head = self._head
        if head is None:
            # Closing with input unread would reset the connection, and the client would lose its answer.
            self._discarded += len(data)
            if self._discarded > _MOST_DISCARDED_BYTES:
                self.transport.abort()
            return
        searched = max(0, len(head) - 2)
        head += data[: MAX_HEAD_BYTES + 1 - len(head)]
        # A request begins with a letter. There is no use in waiting for the rest of, say, a TLS hello.
        whole = _END_OF_HEAD.search(head, searched, MAX_HEAD_BYTES) or not head[:1].isalpha()
        if whole or len(head) > MAX_HEAD_BYTES:
            self._head = None
            self._owner.asked(self, bytes(head) if whole else None)

    def eof_received(self) -> bool:
        """A client may shut its side once it has asked, and still wait for the answer."""
        self._hung_up = True
        return self._head is None and not self._answered

    @property
    def is_open(self) -> bool:
        return not (self._hung_up or self.transport.is_closing())

    def respond(self, response: Response) -> None:
        """Send the answer, and close once the client has."""
        self.age, self._answered = 0, True
        if not self.transport.is_closing():
            self.transport.write(response.serialize())
            if self._hung_up:
                self.transport.close()
            else:
                self.transport.write_eof()
