"""One entry for each command in a room, and the way in to the rules. A refusal changes nothing."""

from msgspec import Struct
from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome, Read
from server.rules.room import (
    access,
    apprentices,
    claims,
    duets,
    guided,
    hosting,
    notices,
    playing,
    seating,
    volunteers,
)
from server.rules.room import permissions as p
from server.rules.room.moment import Moment
from server.rules.room.playing import picks, repeats
from server.rules.round import moves
from server.rules.round.picking import house, volunteer
from server.rules.show import quiz, repertoire, scenes, scores_csv
from trick.errors import CardError, MethodError
from trick.words import Text


class Rule(Struct, frozen=True):
    """Everything that the server and its clients need to know about a command."""

    who: p.Who
    when: p.When
    effect: playing.Effect
    reads: tuple[Read, ...] = ()
    """What it needs from the store."""
    repeat: playing.Repeat | None = None
    """Given if it is safe to send twice. It says whether this very command has already had its effect."""
    cost: int = 1
    """How many plain commands it counts as against a rate limit, before the size of the room is added."""
    optimistic: bool = False
    """Whether a node may try it on its own copy of the room, without asking the others for news first."""
    given: p.Given | None = None


def _only_asks(*_: object) -> bool:
    """It may simply be done twice, as a question that is asked twice is answered twice."""
    return False


_MADE = repeats(moves.is_repeat)
_OWN_GUESS, _GUESSES = (Read.OWN_GUESS,), (Read.GUESSES,)

RULES: dict[type[c.Command], Rule] = {
    c.Start: Rule(p.CREW, p.BETWEEN, volunteers.start, given=p.A_ROUNDS_SCENE),
    c.Next: Rule(p.CREW, p.BETWEEN, volunteers.advance, (Read.PLACES,), scenes.is_past, given=p.A_PROGRAMME),
    c.Pass: Rule(p.CAST, p.CHOOSING, volunteers.pass_deck, given=p.ONE_VOLUNTEER),
    c.Choose: Rule(
        p.VOLUNTEER,
        p.CHOOSING,
        picks(volunteer.choose),
        (),
        repeats(volunteer.has_chosen),
        optimistic=True,
        given=p.ONE_VOLUNTEER,
    ),
    c.Deal: Rule(
        p.VOLUNTEER, p.CHOOSING, picks(volunteer.deal), (), _MADE, optimistic=True, given=p.ONE_VOLUNTEER
    ),
    c.Give: Rule(p.GIVER, p.CHOOSING, picks(house.give), repeat=repeats(house.has_given)),
    c.Show: Rule(p.ASSISTANT, p.ARRANGING, playing.show, repeat=_MADE, optimistic=True),
    c.Hint: Rule(p.ON_TURN, p.SEALED, playing.hint, repeat=_only_asks, cost=2, given=p.A_CODE),
    c.Guide: Rule(p.GUIDABLE, p.ALWAYS, guided.guide, repeat=_only_asks, given=p.A_CODE),
    c.Answer: Rule(
        p.ANSWERER, p.SEALED, guided.answer, (), guided.has_answered, optimistic=True, given=p.A_CODE
    ),
    c.Study: Rule(p.APPRENTICE, p.ALWAYS, apprentices.study, repeat=apprentices.has_studied),
    c.Decline: Rule(p.DECLINER, p.ALWAYS, apprentices.decline),
    c.Quiz: Rule(
        p.PEOPLE, p.ALWAYS, quiz.answer, (Read.HAS_TRIED,), _only_asks, optimistic=True, given=p.A_QUESTION
    ),
    c.Mark: Rule(p.CREW, p.ALWAYS, quiz.mark, repeat=quiz.is_marked, given=p.A_QUESTION),
    c.Pair: Rule(p.PEOPLE, p.ALWAYS, duets.pair, (Read.PLACES,), _only_asks, cost=2, given=p.PAIRING),
    c.GoOn: Rule(p.PEOPLE, p.ALWAYS, duets.go_on, given=p.DUETS),
    c.Rotate: Rule(p.ROTATOR, p.BETWEEN, seating.rotate, repeat=seating.has_rotated, cost=5),
    c.Guess: Rule(
        p.GUESSER,
        p.GUESSING,
        playing.guess,
        _OWN_GUESS,
        playing.has_guessed,
        optimistic=True,
        given=p.OPEN_GUESSING,
    ),
    c.Proceed: Rule(p.PROCEEDER, p.ALWAYS, playing.proceed, _GUESSES, playing.has_proceeded, given=p.A_WAIT),
    c.Call: Rule(p.CALLER, p.GUESSING, playing.call, _GUESSES, _MADE, optimistic=True),
    c.Reveal: Rule(p.REVEALER, p.CALLED, playing.reveal, (Read.GUESSES, Read.ROSTER), _MADE, optimistic=True),
    c.Explain: Rule(p.CREW, p.REVEALED, playing.explain, given=p.NO_PROGRAMME),
    # A host cannot be named from seal to call, so whoever could name one must be able to end that.
    c.Cancel: Rule(p.CREW_OR_HEIR, p.UNCALLED, playing.cancel),
    c.Repertoire: Rule(p.CREW, p.ALWAYS, repertoire.repertoire, repeat=_only_asks, cost=5),
    c.Sit: Rule(p.SITTER, p.BETWEEN, seating.sit, cost=5),
    c.Swap: Rule(p.CREW, p.BETWEEN, seating.swap, cost=5),
    c.Leave: Rule(p.EVERYONE, p.ALWAYS, seating.leave),
    c.Bot: Rule(p.HOST, p.ALWAYS, seating.bot),
    c.Kick: Rule(p.HOST, p.ALWAYS, seating.kick, (Read.TARGET, Read.RECEIPTS, Read.LAST_SCORES)),
    c.Configure: Rule(p.CONFIGURER, p.ALWAYS, hosting.configure, cost=2),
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
    c.React: Rule(p.PEOPLE, p.ALWAYS, playing.react, optimistic=True),
    c.History: Rule(p.PEOPLE, p.ALWAYS, hosting.history, (Read.RECEIPTS,), _only_asks, cost=5),
}

