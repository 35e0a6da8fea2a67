"""Bots. Each decides from its own view, exactly as a person in its seat would have to."""

from protocol.commands import Call, Deal, Move, Reveal, Show
from protocol.messages import State
from server.rules.model import Facts, Member, Room
from server.rules.permissions import GUESSER, NO_HEIRS, standing_of
from server.rules.turns import turn_of
from server.rules.views import view
from trick.methods import parse_method

_PAUSES_FOR_GUESSING = 6


def next_move(room: Room) -> tuple[Member, Move] | None:
    """The bot whose turn it is, and its move."""
    turn = turn_of(room)
    if not (turn and turn[1].bot):
        return None
    _, bot, command = turn
    return bot, _move(command, view(room, bot, online={}))


def _move(command: str, state: State) -> Move:
    if command == "show":
        row = parse_method(state.method or "").encode(state.hand or ())
        return Show(state.round, row.cards, row.down)
    if command == "call":
        return Call(state.round, parse_method(state.method or "").decode(state.row or ()))
    return Deal(state.round) if command == "choose" else Reveal(state.round)


def pauses_before(move: Move, room: Room, facts: Facts) -> int:
    """How many of its pauses a bot takes. The call ends the playing along, so it waits if anyone may guess."""
    guessers = (GUESSER.includes(standing_of(room, member, NO_HEIRS)) for member in facts.online.values())
    return _PAUSES_FOR_GUESSING if isinstance(move, Call) and any(guessers) else 1
