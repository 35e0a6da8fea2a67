"""The moves that every kind of round has, from the seal to the reveal. Each is made only once it is allowed."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import PERFORMERS, ErrorCode, Phase, Refusal
from protocol.parts import Explanation
from protocol.receipt import RECEIPT_VERSION, Receipt, Tally, seal_of
from server.rules.member import BOTS, Member
from server.rules.round.state import Dealer, Performers, Round
from trick.method import Hand


def seal(round: Round, member: Member, move: str, hand: Hand, hidden: str | None, dealer: Dealer) -> Round:
    nonce = dealer.chance.randbytes(16).hex()
    sealed = seal_of(dealer.label, round.number, hand, nonce)
    return round.moved(Phase.ARRANGING, member, move, hand=hand, hidden=hidden, nonce=nonce, seal=sealed)


def show(round: Round, member: Member, command: c.Show) -> Round:
    row = round.method.lay(round.hand, command.cards, command.down)
    if reason := round.method.why_wrong(row, hidden=round.hidden):
        raise Refusal(ErrorCode.WRONG_ROW, reason, row=row.faces, hidden=row.hidden)
    return round.moved(Phase.GUESSING, member, "show", row=row)


def hint(round: Round, step: int) -> tuple[Round, Explanation]:
    """Once there is a row the turn is the magician's, whose hint is worked from its faces alone."""
    method = round.method
    if round.row:
        working = method.magician_working(round.row.faces)
        round = replace(round, hints=max(step, round.hints))
    else:
        working = method.assistant_working(method.encode(round.hand, hidden=round.hidden))
    return round, Explanation.of(working, step)


def name_card(round: Round, member: Member, card: str, by: str, name: str, guesses: Collection[str]) -> Round:
    news = {"call": card, "called_by": by, "magician_name": name, "spread": spread_of(guesses)}
    return round.moved(Phase.CALLED, member, "call", **news)


def reveal(round: Round, member: Member, label: str, guesses: Collection[str]) -> Round:
    assert round.seal and round.row and round.call
    hidden, spread = round.row.hidden, spread_of(guesses)
    receipt = Receipt(
        version=RECEIPT_VERSION,
        room=label,
        round=round.number,
        deck=round.method.deck.name,
        seal=round.seal,
        nonce=round.nonce,
        hand=round.hand,
        row=round.row.cards,
        down=round.row.down,
        hidden=hidden,
        call=round.call,
        correct=round.call == hidden,
        called_by=round.called_by,
        volunteer=round.volunteer_name,
        hints=round.hints,
        bots=tuple(part for part, bot in BOTS.items() if bot.id in round.movers.values()),
        open_hand=round.options.open_hand,
        audience=Tally(len(guesses), spread.get(hidden, 0)),
        magician=round.magician_name,
        giver=next((giver.member.label for giver in round.givers or () if hidden in giver.gave), None),
        guided=tuple(part for part in PERFORMERS if part in round.guides),
    )
    # A guess that was saved together with the call is not in the call's spread. It came too late to be a vote.
    spread = round.spread if round.spread and round.called_by == "house" else spread
    return round.moved(Phase.REVEALED, member, "reveal", receipt=receipt, spread=spread)


def cancel(round: Round) -> Round:
    return replace(round, phase=Phase.LOBBY, volunteer=None, cast=None)


def stand_in(round: Round, performers: Performers, person: Member) -> Round:
    """The round once a bot has taken this performer's part."""
    if person == performers.magician:
        return replace(round, former_magicians=(*round.former_magicians, person.id))
    if round.phase is Phase.CHOOSING:
        return round
    return replace(round, former_assistants=(*round.former_assistants, person.id))


def unnamed(round: Round, member: Member) -> Round:
    """The round with someone's name taken out. No seal covers one."""
    givers = round.givers and tuple(
        replace(giver, member=Member(member.id, ""), gone=True) if giver.member.id == member.id else giver
        for giver in round.givers
    )
    return replace(
        round,
        givers=givers,
        winners=tuple(winner for winner in round.winners if winner.member != member.id),
        receipt=round.receipt and unnamed_receipt(round.receipt, member),
        **_blanks(round, member, "volunteer_name", "magician_name"),
    )


def unnamed_receipt(receipt: Receipt, member: Member) -> Receipt:
    return replace(receipt, **_blanks(receipt, member, "volunteer", "magician", "giver"))


def spread_of(guesses: Collection[str]) -> dict[str, int]:
    return dict(Counter(guesses)) if guesses else {}


def is_repeat(round: Round, member: Member, command: c.Command) -> bool:
    """Whether this very move has been made. Only cards that this member sent are compared."""
    if round.movers.get(command.type) != member.id:
        return False
    if isinstance(command, c.Show):
        return round.method.lay(round.hand, command.cards, command.down) == round.row
    return not isinstance(command, c.Call) or round.method.deck.card(command.card) == round.call


def _blanks(holder: object, member: Member, *fields: str) -> dict[str, str]:
    return {field: "" for field in fields if getattr(holder, field) == member.label}
