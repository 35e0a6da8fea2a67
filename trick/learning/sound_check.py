"""The sound check: a person names the card for a few rows, and learns which convention they really use.

Each row is chosen from the calls so far, so the calls alone are the whole state. A convention is named only
when it is the last of all 691,200 to fit and has then foretold two more calls. One slip never makes
someone who uses the agreed convention hear that they use another.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from trick.card import CARDS, SUIT_CODES, SUITS
from trick.errors import CardError, MethodError
from trick.learning.convention_search import Call, Fit, Three, fits, parting_three, telling_three
from trick.method import Method, Option
from trick.methods import METHODS
from trick.methods.classic import Classic
from trick.methods.classic.convention import Convention

MOST_ROWS = 16
_FORETOLD = 2

# Four suits in each row show which card was the key card. Their sums differ, which shows if its place moves.
_OPENING = (("6D", "JC", "6H", "AS"), ("JH", "AD", "JS", "7C"))


@dataclass(frozen=True, slots=True)
class Finding:
    """The outcome. `method` names the convention when one was found, and `notes` say what differs."""

    verdict: Literal["same", "different", "none", "unsure"]
    text: str
    method: str | None = None
    notes: tuple[str, ...] = ()


def has_sound_check(method: Method) -> bool:
    return isinstance(method, Classic)


def sound_check(method: Method, calls: Sequence[Call]) -> tuple[str, ...] | Finding:
    """The next row to ask of someone who means to use `method`, or the finding when no more are needed.

    Raises `MethodError` for a method without conventions, and `CardError` for rows that it did not ask.
    """
    if not isinstance(method, Classic):
        raise MethodError(f"{method.name} has no conventions to differ on, so it needs no sound check.")
    if len(calls) > MOST_ROWS or any(call.row != row for call, row in zip(calls, _OPENING, strict=False)):
        raise CardError("These are not the rows of a sound check. Start it again.")
    misses = [call for call in calls if method.decode(call.row) != call.card]
    live = fits(calls)
    if not live:
        return _none(method, calls, misses)
    if len(calls) < len(_OPENING):
        return _OPENING[len(calls)]
    if _settled(live) and len(misses) != 1 and _settled(fits(calls[:-_FORETOLD])):
        return _found(method, live[0].convention())
    if len(calls) == MOST_ROWS:
        return Finding("unsure", f"{MOST_ROWS} rows did not settle which convention you use. Try again.")
    rng = Random(len(calls))
    if _settled(live):
        return _row(live[0], parting_three(method, Classic("", "", live[0].convention()), rng), rng)
    return _row(live[0], telling_three(live, None if misses else method, rng), rng)


def _settled(live: Sequence[Fit]) -> bool:
    return len(live) == 1 and live[0].size == 1


def _row(fit: Fit, three: Three, rng: Random) -> tuple[str, ...]:
    """The three with a key card of another suit, so that the hidden card is never one of the row's."""
    suits = {CARDS[card].suit for card in three}
    key = rng.choice([code for code, card in CARDS.items() if card.suit not in suits])
    place = fit.reading.key_place((key, *three))
    return (*three[:place], key, *three[place:])


def _found(method: Classic, convention: Convention) -> Finding:
    if convention == method.convention:
        return Finding("same", f"You use {method.name}. No other convention fits your calls.", method.name)
    name = _name(convention)
    notes = tuple(
        f"{theirs.meaning}: you use {_spoken(theirs)}, not {_spoken(ours)}."
        for theirs, ours in zip(convention.options(), method.options(), strict=True)
        if theirs != ours
    )
    text = (
        f"Your calls do not fit {method.name}. Unless you slipped, you use {name}, the only convention that "
        "fits them all. Agree on one of the two with your partner."
    )
    return Finding("different", text, name, notes)


def _spoken(option: Option) -> str:
    if option.key == "suits":
        return " < ".join(SUITS[SUIT_CODES.index(suit)] for suit in option.value)
    return option.value


def _none(method: Classic, calls: Sequence[Call], misses: Sequence[Call]) -> Finding:
    notes = tuple(
        f"For {' '.join(call.row)} you named {call.card}. In {method.name} it is {method.decode(call.row)}."
        for call in misses
    )
    slip = len(misses) == 1 and len(calls) > len(_OPENING)
    advice = (
        f"All but one fit {method.name}, so that may be a slip." if slip else "One slip is enough for that."
    )
    return Finding("none", f"No convention fits your calls. {advice} Take the check again.", notes=notes)


def _name(convention: Convention) -> str:
    """The string for a convention, from the named method that needs the fewest overrides."""
    named = (method for method in METHODS if isinstance(method, Classic))
    spellings = [[method.name, *convention.overrides(method.convention)] for method in named]
    shortest = min(spellings, key=len)
    return ",".join(shortest)
