"""The house picks: several guests each give a card, and none sees another's."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from server.rules.member import BOTS, Member
from server.rules.round import moves
from server.rules.round.state import Dealer, Giver, Round
from trick.words import Text


def begin(round: Round, line: Sequence[Member], dealer: Dealer) -> Round:
    """Someone is left to guess, if there is anyone to leave."""
    size, people = round.method.hand_size, [member for member in line if not member.bot]
    asked = people[: min(size, max(1, len(people) - 1))]
    givers = (Giver(member, len(range(at, size, len(asked)))) for at, member in enumerate(asked))
    return _settle(round, givers, dealer)


def helpers(round: Round) -> list[str]:
    return [giver.member.id for giver in round.givers or () if giver.gave]


def give(round: Round, member: Member, command: c.Give, dealer: Dealer) -> Round:
    card, givers = round.method.deck.card(command.card), round.givers or ()
    if any(card in giver.gave for giver in givers):
        raise Refusal(ErrorCode.BAD_CARDS, Text("refusal.card_taken", card=card), card=card)
    paid = (replace(g, owes=g.owes - 1, gave=(*g.gave, card)) if g.member == member else g for g in givers)
    return _settle(round, paid, dealer)


def has_given(round: Round, member: Member, command: c.Give) -> bool:
    giver = round.giver(member)
    return bool(giver and giver.gave and round.method.deck.card(command.card) in giver.gave)


def excuse(round: Round, member: Member, dealer: Dealer) -> Round:
    """Let a giver go before the seal. What they owed is dealt with the last card."""
    givers = (replace(g, owes=0, gone=True) if g.member == member else g for g in round.givers or ())
    return _settle(round, givers, dealer)


def deal_rest(round: Round, dealer: Dealer) -> Round:
    return _settle(round, (replace(giver, owes=0) for giver in round.givers or ()), dealer)


def _settle(round: Round, owing: Iterable[Giver], dealer: Dealer) -> Round:
    """Note what is owed. When that is nothing, deal any cards that are lacking and seal the hand."""
    givers, method = tuple(owing), round.method
    round = replace(round, givers=givers)
    if any(giver.owes for giver in givers):
        return round
    cards = [card for giver in givers for card in giver.gave]
    rest = [card for card in method.deck.cards if card not in cards]
    cards += dealer.chance.sample(rest, method.hand_size - len(cards))
    first = next((giver.member for giver in givers if not giver.gone), BOTS["volunteer"])
    round = replace(round, volunteer=first, volunteer_name=first.label)
    return moves.seal(round, first, "give", method.hand(cards), None, dealer)
