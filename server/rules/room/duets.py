"""The room's duets, as commands: choosing a partner, the moves at a table, and closing the scene.

A move writes its table alone, at the room's version. So the scene closes in two steps: a new version that admits
no move, and then the counting of points. No move is lost between them, and none is counted twice.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, count

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from server.rules.document import Duets, Room
from server.rules.duets import seating
from server.rules.duets.table import Clock, Table, play
from server.rules.member import Member
from server.rules.outcome import NOTHING, Facts, Outcome
from server.rules.round import guiding, moves
from server.rules.round.guiding import Aid
from server.rules.show.programme import guests_of, options_for
from trick.methods import parse_method
from trick.words import Text


def pair(room: Room, member: Member, command: c.Pair, facts: Facts) -> Outcome:
    """At the title it books a place. Once play has begun it finds one for whoever has none."""
    if room.duets:
        return _come_in(room, member, facts)
    held = [place for place, id in facts.places.items() if id == member.id]
    table = str(command.table or member.id)
    there = _bookings(facts).get(table, [])
    if member in there:
        return NOTHING
    if len(there) >= 2:
        raise Refusal(
            ErrorCode.SEAT_TAKEN, Text("refusal.table_taken", table=command.table), table=command.table
        )
    free = next(place for side in count() if (place := f"{table}.{side}") not in facts.places)
    return Outcome(booking=(member.id, [free], held))


def begin(room: Room, facts: Facts) -> Outcome:
    """Every guest plays, and any of the crew who has booked a place or is needed."""
    assert room.programme
    method, online = options_for(room.settings, room.programme.playing).method, facts.online
    booked = _bookings(facts)
    groups = {each.id: [each] for each in chain(guests_of(room, online), *booked.values())}
    for first, *others in booked.values():
        if others:
            groups[first.id] += groups.pop(others[0].id)
    players = [member for group in groups.values() for member in group]
    if len(players) < 2 and not (players and parse_method(method).has_code):
        crew = (room.seats.assistant, room.seats.magician, room.host)
        spare = [each for each in crew if each and each.id in online and each not in players]
        groups |= {each.id: [each] for each in spare[: 2 - len(players)]}
    ordered = sorted(
        (sorted(group, key=lambda each: each.place) for group in groups.values()), key=lambda g: g[0].place
    )
    tables = seating.pair_off(room.steps - 1, method, ordered, _clock(facts))
    return Outcome(replace(room, duets=Duets(room.steps - 1, method)), tables=tables)


def tidy(room: Room, arrivals: Iterable[Member], departed: Collection[str], facts: Facts) -> Outcome:
    """Take from their tables those who have left the room, and seat those of the arrivals who have no table.

    The crew are seated only if they were already playing.
    """
    assert room.duets
    clock, tables = _clock(facts), dict(facts.tables.all)
    for table in filter(None, map(facts.tables.of, departed)):
        for member in (*table.players, *table.benched):
            if member.id in departed:
                tables[table.key] = seating.without(tables[table.key], member, clock)
    # Whoever's table has just broken up is seated by the next call.
    unseated = [
        member
        for member in sorted(arrivals, key=lambda each: each.place)
        if not (facts.tables.of(member.id) or member.stage)
        and (member.id in facts.tables.known or not (room.seats.part(member) or member == room.host))
    ]
    alone = next((table for table in tables.values() if table.waiting), None)
    if alone and not unseated and seating.vacancy(each for each in tables.values() if each is not alone):
        tables[alone.key], unseated = seating.without(alone, alone.players[0], clock), [*alone.players]
    for member in unseated:
        table = seating.seat(
            room.duets.step, room.duets.method, seating.vacancy(tables.values()), member, clock
        )
        tables[table.key] = table
    return _reseated(tables, facts)


def move(room: Room, member: Member, command: c.TableMove, facts: Facts) -> Outcome:
    table = _table(room, member, facts)
    if command.duet != table.round.number:
        raise Refusal(ErrorCode.STALE_ROUND, Text("refusal.stale_hand"), duet=table.round.number)
    part = table.performers.part(member)
    if part != {c.Show: "assistant", c.Call: "magician"}.get(type(command), part or ""):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.who.on_turn"), role=part or "audience")
    if member != table.awaited:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.who.on_turn"), phase=table.round.phase)
    return Outcome(tables=[play(table, member, command, _clock(facts))])


def has_moved(room: Room, member: Member, command: c.TableMove, facts: Facts) -> bool:
    table = facts.tables.of(member.id)
    round = table and next((r for r in (table.round, table.last) if r and r.number == command.duet), None)
    if not (table and round):
        return False
    if not isinstance(command, c.Answer):
        return moves.is_repeat(round, member, command)
    part = "assistant" if round.movers.get("show") == member.id else table.performers.part(member)
    return round is not table.round or guiding.has_answered(round, str(part), command)


def guide(room: Room, member: Member, command: c.Guide, facts: Facts) -> Outcome:
    table = _table(room, member, facts)
    if table.aid(member).level == command.level:
        return NOTHING
    return Outcome(tables=[replace(table, aids={**table.aids, member.id: Aid(command.level)})])


def go_on(room: Room, member: Member, _: c.GoOn, facts: Facts) -> Outcome:
    table = _table(room, member, facts)
    silent = table.stuck(facts.now, facts.limits.silence_seconds)
    if not silent or silent == member:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.not_stranded"))
    table = seating.without(table, silent, _clock(facts))
    return Outcome(tables=[replace(table, benched=(*table.benched, silent))])


def closing(before: Room, outcome: Outcome) -> Outcome:
    """In place of an outcome that would leave the duets with their points uncounted."""
    room = outcome.room
    if before.duets and room and (room.steps != before.steps or not room.programme):
        return Outcome(replace(before, duets=replace(before.duets, closed=True)), again=True)
    return outcome


def _bookings(facts: Facts) -> dict[str, list[Member]]:
    """By table, those online who have a place there, the earliest first. Someone who has gone blocks nobody."""
    tables = defaultdict(list)
    for place, id in sorted(facts.places.items()):
        if id in facts.online:
            tables[place.partition(".")[0]].append(facts.online[id])
    return tables


def _come_in(room: Room, member: Member, facts: Facts) -> Outcome:
    assert room.duets
    old, clock = facts.tables.of(member.id), _clock(facts)
    if old and member in old.players:
        return NOTHING
    # The table that went on without them comes first.
    tables = {old.key: seating.without(old, member, clock)} if old else {}
    tables |= facts.tables.all | tables
    vacant = seating.vacancy(tables.values(), filling=True)
    table = seating.seat(room.duets.step, room.duets.method, vacant, member, clock)
    return _reseated(tables | {table.key: table}, facts)


def _reseated(tables: Mapping[str, Table], facts: Facts) -> Outcome:
    """Save those of the tables that have changed, provided that no other seating was missed.

    Two seatings need share no table, and yet seat one person twice or leave two waiting apart. So they are counted,
    and each books the next numbers, which can be done only once.
    """
    before = facts.tables.all
    changed = [each for key, each in tables.items() if each is not before.get(key)]
    if not changed:
        return NOTHING
    so_far = sum(table.seatings for table in before.values())
    return Outcome(
        tables=[replace(table, seatings=table.seatings + 1) for table in changed],
        booking=("nobody", [f"seating {so_far + at}" for at in range(len(changed))], ()),
    )


def _table(room: Room, member: Member, facts: Facts) -> Table:
    table = facts.tables.of(member.id)
    if not (room.duets and table and member in table.players):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.no_table"))
    return table


def _clock(facts: Facts) -> Clock:
    return Clock(facts.now, facts.chance)
