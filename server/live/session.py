"""One socket's conversation: each frame is decoded once and gets exactly one reply."""

from collections.abc import Sequence
from contextlib import suppress

from protocol.codec import BadFrame, decode_command, encode
from protocol.codes import PROTOCOL_VERSION, ErrorCode, Refusal
from protocol.commands import Command, Entry, Peek, Scores
from protocol.messages import Error, Message, Ok, Welcome
from server import metrics
from server.live import export
from server.live.budget import Budget
from server.live.registry import Entrance, Registry
from server.log import warn
from server.net.scheduler import Scheduler
from server.net.socket import Socket
from server.net.writer import frame
from server.rules.commands import REPEATABLE, RULES
from server.runtime.addresses import Addresses
from server.store.interface import StoreError
from trick.words import Text


class Session:
    __slots__ = ("_addresses", "_budget", "_entrance", "_export", "_registry", "_scheduler", "_socket")

    def __init__(
        self, registry: Registry, addresses: Addresses, scheduler: Scheduler, socket: Socket
    ) -> None:
        self._registry = registry
        self._addresses = addresses
        self._scheduler = scheduler
        self._socket = socket
        self._budget: Budget = registry.budget_for(socket.client.address)
        self._entrance: Entrance | None = None
        self._export: Sequence[str] = ()

    async def answer(self, message: str | bytes) -> bytes:
        id = None
        try:
            command = decode_command(message)
            id, rule = command.id, RULES.get(type(command))
            self._budget.take(rule.cost if rule else 1)
            if rule and self._entrance:
                if rule.cost > 1:
                    await self._scheduler.turn()
                entrance = self._entrance
                outcome = await entrance.live.perform(entrance.viewer.member, command, self._budget)
                reply: Message = outcome.reply or Ok(id)
                if type(command) is Scores:
                    self._export = outcome.export or self._export
                    reply = export.page(self._export, command)
            else:
                reply = await self._outside_the_rules(command)
        except BadFrame as refusal:
            with suppress(Refusal):
                self._budget.take(1)
            reply = _error(refusal.id, refusal)
        except Refusal as refusal:
            reply = _error(id, refusal)
        except StoreError as error:
            warn("store", error)
            reply = _error(id, Refusal(ErrorCode.UNAVAILABLE, Text("refusal.cannot_save")))
        return frame(encode(reply))

    def closed(self) -> None:
        if self._entrance:
            self._entrance.live.detach(self._entrance.viewer)

    async def _outside_the_rules(self, command: Command) -> Message:
        if type(command) in RULES:
            raise Refusal(ErrorCode.NOT_JOINED, Text("refusal.not_joined"))
        if isinstance(command, Peek):
            await self._registry.peek(self._socket, command)
        if not isinstance(command, Entry):
            return Ok(command.id)
        if self._entrance:
            raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.already_joined"))
        self._entrance = live, viewer, token, guess, absent = await self._registry.enter(
            self._socket, command
        )
        code = live.room.code
        invitation = self._addresses.invitation(code, on_loopback=self._socket.client.on_loopback)
        member = viewer.member
        return Welcome(
            command.id, PROTOCOL_VERSION, code, member.id, token, guess, invitation, REPEATABLE,
            name=member.name, namesake=member.namesake, absent=absent, capacity=self._addresses.capacity,
        )  # fmt: skip


def _error(id: int | None, refusal: Refusal) -> Error:
    metrics.REFUSALS.labels(refusal.code).inc()
    return Error(id, refusal.code, refusal.message, refusal.details, refusal.key, refusal.values)
