"""The asyncio layer under a `Session`: it keeps a socket open, and carries answers and events to tasks."""

import asyncio
import os
import random
import socket
import ssl
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from client import errors
from client.links import Link
from client.session import Answer, Event, Session, frame_of
from protocol.codec import decode_message
from protocol.codes import Refusal
from protocol.commands import Command
from protocol.messages import Error, Ok
from trick.words import Text

HEARTBEAT_SECONDS = 10.0
"""A ping goes out this often, and a socket that takes as long to answer it is dead."""
_ENTRY_SECONDS = 15.0
CLOSE_SECONDS = 2.0
_GOING_AWAY = 1001
_LONGEST_BACKLOG = 1000
# A proxy from the environment can be malformed, or need a package that is not installed.
_FAILURES = (OSError, WebSocketException, ValueError, ImportError)

Kinds = tuple[type[Event], ...]


class Connection:
    def __init__(self, link: Link, session: Session) -> None:
        self.link = link
        self.session = session
        self._waiting: dict[int, asyncio.Future[Ok]] = {}
        self._backlogs: dict[object, tuple[Kinds, deque[Event]]] = {}
        self._changed = asyncio.Event()

    async def run(self) -> None:
        """Hold the seat until the session ends or this task is cancelled."""
        try:
            await self._use_one_socket()
            while not self.session.ended:
                self._dispatch()
                await asyncio.sleep(self.session.retry_delay(random.random()))
                await self._use_one_socket()
        finally:
            self.session.end(errors.Closed("This client has disconnected."))
            self._dispatch()

    async def entered(self) -> None:
        """Wait for the first welcome, or raise the reason why there will be none."""
        while not self.session.welcome:
            if self.session.ended:
                raise self.session.ended
            await self._changed.wait()

    async def request(self, command: Command) -> Ok:
        id = self.session.submit(command)
        answer = self._waiting[id] = asyncio.Future[Ok]()
        self._dispatch()
        try:
            return await answer
        finally:
            del self._waiting[id]
            self.session.withdraw(id)

    async def events(self, kinds: Kinds) -> AsyncGenerator[Event, None]:
        """The latest message of each of these kinds, then every such event until the session ends."""
        reader, session = object(), self.session
        counts = (session.house, session.score, session.guessed, session.duets, session.quizzed)
        present = (session.view, *counts, session.deadline, session.duet)
        backlog = deque[Event]((event for event in present if isinstance(event, kinds)), _LONGEST_BACKLOG)
        self._backlogs[reader] = kinds, backlog
        try:
            while backlog or not self.session.ended:
                if backlog:
                    yield backlog.popleft()
                else:
                    await self._changed.wait()
        finally:
            del self._backlogs[reader]

    def _dispatch(self) -> None:
        for event in self.session.take_events():
            if not isinstance(event, Answer):
                for kinds, backlog in self._backlogs.values():
                    if isinstance(event, kinds):
                        backlog.append(event)
            elif (answer := self._waiting.get(event.id)) and not answer.done():
                if isinstance(event.outcome, Exception):
                    answer.set_exception(event.outcome)
                else:
                    answer.set_result(event.outcome)
        self._changed.set()
        self._changed.clear()

    async def _use_one_socket(self) -> None:
        try:
            await self._exchange(await _open(self.link))
        except ConnectionClosed as close:
            self.session.closed(close.rcvd.code if close.rcvd else None)
        except Refusal as refusal:
            self.session.failed(refusal)
        except _FAILURES as error:
            self.session.failed(_unreachable(self.link, error))

    async def _exchange(self, websocket: ClientConnection) -> None:
        writer = asyncio.create_task(self._write(websocket))
        try:
            async with asyncio.timeout(_ENTRY_SECONDS):
                await websocket.send(self.session.first_frame())
                while not self.session.online:
                    await self._read(websocket)
            while True:
                await self._read(websocket)
        finally:
            writer.cancel()
            await websocket.close(_GOING_AWAY)

    async def _read(self, websocket: ClientConnection) -> None:
        self.session.receive(await websocket.recv())
        self._dispatch()

    async def _write(self, websocket: ClientConnection) -> None:
        # The reader meets the same close, and reports it.
        with suppress(ConnectionClosed):
            while True:
                frames = self.session.take_frames()
                for frame in frames:
                    await websocket.send(frame)
                if not frames:
                    await self._changed.wait()


async def ask(link: Link, command: Command) -> None:
    """Send one command on a socket of its own, in no room. Raises its `Refusal`, or `Unreachable`."""
    frame = frame_of(command)
    try:
        async with _open(link) as websocket, asyncio.timeout(_ENTRY_SECONDS):
            await websocket.send(frame)
            reply = decode_message(await websocket.recv())
    except _FAILURES as error:
        raise _unreachable(link, error) from None
    if isinstance(reply, Error):
        raise errors.refusal_for(reply)


def _open(link: Link) -> connect:
    return connect(
        link.socket,
        proxy=None if link.loopback else True,
        open_timeout=_ENTRY_SECONDS,
        ping_interval=HEARTBEAT_SECONDS,
        ping_timeout=HEARTBEAT_SECONDS,
        close_timeout=CLOSE_SECONDS,
    )


def _unreachable(link: Link, error: Exception) -> errors.Unreachable:
    fault, reason = _diagnose(error)
    return errors.Unreachable(Text(f"terminal.network.{fault}", server=link.server, reason=reason))


def _diagnose(error: Exception) -> tuple[str, str]:
    """The kind of fault, and what the system said of it."""
    match error:
        case InvalidStatus(response=response):
            return "foreign" if response.status_code < 429 else "busy", str(response.status_code)
        case TimeoutError():
            return "slow", ""
        case socket.gaierror():
            return "noHost", ""
        case ssl.SSLError():
            return "tls", str(error.reason)
        case ConnectionRefusedError():
            return "refused", ""
        case OSError(errno=int(number)):
            return "other", _reason(error, number)
        case ConnectionError():
            return "dropped", ""
    return "other", str(error)


def _reason(error: OSError, number: int) -> str:
    """asyncio replaces a POSIX error's words, and Windows gives 22, "invalid argument", for most of its own."""
    return (
        str(error.strerror if getattr(error, "winerror", None) else os.strerror(number)).lower().rstrip(".")
    )
