"""The turn that the server announces, in words, and what a typed line means then."""

from enum import StrEnum

from client.api import Client
from client.errors import Unanswered
from client.terminal.room.display import name_of
from protocol.codes import PARTS, Refusal
from protocol.messages import State
from trick.errors import CardError, MethodError
from trick.laying import lay_typed
from trick.methods import parse_method
from trick.spelling import split_cards

_EXAMPLES = {"standard": ("KS", "3D", "10H", "AC", "7S"), "numbered": ("93", "7", "120", "41", "58")}


class InputError(Exception):
    """A typed line makes no sense. The message says what to type instead."""


RECOVERABLE = (InputError, CardError, MethodError, Refusal, Unanswered)
"""What a line can raise and still leave the person in their seat, free to try again."""


class Move(StrEnum):
    """The commands that a turn can ask for."""

    CHOOSE = "choose"
    SHOW = "show"
    CALL = "call"
    REVEAL = "reveal"


_MOVES = {move.value: move for move in Move}
_DEEDS: dict[str, str] = {
    Move.CHOOSE: "choose the cards",
    Move.SHOW: "lay out the row",
    Move.CALL: "name the hidden card",
    Move.REVEAL: "turn the card over",
}


def own_move(view: State) -> Move | None:
    """The move that the room is waiting for this viewer to make."""
    return _MOVES.get(view.turn.command) if view.turn and view.turn.yours else None


def instruction(view: State, move: Move, empty_line: str) -> str:
    """What to type on this turn, where `empty_line` is how to give the default."""
    size, examples = view.settings.hand_size, _EXAMPLES.get(view.settings.deck, ())
    match move:
        case Move.CHOOSE:
            kind = "numbers from 1 to 124" if view.settings.deck == "numbered" else "cards"
            return (
                f"type {size} {kind}, such as {' '.join(examples[:size])}, or {empty_line} to be dealt them."
            )
        case Move.SHOW:
            down = " Put those that lie face down in parentheses: (2H) KC (9H)." * view.settings.face_down
            return f"keep one card back, and type the other {size - 1} from left to right.{down}"
        case Move.CALL if view.you.volunteer:
            return f"read the row aloud, and type the card that {name_of(view.seats.magician)} names."
        case Move.CALL:
            return "name the hidden card."
        case Move.REVEAL:
            return f"{empty_line} to turn the card over."


def waiting_for(view: State) -> str:
    """Whom the room is waiting for, for someone whose turn it is not."""
    if turn := view.turn:
        seat = getattr(view.seats, turn.seat) if turn.seat in PARTS else None
        relayed = (turn.seat, turn.command) == ("volunteer", Move.CALL)
        deed = "enter the magician's call" if relayed else _DEEDS.get(turn.command, "move")
        return f"Waiting for {name_of(seat)}{' (offline)' if seat and not seat.online else ''} to {deed}."
    if not view.missing:
        return "Waiting for the next round to start."
    *others, last = (f"{'an' if part == 'assistant' else 'a'} {part}" for part in view.missing)
    return f"Waiting for {' and '.join(filter(None, (', '.join(others), last)))}."


async def play(client: Client, view: State, move: Move, line: str) -> None:
    """Make the move that a line stands for. Raises `InputError`, `CardError` or a refusal."""
    blank = not split_cards(line)
    match move:
        case Move.CHOOSE if blank:
            await client.deal(round=view.round)
        case Move.CHOOSE:
            await client.choose(line, round=view.round)
        case Move.SHOW:
            row = lay_typed(parse_method(view.method or ""), view.hand or (), line)
            await client.show(row.cards, row.down, round=view.round)
        case Move.CALL:
            await client.call(one_card(line), round=view.round)
        case Move.REVEAL if blank:
            await client.reveal(round=view.round)
        case Move.REVEAL:
            raise InputError("The card has been called. An empty line turns it over.")


def one_card(line: str) -> str:
    cards = split_cards(line)
    if len(cards) != 1:
        raise InputError(f"Name one card, but this has {len(cards)}.")
    return cards[0]
