"""Whose turn it is, and what a typed line means then. The server still judges every move."""

from enum import Enum, auto

from client.api import Client
from client.errors import Unanswered
from client.terminal.room.display import name_of
from protocol.codes import BETWEEN_ROUNDS, Phase, Refusal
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


class Turn(Enum):
    CHOOSE = auto()
    SHOW = auto()
    CALL = auto()
    REVEAL = auto()


def turn_of(view: State) -> Turn | None:
    """The move that the room is waiting for this viewer to make."""
    you = view.you
    match view.phase:
        case Phase.CHOOSING if you.volunteer:
            return Turn.CHOOSE
        case Phase.ARRANGING if you.role == "assistant":
            return Turn.SHOW
        case Phase.GUESSING if you.volunteer if view.settings.hands_off else you.role == "magician":
            return Turn.CALL
        case Phase.CALLED if you.volunteer or (you.role == "magician" and _volunteer_is_bot(view)):
            return Turn.REVEAL
    return None


def is_crew(view: State) -> bool:
    return view.you.host or view.you.role in ("magician", "assistant")


def may_guess(view: State) -> bool:
    return view.phase == Phase.GUESSING and view.you.role == "audience" and view.hand is None


def instruction(view: State, turn: Turn, empty_line: str) -> str:
    """What to type on this turn, where `empty_line` is how to give the default."""
    size, examples = view.settings.hand_size, _EXAMPLES.get(view.settings.deck, ())
    match turn:
        case Turn.CHOOSE:
            kind = "numbers from 1 to 124" if view.settings.deck == "numbered" else "cards"
            return (
                f"type {size} {kind}, such as {' '.join(examples[:size])}, or {empty_line} to be dealt them."
            )
        case Turn.SHOW:
            down = " Put those that lie face down in parentheses: (2H) KC (9H)." * view.settings.face_down
            return f"keep one card back, and type the other {size - 1} from left to right.{down}"
        case Turn.CALL if view.you.volunteer:
            return f"read the row aloud, and type the card that {name_of(view.seats.magician)} names."
        case Turn.CALL:
            return "name the hidden card."
        case Turn.REVEAL:
            return f"{empty_line} to turn the card over."


def waiting_for(view: State) -> str:
    """Whom the room is waiting for, for someone whose turn it is not."""
    seats = view.seats
    if view.phase in BETWEEN_ROUNDS:
        empty = [
            part
            for part, seat in (("a magician", seats.magician), ("an assistant", seats.assistant))
            if not seat
        ]
        return f"Waiting for {' and '.join(empty) or 'the next round to start'}."
    doing = {
        Phase.CHOOSING.value: (seats.volunteer, "choose the cards"),
        Phase.ARRANGING.value: (seats.assistant, "lay out the row"),
        Phase.GUESSING.value: (seats.magician, "name the hidden card"),
        Phase.CALLED.value: (
            seats.magician if _magician_reveals(view) else seats.volunteer,
            "turn the card over",
        ),
    }
    seat, deed = doing.get(view.phase, (None, "move"))
    away = " (offline)" if seat and not seat.online and not view.settings.hands_off else ""
    return f"Waiting for {name_of(seat)}{away} to {deed}."


async def play(client: Client, view: State, turn: Turn, line: str) -> None:
    """Make the move that a line stands for. Raises `InputError`, `CardError` or a refusal."""
    blank = not split_cards(line)
    match turn:
        case Turn.CHOOSE if blank:
            await client.deal(round=view.round)
        case Turn.CHOOSE:
            await client.choose(line, round=view.round)
        case Turn.SHOW:
            row = lay_typed(parse_method(view.method or ""), view.hand or (), line)
            await client.show(row.cards, row.down, round=view.round)
        case Turn.CALL:
            await client.call(one_card(line), round=view.round)
        case Turn.REVEAL if blank:
            await client.reveal(round=view.round)
        case Turn.REVEAL:
            raise InputError("The card has been called. An empty line turns it over.")


def one_card(line: str) -> str:
    cards = split_cards(line)
    if len(cards) != 1:
        raise InputError(f"Name one card, but this has {len(cards)}.")
    return cards[0]


def _volunteer_is_bot(view: State) -> bool:
    return bool(view.seats.volunteer and view.seats.volunteer.bot)


def _magician_reveals(view: State) -> bool:
    return _volunteer_is_bot(view) and not (view.seats.magician and view.seats.magician.bot)
