"""All the rooms in use on this node, and the three ways into one."""

import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from protocol.codes import ErrorCode, Refusal
from protocol.commands import Create, Entry, Join, Peek, Resume
from protocol.names import clean_code
from protocol.people import Spectator
from server.config import Config
from server.live import joining, returning, tokens
from server.live.broadcast import Viewer
from server.live.budget import Budget
from server.live.gate import Gate
from server.live.repository import Repository, decode_room
from server.live.room import LiveRoom
from server.live.sync import RoomSync
from server.log import log_failure
from server.net.socket import Socket
from server.rules import upgrade
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts
from server.rules.records import Scoreboard
from server.rules.room import seating
from server.runtime.rate_limit import RateLimiter
from server.store.interface import Result, Store, StoreError
from trick.words import Text

_NO_SYNC = RoomSync()


class Entrance(NamedTuple):
    live: LiveRoom
    viewer: Viewer
    token: str
    guess: str | None = None
    absent: tuple[Spectator, ...] = ()


class Registry:
    def __init__(
        self, store: Store, config: Config, link: Callable[[LiveRoom], RoomSync] | None = None
    ) -> None:
        self.rooms: dict[str, LiveRoom] = {}
        self._config = config
        self._repository = Repository(store, config)
        self._link = link or (lambda _: _NO_SYNC)
        self._heavy_commands = RateLimiter(config.limits.heavy_commands_per_minute, 60)
        self._gate = Gate(config)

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
            entrance = await self._resume(socket, command)
        # So that every node knows of them by the time they are welcomed. They are in, even if this fails.
        with suppress(StoreError, Refusal):
            await entrance.live.sync.refresh()
        return entrance

    async def peek(self, socket: Socket, command: Peek) -> None:
        """Raises what `join` would, and takes no seat."""
        address, code = socket.client.address, clean_code(command.room)
        self._gate.allow_code(address)
        async with self._open(code) as live:
            if not live:
                raise self._gate.wrong_code(address, code, peeking=True)
            joining.require_admissible(live, command, self._config.limits.members_per_room)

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
        self._heavy_commands.prune()
        self._gate.prune()

    async def _create(self, socket: Socket, command: Create) -> Entrance:
        codes = tokens.codes_for(command.key) if command.key else iter(tokens.new_code, None)
        code, result = next(codes), Result.CONFLICT
        while result is Result.CONFLICT:
            token, now = tokens.token_for(code, command.key), time.time()
            if await self._repository.store.load(code):
                if command.key and await self._repository.member(code, tokens.member_id_of(token)):
                    return await self._resume(socket, Resume(token, reconnect=True, key=command.key))
                code = next(codes)
                continue
            facts = Facts(now, secrets.SystemRandom(), {}, Scoreboard())
            created = seating.create(code, tokens.member_id_of(token), command, facts)
            if not command.alone:
                self._gate.allow_host(socket.client.address, command.password)
            self._gate.count_room(socket.client.address)
            room, saving = self._repository.save(code, 0, created, now)
            assert room and saving
            result = await saving
        if result is Result.FULL:
            raise Refusal(ErrorCode.RATE_LIMITED, Text("refusal.rate.server_full"))
        assert room and created.admitted
        live = self.rooms.get(code)
        if not live or live.closed:  # A repeat may have opened it already.
            live = self._hold(room, 1, created.scoreboard or Scoreboard())
        return Entrance(live, _attach(live, created.admitted, socket), token)

    async def _join(self, socket: Socket, command: Join) -> Entrance:
        address, code = socket.client.address, clean_code(command.room)
        token = tokens.token_for(code, command.key)
        self._gate.allow_code(address)
        async with self._open(code) as live:
            if not live:
                raise self._gate.wrong_code(address, code, peeking=False)
            member_id = tokens.member_id_of(token)
            if member := await joining.admit(live, self._repository, member_id, command):
                entrance = Entrance(live, _attach(live, member, socket), token)
            else:
                entrance = await self._resume(socket, Resume(token, reconnect=True, key=command.key))
            absent = await joining.absent_namesakes(live, self._repository, entrance.viewer.member)
            return entrance._replace(absent=absent)

    async def _resume(self, socket: Socket, command: Resume) -> Entrance:
        code = tokens.code_of(tokens.clean_token(command.token))
        async with self._open(code) as live:
            found = live and await returning.find_seat(live, self._repository, command)
            if not (live and found):
                raise self._gate.seat_unknown(socket.client.address, code, room_exists=live is not None)
            present = live.broadcaster.viewers.get(found.member.id)
            if present and present.moves > found.moves:
                raise returning.seat_moved()
            return Entrance(live, _attach(live, found.member, socket, found.moves), found.token, found.guess)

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
            live = self.rooms.get(code) or self._hold(
                upgrade.ranked(room, scoreboard), saved.version, scoreboard
            )
        if not live:
            yield None
            return
        live.entering += 1
        try:
            await live.sync.refresh()
            yield None if live.closed else live
        finally:
            live.entering -= 1


def _attach(live: LiveRoom, member: Member, socket: Socket, moves: int = 0) -> Viewer:
    viewer = Viewer(member, socket, moves)
    live.attach(viewer)
    return viewer
