"""Who someone is in a room, and the kinds of people and moments that a command can be for. No card is read here."""

import math
from collections.abc import Callable, Container
from typing import NamedTuple

from msgspec import Struct

from protocol.codes import BETWEEN_ROUNDS, SEAL_TO_CALL, ErrorCode, Phase, Refusal, Role
from server.rules.model import Member, Room, TakeoverDelays
from trick.words import Text


class Heirs(Struct, frozen=True, gc=False):
    """Who may name a new host, in place of one who is away."""

    performers: bool = False
    arrived_before: float = -math.inf
    """Once the room is abandoned, so may any person who arrived before this time."""


NO_HEIRS = Heirs()


def heirs_of(room: Room, online: Container[str], now: float, delays: TakeoverDelays) -> Heirs:
    if room.host and room.host.id in online:
        return NO_HEIRS
    went = now if room.host_away_since is None else room.host_away_since
    attended = any(member and member.id in online for member in (room.magician, room.assistant))
    abandoned = not attended and now - went >= delays.anyone
    return Heirs(room.host is None or now - went >= delays.performers, went if abandoned else -math.inf)


class Standing(Struct, frozen=True, gc=False):
    """All that decides what a member may see and do. Members of one standing share one view."""

    role: Role
    host: bool
    volunteer: bool
    heir: bool
    sees_hand: bool
    """Whether they are sent the hand before the reveal."""
    saw_hand: bool
    """Whether they were the assistant until a bot replaced them in this round."""
    phase: Phase
    hands_off: bool
    seats_locked: bool


def standing_of(room: Room, member: Member, heirs: Heirs) -> Standing:
    volunteer, play = member == room.volunteer, room.play
    role: Role
    if member == room.magician:
        role, heir, sees_hand = "magician", heirs.performers, False
    elif member == room.assistant:
        role, heir, sees_hand = "assistant", heirs.performers, True
    elif member.stage:
        role, heir, sees_hand = "stage", False, False
    else:
        role, heir = "audience", member.arrived < heirs.arrived_before
        sees_hand = volunteer or (room.open_hand and member.arrived_in_round < room.round)
    return Standing(
        role,
        member == room.host,
        volunteer,
        heir,
        sees_hand and member.id not in play.former_magicians,
        member.id in play.former_assistants,
        room.phase,
        room.hands_off,
        room.seats_locked,
    )


class Who(NamedTuple):
    includes: Callable[[Standing], bool]
    refusal: str = ""
    """The key of what anyone else is told."""


class When(NamedTuple):
    phases: frozenset[Phase]
    refusal: str = ""


def in_crew(one: Standing) -> bool:
    return one.host or one.role in ("magician", "assistant")


def _has_turn(one: Standing) -> bool:
    waiting = {Phase.ARRANGING: "magician", Phase.GUESSING: "assistant"}.get(one.phase)
    return one.role in ("magician", "assistant") and one.role != waiting


def _may_guess(one: Standing) -> bool:
    return one.role == "audience" and not (one.sees_hand or one.saw_hand)


def _may_call(one: Standing) -> bool:
    return one.role == "magician" or (one.hands_off and (one.volunteer or in_crew(one)))


def _may_list(one: Standing) -> bool:
    return in_crew(one) and not (one.role == "magician" and one.phase in SEAL_TO_CALL)


EVERYONE = Who(lambda one: True)
PEOPLE = Who(lambda one: one.role != "stage", "refusal.who.people")
HOST = Who(lambda one: one.host, "refusal.who.host")
CREW = Who(in_crew, "refusal.who.crew")
CAST = Who(lambda one: one.volunteer or in_crew(one), "refusal.who.cast")
VOLUNTEER = Who(lambda one: one.volunteer, "refusal.who.volunteer")
ASSISTANT = Who(lambda one: one.role == "assistant", "refusal.who.assistant")
ON_TURN = Who(_has_turn, "refusal.who.on_turn")
GUESSER = Who(_may_guess, "refusal.who.guesser")
CALLER = Who(_may_call, "refusal.who.caller")
SITTER = Who(lambda one: one.role != "stage" and (one.host or not one.seats_locked), "refusal.who.sitter")
LISTER = Who(_may_list, "refusal.who.lister")
HOST_OR_HEIR = Who(lambda one: one.host or one.heir, "refusal.who.host_or_heir")
CREW_OR_HEIR = Who(lambda one: in_crew(one) or one.heir, CREW.refusal)

ALWAYS = When(frozenset(Phase))
BETWEEN = When(BETWEEN_ROUNDS, "refusal.when.between_rounds")
CHOOSING = When(frozenset({Phase.CHOOSING}), "refusal.when.choosing")
ARRANGING = When(frozenset({Phase.ARRANGING}), "refusal.when.arranging")
GUESSING = When(frozenset({Phase.GUESSING}), "refusal.when.guessing")
SEALED = When(SEAL_TO_CALL, "refusal.when.sealed")
UNSEALED = When(ALWAYS.phases - SEAL_TO_CALL, "refusal.when.unsealed")
BEFORE_CALL = When(CHOOSING.phases | SEAL_TO_CALL, "refusal.when.before_call")
CALLED = When(frozenset({Phase.CALLED}), "refusal.when.called")
REVEALED = When(frozenset({Phase.REVEALED}), "refusal.when.revealed")


def require(standing: Standing, who: Who, when: When) -> None:
    """Refuse the wrong person, and then the wrong moment."""
    if not who.includes(standing):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text(who.refusal), role=standing.role)
    if standing.phase not in when.phases:
        raise wrong_phase(standing.phase, when.refusal)


def wrong_phase(phase: Phase, key: str) -> Refusal:
    return Refusal(ErrorCode.WRONG_PHASE, Text(key), phase=phase)
