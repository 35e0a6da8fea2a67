"""Rounds in which the audience picks the hand or calls the card. Each function follows its rule in the table."""

from collections.abc import Sequence

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Phase, Refusal
from server.rules import moves
from server.rules.model import BOTS, HOUSE, Facts, Giver, Member, Outcome, Room
from server.rules.programme import moment_of
from trick.methods import parse_method
from trick.words import Text

_ORDER = {phase: place for place, phase in enumerate([*list(Phase)[1:], Phase.LOBBY])}
"""A round that was called off is past all its phases."""


def ask(room: Room, line: Sequence[Member], facts: Facts) -> Outcome:
    """Begin a round with the first guests of the line as givers."""
    size = parse_method(room.play.method).hand_size
    asked = line[: min(size, max(1, len(line) - 1))]
    givers = tuple(Giver(member, len(range(at, size, len(asked)))) for at, member in enumerate(asked))
    room = replace(room, last_turn=asked[-1].place) if asked else room
    return replace(_settle(room, givers, facts), appointed=tuple(asked), round_began=True)


def has_given(room: Room, member: Member, command: c.Give, _: Facts) -> bool:
    gave = next((giver.gave for giver in room.play.givers or () if giver.member == member), ())
    return bool(gave) and parse_method(room.play.method).deck.card(command.card) in gave


def give(room: Room, member: Member, command: c.Give, facts: Facts) -> Outcome:
    card, givers = parse_method(room.play.method).deck.card(command.card), room.play.givers or ()
    if any(card in giver.gave for giver in givers):
        raise Refusal(ErrorCode.BAD_CARDS, Text("refusal.card_taken", card=card), card=card)
    paid = (replace(g, owes=g.owes - 1, gave=(*g.gave, card)) if g.member == member else g for g in givers)
    return _settle(room, tuple(paid), facts)


def excuse(room: Room, member: Member, facts: Facts) -> Outcome:
    """Let a giver go before the seal. What they owed is dealt with the last card."""
    givers = (replace(g, owes=0, gone=True) if g.member == member else g for g in room.play.givers or ())
    return _settle(room, tuple(givers), facts)


def is_past(room: Room, _: Member, command: c.Proceed, __: Facts) -> bool:
    if _ORDER[command.phase] > _ORDER[room.phase]:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.phase_to_come"), phase=room.phase)
    return command.phase is not room.phase or (room.play.handed_over and moment_of(room).aloud)


def proceed(room: Room, _: Member, command: c.Proceed, facts: Facts) -> Outcome:
    play, method = room.play, parse_method(room.play.method)
    if room.phase is Phase.CHOOSING:
        return _settle(room, tuple(replace(giver, owes=0) for giver in play.givers or ()), facts)
    assert room.magician and play.row
    if facts.guesses and moment_of(room).house_calls:
        votes = moves.spread_of(facts)
        card = max(method.deck.sort(votes), key=votes.__getitem__)
        return moves.name_card(room, HOUSE, card, "house", HOUSE.name, facts)
    if not room.magician.bot:
        if command.hand_over or moment_of(room).aloud:
            return Outcome(replace(room, play=replace(play, handed_over=True)))
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.nobody_guessed"))
    return moves.name_card(
        room, room.magician, method.decode(play.row.faces), "magician", room.magician.name, facts
    )


def _settle(room: Room, givers: tuple[Giver, ...], facts: Facts) -> Outcome:
    """Note what is owed. When that is nothing, deal any cards that are lacking and seal the hand."""
    room = replace(room, play=replace(room.play, givers=givers))
    if any(giver.owes for giver in givers):
        return Outcome(room)
    method = parse_method(room.play.method)
    cards = [card for giver in givers for card in giver.gave]
    cards += facts.chance.sample(
        [c for c in method.deck.cards if c not in cards], method.hand_size - len(cards)
    )
    first = next((giver.member for giver in givers if not giver.gone), BOTS["volunteer"])
    room = replace(room, volunteer=first, play=replace(room.play, volunteer_name=first.label))
    return moves.seal(room, first, "give", method.hand(cards), None, facts)
