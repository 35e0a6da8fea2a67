"""Between the rules' values and the store's bytes."""

from collections.abc import Awaitable
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from protocol.receipt import Receipt
from server import metrics
from server.config import Config
from server.limits import KEPT_RECEIPTS
from server.log import warn
from server.rules import bots
from server.rules.model import Facts, Member, Outcome, Read, Room
from server.rules.views import Views
from server.store.interface import Change, Collection, Result, Store
from trick.words import Text

_T = TypeVar("_T")
_encode = msgspec.json.Encoder().encode
_SPARE_LIFE = 1.1
"""A room is given a little more than its due, so that few saves need to move its expiry."""


class Repository:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self._limits = config.limits
        self._timed = config.metrics

    async def member(self, code: str, member_id: str) -> Member | None:
        record = await self.store.get(code, Collection.MEMBERS, member_id)
        return _decode(code, record, Member) if record else None

    async def guess(self, code: str, member_id: str) -> str | None:
        record = await self.store.get(code, Collection.GUESSES, member_id)
        return _decode(code, record, str) if record else None

    async def departed(self, code: str, member_ids: set[str]) -> set[str]:
        """Those of these members who have left or been kicked."""
        return member_ids - (await self.store.get_all(code, Collection.MEMBERS)).keys()

    async def members(self, code: str) -> list[Member]:
        return await self._all(code, Collection.MEMBERS, Member)

    async def read(self, what: Read, code: str, member: Member, command: c.Command, facts: Facts) -> None:
        """Add to the facts what a member's command needs from the store."""
        match what:
            case Read.TARGET:
                facts.target = await self.member(code, getattr(command, "member", ""))
            case Read.OWN_GUESS:
                facts.own_guess = await self.guess(code, member.id)
            case Read.GUESSES:
                facts.guesses = await self._all(code, Collection.GUESSES, str)
            case Read.MEMBERS:
                facts.members = await self.members(code)
            case Read.RECEIPTS:
                facts.receipts = await self._all(code, Collection.RECEIPTS, Receipt)

    def next_expiry(self, room: Room, now: float) -> float | None:
        """When the room should expire, unless it already has its full life ahead of it."""
        life = self._limits.idle_room_seconds if room.round else self._limits.unused_room_seconds
        return None if room.expires >= now + life else now + life * _SPARE_LIFE

    def save(
        self, code: str, version: int, outcome: Outcome, now: float
    ) -> tuple[Room | None, Awaitable[Result] | None]:
        """Begin to write what an outcome did, provided that the room is still at this version.

        Gives the document as it will be saved, and what to wait for. Each is `None` if there is no need of it.
        """
        room, expires = outcome.room, None
        if room and (expires := self.next_expiry(room, now)):
            room = replace(room, expires=expires)
        add, drop = _records(outcome)
        if not (room or add or drop or outcome.closed):
            return None, None
        appointed = outcome.appointed
        saving = self.store.save(
            Change(
                code,
                version,
                _encode(room) if room else None,
                expires,
                add,
                drop,
                clear=(Collection.GUESSES,) if outcome.round_began else (),
                needs=(appointed.id,) if appointed and not appointed.bot else (),
                delete=outcome.closed,
            )
        )
        return room, _timed(saving) if self._timed else saving

    async def _all(self, code: str, shelf: Collection, kind: type[_T]) -> list[_T]:
        return [_decode(code, record, kind) for record in (await self.store.get_all(code, shelf)).values()]


def decode_room(code: str, document: bytes) -> Room:
    """A room that the rules can work on. Its method and cards are tried here, before any socket depends on it."""
    room = _decode(code, document, Room)
    try:
        Views(room, online={})
        bots.next_move(room)
    except (ValueError, LookupError):
        raise _unreadable(code) from None
    return room


def _decode(code: str, data: bytes, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError):
        raise _unreadable(code) from None


def _unreadable(code: str) -> Refusal:
    warn("unreadable", f"The stored data of room {code} cannot be read. Other rooms are not affected.")
    return Refusal(ErrorCode.UNAVAILABLE, Text("refusal.unreadable_room"))


async def _timed(saving: Awaitable[Result]) -> Result:
    with metrics.SAVE_SECONDS.time():
        return await saving


def _records(outcome: Outcome) -> tuple[list[tuple[Collection, str, bytes]], list[tuple[Collection, str]]]:
    """The records to add, and those to drop."""
    add, drop = [], []
    if outcome.admitted:
        add.append((Collection.MEMBERS, outcome.admitted.id, _encode(outcome.admitted)))
    if outcome.guess:
        add.append((Collection.GUESSES, outcome.guess[0], _encode(outcome.guess[1])))
    if outcome.removed:
        drop.append((Collection.MEMBERS, outcome.removed.member))
        if outcome.removed.withdraws_guess:
            drop.append((Collection.GUESSES, outcome.removed.member))
    if outcome.receipt and outcome.room:
        add.append((Collection.RECEIPTS, str(outcome.room.receipts), _encode(outcome.receipt)))
        drop.append((Collection.RECEIPTS, str(outcome.room.receipts - KEPT_RECEIPTS)))
    return add, drop
