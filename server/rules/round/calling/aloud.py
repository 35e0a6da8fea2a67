"""The row is read to the magician, who answers aloud. Guests would hear the answer, so they guess first."""

from collections.abc import Collection

from msgspec.structs import replace

from server.rules.round.state import Performers, Round, Turn


def turn(round: Round, performers: Performers) -> Turn:
    if takes_guesses(round):
        return "house", None, "guess"
    if round.volunteer and not round.volunteer.bot:
        return "volunteer", round.volunteer, "call"
    return "magician", performers.magician, "call"


def takes_guesses(round: Round) -> bool:
    return round.guessers > 0 and not round.handed_over


def proceed(round: Round, performers: Performers, guesses: Collection[str], hand_over: bool) -> Round:
    return replace(round, handed_over=True)
