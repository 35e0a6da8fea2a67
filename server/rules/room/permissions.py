"""Who someone is in a room, and the kinds of people and moments that a command can be for. No card is read here."""

import math
from collections.abc import Callable, Container
from typing import NamedTuple

from msgspec import Struct

from protocol.codes import (
    BEFORE_CALL,
    BETWEEN_ROUNDS,
    PERFORMERS,
    SEAL_TO_CALL,
    ErrorCode,
    Performer,
    Phase,
    Refusal,
    Role,
)
from server.rules.document import Room
from server.rules.member import Member
from server.rules.room.moment import Moment
from server.rules.room.notices import is_owed
from server.rules.round.guiding import UNAIDED, Aid
from trick.methods import parse_method
from trick.words import Text


class TakeoverDelays(NamedTuple):
    """Seconds for which a host must be away before others may name a new one."""

    performers: float
    anyone: float


class Heirs(Struct, frozen=True, gc=False):
    """The minutes until someone may name a new host, in place of one who is away. `None` is never."""

    performers: int | None = None
    guests: int | None = None
    arrived_before: float = -math.inf
    """Only guests who arrived before this time ever may."""


NO_HEIRS = Heirs()


def heirs_of(room: Room, online: Container[str], now: float, delays: TakeoverDelays) -> Heirs:
    if room.host and room.host.id in online:
        return NO_HEIRS
    went = now if room.hosting.away_since is None else room.hosting.away_since
    attended = any(member and member.id in online for member in (room.seats.magician, room.seats.assistant))
    performers = _minutes(delays.performers - (now - went)) if room.host else 0
    if attended or room.hosting.away_since is None:
        return Heirs(performers)
    return Heirs(performers, _minutes(delays.anyone - (now - went)), went)


def _minutes(seconds: float) -> int:
    return max(0, math.ceil(seconds / 60))


class Standing(Struct, frozen=True, gc=False):
    """With the moment, all that decides what a member may see and do. Members of one standing share one view."""

    role: Role
    host: bool
    seat: Performer | None
    """The performer's seat that they hold. In some acts their `role` differs from it."""
    acting: bool
    """Whether they are a host who took the room over."""
    trusted: bool
    """Whether they are the room's own host, or have that host's word and a part."""
    volunteer: bool
    late: bool
    newcomer: bool
    """Whether they are in the lobby, and have seen no round."""
    claim: str | None
    heir_in: int | None
    """The minutes until they may name a new host."""
    sees_hand: bool
    """Whether they are sent the hand before the reveal."""
    saw_hand: bool
    """Whether they were the assistant until a bot replaced them in this round, or gave way to the apprentice."""
    owes: int
    gave: tuple[str, ...]
    needed: bool
    apprentice: bool
    practising: bool
    aid: Aid
    notices: tuple[int, ...]
    """The places, among the room's notices, of those that are for them."""

    @property
    def crew(self) -> bool:
        return self.host or self.seat is not None

    @property
    def heir(self) -> bool:
        return self.heir_in == 0


def standing_of(room: Room, member: Member, moment: Moment, heirs: Heirs = NO_HEIRS) -> Standing:
    round, hosting, id = room.round, room.hosting, member.id
    phase, seat, host, volunteer = (
        round.phase,
        room.seats.part(member),
        member == hosting.host,
        member == round.volunteer,
    )
    role = seat if seat and not round.cast else room.role(member)
    sees_hand, giver, late, heir = role == "assistant", None, False, heirs.performers
    if role == "audience":
        giver, late = round.giver(member), phase != "lobby" and round.is_late(member)
        shown = moment.options.open_hand and member.arrived_in_round < round.number and not seat
        sees_hand = volunteer or giver is not None or shown
    if not seat:
        heir = heirs.guests if member.arrived < heirs.arrived_before and not member.stage else None
    claim = room.claim_by(id) if room.claims else None
    return Standing(
        role,
        host,
        seat,
        host and hosting.acting,
        (host and not hosting.acting) or (id in hosting.partners and (host or seat is not None)),
        volunteer,
        late,
        phase == member.arrived_in_phase == "lobby" and member.arrived_in_round == round.number,
        claim.member.id if claim else None,
        heir,
        sees_hand and id not in round.former_magicians,
        id in round.former_assistants
        or (seat is not None and role == "audience" and not round.options.secret),
        giver.owes if giver and phase == "choosing" else 0,
        giver.gave if giver and phase != "lobby" else (),
        phase in BEFORE_CALL and (role in PERFORMERS or (volunteer and not giver)),
        room.programme is not None and member == room.apprentice,
        id == round.practising,
        room.aid(member) if room.aids or room.programme else UNAIDED,
        tuple(at for at, told in enumerate(room.notices) if is_owed(told, room, member))
        if room.notices
        else (),
    )


