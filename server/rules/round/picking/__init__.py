"""The ways to get the hand, a file each."""

from collections.abc import Sequence
from typing import Protocol

from server.rules.member import Member
from server.rules.round.picking import dealt, house, volunteer
from server.rules.round.state import Dealer, Round


class Picking(Protocol):
    def begin(self, round: Round, line: Sequence[Member], dealer: Dealer) -> Round:
        """Ask for the hand. `line` is those who may pick, in turn."""

    def helpers(self, round: Round) -> list[str]:
        """The members who picked."""


PICKING: dict[str, Picking] = {"volunteer": volunteer, "house": house, "dealt": dealt}
