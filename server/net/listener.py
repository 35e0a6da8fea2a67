"""Accepts connections, has their requests answered, and opens sockets. It holds every connection of the node."""

import asyncio
import gc
import socket as sockets
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus

from websockets import http11
from websockets.datastructures import Headers
from websockets.exceptions import InvalidHeaderValue
from websockets.protocol import State
from websockets.server import ServerProtocol

from protocol.codes import MAX_COMMAND_BYTES, CloseCode
from server.limits import Limits
from server.log import log_failure
from server.net.admission import Admission, Client
from server.net.connection import Connection
from server.net.messages import TEXT, Request, Response
from server.net.scheduler import Scheduler
from server.net.socket import CLOSE_SECONDS, Handler, Socket
from trick.words import Text

_BACKLOG = 4096
"""With the default of 100, a crowd that connects at once spends half a minute in TCP's retries."""
_RECEIVE_BYTES = 32 * 1024
"""Clients send little, and this bounds how much of a flood one read can bring in."""
_CLOSED_BETWEEN_COLLECTIONS = 2000
"""A closed socket's protocol is a reference cycle, in a generation that the collector seldom visits by itself."""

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
        self._pending: dict[Connection, asyncio.Future[Response] | None] = {}
        """Connections that are not WebSockets, longest quiet first, each with what is working out its answer."""
        self._admission = admission
        self._route = route
        self._converse = converse
        self._scheduler = scheduler
        self._limits = limits
        self._server: asyncio.Server | None = None
        self._emptied = asyncio.Event()
        self._uncollected = 0

    async def listen(self, host: str, port: int) -> int:
        """Returns the port. Raises `OSError` or `UnicodeError`."""
        loop = asyncio.get_running_loop()
        accept = partial(Connection, self, self._scheduler)
        self._server = await loop.create_server(accept, host, port, backlog=_BACKLOG)
        for listening in self._server.sockets:
            listening.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, _RECEIVE_BYTES)
        return int(self._server.sockets[0].getsockname()[1])

    def tick(self, seconds: float) -> None:
        """Let some time pass for every connection. One sweep costs less than a timer each would."""
        for socket in list(self.sockets):
            socket.tick(seconds, self._limits)
        for connection in list(self._pending):
            if connection.age >= self._limits.first_frame_seconds:
                self._drop(connection)
            connection.age += seconds
        if self._uncollected > max(_CLOSED_BETWEEN_COLLECTIONS, len(self.sockets)):
            self._uncollected = 0
            gc.collect()

    def recall(self) -> None:
        """Tell every client to come back, and so be welcomed afresh."""
        for socket in list(self.sockets):
            socket.end(CloseCode.RESTARTING)

    async def close(self) -> None:
        """Tell every client to come back, and be done within a few seconds whatever they do."""
        if self._server:
            self._server.close()
        for connection in list(self._pending):
            self._drop(connection)
        self.recall()
        if self.sockets:
            self._emptied.clear()
            await asyncio.wait([asyncio.create_task(self._emptied.wait())], timeout=CLOSE_SECONDS)
        for socket in list(self.sockets):
            socket.abort()

    def connected(self, connection: Connection) -> None:
        # The oldest goes, and not the newcomer, or those who hold connections open could keep everyone else out.
        if (oldest := next(iter(self._pending), None)) and not self._admission.has_room_for(
            len(self._pending) + 1, quietly=oldest.idle
        ):
            self._drop(oldest)
        self._pending[connection] = None

    def asked(self, connection: Connection, request: Request) -> None:
        del self._pending[connection]
        self._pending[connection] = None
        try:
            client = self._admission.identify(connection.transport.get_extra_info("peername"), request)
            response = self._route(client, request) or self._upgrade(connection, client, request)
        except Exception as error:
            response = _failure(error)
        if isinstance(response, Response):
            connection.respond(response)
        elif response:
            task = self._pending[connection] = asyncio.ensure_future(response)
            task.add_done_callback(partial(_respond_later, connection))

    def disconnected(self, connection: Connection) -> None:
        if task := self._pending.pop(connection, None):
            task.cancel()

    def _drop(self, connection: Connection) -> None:
        self.disconnected(connection)
        connection.transport.abort()

    def _upgrade(self, connection: Connection, client: Client, request: Request) -> Response | None:
        """Open a socket, or say why not. `websockets` checks the handshake, and then reads only frames."""
        if refusal := self._admission.refusal(client, request):
            return Response.plain(*refusal)
        try:
            headers = Headers(request.headers)
        except InvalidHeaderValue:
            return Response.plain(HTTPStatus.BAD_REQUEST, Text("http.bad_request"))
        protocol = ServerProtocol(state=State.OPEN, max_size=MAX_COMMAND_BYTES)
        answer = protocol.accept(http11.Request(request.path, headers, request.method, request.version))
        if answer.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            return Response.of(HTTPStatus(answer.status_code), TEXT, bytes(answer.body), Upgrade="websocket")
        if not connection.is_open:
            self._drop(connection)
            return None
        del self._pending[connection]
        early = connection.detach()
        socket = Socket(connection.transport, protocol, client, self._scheduler)
        socket.start(self._converse(socket), self._closed)
        self.sockets.add(socket)
        self._admission.opened(client)
        connection.transport.write(answer.serialize())
        if early:
            socket.data_received(early)
        return None

    def _closed(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self._admission.closed(socket.client)
        self._uncollected += 1
        if not self.sockets:
            self._emptied.set()


def _respond_later(connection: Connection, task: asyncio.Future[Response]) -> None:
    if not task.cancelled():
        connection.respond(_failure(error) if (error := task.exception()) else task.result())


def _failure(error: BaseException) -> Response:
    log_failure("A request", error)
    return Response.plain(HTTPStatus.INTERNAL_SERVER_ERROR, Text("http.server_error"))
