"""Between the rules' values and the store's bytes."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Phase, Refusal
from protocol.receipt import Receipt
from server import metrics
from server.config import Config
from server.limits import KEPT_RECEIPTS
from server.log import warn
from server.rules import bots
from server.rules.model import Facts, Member, Outcome, Room
from server.rules.views import Views
from server.store.interface import Change, Collection, Result, Store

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

    async def look_up(self, code: str, command: c.Command, facts: Facts) -> None:
        """Add to the facts whatever the effect of this command needs from the store."""
        match command:
            case c.Kick() | c.MakeHost():
                facts.target = await self.member(code, command.member)
            case c.Reveal():
                facts.guesses = await self._all(code, Collection.GUESSES, str)
            case c.Members():
                facts.members = await self._all(code, Collection.MEMBERS, Member)
            case c.History():
                facts.receipts = await self._all(code, Collection.RECEIPTS, Receipt)

    def renewed(self, room: Room, now: float) -> Room:
        """The room with its full life ahead of it. It is the same object if it already had."""
        life = self._limits.idle_room_seconds if room.round else self._limits.unused_room_seconds
        return room if room.expires >= now + life else replace(room, expires=now + life * _SPARE_LIFE)

    async def save(self, before: Room | None, version: int, outcome: Outcome) -> Result:
        """Write all that an outcome changes, provided that the room is still at this version."""
        change = _change(before, version, outcome)
        if change is None:
            return Result.SAVED
        if not self._timed:
            return await self.store.save(change)
        with metrics.SAVE_SECONDS.time():
            return await self.store.save(change)

    async def _all(self, code: str, shelf: Collection, kind: type[_T]) -> list[_T]:
        return [_decode(code, record, kind) for record in (await self.store.get_all(code, shelf)).values()]


LOOKS_UP = (c.Kick, c.MakeHost, c.Reveal, c.Members, c.History)
"""The commands for which `Repository.look_up` has something to do."""


def decode_room(code: str, document: bytes) -> Room:
    """A room that the rules can work on. Its method and cards are tried here, before any socket depends on it."""
    room = _decode(code, document, Room)
    try:
        Views(room, online=())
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
    return Refusal(
        ErrorCode.UNAVAILABLE, "This room's saved data cannot be read. Ask the host for a new room."
    )


def _change(before: Room | None, version: int, outcome: Outcome) -> Change | None:
    room = outcome.room
    add: list[tuple[Collection, str, bytes]] = []
    drop: list[tuple[Collection, str]] = []
    if outcome.admitted:
        add.append((Collection.MEMBERS, outcome.admitted.id, _encode(outcome.admitted)))
    if outcome.guess:
        add.append((Collection.GUESSES, outcome.guess[0], _encode(outcome.guess[1])))
    if outcome.removed:
        drop.append((Collection.MEMBERS, outcome.removed))
        if room.phase is Phase.GUESSING:  # Or joining, guessing and leaving could add guesses without end.
            drop.append((Collection.GUESSES, outcome.removed))
    if before is None:
        return Change(room.code, version, _encode(room), room.expires, add)
    if room is before:
        changes = add or drop or outcome.closed
        return Change(room.code, version, add=add, drop=drop, delete=outcome.closed) if changes else None
    if room.receipts > before.receipts:
        add.append((Collection.RECEIPTS, str(room.receipts), _encode(room.play.receipt)))
        drop.append((Collection.RECEIPTS, str(room.receipts - KEPT_RECEIPTS)))
    clear = (Collection.GUESSES,) if room.phase is Phase.CHOOSING else ()
    expires = None if room.expires == before.expires else room.expires
    return Change(room.code, version, _encode(room), expires, add, drop, clear, _newly_cast(before, outcome))


def _newly_cast(before: Room, outcome: Outcome) -> list[str]:
    """A spectator can leave without raising the version, so whoever is given a part must still be there."""
    known, cast = before.cast(), outcome.room.cast()
    return [
        id for id, member in cast.items() if not (id in known or member.bot or member == outcome.admitted)
    ]
