"""The moves of a round, from the seal to the reveal. Each is called only once its rule has allowed it."""

import heapq
from collections import Counter

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Phase, Refusal
from protocol.messages import Explanation, Ok, Spectator
from protocol.receipt import RECEIPT_VERSION, Receipt, Tally, seal_of
from server.rules import scores
from server.rules.model import BOTS, EVIDENCE_ROWS, Facts, Member, Outcome, PlayedRow, Room
from server.rules.permissions import GUESSER, standing_of
from server.rules.programme import guests_of, moment_of, with_seen
from trick.errors import CardError
from trick.method import Hand, Method
from trick.methods import parse_method
from trick.words import Text


def choose(room: Room, member: Member, command: c.Choose, facts: Facts) -> Outcome:
    return seal(room, member, "choose", *_choice(_method(room), command), facts)


def deal(room: Room, member: Member, _: c.Deal, facts: Facts) -> Outcome:
    method = _method(room)
    cards = facts.chance.sample(method.deck.cards, method.hand_size)
    return seal(room, member, "deal", method.hand(cards), cards[0] if method.volunteer_hides else None, facts)


def seal(room: Room, member: Member, move: str, hand: Hand, hidden: str | None, facts: Facts) -> Outcome:
    nonce, guessers = facts.chance.randbytes(16).hex(), _guessers(room, facts)
    sealed = seal_of(room.code, room.round, hand, nonce)
    room = _advance(
        room,
        Phase.ARRANGING,
        member,
        move,
        hand=hand,
        hidden=hidden,
        nonce=nonce,
        seal=sealed,
        guessers=len(guessers),
    )
    return Outcome(room, guessers=guessers)


def show(room: Room, member: Member, command: c.Show, _: Facts) -> Outcome:
    method = _method(room)
    row = method.lay(room.play.hand, command.cards, command.down)
    if reason := method.why_wrong(row, hidden=room.play.hidden):
        raise Refusal(ErrorCode.WRONG_ROW, reason, row=row.faces, hidden=row.hidden)
    return Outcome(_advance(room, Phase.GUESSING, member, "show", row=row))


def hint(room: Room, _: Member, command: c.Hint, __: Facts) -> Outcome:
    """Once there is a row the turn is the magician's, whose hint is worked from its faces alone."""
    method, play, noted = _method(room), room.play, None
    if play.row:
        working = method.magician_working(play.row.faces)
        if command.step > play.hints:
            noted = replace(room, play=replace(play, hints=command.step))
    else:
        working = method.assistant_working(method.encode(play.hand, hidden=play.hidden))
    return Outcome(noted, Ok(command.id, hint=Explanation.of(working, command.step)))


def guess(room: Room, member: Member, command: c.Guess, facts: Facts) -> Outcome:
    if card := facts.own_guess:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.already_guessed", card=card), guess=card)
    return Outcome(guess=(member, _method(room).deck.card(command.card)), late=room.is_late(member))


def call(room: Room, member: Member, command: c.Call, facts: Facts) -> Outcome:
    seats = ((room.volunteer, "volunteer"), (room.assistant, "assistant"), (room.magician, "magician"))
    called_by = next((seat for holder, seat in seats if holder == member), "host")
    card, moment = _method(room).deck.card(command.card), moment_of(room)
    if moment.aloud and moment.awaits_guesses and called_by != "magician":
        room = replace(room, play=replace(room.play, overheard=True))
    return name_card(room, member, card, called_by, room.magician.label if room.magician else None, facts)


def name_card(room: Room, member: Member, card: str, by: str, magician: str | None, facts: Facts) -> Outcome:
    news = {"call": card, "called_by": by, "magician_name": magician, "spread": spread_of(facts)}
    return Outcome(_advance(room, Phase.CALLED, member, "call", **news))


