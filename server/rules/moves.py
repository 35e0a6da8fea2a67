"""The moves of a round, from the seal to the reveal. Each is called only once `permit` has passed it."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Phase, Refusal
from protocol.messages import Ok
from protocol.receipt import RECEIPT_VERSION, Receipt, Tally, seal_of
from server.rules.model import BOTS, Facts, Member, Outcome, Room
from server.rules.views import explanation, view
from trick.errors import CardError
from trick.method import Method
from trick.methods import parse_method


def choose(room: Room, member: Member, command: c.Choose | c.Deal, facts: Facts) -> Outcome:
    method = _method(room)
    if isinstance(command, c.Choose):
        hand = method.hand(command.cards)
    else:
        hand = method.hand(facts.chance.sample(method.deck.cards, method.hand_size))
    nonce = facts.chance.randbytes(16).hex()
    seal = seal_of(room.code, room.round, hand, nonce)
    return _advance(room, Phase.ARRANGING, member, command, hand=hand, nonce=nonce, seal=seal)


def show(room: Room, member: Member, command: c.Show, _: Facts) -> Outcome:
    method = _method(room)
    row = method.lay(room.play.hand, command.cards, command.down)
    if reason := method.why_wrong(row):
        raise Refusal(ErrorCode.WRONG_ROW, reason, row=row.faces, hidden=row.hidden)
    return _advance(room, Phase.GUESSING, member, command, row=row)


def hint(room: Room, member: Member, command: c.Hint, facts: Facts) -> Outcome:
    method, seen = _method(room), view(room, member, facts.online)
    if seen.row:
        working = method.magician_working(seen.row)
        if command.step > room.play.hints:
            room = replace(room, play=replace(room.play, hints=command.step))
    else:
        working = method.assistant_working(method.encode(seen.hand or ()))
    return Outcome(room, Ok(command.id, hint=explanation(working, command.step)))


def guess(room: Room, member: Member, command: c.Guess, facts: Facts) -> Outcome:
    if facts.own_guess:
        message = f"You have already guessed {facts.own_guess}. Wait for the reveal."
        raise Refusal(ErrorCode.NOT_ALLOWED, message, guess=facts.own_guess)
    return Outcome(room, guess=(member.id, _method(room).deck.card(command.card)))


def call(room: Room, member: Member, command: c.Call, _: Facts) -> Outcome:
    card = _method(room).deck.card(command.card)
    seats = {room.magician: "magician", room.assistant: "assistant", room.volunteer: "volunteer"}
    called_by, name = seats.get(member, "host"), room.magician and room.magician.name
    return _advance(room, Phase.CALLED, member, command, call=card, called_by=called_by, magician_name=name)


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
    return _advance(
        replace(room, receipts=room.receipts + 1), Phase.REVEALED, member, command, receipt=receipt
    )


def explain(room: Room, _: Member, command: c.Explain, __: Facts) -> Outcome:
    return Outcome(replace(room, play=replace(room.play, explain_step=command.step)))


def cancel(room: Room, *_: object) -> Outcome:
    return Outcome(replace(room, phase=Phase.LOBBY, volunteer=None))


def is_repeat(room: Room, member: Member, command: c.Move, facts: Facts) -> bool:
    """Whether this member has already made this very move. It compares only cards that they sent."""
    play = room.play
    made = facts.own_guess if isinstance(command, c.Guess) else play.movers.get(command.type) == member.id
    if not made:
        return False
    method = _method(room)
    try:
        match command:
            case c.Choose():
                return method.hand(command.cards) == play.hand
            case c.Show():
                return method.lay(play.hand, command.cards, command.down) == play.row
            case c.Guess():
                return method.deck.card(command.card) == facts.own_guess
            case c.Call():
                return method.deck.card(command.card) == play.call
    except CardError:
        return False
    return True


def _method(room: Room) -> Method:
    return parse_method(room.play.method)


def _advance(room: Room, phase: Phase, member: Member, command: c.Move, **news: object) -> Outcome:
    movers = {**room.play.movers, command.type: member.id}
    return Outcome(replace(room, phase=phase, play=replace(room.play, movers=movers, **news)))
