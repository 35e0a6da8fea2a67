"""Between the rules' values and the store's bytes."""

import hashlib
from collections.abc import Awaitable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import CloseCode, ErrorCode, Refusal
from protocol.receipt import Receipt
from server import metrics
from server.config import Config
from server.limits import KEPT_RECEIPTS
from server.log import warn
from server.rules import upgrade
from server.rules.document import FORMAT, Room
from server.rules.duets.table import Table
from server.rules.member import BOTS, Member
from server.rules.outcome import Facts, Outcome, Read
from server.rules.records import Access, Answers, Scoreboard
from server.rules.room import playing
from server.rules.room.names import looks
from server.rules.views.state import view
from server.store.interface import Change, Collection, Result, Store
from trick.words import Text

_T = TypeVar("_T")
_Record = tuple[Collection, str, bytes]
_encode = msgspec.json.Encoder().encode
_SCOREBOARD, _LAST_SCORES, _GUESSERS = "scoreboard", "last_scoreboard", "guessers"
_ALONE_SECONDS = 24 * 3600
"""Anyone may make a room for one, so those are not kept for long."""
_SPARE_LIFE = 1.1
"""A room is given a little more than its due, so that few saves need to move its expiry."""
_KEPT_REMOVALS = 200


class Removed(msgspec.Struct, frozen=True):
    """A member whom the host `by` kicked, who `became` another or, with neither, who made way in a full room."""

    member: str
    by: str | None
    became: str | None = None


class Revision(NamedTuple):
    """A table with its record, and the record that it may replace."""

    table: Table
    record: bytes
    replaces: bytes | None = None


class _Marked(msgspec.Struct):
    format: int = 1


