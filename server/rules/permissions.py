"""Who may send which command, and when: one table. Nothing here looks at a card."""

from collections.abc import Callable
from typing import NamedTuple

from protocol import commands as c
from protocol.codes import BETWEEN_ROUNDS, SEAL_TO_CALL, ErrorCode, Phase, Refusal
from server.rules.model import Facts, Member, Room
from server.rules.views import sees_hand


class Who(NamedTuple):
    words: str
    includes: Callable[[Room, Member, Facts], bool]


class When(NamedTuple):
    words: str
    phases: frozenset[Phase]


def _in_crew(room: Room, member: Member, _: Facts) -> bool:
    return member in (room.host, room.magician, room.assistant)


def _in_cast(room: Room, member: Member, facts: Facts) -> bool:
    return member == room.volunteer or _in_crew(room, member, facts)


def _has_turn(room: Room, member: Member, _: Facts) -> bool:
    waiting = {Phase.ARRANGING: room.magician, Phase.GUESSING: room.assistant}.get(room.phase)
    return member in (room.magician, room.assistant) and member != waiting


def _in_the_dark(room: Room, member: Member, _: Facts) -> bool:
    knows = sees_hand(room, member) or member.id in room.play.former_assistants
    return room.role(member) == "audience" and not knows


def _may_call(room: Room, member: Member, facts: Facts) -> bool:
    return member == room.magician or (room.hands_off and _in_cast(room, member, facts))


def _may_sit(room: Room, member: Member, _: Facts) -> bool:
    return not member.stage and (member == room.host or not room.seats_locked)


def _may_list(room: Room, member: Member, facts: Facts) -> bool:
    return _in_crew(room, member, facts) and not (member == room.magician and room.phase in SEAL_TO_CALL)


def _may_name_host(room: Room, member: Member, facts: Facts) -> bool:
    if room.host and room.host.id in facts.online:
        return member == room.host
    went = facts.now if room.host_away_since is None else room.host_away_since
    performers = [performer for performer in (room.magician, room.assistant) if performer]
    if member in performers:
        return room.host is None or facts.now - went >= facts.patience.performers
    abandoned = not any(performer.id in facts.online for performer in performers)
    return (
        abandoned and facts.now - went >= facts.patience.anyone and member.arrived < went and not member.stage
    )


def _may_cancel(room: Room, member: Member, facts: Facts) -> bool:
    """A host cannot be named from seal to call, so whoever could name one must be able to end that."""
    return _in_crew(room, member, facts) or _may_name_host(room, member, facts)


EVERYONE = Who("everyone", lambda *_: True)
PEOPLE = Who("people, not for a stage", lambda _, member, __: not member.stage)
HOST = Who("the host", lambda room, member, _: member == room.host)
CREW = Who("the host and the performers", _in_crew)
CREW_OR_HEIR = Who(CREW.words, _may_cancel)
CAST = Who("the volunteer, the host and the performers", _in_cast)
VOLUNTEER = Who("the volunteer", lambda room, member, _: member == room.volunteer)
ASSISTANT = Who("the assistant", lambda room, member, _: member == room.assistant)
ON_TURN = Who("the performer whose turn it is", _has_turn)
IN_THE_DARK = Who("members of the audience who have not seen the hand", _in_the_dark)
CALLER = Who("the magician (with hands_off, for the volunteer and the crew too)", _may_call)
SITTER = Who("people, and only for the host while the seats are locked", _may_sit)
LISTER = Who("the host and the performers, but not the magician from seal to call", _may_list)
HOST_OR_HEIR = Who("the host, and for the performers once the host has been away a while", _may_name_host)

ALWAYS = When("at any time", frozenset(Phase))
BETWEEN = When("between rounds", BETWEEN_ROUNDS)
CHOOSING = When("while the volunteer is choosing", frozenset({Phase.CHOOSING}))
ARRANGING = When("while the assistant is arranging", frozenset({Phase.ARRANGING}))
GUESSING = When("once the row is shown, until the call", frozenset({Phase.GUESSING}))
SEALED = When("from the seal to the call", SEAL_TO_CALL)
UNSEALED = When("before the seal or after the call", ALWAYS.phases - SEAL_TO_CALL)
BEFORE_CALL = When("during a round, before the call", CHOOSING.phases | SEAL_TO_CALL)
CALLED = When("after the call, until the reveal", frozenset({Phase.CALLED}))
REVEALED = When("after the reveal", frozenset({Phase.REVEALED}))

TABLE: dict[type[c.Command], tuple[Who, When]] = {
    c.Start: (CREW, BETWEEN),
    c.Pass: (CAST, CHOOSING),
    c.Choose: (VOLUNTEER, CHOOSING),
    c.Deal: (VOLUNTEER, CHOOSING),
    c.Show: (ASSISTANT, ARRANGING),
    c.Hint: (ON_TURN, SEALED),
    c.Guess: (IN_THE_DARK, GUESSING),
    c.Call: (CALLER, GUESSING),
    c.Reveal: (CAST, CALLED),
    c.Explain: (CREW, REVEALED),
    c.Cancel: (CREW_OR_HEIR, BEFORE_CALL),
    c.Sit: (SITTER, BETWEEN),
    c.Swap: (CREW, BETWEEN),
    c.Leave: (EVERYONE, ALWAYS),
    c.Configure: (CREW, ALWAYS),
    c.Bot: (HOST, ALWAYS),
    c.Members: (LISTER, ALWAYS),
    c.Kick: (HOST, ALWAYS),
    c.MakeHost: (HOST_OR_HEIR, UNSEALED),
    c.Close: (HOST, ALWAYS),
    c.React: (PEOPLE, ALWAYS),
    c.History: (PEOPLE, ALWAYS),
}


def permit(room: Room, member: Member, command: c.Command, facts: Facts) -> None:
    """Refuse a command that is not this member's to send, or not now."""
    who, when = TABLE[type(command)]
    if isinstance(command, c.Configure):
        if _any_given(command.open_hand, command.locked, command.seats_locked):
            who = HOST
        if _any_given(command.method, command.hands_off, command.open_hand):
            when = BETWEEN
    if not who.includes(room, member, facts):
        message = f"That is not yours to do: {command.type} is for {who.words}."
        raise Refusal(ErrorCode.NOT_ALLOWED, message, role=room.role(member))
    require_phase(room, when, command.type)


def require_phase(room: Room, when: When, action: str) -> None:
    if room.phase not in when.phases:
        message = f"Not now: {action} works only {when.words}, and the phase is {room.phase}."
        raise Refusal(ErrorCode.WRONG_PHASE, message, phase=room.phase)


def _any_given(*settings: object) -> bool:
    return any(setting is not None for setting in settings)
