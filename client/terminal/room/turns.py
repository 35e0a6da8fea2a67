"""The turn that the server announces, in words, and what a typed line means then."""

import random
import re
from contextlib import suppress
from enum import StrEnum

from client.api import Client
from client.errors import BadCards, Unanswered
from client.terminal.room.display import listed, name_of
from protocol.codes import PARTS, Refusal
from protocol.messages import State
from trick.deck import DECKS
from trick.errors import CardError, MethodError
from trick.laying import lay_typed
from trick.methods import parse_method
from trick.spelling import split_cards
from trick.working import counted

_EXAMPLES = {"standard": ("KS", "3D", "10H", "AC", "7S"), "numbered": ("93", "7", "120", "41", "58")}
_MARKED = re.compile(r"[(（]([^()（）]*)[)）]")


class InputError(Exception):
    """A typed line makes no sense. The message says what to type instead."""


RECOVERABLE = (InputError, CardError, MethodError, Refusal, Unanswered)
"""What a line can raise and still leave the person in their seat, free to try again."""


class Move(StrEnum):
    """The commands that a turn can ask for."""

    CHOOSE = "choose"
    GIVE = "give"
    SHOW = "show"
    CALL = "call"
    REVEAL = "reveal"


WITH_DEFAULT = (Move.CHOOSE, Move.GIVE, Move.REVEAL)
"""The moves that an empty line can make."""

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


def may_call_for_house(view: State) -> bool:
    """Whether the room waits for the house's guesses, and this viewer is the magician, who need not."""
    return view.turn is not None and view.turn.seat == "house" and view.you.role == "magician"


def instruction(view: State, move: Move, empty_line: str) -> str:
    """What to type on this turn, where `empty_line` is how to give the default."""
    size, examples = view.settings.hand_size, _EXAMPLES.get(view.settings.deck, ())
    numbered = view.settings.deck == "numbered"
    match move:
        case Move.CHOOSE if view.settings.volunteer_hides:
            return (
                f"type {size} cards, with the one to hide in parentheses, such as KS 3D (10H) AC 7S, "
                f"or {empty_line} to leave it to chance."
            )
        case Move.GIVE:
            owes = view.you.owes
            cards = counted(owes, "number" if numbered else "card") + " from 1 to 124" * numbered
            return (
                f"give {cards}, such as {' '.join(examples[:owes])}, or {empty_line} to leave it to chance."
            )
        case Move.CHOOSE:
            kind = "numbers from 1 to 124" if numbered else "cards"
            return (
                f"type {size} {kind}, such as {' '.join(examples[:size])}, or {empty_line} to be dealt them."
            )
        case Move.SHOW:
            down = " Put those that lie face down in parentheses: (2H) KC (9H)." * view.settings.face_down
            return f"keep {view.hidden or 'one card'} back, and type the other {size - 1} from left to right.{down}"
        case Move.CALL if view.you.volunteer:
            return f"read the row aloud, and type the card that {name_of(view.seats.magician)} names."
        case Move.CALL:
            return "name the hidden card."
        case Move.REVEAL:
            return f"{empty_line} to turn the card over."


def example_card(view: State) -> str:
    return _EXAMPLES.get(view.settings.deck, _EXAMPLES["standard"])[0]


def waiting_for(view: State) -> str:
    """Whom the room is waiting for, for someone whose turn it is not."""
    if turn := view.turn:
        if turn.seat == "house":
            unseen = " The stage shows how many have." * (view.you.role == "magician")
            return f"Waiting for the house to guess.{unseen}"
        if owing := [name_of(giver) for giver in view.givers or () if giver.owes and turn.seat == "givers"]:
            return f"Waiting for {listed(owing)} to give a card."
        seat = (
            getattr(view.seats, turn.seat)
            if turn.seat in PARTS
            else view.host
            if turn.seat == "host"
            else None
        )
        relayed = (turn.seat, turn.command) == ("volunteer", Move.CALL)
        deed = "enter the magician's call" if relayed else _DEEDS.get(turn.command, "move")
        waiting = f"Waiting for {name_of(seat)}{' (offline)' if seat and not seat.online else ''} to {deed}."
        return waiting + " Someone must read the row aloud." * _is_unread(view)
    if view.show and view.show.scene == "curtain":
        return "The show is over."
    if view.missing:
        parts = [f"{'an' if part == 'assistant' else 'a'} {part}" for part in view.missing]
        return f"Waiting for {listed(parts)}."
    if view.show:
        return f"Waiting for the show to {'begin' if view.show.scene == 'doors' else 'go on'}."
    return "Waiting for the next round to start."


def _is_unread(view: State) -> bool:
    """Whether the magician waits to hear a row that a bot laid out, with no volunteer to read it."""
    magician, assistant, turn = view.seats.magician, view.seats.assistant, view.turn
    if not (view.settings.hands_off and magician and assistant and turn):
        return False
    return (turn.seat, turn.command) == ("magician", Move.CALL) and assistant.bot and not magician.bot


async def play(client: Client, view: State, move: Move, line: str) -> None:
    """Make the move that a line stands for. Raises `InputError`, `CardError` or a refusal."""
    blank = not split_cards(line)
    match move:
        case Move.CHOOSE if blank:
            await client.deal(round=view.round)
        case Move.CHOOSE if view.settings.volunteer_hides:
            await client.choose(_MARKED.sub(r",\1,", line), hidden=_marked_card(line), round=view.round)
        case Move.CHOOSE:
            await client.choose(line, round=view.round)
        case Move.GIVE if blank:
            await _give_at_random(client, view)
        case Move.GIVE:
            await _give(client, view, line)
        case Move.SHOW:
            row = lay_typed(parse_method(view.method or ""), view.hand or (), line, hidden=view.hidden)
            await client.show(row.cards, row.down, round=view.round)
        case Move.CALL:
            await client.call(one_card(line), round=view.round)
        case Move.REVEAL if blank:
            await client.reveal(round=view.round)
        case Move.REVEAL:
            raise InputError("The card has been called. An empty line turns it over.")


def _marked_card(line: str) -> str:
    marked = split_cards(",".join(_MARKED.findall(line)))
    if len(marked) != 1:
        raise InputError("Put the one card to hide in parentheses, as in KS 3D (10H) AC 7S.")
    return marked[0]


async def _give(client: Client, view: State, line: str) -> None:
    # The whole line is read first, so that a slip in it gives nothing away.
    cards = DECKS[view.settings.deck].parse(line)
    if len(cards) > view.you.owes:
        raise InputError(f"You owe {counted(view.you.owes, 'card')}, but this has {len(cards)}.")
    if again := [card for card in cards if card in view.you.gave]:
        raise InputError(f"You have already given {again[0]}. Pick another.")
    for card in cards:
        await client.give(card, round=view.round)


async def _give_at_random(client: Client, view: State) -> None:
    deck = DECKS[view.settings.deck].cards
    for card in random.sample(deck, len(deck)):
        if client.view.round != view.round or own_move(client.view) is not Move.GIVE:
            return
        # Somebody else may have given that one.
        with suppress(BadCards):
            await client.give(card, round=view.round)


def one_card(line: str) -> str:
    cards = split_cards(line)
    if len(cards) != 1:
        raise InputError(f"Name one card, but this has {len(cards)}.")
    return cards[0]
