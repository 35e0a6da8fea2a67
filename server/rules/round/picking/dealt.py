"""A bot deals the hand and nobody is shown it, so that everyone can guess."""

from collections.abc import Sequence

from server.rules.member import BOTS, Member
from server.rules.round.picking import volunteer
from server.rules.round.state import Dealer, Round


def begin(round: Round, line: Sequence[Member], dealer: Dealer) -> Round:
    return volunteer.begin(round, [BOTS["volunteer"]], dealer)


def helpers(round: Round) -> list[str]:
    return []
