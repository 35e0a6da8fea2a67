"""Asking to be an absent member of the same name, for a guest who came back without their token."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import BETWEEN_ROUNDS, CloseCode, ErrorCode, Phase, Refusal
from server.rules.document import Claim, Room
from server.rules.member import Member
from server.rules.outcome import NOTHING, Facts, Outcome, Removal
from server.rules.room import access, seating
from server.rules.room.hosting import require_target
from server.rules.room.moment import moment_of
from server.rules.room.names import looks
from server.rules.room.permissions import GUESSER, standing_of, wrong_phase
from server.rules.show import scores
from trick.words import Text

_MOST_CLAIMS = 100


def may_claim(room: Room, asker: Member, member: Member, facts: Facts) -> bool:
    alike = looks(asker.name) & (looks(member.name) | looks(member.label))
    return bool(alike) and not (
        member.stage or member.id in facts.online or member in (room.host, room.hosting.owner)
    )


def claim(room: Room, asker: Member, command: c.Claim, facts: Facts) -> Outcome:
    member = require_target(command.member, facts, or_departed=True)
    if not may_claim(room, asker, member, facts):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.claim.not_absent"))
    others = tuple(each for each in room.claims if each.asker != asker)
    if len(others) >= _MOST_CLAIMS:
        raise Refusal(ErrorCode.RATE_LIMITED, Text("refusal.claim.crowded"))
    return Outcome(replace(room, claims=(*others, Claim(asker, member))), appointed=(asker,))


def has_claimed(room: Room, asker: Member, command: c.Claim, _: Facts) -> bool:
    return any(each.asker == asker and each.member.id == command.member for each in room.claims)


def grant(room: Room, _: Member, command: c.Grant, facts: Facts) -> Outcome:
    """The asker's own seat ends. Their token then leads to the other, with whatever they have earned meanwhile."""
    found = room.claim_by(command.member)
    if not found:
        return NOTHING
    if not command.on:
        return Outcome(replace(room, claims=tuple(each for each in room.claims if each != found)))
    asker, member = found.asker, found.member
    if not may_claim(room, asker, member, facts):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.claim.came_back", name=member.label))
    moment = moment_of(room)
    standing = standing_of(room, asker, moment)
    if room.phase not in BETWEEN_ROUNDS and (
        asker.id in room.cast() or standing.sees_hand or standing.saw_hand
    ):
        raise wrong_phase(room.phase, "refusal.when.between_rounds")
    departed = all(each.id != member.id for each in facts.members)
    if departed:
        member = replace(asker, id=member.id, name=member.name, namesake=member.namesake)
    theirs = facts.access[asker.id]
    moved = access.moved(facts.access[member.id], theirs.holder or asker.id, *theirs.tokens, asker.id)
    guess = facts.guesses.get(asker.id) if room.phase in (Phase.GUESSING, Phase.CALLED) else None
    keeps_guess = member.id not in facts.guesses and GUESSER.includes(
        standing_of(room, member, moment), moment
    )
    room = seating.unclaimed(seating.unclaimed(seating.unseated(room, asker), asker), member)
    outcome = Outcome(
        replace(room, kicks=room.kicks + 1),
        removed=Removal(asker, CloseCode.RESTARTING, withdraws_guess=True, became=member.id),
        restored=member if departed else None,
        appointed=(asker,) if departed else (asker, member),
        access=(member.id, replace(moved, ticket="")),
        guess=(member, guess) if guess and keeps_guess and not room.round.is_uncounted(member) else None,
    )
    return scores.merged(outcome, asker, member, facts)