class Repository:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self._limits = config.limits
        self._timed = config.metrics

    async def member(self, code: str, member_id: str) -> Member | None:
        record = await self.store.get(code, Collection.MEMBERS, member_id)
        return _decode(code, record, Member) if record else None

    async def guess(self, room: Room, member: Member) -> str | None:
        record = await self.store.get(room.code, _guesses(late=room.round.is_uncounted(member)), member.id)
        return _decode(room.code, record, str) if record else None

    async def access(self, code: str, member_id: str) -> Access:
        record = await self.store.get(code, Collection.HOLDERS, member_id) or b"{}"
        # 1.1.0 kept only the holder.
        return (
            Access(_decode(code, record, str)) if record.startswith(b'"') else _decode(code, record, Access)
        )

    async def removed(self, code: str, member_id: str) -> Removed | None:
        return next((each for each in await self.removals(code) if each.member == member_id), None)

    async def removals(self, code: str) -> list[Removed]:
        return await self._all(code, Collection.REMOVALS, Removed)

    async def tables(self, code: str, keys: Iterable[str] | None) -> dict[str, bytes]:
        """These tables, or all of them, as they are stored."""
        if keys is None:
            return await self.store.get_all(code, Collection.TABLES)
        return {key: record for key in keys if (record := await self.store.get(code, Collection.TABLES, key))}

    def table(self, code: str, record: bytes) -> Table:
        return _decode(code, record, Table)

    async def tries(self, code: str) -> list[bool]:
        return [record == b"true" for record in (await self.store.get_all(code, Collection.TRIES)).values()]

    async def departed(self, code: str, member_ids: set[str]) -> set[str]:
        """Those of these members who have left or been kicked."""
        return member_ids - (await self.store.get_all(code, Collection.MEMBERS)).keys()

    async def members(self, code: str) -> list[Member]:
        return await self._all(code, Collection.MEMBERS, Member)

    async def roster(self, code: str) -> dict[str, Member]:
        """The members, and those who have left since the seal. One who leaves meanwhile is in the second read."""
        members = await self.members(code)
        return {each.id: each for each in (*await self._all(code, Collection.DEPARTED, Member), *members)}

    async def scoreboard(self, room: Room, key: str = _SCOREBOARD) -> Scoreboard:
        """The latest, which may be newer than this document."""
        record = await self.store.get(room.code, Collection.CROWD, key) if room.results.serial else None
        return upgrade.scoreboard(_decode(room.code, record, Scoreboard)) if record else Scoreboard()

    async def guessers(self, code: str) -> set[str]:
        """Who was there to guess at the latest seal that had anyone."""
        return _decode(code, await self.store.get(code, Collection.CROWD, _GUESSERS) or b"[]", set[str])

    async def guessed(self, code: str) -> set[str]:
        return set(await self.store.get_all(code, Collection.GUESSES))

    async def read(self, what: Read, room: Room, member: Member, command: c.Command, facts: Facts) -> None:
        """Add to the facts what a member's command needs from the store."""
        code = room.code
        if what is Read.GUESSES:
            guesses = await self.store.get_all(code, Collection.GUESSES)
            cards = {record: _decode(code, record, str) for record in set(guesses.values())}
            facts.guesses = {id: cards[record] for id, record in guesses.items()}
        elif what is Read.ROSTER:
            facts.roster = await self.roster(code)
        elif what is Read.OWN_GUESS:
            facts.own_guess = await self.guess(room, member)
        elif what is Read.LAST_SCORES:
            facts.last_scores = await self.scoreboard(room, _LAST_SCORES)
        elif what is Read.ACCESS:
            claim = room.claim_by(getattr(command, "member", ""))
            named = (claim.asker, claim.member) if claim else (member,)
            facts.access = {each.id: await self.access(code, each.id) for each in named}
        elif what is Read.PLACES:
            facts.places = {
                key: id.decode() for key, id in (await self.store.get_all(code, Collection.PLACES)).items()
            }
        elif what is Read.HAS_TRIED:
            facts.has_tried = bool(await self.store.get(code, Collection.TRIES, member.id))
        elif what is Read.TARGET:
            facts.target = await self.member(code, getattr(command, "member", ""))
        elif what is Read.MEMBERS:
            facts.members = await self.members(code)
        elif what is Read.RECEIPTS:
            facts.receipts = await self._all(code, Collection.RECEIPTS, Receipt)
        elif what is Read.ANSWERS:
            facts.answers = await self._all(code, Collection.ANSWERS, Answers)

    def next_expiry(self, room: Room, now: float) -> float | None:
        """When the room should expire, unless it already has its full life ahead of it."""
        life = self._limits.idle_room_seconds if room.round.number else self._limits.unused_room_seconds
        if room.settings.alone:
            life = min(life, _ALONE_SECONDS)
        return None if room.expires >= now + life else now + life * _SPARE_LIFE

    def save(
        self, code: str, version: int, outcome: Outcome, now: float, tables: Sequence[Revision] = ()
    ) -> tuple[Room | None, Awaitable[Result] | None]:
        """Begin to write what an outcome did, provided that the room and its `tables` are still as they were.

        Gives the document as it will be saved, and what to wait for. Each is `None` if there is no need of it.
        """
        room, expires = outcome.room, None
        if room and (expires := self.next_expiry(room, now)):
            room = replace(room, expires=expires)
        add, drop, put, clear = _records(outcome)
        expect = []
        for table, record, replaces in tables:
            put.append((Collection.TABLES, table.key, record))
            if replaces:
                expect.append((Collection.TABLES, table.key, replaces))
        if not (room or add or drop or put or outcome.closed):
            return None, None
        if self.store.bus:  # One node's memory is enough to keep its own labels apart.
            if outcome.admitted and not outcome.admitted.stage:
                add += [(Collection.LABELS, key, b"1") for key in _label_keys(outcome.admitted)]
            if outcome.removed and not outcome.removed.member.stage:
                drop += [(Collection.LABELS, key) for key in _label_keys(outcome.removed.member)]
        needs = [member.id for member in outcome.appointed if not member.bot] if outcome.appointed else ()
        document = _encode(room) if room else None
        saving = self.store.save(
            Change(code, version, document, expires, add, drop, clear, needs, outcome.closed, put, expect)
        )
        return room, _timed(saving) if self._timed else saving

    async def _all(self, code: str, shelf: Collection, kind: type[_T]) -> list[_T]:
        return [_decode(code, record, kind) for record in (await self.store.get_all(code, shelf)).values()]


