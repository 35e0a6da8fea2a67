"""An open WebSocket: `websockets`' sans-I/O protocol on a plain transport. An idle one has no task or timer.

Its messages are answered one at a time. A socket that sends more than that waits on the scheduler for each
slice of its input, and is not read meanwhile, so the backlog stays in the client's own buffers.
"""

import asyncio
from collections.abc import Callable
from typing import Protocol

from websockets.frames import CloseCode as FailureCode
from websockets.frames import Opcode
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from protocol.codes import MAX_COMMAND_BYTES, CloseCode
from server.limits import MAX_UNSENT_BYTES, Limits
from server.log import log_failure, size_met
from server.net.admission import Client
from server.net.scheduler import Scheduler

CLOSE_SECONDS = 2
_PINGS_MISSED = 2
_WATCHED_PING_SECONDS = 5
_PROMPT_BYTES = 160
"""A move fits in this, and is read at once."""
_SLICE_BYTES = 1024
_TEXT, _BINARY, _CONTINUATION = Opcode.TEXT, Opcode.BINARY, Opcode.CONT


class Handler(Protocol):
    async def answer(self, message: str | bytes) -> bytes:
        """The framed reply to a message, which is `bytes` if it was binary."""

    def closed(self) -> None:
        """Called once, after the last answer."""


