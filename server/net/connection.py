"""A connection until it is a WebSocket: `h11` on a plain transport, with one request of bounded size at a time.

The next request is read only when the last answer has been sent, so a backlog stays in the client's own buffers.
"""

import asyncio
from email.utils import formatdate
from functools import cached_property
from http import HTTPStatus
from typing import Protocol, cast

import h11

from server.limits import MAX_BODY_BYTES, MAX_HEAD_BYTES, MAX_HEADERS
from server.log import size_met
from server.net.messages import Request, Response
from server.net.scheduler import Scheduler
from trick.words import Text

_MOST_DISCARDED_BYTES = 1024 * 1024


class Owner(Protocol):
    def connected(self, connection: "Connection") -> None: ...

    def asked(self, connection: "Connection", request: Request) -> None:
        """Must lead to `respond` or `detach`."""

    def disconnected(self, connection: "Connection") -> None: ...


class Connection(asyncio.Protocol):
    def __init__(self, owner: Owner, scheduler: Scheduler) -> None:
        self.age = 0.0
        """Seconds since it was opened, or last answered."""
        self.idle = False
        """Whether it has been answered, and has asked nothing since."""
        self._owner = owner
        self._scheduler = scheduler
        self._head: h11.Request | None = None
        self._body = self._unread = b""
        self._allowance = MAX_HEAD_BYTES
        """How many more bytes `h11` may be given for this head, or this body."""
        self._discarded = 0
        self._busy = self._blocked = self._finished = self._hung_up = False

    @cached_property
    def _http(self) -> h11.Connection:
        """Made when this connection's turn comes, so that a crowd which is waiting holds little memory."""
        return h11.Connection(h11.SERVER, MAX_HEAD_BYTES)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(0)
        self._owner.connected(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._owner.disconnected(self)

    def data_received(self, data: bytes) -> None:
        if self._finished:
            # Closing with input unread would reset the connection, and the client would lose its answer.
            self._discarded += len(data)
            if self._discarded > _MOST_DISCARDED_BYTES:
                self.transport.abort()
            return
        self.idle = False
        self._unread += data
        if len(self._unread) > MAX_HEAD_BYTES:
            self.transport.pause_reading()
        self._schedule()

    def eof_received(self) -> bool:
        """A client may shut its side once it has asked, and still wait for the answer."""
        self._hung_up = True
        self._schedule()
        return not self._finished

    def pause_writing(self) -> None:
        self._blocked = True

    def resume_writing(self) -> None:
        self._blocked = False
        self._schedule()

    @property
    def is_open(self) -> bool:
        return not (self._hung_up or self.transport.is_closing())

    def respond(self, response: Response, *, last: bool = False) -> None:
        """Send the answer. Then wait for the next request or, after the last, for the client to close."""
        if self.transport.is_closing():
            return
        status, headers, body = response
        headers = {
            "Date": formatdate(usegmt=True),
            "Content-Length": str(len(body)),
            "X-Content-Type-Options": "nosniff",
            **headers,
            **({"Connection": "close"} if last else {}),
        }
        send = self._http.send
        data = send(h11.Response(status_code=status, reason=status.phrase, headers=list(headers.items())))
        if status is not HTTPStatus.NOT_MODIFIED and not (self._head and self._head.method == b"HEAD"):
            data += send(h11.Data(body))
        self.transport.write(data + send(h11.EndOfMessage()))
        self.age, self.idle, self._busy, self._head, self._body = 0, True, False, None, b""
        if self._http.our_state is h11.DONE:
            self._http.start_next_cycle()
            self._allow(MAX_HEAD_BYTES)
            self._schedule()
        elif self._hung_up:
            self.transport.close()
        elif not self.transport.is_closing():
            self._finished, self._unread = True, b""
            self.transport.resume_reading()
            self.transport.write_eof()

    def detach(self) -> bytes:
        """Leave the transport to another protocol. Returns whatever came after the request."""
        self.transport.resume_reading()
        return self._http.trailing_data[0] + self._unread

    def _schedule(self) -> None:
        if not (self._busy or self._blocked or self._finished):
            self._busy = True
            self._scheduler.submit(self._read)

    def _read(self) -> None:
        if self.transport.is_closing():
            return
        try:
            found = self._parse()
        except (h11.RemoteProtocolError, ValueError):
            found = Response.plain(HTTPStatus.BAD_REQUEST, Text("http.bad_request"))
        if isinstance(found, Request):
            self._owner.asked(self, found)
        elif found:
            self.respond(found, last=True)
        elif self._hung_up:
            self.transport.close()
        else:
            self._busy = False
            self.transport.resume_reading()

    def _parse(self) -> Request | Response | None:
        """The next request, the refusal of one that is too large, or `None` until more has come."""
        while True:
            event = self._http.next_event()
            if isinstance(event, h11.Request):
                self._head = event
                if len(event.headers) > MAX_HEADERS:
                    return _too_large(431, "http.too_many_headers", "a request's headers", MAX_HEADERS)
                self._allow(MAX_BODY_BYTES)
                if self._http.they_are_waiting_for_100_continue:
                    self.transport.write(
                        self._http.send(h11.InformationalResponse(status_code=100, headers=[]))
                    )
            elif isinstance(event, h11.Data):
                self._body += event.data
            elif isinstance(event, h11.EndOfMessage) and self._head:
                return Request.of(self._head, self._body)
            elif self._allowance <= 0 and self._head:
                return _too_large(413, "http.body_too_large", "the bytes of a request's body", MAX_BODY_BYTES)
            elif self._allowance <= 0:
                return _too_large(431, "http.head_too_large", "the bytes of a request's head", MAX_HEAD_BYTES)
            elif self._unread:
                data, self._unread = self._unread[: self._allowance], self._unread[self._allowance :]
                self._allowance -= len(data)
                self._http.receive_data(data)
            else:
                return None

    def _allow(self, size: int) -> None:
        self._allowance = size - len(self._http.trailing_data[0])


def _too_large(status: int, words: str, what: str, limit: int) -> Response:
    size_met(what, limit)
    return Response.plain(HTTPStatus(status), Text(words, limit=limit))
