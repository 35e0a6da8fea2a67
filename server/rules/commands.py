"""One entry for each command in a room, and the way in to the rules. A refusal changes nothing."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from server.rules import (
    access,
    claims,
    hosting,
    house,
    moves,
    notices,
    scenes,
    scores_csv,
    seating,
    volunteers,
)
from server.rules import permissions as p
from server.rules.model import Facts, Member, Outcome, Read, Room
from server.rules.offers import Company
from server.rules.programme import Moment
from trick.errors import CardError
from trick.words import Text


class Rule(Struct, frozen=True):
    """Everything that the server and its clients need to know about a command."""

    who: p.Who
    when: p.When
    effect: Callable[[Room, Member, Any, Facts], Outcome]
    reads: tuple[Read, ...] = ()
    """What it needs from the store."""
    repeat: Callable[[Room, Member, Any, Facts], bool] | None = None
    """Given if it is safe to send twice. It says whether this very command has already had its effect."""
    cost: int = 1
    """How many plain commands it counts as against a rate limit, before the size of the room is added."""
    optimistic: bool = False
    """Whether a node may try it on its own copy of the room, without asking the others for news first."""
    given: p.Given | None = None


def _only_asks(*_: object) -> bool:
    """It may simply be done twice, as a question that is asked twice is answered twice."""
    return False


RULES: dict[type[c.Command], Rule] = {
    c.Start: Rule(p.CREW, p.BETWEEN, volunteers.start, given=p.A_ROUNDS_SCENE),
    c.Next: Rule(p.CREW, p.BETWEEN, scenes.advance, repeat=scenes.is_past, given=p.A_PROGRAMME),
    c.Pass: Rule(p.CAST, p.CHOOSING, volunteers.pass_deck, given=p.ONE_VOLUNTEER),
    c.Choose: Rule(
        p.VOLUNTEER, p.CHOOSING, moves.choose, repeat=moves.has_chosen, optimistic=True, given=p.ONE_VOLUNTEER
    ),
    c.Deal: Rule(
        p.VOLUNTEER, p.CHOOSING, moves.deal, repeat=moves.has_moved, optimistic=True, given=p.ONE_VOLUNTEER
    ),
    c.Give: Rule(p.GIVER, p.CHOOSING, house.give, repeat=house.has_given),
    c.Show: Rule(p.ASSISTANT, p.ARRANGING, moves.show, repeat=moves.has_shown, optimistic=True),
    c.Hint: Rule(p.ON_TURN, p.SEALED, moves.hint, repeat=_only_asks, cost=2),
    c.Guess: Rule(
        p.GUESSER,
        p.GUESSING,
        moves.guess,
        (Read.OWN_GUESS,),
        moves.has_guessed,
        optimistic=True,
        given=p.OPEN_GUESSING,
    ),
    c.Proceed: Rule(p.PROCEEDER, p.ALWAYS, house.proceed, (Read.GUESSES,), house.is_past, given=p.A_WAIT),
    c.Call: Rule(p.CALLER, p.GUESSING, moves.call, (Read.GUESSES,), moves.has_called, optimistic=True),
    c.Reveal: Rule(
        p.CAST, p.CALLED, moves.reveal, (Read.GUESSES, Read.ROSTER), moves.has_moved, optimistic=True
    ),
    c.Explain: Rule(p.CREW, p.REVEALED, moves.explain, given=p.NO_PROGRAMME),
    # A host cannot be named from seal to call, so whoever could name one must be able to end that.
    c.Cancel: Rule(p.CREW_OR_HEIR, p.UNCALLED, moves.cancel),
    c.Sit: Rule(p.SITTER, p.BETWEEN, seating.sit, cost=5),
    c.Swap: Rule(p.CREW, p.BETWEEN, seating.swap, cost=5),
    c.Leave: Rule(p.EVERYONE, p.ALWAYS, seating.leave),
    c.Bot: Rule(p.HOST, p.ALWAYS, seating.bot),
    c.Kick: Rule(p.HOST, p.ALWAYS, seating.kick, (Read.TARGET, Read.RECEIPTS, Read.LAST_SCORES)),
    c.Configure: Rule(p.IN_CHARGE, p.ALWAYS, hosting.configure, cost=2),
    c.Members: Rule(p.LISTER, p.ALWAYS, hosting.members, (Read.MEMBERS,), _only_asks, cost=2),
    c.Scores: Rule(
        p.SCORER, p.ALWAYS, scores_csv.export, (Read.ANSWERS, Read.LAST_SCORES), _only_asks, cost=5
    ),
    c.MakeHost: Rule(p.HOST_OR_HEIR, p.UNSEALED, hosting.make_host, (Read.TARGET,)),
    c.Close: Rule(p.OWNER, p.ALWAYS, hosting.close),
    c.Trust: Rule(p.OWNER, p.UNSEALED, access.trust),
    c.Ticket: Rule(p.PEOPLE, p.ALWAYS, access.ticket, (Read.ACCESS,), _only_asks, cost=2),
    c.Claim: Rule(p.CLAIMANT, p.ALWAYS, claims.claim, (Read.TARGET,), claims.has_claimed, cost=5),
    c.Grant: Rule(p.OWNER, p.ALWAYS, claims.grant, (Read.MEMBERS, Read.GUESSES, Read.ACCESS), _only_asks),
    c.React: Rule(p.PEOPLE, p.ALWAYS, moves.react, optimistic=True),
    c.History: Rule(p.PEOPLE, p.ALWAYS, hosting.history, (Read.RECEIPTS,), _only_asks, cost=5),
}

_NAMES = {kind: name for name, kind in c.COMMANDS.items()}
REPEATABLE = ("ping", *(_NAMES[kind] for kind, rule in RULES.items() if rule.repeat))


def allowed(standing: p.Standing, moment: Moment, company: Company) -> tuple[str, ...]:
    """The commands that are this member's to send now."""
    lacks_people = {c.Start: bool(company.missing), c.Pass: not company.passable}
    return tuple(
        _NAMES[kind]
        for kind, rule in RULES.items()
        if rule.who.includes(standing, moment) and moment.phase in rule.when.phases
        if (not rule.given or rule.given.holds(moment)) and not lacks_people.get(kind)
    )


def is_due(
    rule: Rule, room: Room, member: Member, command: c.Command, facts: Facts, moment: Moment, heirs: p.Heirs
) -> bool:
    """Check the round, then for a repeat, then role and phase. False is a repeat: accepted, but not redone."""
    if isinstance(command, c.Move) and command.round != room.round:
        raise Refusal(ErrorCode.STALE_ROUND, Text("refusal.stale_round", round=room.round), round=room.round)
    try:
        if rule.repeat and rule.repeat(room, member, command, facts):
            return False
    except CardError:
        pass  # Cards that cannot be read are not those of an accepted move.
    p.require(p.standing_of(room, member, moment, heirs), moment, rule.who, rule.when, rule.given)
    return True


def apply(rule: Rule, room: Room, member: Member, command: c.Command, facts: Facts) -> Outcome:
    """What a command that is due does. Raises `Refusal`."""
    try:
        outcome = rule.effect(room, member, command, facts)
    except CardError as error:
        raise Refusal(ErrorCode.BAD_CARDS, error.args[0], card=error.value) from None
    if not outcome.room:
        return outcome
    noted = notices.noted(room, outcome.room, member, command, facts.online)
    return outcome if noted is outcome.room else replace(outcome, room=noted)