def singled_out_in(room: Room) -> set[str | None]:
    """The ids of those whose standing may differ from that of others who came when they did."""
    round = room.round
    ids = {*room.cast(), *room.aids, *round.former_magicians, *round.former_assistants, round.practising}
    for told in room.notices:
        ids.update(told.to)
    for claim in room.claims:
        ids.add(claim.asker.id)
    return ids


class Who(NamedTuple):
    includes: Callable[[Standing, Moment], bool]
    refusal: str = ""
    """The key of what anyone else is told."""


class When(NamedTuple):
    phases: frozenset[Phase]
    refusal: str = ""


class Given(NamedTuple):
    """What the room's settings must be. Otherwise the command is nobody's to send."""

    holds: Callable[[Moment], bool]
    refusal: str = ""
    code: ErrorCode = ErrorCode.NOT_ALLOWED


def in_charge(one: Standing) -> bool:
    return one.host or one.trusted


def _has_turn(one: Standing, moment: Moment) -> bool:
    waiting = {Phase.ARRANGING: "magician", Phase.GUESSING: "assistant"}.get(moment.phase)
    return one.role in ("magician", "assistant") and one.role != waiting


def _may_guess(one: Standing, _: Moment) -> bool:
    return one.role == "audience" and not (one.sees_hand or one.saw_hand)


def _may_proceed(one: Standing, moment: Moment) -> bool:
    return one.crew or (one.volunteer and moment.aloud and moment.phase == "guessing")


def _may_call(one: Standing, moment: Moment) -> bool:
    return one.role == "magician" or (moment.options.hands_off and (one.volunteer or one.crew))


def _may_list(one: Standing, moment: Moment) -> bool:
    return in_charge(one) and not (one.role == "magician" and moment.phase in SEAL_TO_CALL)


def _may_decline(one: Standing, moment: Moment) -> bool:
    """Not in the middle of their own round. The crew may pass them over between rounds."""
    between = moment.phase in BETWEEN_ROUNDS
    may = (one.apprentice and (between or one.role == "audience")) or (one.crew and between)
    return may and moment.wants_apprentice and moment.has_apprentice


def _may_configure(one: Standing, moment: Moment) -> bool:
    """Any of the crew may name the apprentice."""
    return in_charge(one) or (one.crew and moment.wants_apprentice and moment.phase in BETWEEN_ROUNDS)


def _has_a_wait(moment: Moment) -> bool:
    return moment.awaits_crowd or (
        moment.phase == "guessing" and (moment.options.house_calls or moment.bot_magician)
    )