def reveal(room: Room, member: Member, command: c.Reveal, facts: Facts) -> Outcome:
    play = room.play
    assert play.seal and play.row and play.call
    hidden, givers, spread = play.row.hidden, play.givers or (), spread_of(facts)
    receipt = Receipt(
        version=RECEIPT_VERSION,
        room=room.code,
        round=room.round,
        deck=_method(room).deck.name,
        seal=play.seal,
        nonce=play.nonce,
        hand=play.hand,
        row=play.row.cards,
        down=play.row.down,
        hidden=hidden,
        call=play.call,
        correct=play.call == hidden,
        called_by=play.called_by,
        volunteer=play.volunteer_name,
        hints=play.hints,
        bots=tuple(part for part, bot in BOTS.items() if bot.id in play.movers.values()),
        open_hand=moment_of(room).open_hand,
        audience=Tally(len(facts.guesses), spread.get(hidden, 0)),
        magician=play.magician_name,
        giver=next((giver.member.label for giver in givers if hidden in giver.gave), None),
    )
    helpers = [giver.member.id for giver in givers if giver.gave]
    if play.givers is None:
        helpers = [
            id for move, id in play.movers.items() if move in ("choose", "deal") and id in facts.roster
        ]
    room, scoreboard, answers = scores.after_round(_noted(room), hidden, helpers, facts)
    # A guess that was saved together with the call is not in the call's spread. It came too late to be a vote.
    spread = play.spread if play.spread and play.called_by == "house" else spread
    room = _advance(
        room,
        Phase.REVEALED,
        member,
        "reveal",
        receipt=receipt,
        spread=spread,
        winners=() if play.overheard else _winners(hidden, facts),
    )
    return Outcome(room, receipt=receipt, scoreboard=scoreboard, answers=answers)


def explain(room: Room, _: Member, command: c.Explain, __: Facts) -> Outcome:
    return Outcome(replace(room, play=replace(room.play, explain_step=command.step)))


def cancel(room: Room, *_: object) -> Outcome:
    return Outcome(cancelled(room))


def cancelled(room: Room) -> Room:
    return replace(room, phase=Phase.LOBBY, volunteer=None)


def react(room: Room, _: Member, command: c.React, __: Facts) -> Outcome:
    return Outcome(reaction=command.emoji)


def has_moved(room: Room, member: Member, command: c.Move, _: Facts) -> bool:
    """The checks below ask this first, so they compare only cards that this member sent."""
    return room.play.movers.get(command.type) == member.id


def has_chosen(room: Room, member: Member, command: c.Choose, facts: Facts) -> bool:
    return has_moved(room, member, command, facts) and _choice(_method(room), command) == (
        room.play.hand,
        room.play.hidden,
    )


def has_shown(room: Room, member: Member, command: c.Show, facts: Facts) -> bool:
    play = room.play
    return has_moved(room, member, command, facts) and (
        _method(room).lay(play.hand, command.cards, command.down) == play.row
    )


def has_called(room: Room, member: Member, command: c.Call, facts: Facts) -> bool:
    return has_moved(room, member, command, facts) and _method(room).deck.card(command.card) == room.play.call


def has_guessed(room: Room, _: Member, command: c.Guess, facts: Facts) -> bool:
    return bool(facts.own_guess) and _method(room).deck.card(command.card) == facts.own_guess


def _method(room: Room) -> Method:
    return parse_method(room.play.method)


def _choice(method: Method, command: c.Choose) -> tuple[Hand, str | None]:
    hand = method.hand(command.cards)
    if method.volunteer_hides != (command.hidden is not None):
        raise CardError(Text("refusal.say_hidden" if method.volunteer_hides else "refusal.assistant_hides"))
    hidden = None if command.hidden is None else method.deck.card(command.hidden)
    if hidden and hidden not in hand:
        raise CardError(Text("refusal.hidden_not_in_hand", card=hidden), hidden)
    return hand, hidden


def _guessers(room: Room, facts: Facts) -> list[str]:
    guests = [guest for guest in guests_of(room, facts.online) if guest != room.volunteer]
    if not guests:
        return []
    moment = moment_of(room)
    return [guest.id for guest in guests if GUESSER.includes(standing_of(room, guest, moment), moment)]


def spread_of(facts: Facts) -> dict[str, int]:
    return dict(Counter(facts.guesses.values())) if facts.guesses else {}


def _winners(hidden: str, facts: Facts) -> tuple[Spectator, ...]:
    """The first to arrive of those who guessed the card. Who guessed first is not kept."""
    if not facts.guesses:
        return ()
    right = (facts.roster[id] for id, card in facts.guesses.items() if card == hidden and id in facts.roster)
    first = heapq.nsmallest(scores.ON_THE_BOARD, right, key=lambda member: member.place)
    return tuple(Spectator(member.id, member.name, namesake=member.namesake) for member in first)


def _noted(room: Room) -> Room:
    """The room with this round counted, and noted in its programme."""
    programme, play = room.programme, room.play
    if programme and play.row:
        own = (PlayedRow(play.method, play.row, room.round),) if play.method == room.method else ()
        programme = replace(
            with_seen(programme), played=programme.at, rows=(*programme.rows, *own)[-EVIDENCE_ROWS:]
        )
    return replace(room, receipts=room.receipts + 1, programme=programme)


def _advance(room: Room, phase: Phase, member: Member, move: str, **news: object) -> Room:
    movers = {**room.play.movers, move: member.id}
    return replace(room, phase=phase, play=replace(room.play, movers=movers, **news))