def decode_room(code: str, document: bytes) -> Room:
    """A room that the rules can work on. Its method and cards are tried here, before any socket depends on it."""
    old = _decode(code, document, _Marked).format < FORMAT
    try:
        room = upgrade.document(msgspec.json.decode(document)) if old else _decode(code, document, Room)
        view(room, BOTS["assistant"], online={})
        playing.next_bot_move(room)
    except (ValueError, LookupError, TypeError):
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


def _guesses(*, late: bool) -> Collection:
    return Collection.LATE_GUESSES if late else Collection.GUESSES


def _label_keys(member: Member) -> list[str]:
    return [hashlib.sha256(look.encode()).hexdigest()[:32] for look in looks(member.label)]


def _records(
    outcome: Outcome,
) -> tuple[list[_Record], list[tuple[Collection, str]], list[_Record], list[Collection]]:
    """The records to add, to drop and to put, and the collections to clear."""
    add, drop, put, clear = [], [], [], []
    if member := outcome.admitted or outcome.restored:
        add.append((Collection.MEMBERS, member.id, _encode(member)))
    if outcome.guess:
        add.append((_guesses(late=outcome.late), outcome.guess[0].id, _encode(outcome.guess[1])))
    if outcome.access:
        put.append((Collection.HOLDERS, outcome.access[0], _encode(outcome.access[1])))
    if removed := outcome.removed:
        id = removed.member.id
        drop += [(kept, id) for kept in (Collection.MEMBERS, Collection.HOLDERS, Collection.LATE_GUESSES)]
        if (room := outcome.room) and removed.close_code is not CloseCode.LEFT:
            by = room.host.label if room.host and removed.close_code is CloseCode.KICKED else None
            slot = str(room.kicks % _KEPT_REMOVALS)
            put.append((Collection.REMOVALS, slot, _encode(Removed(id, by, removed.became))))
        if removed.withdraws_guess:
            drop.append((Collection.GUESSES, id))
        if removed.attended:
            put.append((Collection.DEPARTED, id, _encode(removed.member)))
        else:
            drop.append((Collection.DEPARTED, id))
    if outcome.round_began:
        clear += [Collection.GUESSES, Collection.LATE_GUESSES, Collection.DEPARTED]
    if outcome.scene_ended:
        clear += [Collection.TABLES, Collection.PLACES, Collection.TRIES]
    if outcome.booking:
        id, taken, given_up = outcome.booking
        add += [(Collection.PLACES, each, id.encode()) for each in taken]
        drop += [(Collection.PLACES, each) for each in given_up]
    if outcome.tried:
        add.append((Collection.TRIES, outcome.tried[0], _encode(outcome.tried[1])))
    if outcome.guessers:
        put.append((Collection.CROWD, _GUESSERS, _encode(outcome.guessers)))
    if outcome.last_scores:
        put.append((Collection.CROWD, _LAST_SCORES, _encode(outcome.last_scores)))
    if outcome.amended:
        put += [(Collection.RECEIPTS, str(number), _encode(each)) for number, each in outcome.amended.items()]
    if outcome.scoreboard:
        put.append((Collection.CROWD, _SCOREBOARD, _encode(outcome.scoreboard)))
    if outcome.receipt and outcome.room:
        number = outcome.room.results.receipts
        put.append((Collection.RECEIPTS, str(number), _encode(outcome.receipt)))
        if outcome.answers:
            put.append((Collection.ANSWERS, str(number), _encode(outcome.answers)))
        if number > KEPT_RECEIPTS:
            drop += [
                (kept, str(number - KEPT_RECEIPTS)) for kept in (Collection.RECEIPTS, Collection.ANSWERS)
            ]
    return add, drop, put, clear
