"""The way in to the rules: `(room, member, command) -> outcome`, or a refusal that changes nothing."""

from collections.abc import Callable
from typing import Any

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from server.rules import hosting, moves, seating, volunteers
from server.rules.model import Facts, Member, Outcome, Room
from server.rules.permissions import permit
from trick.errors import CardError

_EFFECTS: dict[type[c.Command], Callable[[Room, Member, Any, Facts], Outcome]] = {
    c.Start: volunteers.start,
    c.Pass: volunteers.pass_deck,
    c.Choose: moves.choose,
    c.Deal: moves.choose,
    c.Show: moves.show,
    c.Hint: moves.hint,
    c.Guess: moves.guess,
    c.Call: moves.call,
    c.Reveal: moves.reveal,
    c.Explain: moves.explain,
    c.Cancel: moves.cancel,
    c.Sit: seating.sit,
    c.Swap: seating.swap,
    c.Leave: seating.leave,
    c.Bot: seating.bot,
    c.Kick: seating.kick,
    c.Configure: hosting.configure,
    c.Members: hosting.members,
    c.MakeHost: hosting.make_host,
    c.Close: hosting.close,
    c.History: hosting.history,
    c.React: lambda room, *_: Outcome(room),
}


def is_due(room: Room, member: Member, command: c.Command, facts: Facts) -> bool:
    """Check the round, then for a repeat, then role and phase. False is a repeat: accepted, but not redone."""
    if isinstance(command, c.Move):
        if command.round != room.round:
            message = f"That was meant for another round. This is round {room.round}; look at it again."
            raise Refusal(ErrorCode.STALE_ROUND, message, round=room.round)
        if moves.is_repeat(room, member, command, facts):
            return False
    permit(room, member, command, facts)
    return True


def apply(room: Room, member: Member, command: c.Command, facts: Facts) -> Outcome:
    """What a member's command does. Raises `Refusal`."""
    if not is_due(room, member, command, facts):
        return Outcome(room)
    try:
        return _EFFECTS[type(command)](room, member, command, facts)
    except CardError as error:
        raise Refusal(ErrorCode.BAD_CARDS, str(error), card=error.value) from None
