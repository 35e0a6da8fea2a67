"""All the rooms in use on this node, and the three ways into one."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from protocol.codes import ErrorCode, Phase, Refusal
from protocol.commands import Create, Entry, Join, Resume
from protocol.names import CODE_LENGTH, clean_code
from server.config import Config
from server.live import tokens
from server.live.broadcast import Viewer
from server.live.repository import Repository, decode_room
from server.live.room import LiveRoom
from server.net.socket import Socket
from server.rules import seating
from server.rules.model import Member, Outcome
from server.runtime.rate_limit import RateLimiter, TokenBucket
from server.store.interface import Result, Store, StoreError
from trick.errors import quote


class Admission(NamedTuple):
    live: LiveRoom
    viewer: Viewer
    token: str
    guess: str | None = None


class Registry:
    def __init__(self, store: Store, config: Config) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self._config = config
        self._repository = Repository(store, config)
        self._new_rooms = RateLimiter(config.limits.rooms_per_hour, 3600)
        self._wrong_codes = RateLimiter(config.limits.wrong_codes_per_minute, 60)

    async def enter(self, socket: Socket, command: Entry) -> Admission:
        """Take a socket into a room and send it its first view. Raises `Refusal` or `StoreError`."""
        if isinstance(command, Create):
            admission = await self._create(socket, command)
        elif isinstance(command, Join):
            admission = await self._join(socket, command)
        else:
            assert isinstance(command, Resume)
            admission = await self._resume(socket, command.token.strip())
        if admission.live.mirror:
            # So that every node knows of them by the time they are welcomed. They are in, even if this fails.
            with suppress(StoreError, Refusal):
                await admission.live.mirror.sync()
        return admission

    def sweep(self) -> None:
        """Tend the rooms in use, and forget the others."""
        for code, live in list(self.rooms.items()):
            if live.is_idle():
                del self.rooms[code]
            else:
                live.tend()
        self._new_rooms.prune()
        self._wrong_codes.prune()

    async def _create(self, socket: Socket, command: Create) -> Admission:
        result = Result.CONFLICT
        while result is Result.CONFLICT:
            code, now = tokens.new_code(), time.time()
            token = tokens.new_token(code)
            created = seating.create(code, tokens.member_id_of(token), command, now)
            if not (allowance := self._new_rooms[socket.address]).take():
                raise _too_many("rooms have been made from your address", allowance)
            room = self._repository.renewed(created.room, now)
            result = await self._repository.save(None, 0, Outcome(room, admitted=created.admitted))
        if result is Result.FULL:
            raise Refusal(
                ErrorCode.RATE_LIMITED, "This server has all the rooms it can hold. Try again later."
            )
        assert created.admitted
        live = self.rooms[code] = LiveRoom(room, 1, self._repository, self._config)
        return Admission(live, _attach(live, created.admitted, socket), token)

    async def _join(self, socket: Socket, command: Join) -> Admission:
        # Right codes wait too, or the answer would still tell right from wrong.
        if (allowance := self._wrong_codes.get(socket.address)) and allowance.left() < 1:
            raise _too_many("wrong codes have been tried from your address", allowance)
        code = clean_code(command.room)
        async with self._open(code) as live:
            if not live:
                self._wrong_codes[socket.address].take()
                advice = f"Check its {CODE_LENGTH} letters with the host. It may have been closed or expired."
                raise Refusal(ErrorCode.NO_SUCH_ROOM, f"There is no room {quote(code)}. {advice}", room=code)
            token = tokens.new_token(code)
            member = await live.admit(tokens.member_id_of(token), command)
            return Admission(live, _attach(live, member, socket), token)

    async def _resume(self, socket: Socket, token: str) -> Admission:
        code, member_id = tokens.code_of(token), tokens.member_id_of(token)
        async with self._open(code) as live:
            while live and not live.closed:
                kicks = live.room.kicks
                member = await self._repository.member(code, member_id)
                if not member:
                    break
                guess = (
                    None if live.room.phase is Phase.LOBBY else await self._repository.guess(code, member_id)
                )
                if kicks == live.room.kicks:  # Otherwise it may have been theirs, while we were reading.
                    return Admission(live, _attach(live, member, socket), token, guess)
        # One answer for every cause, so that made-up tokens cannot be used to find rooms.
        message = (
            "That seat is gone: you left or were removed, or the room was closed or expired. Join again."
        )
        raise Refusal(ErrorCode.BAD_TOKEN, message)

    @asynccontextmanager
    async def _open(self, code: str) -> AsyncIterator[LiveRoom | None]:
        """The room with this code, up to date and held in memory."""
        live = self.rooms.get(code)
        if not live and tokens.is_code(code) and (saved := await self._repository.store.load(code)):
            loaded = LiveRoom(
                decode_room(code, saved.document), saved.version, self._repository, self._config
            )
            live = self.rooms.setdefault(code, loaded)
        if not live:
            yield None
            return
        live.entering += 1
        try:
            if live.mirror:
                await live.mirror.sync()
            yield None if live.closed else live
        finally:
            live.entering -= 1


def _attach(live: LiveRoom, member: Member, socket: Socket) -> Viewer:
    viewer = Viewer(member, socket)
    live.attach(viewer)
    return viewer


def _too_many(what: str, allowance: TokenBucket) -> Refusal:
    seconds = int(allowance.wait()) + 1
    message = f"Too many {what}. Try again in {seconds} s."
    return Refusal(ErrorCode.RATE_LIMITED, message, retry_after=seconds)
