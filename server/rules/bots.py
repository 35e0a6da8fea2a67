"""Bots. Each decides from its own view, exactly as a person in its seat would have to."""

from collections.abc import Mapping

from protocol.commands import Call, Deal, Move, Reveal, Show
from protocol.messages import State
from server.rules.model import Member, Room
from server.rules.permissions import GUESSER, standing_of
from server.rules.programme import moment_of
from server.rules.turns import turn_of
from server.rules.views import view
from trick.methods import parse_method


def next_move(room: Room) -> tuple[Member, Move] | None:
    """The bot whose turn it is, and its move."""
    for member in (room.volunteer, room.assistant, room.magician):
        if member and member.bot and (turn := turn_of(room, moment_of(room))) and turn[1] == member:
            return member, _move(turn[2], view(room, member, online={}))
    return None


def _move(command: str, state: State) -> Move:
    if command == "show":
        row = parse_method(state.method or "").encode(state.hand or (), hidden=state.hidden)
        return Show(state.round, row.cards, row.down)
    if command == "call":
        return Call(state.round, parse_method(state.method or "").decode(state.row or ()))
    return Deal(state.round) if command == "choose" else Reveal(state.round)


def may_be_guessing(room: Room, online: Mapping[str, Member]) -> bool:
    moment = moment_of(room)
    return any(GUESSER.includes(standing_of(room, member, moment), moment) for member in online.values())
