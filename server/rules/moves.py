"""The moves of a round, from the seal to the reveal. Each is called only once its rule has allowed it."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Phase, Refusal
from protocol.messages import Explanation, Ok
from protocol.receipt import RECEIPT_VERSION, Receipt, Tally, seal_of
from server.rules.model import BOTS, Facts, Member, Outcome, Room
from trick.method import Hand, Method
from trick.methods import parse_method
from trick.words import Text


def choose(room: Room, member: Member, command: c.Choose, facts: Facts) -> Outcome:
    return _seal(room, member, command, _method(room).hand(command.cards), facts)


def deal(room: Room, member: Member, command: c.Deal, facts: Facts) -> Outcome:
    method = _method(room)
    hand = method.hand(facts.chance.sample(method.deck.cards, method.hand_size))
    return _seal(room, member, command, hand, facts)


def show(room: Room, member: Member, command: c.Show, _: Facts) -> Outcome:
    method = _method(room)
    row = method.lay(room.play.hand, command.cards, command.down)
    if reason := method.why_wrong(row):
        raise Refusal(ErrorCode.WRONG_ROW, reason, row=row.faces, hidden=row.hidden)
    return Outcome(_advance(room, Phase.GUESSING, member, command, row=row))


def hint(room: Room, _: Member, command: c.Hint, __: Facts) -> Outcome:
    """Once there is a row the turn is the magician's, whose hint is worked from its faces alone."""
    method, play, noted = _method(room), room.play, None
    if play.row:
        working = method.magician_working(play.row.faces)
        if command.step > play.hints:
            noted = replace(room, play=replace(play, hints=command.step))
    else:
        working = method.assistant_working(method.encode(play.hand))
    return Outcome(noted, Ok(command.id, hint=Explanation.of(working, command.step)))


def guess(room: Room, member: Member, command: c.Guess, facts: Facts) -> Outcome:
    if card := facts.own_guess:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.already_guessed", card=card), guess=card)
    return Outcome(guess=(member.id, _method(room).deck.card(command.card)))


def call(room: Room, member: Member, command: c.Call, _: Facts) -> Outcome:
    card = _method(room).deck.card(command.card)
    seats = {room.magician: "magician", room.assistant: "assistant", room.volunteer: "volunteer"}
    called_by, name = seats.get(member, "host"), room.magician and room.magician.name
    return Outcome(
        _advance(room, Phase.CALLED, member, command, call=card, called_by=called_by, magician_name=name)
    )


def reveal(room: Room, member: Member, command: c.Reveal, facts: Facts) -> Outcome:
    play = room.play
    assert play.seal and play.row and play.call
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
        hidden=play.row.hidden,
        call=play.call,
        correct=play.call == play.row.hidden,
        called_by=play.called_by,
        volunteer=play.volunteer_name,
        hints=play.hints,
        bots=tuple(part for part, bot in BOTS.items() if bot.id in play.movers.values()),
        open_hand=room.open_hand,
        audience=Tally(len(facts.guesses), facts.guesses.count(play.row.hidden)),
        magician=play.magician_name,
    )
    counted = replace(room, receipts=room.receipts + 1)
    return Outcome(_advance(counted, Phase.REVEALED, member, command, receipt=receipt), receipt=receipt)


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
    return has_moved(room, member, command, facts) and _method(room).hand(command.cards) == room.play.hand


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


def _seal(room: Room, member: Member, command: c.Move, hand: Hand, facts: Facts) -> Outcome:
    nonce = facts.chance.randbytes(16).hex()
    seal = seal_of(room.code, room.round, hand, nonce)
    return Outcome(_advance(room, Phase.ARRANGING, member, command, hand=hand, nonce=nonce, seal=seal))


def _advance(room: Room, phase: Phase, member: Member, command: c.Move, **news: object) -> Room:
    movers = {**room.play.movers, command.type: member.id}
    return replace(room, phase=phase, play=replace(room.play, movers=movers, **news))