class Socket(asyncio.Protocol):
    __slots__ = (
        "_answering", "_binary", "_fragments", "_handler", "_heard", "_inbox", "_lost", "_on_lost",
        "_open", "_protocol", "_quiet", "_scheduled", "_scheduler", "_transport", "_unread", "_watched",
        "client", "ending",
    )  # fmt: skip

    def __init__(
        self, transport: asyncio.Transport, protocol: ServerProtocol, client: Client, scheduler: Scheduler
    ) -> None:
        self.client = client
        self.ending: CloseCode | None = None
        self._lost = False
        self._transport = transport
        self._protocol = protocol
        self._scheduler = scheduler
        self._handler: Handler | None = None
        self._open = True
        self._unread = self._fragments = b""
        self._binary = self._scheduled = self._heard = self._watched = False
        self._inbox: list[str | bytes] = []
        self._answering: asyncio.Task[None] | None = None
        self._quiet = 0.0

    def start(self, handler: Handler, on_lost: Callable[["Socket"], None]) -> None:
        """Take over the transport from the HTTP connection."""
        self._handler, self._on_lost = handler, on_lost
        self._transport.set_protocol(self)
        self._transport.set_write_buffer_limits(MAX_UNSENT_BYTES)

    def send(self, framed: bytes) -> None:
        """Write in the next turn of the loop. Once the socket has begun to close, frames are thrown away."""
        if self._open:
            self._scheduler.outbox.add(self._transport, framed)

    def end(self, code: CloseCode) -> None:
        """Close after the reply that is being worked out, if any. No later message is acted on."""
        self.ending = self.ending or code
        self._inbox.clear()
        if self._open and not self._answering:
            self._protocol.send_close(self.ending, self.ending.name.lower())
            self._flush()

    def abort(self) -> None:
        self._transport.abort()

    def watch(self, closely: bool) -> None:
        """Ping more often while others depend on this socket, so that a silent loss is soon noticed."""
        if self._open:
            self._watched, self._quiet = closely, 0.0

    def tick(self, seconds: float, limits: Limits) -> None:
        """Let some time pass: ping a quiet socket, and drop a dead one."""
        before = self._quiet
        interval = min(limits.ping_seconds, _WATCHED_PING_SECONDS) if self._watched else limits.ping_seconds
        self._quiet += seconds
        if not self._open:
            if before >= CLOSE_SECONDS:
                self.abort()
        elif not self._heard and before >= limits.first_frame_seconds:
            self.end(CloseCode.SILENT)
        elif (intervals := self._quiet // interval) > before // interval:
            if intervals > _PINGS_MISSED and self._heard:
                self.abort()
            else:
                self._protocol.send_ping(b"")
                self._flush()

    def data_received(self, data: bytes) -> None:
        if self._open and self._heard:
            self._quiet = 0.0
        if self._answering or self._scheduled:
            self._unread += data
            self._transport.pause_reading()
        elif len(data) <= _PROMPT_BYTES:
            self._parse(data)
        else:
            self._unread = data
            self._schedule()

    def pause_writing(self) -> None:
        """Drop a reader who has fallen too far behind. A closing handshake could never reach them."""
        size_met("the bytes that a socket leaves unread", MAX_UNSENT_BYTES)
        self._open = False
        self._scheduler.loop.call_soon(self.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open, self._lost, self._unread = False, True, b""
        self._on_lost(self)
        if not self._answering:
            self._release()

    def _schedule(self) -> None:
        self._scheduled = True
        self._scheduler.submit(self._read_slice)

    def _read_slice(self) -> None:
        self._scheduled = False
        if not self._transport.is_closing():
            data, self._unread = self._unread[:_SLICE_BYTES], self._unread[_SLICE_BYTES:]
            if not self._unread:
                self._transport.resume_reading()
            self._parse(data)

    def _parse(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        frames = self._protocol.events_received()
        for frame in frames:
            opcode = frame.opcode  # type: ignore[union-attr]  # After the handshake, every event is a frame.
            if opcode is _TEXT or opcode is _BINARY or opcode is _CONTINUATION:
                self._assemble(opcode, frame.data, frame.fin)  # type: ignore[union-attr]
        if not self._inbox or len(frames) > 1 or self._protocol.state is not State.OPEN:
            self._flush()
        if self._inbox:
            self._answering = self._scheduler.loop.create_task(self._answer_all())
        elif self._unread or len(frames) > 1:
            self._schedule()

    def _assemble(self, opcode: Opcode, data: bytes | bytearray | memoryview, last: bool) -> None:
        if opcode is not _CONTINUATION:
            self._binary = opcode is _BINARY
        message, self._fragments = self._fragments + data, b""
        if not last:
            self._fragments = message
        elif not self.ending:
            if not self._heard:
                self._heard, self._quiet = True, 0.0
            try:
                self._inbox.append(message if self._binary else message.decode())
            except UnicodeError:
                self._fail(FailureCode.INVALID_DATA)

    async def _answer_all(self) -> None:
        assert self._handler
        inbox, pipelined = self._inbox, len(self._inbox) > 1
        try:
            while inbox:
                self.send(await self._handler.answer(inbox.pop(0)))
                if inbox:
                    await self._scheduler.turn()
        except Exception as error:
            log_failure("A command", error)
            self._fail(FailureCode.INTERNAL_ERROR)
        self._answering = None
        if self._lost:
            self._release()
            return
        if self.ending:
            self.end(self.ending)
        if self._unread or pipelined:
            self._schedule()

    def _fail(self, code: FailureCode) -> None:
        self.ending = CloseCode.RESTARTING  # Any code will do: it stops later messages, and is never sent.
        self._inbox.clear()
        self._protocol.fail(code)
        self._flush()

    def _flush(self) -> None:
        """Write what the protocol has to say for itself: pings, pongs and the closing handshake."""
        if self._open and self._protocol.state is not State.OPEN:
            self._open, self._quiet = False, 0.0
            if (sent := self._protocol.close_sent) and sent.code == FailureCode.MESSAGE_TOO_BIG:
                size_met("the bytes of a command", MAX_COMMAND_BYTES)
        for data in self._protocol.data_to_send():
            self._scheduler.outbox.flush_one(self._transport)
            if self._transport.is_closing():
                break
            if data == SEND_EOF:
                self._transport.write_eof()
            else:
                self._transport.write(data)

    def _release(self) -> None:
        """Let go of the handler, which refers to this socket, so that both are freed at once."""
        handler, self._handler = self._handler, None
        if handler:
            handler.closed()
