"""Accepts connections, has their requests answered, and opens sockets. It holds every connection of the node."""

import asyncio
import socket as sockets
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from protocol.codes import MAX_COMMAND_BYTES, CloseCode
from server.limits import MAX_HEAD_BYTES, Limits
from server.log import log_failure
from server.net.admission import Admission, Client
from server.net.handshake import Handshake
from server.net.scheduler import Scheduler
from server.net.socket import CLOSE_SECONDS, Handler, Socket, dispose
from trick.words import Text

_BACKLOG = 4096
"""With the default of 100, a crowd that connects at once spends half a minute in TCP's retries."""
_RECEIVE_BYTES = 32 * 1024
"""Clients send little, and this bounds how much of a flood one read can bring in."""

Route = Callable[[Client, Request], Awaitable[Response] | Response | None]
"""Answers a request, or gives `None` for one that should open a WebSocket."""


class Listener:
    def __init__(
        self,
        admission: Admission,
        route: Route,
        converse: Callable[[Socket], Handler],
        scheduler: Scheduler,
        limits: Limits,
    ) -> None:
        self.sockets: set[Socket] = set()
        self._pending: dict[Handshake, asyncio.Future[Response] | None] = {}
        """Connections that are not WebSockets, oldest first, each with whatever is working out its answer."""
        self._admission = admission
        self._route = route
        self._converse = converse
        self._scheduler = scheduler
        self._limits = limits
        self._server: asyncio.Server | None = None
        self._emptied = asyncio.Event()

    async def listen(self, host: str, port: int) -> int:
        """Returns the port. Raises `OSError` or `UnicodeError`."""
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(partial(Handshake, self), host, port, backlog=_BACKLOG)
        for listening in self._server.sockets:
            listening.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, _RECEIVE_BYTES)
        return int(self._server.sockets[0].getsockname()[1])

    def tick(self, seconds: float) -> None:
        """Let some time pass for every connection. One sweep costs less than a timer each would."""
        for socket in list(self.sockets):
            socket.tick(seconds, self._limits)
        for handshake in list(self._pending):
            if handshake.age >= self._limits.first_frame_seconds:
                self._drop(handshake)
            handshake.age += seconds

    async def close(self) -> None:
        """Tell every client to come back, and be done within a few seconds whatever they do."""
        if self._server:
            self._server.close()
        for handshake in list(self._pending):
            self._drop(handshake)
        for socket in list(self.sockets):
            socket.end(CloseCode.RESTARTING)
        if self.sockets:
            self._emptied.clear()
            await asyncio.wait([asyncio.create_task(self._emptied.wait())], timeout=CLOSE_SECONDS)
        for socket in list(self.sockets):
            socket.abort()

    def connected(self, handshake: Handshake) -> None:
        # The oldest goes, and not the newcomer, or those who hold connections open could keep everyone else out.
        if self._pending and not self._admission.has_room_for(len(self._pending) + 1):
            self._drop(next(iter(self._pending)))
        self._pending[handshake] = None

    def asked(self, handshake: Handshake, head: bytes | None) -> None:
        self._scheduler.submit(partial(self._answer, handshake, head))

    def disconnected(self, handshake: Handshake) -> None:
        if task := self._pending.pop(handshake, None):
            task.cancel()

    def _drop(self, handshake: Handshake) -> None:
        self.disconnected(handshake)
        handshake.transport.abort()

    def _answer(self, handshake: Handshake, head: bytes | None) -> None:
        if handshake not in self._pending:
            return
        protocol = ServerProtocol(max_size=MAX_COMMAND_BYTES)
        try:
            response = self._serve(handshake, protocol, head)
        except Exception as error:
            response = _failure(error)
        if response is None:
            return
        dispose(protocol)
        if isinstance(response, Response):
            handshake.respond(response)
        else:
            task = self._pending[handshake] = asyncio.ensure_future(response)
            task.add_done_callback(partial(_respond_later, handshake))

    def _serve(
        self, handshake: Handshake, protocol: ServerProtocol, head: bytes | None
    ) -> Awaitable[Response] | Response | None:
        """The response to a request, or `None` once it has opened a socket."""
        if head is None:
            too_large = Text("http.head_too_large", limit=MAX_HEAD_BYTES)
            return _plain(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, too_large)
        protocol.receive_data(head)
        request = next(iter(protocol.events_received()), None)
        if not isinstance(request, Request):
            return _plain(HTTPStatus.BAD_REQUEST, Text("http.bad_request"))
        client = self._admission.identify(handshake.transport.get_extra_info("peername"), request.headers)
        if answer := self._route(client, request):
            return answer
        if refusal := self._admission.refusal(client, request.headers):
            return _plain(*refusal)
        response = protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS or not handshake.is_open:
            return response
        # The protocol keeps the request, whose headers would be a good part of an idle socket's memory.
        request.headers.clear()
        protocol.send_response(response)
        self._open(handshake, protocol, client)
        return None

    def _open(self, handshake: Handshake, protocol: ServerProtocol, client: Client) -> None:
        del self._pending[handshake]
        handshake.transport.writelines(protocol.data_to_send())
        socket = Socket(handshake.transport, protocol, client, self._scheduler)
        socket.start(self._converse(socket), self._closed)
        self.sockets.add(socket)
        self._admission.opened(client)

    def _closed(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self._admission.closed(socket.client)
        if not self.sockets:
            self._emptied.set()


def _respond_later(handshake: Handshake, task: asyncio.Future[Response]) -> None:
    if not task.cancelled():
        handshake.respond(_failure(error) if (error := task.exception()) else task.result())


def _failure(error: BaseException) -> Response:
    log_failure("A request", error)
    return _plain(HTTPStatus.INTERNAL_SERVER_ERROR, Text("http.server_error"))


def _plain(status: HTTPStatus, text: Text) -> Response:
    body = f"{text}\n".encode()
    headers = {
        "Connection": "close",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Length": str(len(body)),
    }
    return Response(status.value, status.phrase, Headers(headers), body)
