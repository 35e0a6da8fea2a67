"""One table: its players, its round and their points. It is stored as JSON, and each change raises its `serial`."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import DUET_HANDS, Phase
from server.rules.member import BOTS, Member
from server.rules.round import guiding, moves
from server.rules.round.calling import magician
from server.rules.round.guiding import Aid
from server.rules.round.picking import volunteer
from server.rules.round.state import Dealer, Options, Performers, Round
from server.rules.round.turn import bots_move, turn_of

BOT = Member("bot-partner", "Partner bot", bot=True)


class Clock(NamedTuple):
    now: float
    chance: Random


class Credit(Struct, frozen=True, array_like=True):
    member: Member
    right: int


class Table(Struct, frozen=True, omit_defaults=True):
    key: str
    step: int
    """The programme's step at which it was laid."""
    players: tuple[Member, ...]
    """In turn. Nobody is left if it has broken up."""
    performers: Performers
    round: Round
    moved_at: float
    serial: int = 0
    last: Round | None = None
    right: int = 0
    credits: dict[str, Credit] = {}
    """For everyone who has finished a hand here."""
    aids: dict[str, Aid] = {}
    benched: tuple[Member, ...] = ()
    """Those whose partner went on without them."""
    seatings: int = 0
    """How many of the changes that seat people it has been in."""

    @property
    def done(self) -> bool:
        return self.round.phase is Phase.REVEALED

    @property
    def waiting(self) -> bool:
        return len(self.players) == 1 and not self.done

    @property
    def played(self) -> int:
        return self.round.number - (not self.done)

    @property
    def people(self) -> tuple[Member, ...]:
        return tuple(player for player in self.players if not player.bot)

    @property
    def awaited(self) -> Member | None:
        turn = turn_of(self.round, self.performers)
        return turn[1] if turn else None

    def aid(self, member: Member) -> Aid:
        return self.aids.get(member.id, guiding.GUIDED)

    def stuck(self, now: float, patience: float) -> Member | None:
        """Whoever has kept the table waiting too long."""
        return self.awaited if now - self.moved_at >= patience else None


def lay(key: str, step: int, method: str, players: Sequence[Member], clock: Clock) -> Table:
    """The first player assists first. One who is alone waits for a partner."""
    table = Table(key, step, tuple(players), Performers(), Round(1, options=Options(method)), clock.now)
    return deal(table, 1, players[0], clock) if len(players) > 1 else table


def deal(table: Table, number: int, assistant: Member, clock: Clock) -> Table:
    """The magician is whoever comes after the assistant."""
    players, dealer = table.players, BOTS["volunteer"]
    performers = Performers(players[(players.index(assistant) + 1) % len(players)], assistant)
    round = volunteer.deal(
        Round(number, Phase.CHOOSING, table.round.options), dealer, None, Dealer(table.key, clock.chance)
    )
    return with_bots_move(replace(table, performers=performers, round=round), clock)


def play(table: Table, member: Member, command: c.Command, clock: Clock) -> Table:
    """A move that is this member's to make. A call turns the card over and deals the next hand."""
    round, performers = table.round, table.performers
    table = replace(table, moved_at=clock.now)
    if isinstance(command, c.Answer):
        round = guiding.answer(round, member, str(performers.part(member)), command)
    elif isinstance(command, c.Show):
        round = moves.show(round, member, command)
    elif isinstance(command, c.Call):
        return _turn_over(table, member, magician.call(round, performers, member, command.card, ()), clock)
    return with_bots_move(replace(table, round=round), clock)


def with_bots_move(table: Table, clock: Clock) -> Table:
    """A bot moves at once, in the same write, so that it is always a person's turn."""
    turn = turn_of(table.round, table.performers)
    return play(table, BOT, bots_move(table.round, turn[2]), clock) if turn and turn[1] == BOT else table


def _turn_over(table: Table, member: Member, called: Round, clock: Clock) -> Table:
    round, performers = moves.reveal(called, member, table.key, ()), table.performers
    assert round.receipt
    right, people = round.receipt.correct, [each for each in table.people if performers.part(each)]
    credits = {
        each.id: Credit(each, table.credits.get(each.id, Credit(each, 0)).right + right) for each in people
    }
    aids = guiding.after_turn(round, performers, {each.id: table.aid(each) for each in table.people})
    table = replace(
        table, round=round, last=round, right=table.right + right, credits=table.credits | credits, aids=aids
    )
    return table if round.number == DUET_HANDS else deal(table, round.number + 1, member, clock)
