"""All the rooms in use on this node, and the three ways into one."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from protocol.codes import ErrorCode, Phase, Refusal
from protocol.commands import Create, Entry, Join, Resume
from protocol.names import CODE_LENGTH, clean_code
from server.config import Config
from server.live import joining, tokens
from server.live.broadcast import Viewer
from server.live.budget import Budget, rate_limited
from server.live.repository import Repository, decode_room
from server.live.room import LiveRoom
from server.live.sync import RoomSync
from server.log import log_failure
from server.net.socket import Socket
from server.rules import seating
from server.rules.model import Member, Room, Scoreboard
from server.runtime.rate_limit import RateLimiter
from server.store.interface import Result, Store, StoreError
from trick.words import Text

_NO_SYNC = RoomSync()


class Entrance(NamedTuple):
    live: LiveRoom
    viewer: Viewer
    token: str
    guess: str | None = None


class Registry:
    def __init__(
        self, store: Store, config: Config, link: Callable[[LiveRoom], RoomSync] | None = None
    ) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self._config = config
        self._repository = Repository(store, config)
        self._link = link or (lambda _: _NO_SYNC)
        self._heavy_commands = RateLimiter(config.limits.heavy_commands_per_minute, 60)
        self._new_rooms = RateLimiter(config.limits.rooms_per_hour, 3600)
        self._wrong_codes = RateLimiter(config.limits.wrong_codes_per_minute, 60)

    def budget_for(self, address: str) -> Budget:
        return Budget(self._config.limits, self._heavy_commands, address)

    async def enter(self, socket: Socket, command: Entry) -> Entrance:
        """Take a socket into a room and send it its first view. Raises `Refusal` or `StoreError`."""
        if isinstance(command, Create):
            entrance = await self._create(socket, command)
        elif isinstance(command, Join):
            entrance = await self._join(socket, command)
        else:
            assert isinstance(command, Resume)
            entrance = await self._resume(socket, command.token.strip())
        # So that every node knows of them by the time they are welcomed. They are in, even if this fails.
        with suppress(StoreError, Refusal):
            await entrance.live.sync.refresh()
        return entrance

    def sweep(self) -> None:
        """Tend the rooms in use, and forget the others. One that fails does not hold up the rest."""
        for code, live in list(self.rooms.items()):
            try:
                if live.is_idle():
                    del self.rooms[code]
                    live.sync.close()
                    live.sync = _NO_SYNC
                else:
                    live.tend()
            except Exception as error:
                log_failure("Tending a room", error)
        for limiter in (self._heavy_commands, self._new_rooms, self._wrong_codes):
            limiter.prune()

    async def _create(self, socket: Socket, command: Create) -> Entrance:
        result = Result.CONFLICT
        while result is Result.CONFLICT:
            code, now = tokens.new_code(), time.time()
            token = tokens.new_token(code)
            created = seating.create(code, tokens.member_id_of(token), command, now)
            if not (bucket := self._new_rooms[socket.client.address]).take():
                raise rate_limited("refusal.rate.rooms", bucket)
            room, saving = self._repository.save(code, 0, created, now)
            assert room and saving
            result = await saving
        if result is Result.FULL:
            raise Refusal(ErrorCode.RATE_LIMITED, Text("refusal.rate.server_full"))
        assert room and created.admitted
        live = self._hold(room, 1, created.scoreboard or Scoreboard())
        return Entrance(live, _attach(live, created.admitted, socket), token)

    async def _join(self, socket: Socket, command: Join) -> Entrance:
        # Right codes wait too, or the answer would still tell right from wrong.
        if (bucket := self._wrong_codes.get(socket.client.address)) and bucket.left() < 1:
            raise rate_limited("refusal.rate.codes", bucket)
        code = clean_code(command.room)
        async with self._open(code) as live:
            if not live:
                self._wrong_codes[socket.client.address].take()
                message = Text("refusal.no_such_room", code=code, length=CODE_LENGTH)
                raise Refusal(ErrorCode.NO_SUCH_ROOM, message, room=code)
            token = tokens.new_token(code)
            member = await joining.admit(live, self._repository, tokens.member_id_of(token), command)
            return Entrance(live, _attach(live, member, socket), token)

    async def _resume(self, socket: Socket, token: str) -> Entrance:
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
                    return Entrance(live, _attach(live, member, socket), token, guess)
        # One answer for every cause, so that made-up tokens cannot be used to find rooms.
        raise Refusal(ErrorCode.BAD_TOKEN, Text("refusal.bad_token"))

    def _hold(self, room: Room, version: int, scoreboard: Scoreboard) -> LiveRoom:
        live = self.rooms[room.code] = LiveRoom(
            room, version, scoreboard, self._repository, self._config, self._link
        )
        return live

    @asynccontextmanager
    async def _open(self, code: str) -> AsyncIterator[LiveRoom | None]:
        """The room with this code, up to date and held in memory."""
        live = self.rooms.get(code)
        if not live and tokens.is_code(code) and (saved := await self._repository.store.load(code)):
            room = decode_room(code, saved.document)
            scoreboard = await self._repository.scoreboard(room)
            live = self.rooms.get(code) or self._hold(room, saved.version, scoreboard)
        if not live:
            yield None
            return
        live.entering += 1
        try:
            await live.sync.refresh()
            yield None if live.closed else live
        finally:
            live.entering -= 1


def _attach(live: LiveRoom, member: Member, socket: Socket) -> Viewer:
    viewer = Viewer(member, socket)
    live.attach(viewer)
    return viewer
