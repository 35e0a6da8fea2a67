"""One socket's conversation: each frame is decoded once and gets exactly one reply, in order."""

import asyncio

from websockets.exceptions import ConnectionClosed

from protocol.codec import BadFrame, decode_command
from protocol.codes import PROTOCOL_VERSION, CloseCode, ErrorCode, Refusal
from protocol.commands import Command, Entry, Ping
from protocol.messages import Error, Message, Ok, Welcome
from server import metrics
from server.limits import Limits
from server.live.registry import Admission, Registry
from server.log import warn
from server.net.socket import Socket
from server.net.writer import frame
from server.runtime.addresses import Addresses
from server.runtime.rate_limit import TokenBucket
from server.store.interface import StoreError

_BURST_SECONDS = 4


class Session:
    __slots__ = ("_addresses", "_admission", "_allowance", "_limits", "_registry", "_socket")

    def __init__(self, socket: Socket, registry: Registry, addresses: Addresses, limits: Limits) -> None:
        self._socket = socket
        self._registry = registry
        self._addresses = addresses
        self._limits = limits
        self._allowance = TokenBucket(limits.commands_per_second * _BURST_SECONDS, limits.commands_per_second)
        self._admission: Admission | None = None

    async def run(self) -> None:
        """Answer frames until the socket closes."""
        socket = self._socket
        try:
            text = await self._first_frame()
            # Frames that were already queued when a member was kicked or replaced must not be acted on.
            while not socket.ending:
                socket.answering = True
                socket.outlet.write(frame(await self._reply_to(text)))
                socket.answering = False
                if socket.ending:
                    socket.end(socket.ending)
                text = await socket.recv()
        except ConnectionClosed:
            pass
        finally:
            if self._admission:
                self._admission.live.detach(self._admission.viewer)

    async def _first_frame(self) -> str | bytes:
        loop = asyncio.get_running_loop()
        deadline = loop.call_later(self._limits.first_frame_seconds, self._socket.end, CloseCode.SILENT)
        try:
            return await self._socket.recv()
        finally:
            deadline.cancel()

    async def _reply_to(self, text: str | bytes) -> Message:
        allowed = self._allowance.take()
        try:
            command = decode_command(text)
        except BadFrame as refusal:
            return _error(refusal.id, refusal)
        try:
            if not allowed:
                message = "That is too many commands at once. Wait a second, then try again."
                raise Refusal(ErrorCode.RATE_LIMITED, message, retry_after=1)
            return await self._obey(command)
        except Refusal as refusal:
            return _error(command.id, refusal)
        except StoreError as error:
            warn("store", error)
            message = "The server cannot save just now. Try again in a moment."
            return _error(command.id, Refusal(ErrorCode.UNAVAILABLE, message))

    async def _obey(self, command: Command) -> Message:
        if isinstance(command, Ping):
            return Ok(command.id)
        if isinstance(command, Entry):
            return await self._enter(command)
        if not self._admission:
            raise Refusal(
                ErrorCode.NOT_JOINED, "You are not in a room yet. Send create, join or resume first."
            )
        outcome = await self._admission.live.perform(self._admission.viewer.member, command)
        return outcome.reply or Ok(command.id)

    async def _enter(self, command: Entry) -> Welcome:
        if self._admission:
            raise Refusal(
                ErrorCode.NOT_ALLOWED, "This socket is already in a room. Open another to enter again."
            )
        self._admission = live, viewer, token, guess = await self._registry.enter(self._socket, command)
        code = live.room.code
        invitation = self._addresses.invitation(code, on_loopback=self._socket.on_loopback)
        return Welcome(command.id, PROTOCOL_VERSION, code, viewer.member.id, token, guess, invitation)


def _error(id: int | None, refusal: Refusal) -> Error:
    metrics.REFUSALS.labels(refusal.code).inc()
    return Error(id, refusal.code, refusal.message, refusal.details)
