"""The card that most guests name is the call. Without a guess, the call falls to the magician."""

from collections.abc import Collection

from protocol.codes import ErrorCode, Refusal
from server.rules.member import HOUSE
from server.rules.round import moves
from server.rules.round.calling import aloud, magician
from server.rules.round.state import Performers, Round, Turn
from trick.words import Text


def turn(round: Round, performers: Performers) -> Turn:
    if performers.is_bot("magician") or aloud.takes_guesses(round):
        return "house", None, "guess"
    return (aloud.turn if round.options.hands_off else magician.turn)(round, performers)


def takes_guesses(round: Round) -> bool:
    return True


def proceed(round: Round, performers: Performers, guesses: Collection[str], hand_over: bool) -> Round:
    if votes := moves.spread_of(guesses):
        card = max(round.method.deck.sort(votes), key=votes.__getitem__)
        return moves.name_card(round, HOUSE, card, "house", HOUSE.name, guesses)
    if performers.is_bot("magician"):
        return magician.proceed(round, performers, guesses, hand_over)
    if not hand_over:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.nobody_guessed"))
    return aloud.proceed(round, performers, guesses, hand_over)
