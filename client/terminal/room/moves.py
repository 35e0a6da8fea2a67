"""How each move is typed, and what a typed line means on a turn."""

import random
import re
from contextlib import suppress
from enum import StrEnum

from client.api import Client
from client.errors import BadCards, Unanswered
from client.terminal.language import sentences, t, wording
from client.terminal.room import guiding
from protocol.codes import PERFORMERS, Refusal
from protocol.messages import State
from protocol.parts import Button
from trick.deck import DECKS
from trick.errors import CardError, MethodError
from trick.laying import lay_typed
from trick.method import Row
from trick.methods import parse_method
from trick.spelling import split_cards

_EXAMPLES = {"standard": ("KS", "3D", "10H", "AC", "7S"), "numbered": ("93", "7", "120", "41", "58")}
_MARKED_EXAMPLE = "KS 3D (10H) AC 7S"
_MARKED = re.compile(r"[(（]([^()（）]*)[)）]")


class InputError(Exception):
    """A typed line makes no sense. The message says what to type instead."""


RECOVERABLE = (InputError, CardError, MethodError, Refusal, Unanswered)
"""What a line can raise and still leave the person in their seat, free to try again."""


class Move(StrEnum):
    """The commands that a turn can ask for."""

    ANSWER = "answer"
    CHOOSE = "choose"
    GIVE = "give"
    SHOW = "show"
    CALL = "call"
    REVEAL = "reveal"


WITH_DEFAULT = (Move.CHOOSE, Move.GIVE, Move.REVEAL)
"""The moves that an empty line can make."""

_MOVES = {move.value: move for move in Move}


def own_move(view: State) -> Move | None:
    """The move that the room is waiting for this viewer to make. A guide's question comes first."""
    if view.guide and view.guide.question and view.you.role != "stage":
        return Move.ANSWER
    return _MOVES.get(view.turn.command) if view.turn and view.turn.yours else None


def is_quiz(view: State) -> bool:
    return bool(view.guide and view.guide.purpose == "quiz")


def is_optional(view: State) -> bool:
    """Whether the show goes on without this viewer's move."""
    return "duet" in where(view) or bool(view.guide and view.guide.purpose not in PERFORMERS)


def finishing(view: State) -> Button | None:
    """The button that makes a move which has been worked out already, and waits for a yes."""
    button = view.cue.button
    return button if button and button.send and button.send["type"] in ("show", "call", "guess") else None


def where(view: State) -> dict[str, int]:
    """What a row or a call is for."""
    return {"duet" if view.show and view.show.scene == "duets" else "round": view.round}


def row_of(view: State, line: str) -> Row:
    return lay_typed(parse_method(view.method or ""), view.hand or (), line, hidden=view.hidden)


def example(view: State, count: int) -> str:
    return wording().in_order(" ".join(_EXAMPLES.get(view.settings.deck, ())[:count]))


def instruction(view: State, move: Move) -> str:
    """What to type on this turn."""
    settings = view.settings
    match move:
        case Move.ANSWER:
            assert view.guide and view.guide.question
            return guiding.instruction(view.guide.question, face_down=settings.face_down)
        case Move.CHOOSE if settings.volunteer_hides:
            return t("terminal.turn.hide", example=_MARKED_EXAMPLE)
        case Move.CHOOSE | Move.GIVE:
            cards = example(view, view.you.owes or settings.hand_size)
            return t(f"terminal.turn.{settings.deck}", example=cards)
        case Move.SHOW:
            return sentences(t("terminal.turn.row"), t("terminal.turn.faceDown") * settings.face_down)
        case Move.CALL:
            return t("terminal.turn.call")
        case Move.REVEAL:
            return t("terminal.turn.reveal")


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
            row = row_of(view, line)
            await client.show(row.cards, row.down, **where(view))
        case Move.CALL:
            await client.call(one_card(line), **where(view))
        case Move.REVEAL if blank:
            await client.reveal(round=view.round)
        case Move.REVEAL:
            raise InputError(t("terminal.line.called"))


def _marked_card(line: str) -> str:
    marked = split_cards(",".join(_MARKED.findall(line)))
    if len(marked) != 1:
        raise InputError(t("terminal.line.markOne", example=_MARKED_EXAMPLE))
    return marked[0]


async def _give(client: Client, view: State, line: str) -> None:
    # The whole line is read first, so that a slip in it gives nothing away.
    cards = DECKS[view.settings.deck].parse(line)
    if len(cards) > view.you.owes:
        raise InputError(t("terminal.line.tooMany", owes=view.you.owes, given=len(cards)))
    if again := [card for card in cards if card in view.you.gave]:
        raise InputError(t("refusal.card_taken", card=again[0]))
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
        raise InputError(t("terminal.line.oneCard", given=len(cards)))
    return cards[0]
