"""One volunteer picks the hand, or has it dealt."""

from collections.abc import Sequence

from msgspec.structs import replace

from protocol import commands as c
from server.rules.member import Member
from server.rules.round import moves
from server.rules.round.state import Dealer, Round
from trick.errors import CardError
from trick.method import Hand, Method
from trick.words import Text


def begin(round: Round, line: Sequence[Member], dealer: Dealer) -> Round:
    return replace(round, volunteer=line[0], volunteer_name=line[0].label)


def helpers(round: Round) -> list[str]:
    return [id for move, id in round.movers.items() if move in ("choose", "deal")]


def choose(round: Round, member: Member, command: c.Choose, dealer: Dealer) -> Round:
    return moves.seal(round, member, "choose", *_choice(round.method, command), dealer)


def deal(round: Round, member: Member, _: c.Deal | None, dealer: Dealer) -> Round:
    method = round.method
    cards = dealer.chance.sample(method.deck.cards, method.hand_size)
    hidden = cards[0] if method.volunteer_hides else None
    return moves.seal(round, member, "deal", method.hand(cards), hidden, dealer)


def has_chosen(round: Round, member: Member, command: c.Choose) -> bool:
    chose = moves.is_repeat(round, member, command)
    return chose and _choice(round.method, command) == (round.hand, round.hidden)


def _choice(method: Method, command: c.Choose) -> tuple[Hand, str | None]:
    hand = method.hand(command.cards)
    if method.volunteer_hides != (command.hidden is not None):
        raise CardError(Text("refusal.say_hidden" if method.volunteer_hides else "refusal.assistant_hides"))
    hidden = None if command.hidden is None else method.deck.card(command.hidden)
    if hidden and hidden not in hand:
        raise CardError(Text("refusal.hidden_not_in_hand", card=hidden), hidden)
    return hand, hidden
