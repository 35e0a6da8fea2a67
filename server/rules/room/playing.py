"""The room's own round: its moves as commands, with the crowd's guesses and the show's scores around them."""

import heapq
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Phase, Refusal
from protocol.messages import Ok
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.room.moment import awaited, moment_of
from server.rules.room.permissions import GUESSER, standing_of
from server.rules.round import guiding, moves
from server.rules.round.calling import calling, is_aloud, magician
from server.rules.round.picking import PICKING, house
from server.rules.round.state import Dealer, Round
from server.rules.round.turn import bots_move
from server.rules.show import scores
from server.rules.show.programme import guests_of, with_round_played
from server.rules.show.scenes import why_unplayable
from trick.methods.own import OWN
from trick.words import Text

Effect = Callable[[Room, Member, Any, Facts], Outcome]
Repeat = Callable[[Room, Member, Any, Facts], bool]

_ORDER = {phase: place for place, phase in enumerate([*list(Phase)[1:], Phase.LOBBY])}
"""A round that was called off is past all its phases."""


def picks(move: Callable[[Round, Member, Any, Dealer], Round]) -> Effect:
    """The effect of a move that may seal the hand."""
    return lambda room, member, command, facts: picked(
        room, move(room.round, member, command, Dealer(room.code, facts.chance)), facts
    )


def repeats(check: Callable[[Round, Member, Any], bool]) -> Repeat:
    return lambda room, member, command, _: check(room.round, member, command)


def picked(room: Room, round: Round, facts: Facts) -> Outcome:
    """The room with its round so far. If that has just been sealed, whoever may guess is noted."""
    room = replace(room, round=round)
    guessers = guessers_in(room, facts.online) if round.seal else []
    return Outcome(room.with_round(guessers=len(guessers)) if guessers else room, guessers=guessers)


def without(room: Room, member: Member, facts: Facts) -> Outcome:
    """The round once someone has gone, perhaps called off."""
    round = room.round
    if round.giver(member) and round.phase is Phase.CHOOSING:
        return picked(room, house.excuse(round, member, Dealer(room.code, facts.chance)), facts)
    return cancel(room) if room.needs(member) else Outcome(room)


def guessers_in(room: Room, online: Mapping[str, Member]) -> list[str]:
    guests = [
        guest
        for guest in guests_of(room, online)
        if guest != room.round.volunteer and guest.id != room.round.practising
    ]
    if not guests:
        return []
    moment = moment_of(room)
    return [guest.id for guest in guests if GUESSER.includes(standing_of(room, guest, moment), moment)]


def next_bot_move(room: Room) -> tuple[Member, c.Command] | None:
    turn = awaited(room)
    return (turn[1], bots_move(room.round, turn[2])) if turn and turn[1] and turn[1].bot else None


def show(room: Room, member: Member, command: c.Show, _: Facts) -> Outcome:
    try:
        return Outcome(replace(room, round=moves.show(room.round, member, command)))
    except Refusal as refusal:
        if refusal.code == ErrorCode.WRONG_ROW and _could_play_own(room):
            refusal.details["offer"] = OWN.name
        raise


def _could_play_own(room: Room) -> bool:
    changed = replace(room, settings=replace(room.settings, method=OWN.name))
    acts = (None, *(room.programme.acts if room.programme else ()))
    in_rooms_method = room.round.options.method == room.settings.method
    return in_rooms_method and not any(why_unplayable(changed, act) for act in acts)


def hint(room: Room, _: Member, command: c.Hint, __: Facts) -> Outcome:
    round, step = moves.hint(room.round, command.step)
    return Outcome(None if round == room.round else replace(room, round=round), Ok(command.id, hint=step))


def guess(room: Room, member: Member, command: c.Guess, facts: Facts) -> Outcome:
    if card := facts.own_guess:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.already_guessed", card=card), guess=card)
    return Outcome(
        guess=(member, room.round.method.deck.card(command.card)), late=room.round.is_uncounted(member)
    )


def has_guessed(room: Room, _: Member, command: c.Guess, facts: Facts) -> bool:
    return bool(facts.own_guess) and room.round.method.deck.card(command.card) == facts.own_guess


def proceed(room: Room, _: Member, command: c.Proceed, facts: Facts) -> Outcome:
    round, performers = room.round, room.performers
    if round.phase is Phase.CHOOSING:
        return picked(room, house.deal_rest(round, Dealer(room.code, facts.chance)), facts)
    way = calling(round.options, performers)
    return Outcome(
        replace(room, round=way.proceed(round, performers, facts.guesses.values(), command.hand_over))
    )


def has_proceeded(room: Room, _: Member, command: c.Proceed, __: Facts) -> bool:
    round = room.round
    if _ORDER[command.phase] > _ORDER[round.phase]:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.phase_to_come"), phase=round.phase)
    return command.phase is not round.phase or (
        round.handed_over and is_aloud(round.options, room.performers)
    )


def call(room: Room, member: Member, command: c.Call, facts: Facts) -> Outcome:
    round, performers = room.round, room.performers
    if is_aloud(round.options, performers) and member != performers.magician and moment_of(room).awaits_crowd:
        round = replace(round, overheard=True)
    round = magician.call(round, performers, member, command.card, facts.guesses.values())
    return Outcome(replace(room, round=round))


def reveal(room: Room, member: Member, _: c.Reveal, facts: Facts) -> Outcome:
    aids = room.aids | {room.apprentice.id: room.aid(room.apprentice)} if room.apprentice else room.aids
    round = guiding.taken_up(room.round, room.performers, aids) if aids else room.round
    round = moves.reveal(round, member, room.code, facts.guesses.values())
    assert round.receipt
    hidden, roster = round.receipt.hidden, facts.roster
    if facts.guesses and not round.overheard:
        # Who guessed first is not kept, so those who came first are named.
        right = (roster[id] for id, card in facts.guesses.items() if card == hidden and id in roster)
        first = heapq.nsmallest(scores.ON_THE_BOARD, right, key=lambda winner: winner.place)
        round = replace(round, winners=tuple(winner.named for winner in first))
    helpers = [
        id for id in (*PICKING[round.options.picking].helpers(round), round.practising) if id and id in roster
    ]
    earned = dict.fromkeys(helpers, scores.FOR_HELPING)
    if round.cast and round.call == hidden and round.movers["call"] in roster:
        earned[round.movers["call"]] = scores.FOR_THE_CARD
    room = with_round_played(
        replace(room, round=round, aids=guiding.after_turn(round, room.performers, room.aids))
    )
    room, scoreboard, answers = scores.after_round(room, hidden, earned, facts)
    return Outcome(room, receipt=round.receipt, scoreboard=scoreboard, answers=answers)


def explain(room: Room, _: Member, command: c.Explain, __: Facts) -> Outcome:
    room.round.method.require_code()
    return Outcome(room.with_round(explain_step=command.step))


def cancel(room: Room, *_: object) -> Outcome:
    return Outcome(replace(room, round=moves.cancel(room.round)))


def react(room: Room, _: Member, command: c.React, __: Facts) -> Outcome:
    return Outcome(reaction=command.emoji)
