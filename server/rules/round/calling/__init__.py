"""The ways to call the card, a file each."""

from collections.abc import Collection
from typing import Protocol

from server.rules.round.calling import aloud, house, magician
from server.rules.round.state import Options, Performers, Round, Turn


class Calling(Protocol):
    def turn(self, round: Round, performers: Performers) -> Turn:
        """Who is awaited once there is a row."""

    def takes_guesses(self, round: Round) -> bool: ...

    def proceed(
        self, round: Round, performers: Performers, guesses: Collection[str], hand_over: bool
    ) -> Round:
        """Stop waiting for guesses."""


def is_aloud(options: Options, performers: Performers) -> bool:
    """Whether the magician says the card, for all to hear, before anyone enters it. A bot cannot."""
    return options.hands_off and not (options.house_calls or performers.is_bot("magician"))


def calling(options: Options, performers: Performers) -> Calling:
    if options.house_calls:
        return house
    return aloud if is_aloud(options, performers) else magician
