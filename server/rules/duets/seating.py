"""Who sits at which table. Each function gives the tables that it changed, and strands nobody."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from protocol.codes import DUET_HANDS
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


def vacancy(tables: Iterable[Table], *, filling: bool = False) -> Table | None:
    """Where a newcomer would get a turn: in a bot's place or, where no bot can play, beside one or two others.

    A bot gives way only before the first row, unless the newcomer is `filling` in. Of equals it is the first.
    """
    vacant = (table for table in tables if table.players and _has_place(table, filling))
    return min(vacant, key=lambda table: (len(table.players), 0 if filling else table.played), default=None)


def seat(step: int, method: str, table: Table | None, member: Member, clock: Clock) -> Table:
    """A vacant table with a latecomer at it or, for none, a table of their own."""
    if not table:
        players = (member, BOT) if parse_method(method).has_code else (member,)
        return lay(_key(clock), step, method, players, clock)
    if BOT in table.players:
        return _replaced(table, BOT, member, clock)
    if table.waiting:
        table = replace(table, players=(*table.players, member), moved_at=clock.now)
        return deal(table, table.round.number, table.players[0], clock)
    # They come after the magician, and so read the next hand.
    assert table.performers.assistant and table.performers.magician
    return replace(table, players=(table.performers.assistant, table.performers.magician, member))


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


def _has_place(table: Table, filling: bool) -> bool:
    number, unlaid = table.round.number, table.round.phase == "arranging"
    if BOT in table.players:
        return (number == 1 and unlaid) or (filling and (unlaid or number < DUET_HANDS))
    return not table.round.method.has_code and len(table.players) < _MOST_PLAYERS and number < DUET_HANDS


def _replaced(table: Table, old: Member, new: Member, clock: Clock) -> Table:
    """A row that a bot has laid stays the bot's, so no stranger is sent its hand or paid for it."""
    part = table.performers.part(old)
    players = tuple(new if player == old else player for player in table.players)
    table = replace(table, players=players, moved_at=clock.now)
    if not part or (old == BOT and part == "assistant"):
        return table
    guides = {each: progress for each, progress in table.round.guides.items() if each != part}
    return replace(
        table, performers=replace(table.performers, **{part: new}), round=replace(table.round, guides=guides)
    )


def _key(clock: Clock) -> str:
    return clock.chance.randbytes(8).hex()
