"""The magician names the card on their own device."""

from collections.abc import Collection

from server.rules.member import Member
from server.rules.round import moves
from server.rules.round.state import Performers, Round, Turn


def turn(round: Round, performers: Performers) -> Turn:
    return "magician", performers.magician, "call"


def takes_guesses(round: Round) -> bool:
    return not round.handed_over


def proceed(round: Round, performers: Performers, guesses: Collection[str], hand_over: bool) -> Round:
    """Have a bot call now."""
    assert performers.magician and round.row
    return call(round, performers, performers.magician, round.method.decode(round.row.faces), guesses)


def call(round: Round, performers: Performers, member: Member, card: str, guesses: Collection[str]) -> Round:
    """`member` is whoever enters the card."""
    assert performers.magician
    by = "volunteer" if member == round.volunteer else performers.part(member) or "host"
    return moves.name_card(
        round, member, round.method.deck.card(card), by, performers.magician.label, guesses
    )