EVERYONE = Who(lambda one, _: True)
PEOPLE = Who(lambda one, _: one.role != "stage", "refusal.who.people")
HOST = Who(lambda one, _: one.host, "refusal.who.host")
OWNER = Who(lambda one, _: one.host and not one.acting, "refusal.who.owner")
IN_CHARGE = Who(lambda one, _: in_charge(one), "refusal.who.in_charge")
CONFIGURER = Who(_may_configure, IN_CHARGE.refusal)
CREW = Who(lambda one, _: one.crew, "refusal.who.crew")
CAST = Who(lambda one, _: one.volunteer or one.crew, "refusal.who.cast")
REVEALER = Who(lambda one, _: one.volunteer or one.crew or one.role == "magician", CAST.refusal)
ROTATOR = Who(lambda one, moment: one.host or (one.crew and not moment.seats_locked), CREW.refusal)
GUIDABLE = Who(lambda one, _: one.role in PERFORMERS or one.apprentice, "refusal.who.performers")
ANSWERER = Who(lambda one, moment: _has_turn(one, moment) or one.practising, "refusal.who.on_turn")
APPRENTICE = Who(lambda one, _: one.apprentice, "refusal.who.apprentice")
DECLINER = Who(_may_decline, APPRENTICE.refusal)
VOLUNTEER = Who(lambda one, _: one.volunteer, "refusal.who.volunteer")
ASSISTANT = Who(lambda one, _: one.role == "assistant", "refusal.who.assistant")
GIVER = Who(lambda one, _: one.owes > 0, "refusal.who.giver")
ON_TURN = Who(_has_turn, "refusal.who.on_turn")
GUESSER = Who(_may_guess, "refusal.who.guesser")
CALLER = Who(_may_call, "refusal.who.caller")
SITTER = Who(
    lambda one, moment: one.role != "stage" and (one.host or not moment.seats_locked), "refusal.who.sitter"
)
LISTER = Who(_may_list, "refusal.who.lister")
SCORER = Who(lambda one, moment: one.trusted and _may_list(one, moment), "refusal.who.scorer")
PROCEEDER = Who(_may_proceed, CREW.refusal)
CLAIMANT = Who(lambda one, _: one.role == "audience" and not one.host, "refusal.who.claimant")
HOST_OR_HEIR = Who(lambda one, _: one.host or one.heir, "refusal.who.host_or_heir")
CREW_OR_HEIR = Who(lambda one, _: one.crew or one.heir, CREW.refusal)

ALWAYS = When(frozenset(Phase))
BETWEEN = When(BETWEEN_ROUNDS, "refusal.when.between_rounds")
CHOOSING = When(frozenset({Phase.CHOOSING}), "refusal.when.choosing")
ARRANGING = When(frozenset({Phase.ARRANGING}), "refusal.when.arranging")
GUESSING = When(frozenset({Phase.GUESSING}), "refusal.when.guessing")
SEALED = When(SEAL_TO_CALL, "refusal.when.sealed")
UNSEALED = When(ALWAYS.phases - SEAL_TO_CALL, "refusal.when.unsealed")
UNCALLED = When(BEFORE_CALL, "refusal.when.before_call")
CALLED = When(frozenset({Phase.CALLED}), "refusal.when.called")
REVEALED = When(frozenset({Phase.REVEALED}), "refusal.when.revealed")

ONE_VOLUNTEER = Given(lambda moment: moment.options.picking != "house", "refusal.given.one_volunteer")
A_PROGRAMME = Given(lambda moment: moment.scene is not None, "refusal.given.a_programme")
NO_PROGRAMME = Given(lambda moment: moment.scene is None, "refusal.given.no_programme")
A_ROUNDS_SCENE = Given(lambda moment: moment.scene in (None, "round"), "refusal.given.a_rounds_scene")
OPEN_GUESSING = Given(lambda moment: not moment.guessing_closed, "refusal.given.open_guessing")
A_CODE = Given(
    lambda moment: parse_method(moment.options.method).has_code, "refusal.given.a_code", ErrorCode.BAD_METHOD
)
A_QUESTION = Given(lambda moment: moment.scene == "secret", "refusal.question_gone")
PAIRING = Given(lambda moment: moment.pairing, "refusal.given.pairing")
DUETS = Given(lambda moment: moment.scene == "duets" and moment.pairing, "refusal.no_table")
A_WAIT = Given(_has_a_wait, "refusal.given.a_wait")


def require(standing: Standing, moment: Moment, who: Who, when: When, given: Given | None = None) -> None:
    """Refuse the wrong settings, then the wrong person, and then the wrong phase."""
    if given and not given.holds(moment):
        raise Refusal(given.code, Text(given.refusal))
    if not who.includes(standing, moment):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text(who.refusal), role=standing.role)
    if moment.phase not in when.phases:
        raise wrong_phase(moment.phase, when.refusal)


def wrong_phase(phase: Phase, key: str) -> Refusal:
    return Refusal(ErrorCode.WRONG_PHASE, Text(key), phase=phase)
