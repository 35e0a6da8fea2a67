"""Bots. Each decides from its own view, exactly as a person in its seat would have to."""

from protocol.codes import Phase
from protocol.commands import Call, Deal, Move, Reveal, Show
from protocol.messages import State
from server.rules.model import Facts, Member, Room
from server.rules.permissions import IN_THE_DARK
from server.rules.views import view
from trick.methods import parse_method

_PAUSES_FOR_GUESSING = 6


def move_for(state: State) -> Move | None:
    """What the bot with this view does next, if anything."""
    if state.you.volunteer:
        if state.phase == Phase.CHOOSING:
            return Deal(state.round)
        magician = state.seats.magician
        if state.phase == Phase.CALLED and (magician is None or magician.bot):
            return Reveal(state.round)
    elif state.method and state.hand and state.phase == Phase.ARRANGING:
        row = parse_method(state.method).encode(state.hand)
        return Show(state.round, row.cards, row.down)
    elif state.method and state.row and state.phase == Phase.GUESSING and state.you.role == "magician":
        return Call(state.round, parse_method(state.method).decode(state.row))
    return None


def next_move(room: Room) -> tuple[Member, Move] | None:
    """The bot whose turn it is, and its move."""
    for member in (room.volunteer, room.assistant, room.magician):
        if member and member.bot and (move := move_for(view(room, member, online=()))):
            return member, move
    return None


def pauses_before(move: Move, room: Room, facts: Facts) -> int:
    """How many of its pauses a bot takes. The call ends the playing along, so it waits if anyone may guess."""
    guessers = (IN_THE_DARK.includes(room, member, facts) for member in facts.online.values())
    return _PAUSES_FOR_GUESSING if isinstance(move, Call) and any(guessers) else 1