_AT_A_TABLE = Rule(p.PEOPLE, p.ALWAYS, duets.move, repeat=duets.has_moved, optimistic=True, given=p.DUETS)
_TABLE_RULES: dict[type[c.Command], Rule] = {
    **dict.fromkeys((c.Show, c.Call, c.Answer), _AT_A_TABLE),
    c.Guide: Rule(p.PEOPLE, p.ALWAYS, duets.guide, given=p.DUETS),
}
"""For commands that carry `duet`. The table judges whose turn it is."""

NAMES = {kind: name for name, kind in c.COMMANDS.items()}
REPEATABLE = ("ping", *(NAMES[kind] for kind, rule in RULES.items() if rule.repeat))


def rule_for(command: c.Command) -> Rule:
    return (RULES if getattr(command, "duet", None) is None else _TABLE_RULES)[type(command)]


def is_due(
    rule: Rule, room: Room, member: Member, command: c.Command, facts: Facts, moment: Moment, one: p.Standing
) -> bool:
    """Check the round, then for a repeat, then role and phase. False is a repeat: accepted, but not redone."""
    if isinstance(command, (c.Move, c.TableMove)) and command.round not in (None, room.round.number):
        raise Refusal(
            ErrorCode.STALE_ROUND,
            Text("refusal.stale_round", round=room.round.number),
            round=room.round.number,
        )
    try:
        if rule.repeat and rule.repeat(room, member, command, facts):
            return False
    except CardError:
        pass  # Cards that cannot be read are not those of an accepted move.
    p.require(one, moment, rule.who, rule.when, rule.given)
    return True


def apply(rule: Rule, room: Room, member: Member, command: c.Command, facts: Facts) -> Outcome:
    """What a command that is due does. Raises `Refusal`."""
    try:
        outcome = rule.effect(room, member, command, facts)
    except CardError as error:
        raise Refusal(ErrorCode.BAD_CARDS, error.args[0], card=error.value) from None
    except MethodError as error:
        raise Refusal(ErrorCode.BAD_METHOD, error.args[0], method=room.settings.method) from None
    outcome = duets.closing(room, outcome)
    if not outcome.room or outcome.again:
        return outcome
    after = notices.noted(room, outcome.room, member, command, facts.online)
    if not after.programme:
        return outcome if after is outcome.room else replace(outcome, room=after)
    return replace(
        outcome, room=apprentices.invited(after, facts.online.values()), scene_ended=after.steps != room.steps
    )
