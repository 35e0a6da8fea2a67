"""Who sits at which table. Each function gives the tables that it changed, and strands nobody."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from server.rules.duets.table import BOT, Clock, Table, deal, lay, with_bots_move
from server.rules.member import Member
from server.rules.round.state import Performers
from trick.methods import parse_method

_MOST_PLAYERS = 3


def pair_off(step: int, method: str, groups: Iterable[Sequence[Member]], clock: Clock) -> list[Table]:
    """Those who chose each other stay together, and the others are paired at random."""
    pairs: list[list[Member]] = []
    singles: list[Member] = []
    for group in groups:
        if len(group) > 1:
            pairs.append(list(group))
        else:
            singles += group
    clock.chance.shuffle(singles)
    pairs += [list(filter(None, pair)) for pair in zip_longest(singles[::2], singles[1::2])]
    if len(singles) % 2 and parse_method(method).has_code:
        pairs[-1].append(BOT)
    elif len(singles) % 2 and len(pairs) > 1:
        odd = pairs.pop()
        pairs[-1] += odd
    return [lay(_key(clock), step, method, players, clock) for players in pairs]


def seat(
    step: int,
    method: str,
    tables: Mapping[str, Table],
    member: Member,
    clock: Clock,
    *,
    filling: bool = False,
) -> Table:
    """A table for a latecomer: with the last one if that has yet to begin, and otherwise with a bot or a pair.

    One who is `filling` takes a bot's place in any hand.
    """
    playing = [table for table in tables.values() if table.players and not table.done]
    if parse_method(method).has_code:
        for table in playing:
            if BOT in table.players and (
                filling or (table.round.number == 1 and table.round.phase == "arranging")
            ):
                return _replaced(table, BOT, member, clock)
        return lay(_key(clock), step, method, (member, BOT), clock)
    host = min(playing, key=lambda table: (len(table.players), table.round.number), default=None)
    if not host or len(host.players) >= _MOST_PLAYERS:
        return lay(_key(clock), step, method, (member,), clock)
    table = replace(host, players=(*host.players, member))
    return (
        table
        if len(host.players) > 1
        else deal(replace(table, moved_at=clock.now), table.round.number, table.players[0], clock)
    )


def without(table: Table, member: Member, clock: Clock) -> Table:
    """A bot takes their place. Where none can play, the rest are dealt the hand afresh, or the table breaks up."""
    rest = tuple(player for player in table.players if player != member)
    table = replace(table, benched=tuple(each for each in table.benched if each != member))
    if rest == table.players or table.done:
        return replace(table, players=rest)
    if len(table.people) > 1 and table.round.method.has_code:
        return with_bots_move(_replaced(table, member, BOT, clock), clock)
    if len(rest) < 2:
        return replace(table, players=(), performers=Performers())
    table = replace(table, players=rest, moved_at=clock.now)
    return deal(table, table.round.number, rest[0], clock) if table.performers.part(member) else table


def _replaced(table: Table, old: Member, new: Member, clock: Clock) -> Table:
    part = str(table.performers.part(old))
    guides = {each: progress for each, progress in table.round.guides.items() if each != part}
    return replace(
        table,
        players=tuple(new if player == old else player for player in table.players),
        performers=replace(table.performers, **{part: new}),
        round=replace(table.round, guides=guides),
        moved_at=clock.now,
    )


def _key(clock: Clock) -> str:
    return clock.chance.randbytes(8).hex()
