"""The sound check: a person names the card for a few rows, and learns which convention they really use.

Each row is chosen from the calls so far, so the calls alone are the whole state. A convention is named only
when it is the last of all 691,200 to fit and has then foretold two more calls. One that is not the agreed one
must also be the last with any one call left out, so that no single slip can get it named.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from trick.card import CARDS
from trick.errors import CardError, MethodError
from trick.learning.convention_search import Call, Fit, Three, fits, telling_three
from trick.method import Method
from trick.methods import METHODS
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.methods.classic.convention import Convention, suit_values
from trick.methods.classic.scheme import Scheme
from trick.methods.own import OWN
from trick.words import Text, paragraph

MOST_ROWS = 16
_FORETOLD = 2

# Four suits in each row show which card was the key card. Their sums differ, which shows if its place moves.
_OPENING = (("6D", "JC", "6H", "AS"), ("JH", "AD", "JS", "7C"))


@dataclass(frozen=True, slots=True)
class Finding:
    """The outcome. `method` names the convention when one was found, and `notes` say what differs.

    When none fits, `offer` names the method in which the pair can perform all the same.
    """

    verdict: Literal["same", "different", "none", "unsure"]
    text: Text
    method: str | None = None
    notes: tuple[Text, ...] = ()
    offer: str | None = None


def why_no_sound_check(method: Method) -> Text | None:
    """`None` if the method has one."""
    if not method.has_code:
        return Text("trick.methodError.noCode", method=method.name)
    if isinstance(method, Classic):
        return None
    if isinstance(method, Choice):
        return Text("teaching.soundCheck.elsewhere", method=method.name, found=_name(method.convention))
    return Text("teaching.soundCheck.needless", method=method.name)


def sound_check(method: Method, calls: Sequence[Call]) -> tuple[str, ...] | Finding:
    """The next row to ask of someone who means to use `method`, or the finding when no more are needed.

    Raises `MethodError` for a method that has none, and `CardError` for rows that it did not ask.
    """
    if not isinstance(method, Classic):
        raise MethodError(why_no_sound_check(method))
    if len(calls) > MOST_ROWS or any(call.row != row for call, row in zip(calls, _OPENING, strict=False)):
        raise CardError(Text("teaching.soundCheck.otherRows"))
    misses = [call for call in calls if method.decode(call.row) != call.card]
    live = fits(calls)
    if not live:
        return _none(method, calls, misses)
    if len(calls) < len(_OPENING):
        return _OPENING[len(calls)]
    rivals = _rivals(calls) if misses and _settled(live) else []
    if _settled(live) and not rivals and _settled(fits(calls[:-_FORETOLD])):
        return _found(method, live[0].convention())
    if len(calls) == MOST_ROWS:
        return Finding("unsure", Text("teaching.soundCheck.unsure", rows=MOST_ROWS))
    rng = Random(len(calls))
    if rivals:
        return _row(live[0], telling_three(rivals, Scheme(live[0].convention()), rng), rng)
    return _row(live[0], telling_three(live, None if misses else method, rng), rng)


def _settled(live: Sequence[Fit]) -> bool:
    return len(live) == 1 and live[0].size == 1


def _rivals(calls: Sequence[Call]) -> list[Fit]:
    """What fits if one of the calls was a slip, for each call without which more than one convention fits."""
    without_one = (fits([*calls[:at], *calls[at + 1 :]]) for at in range(len(calls)))
    return [fit for live in without_one if not _settled(live) for fit in live]


def _row(fit: Fit, three: Three, rng: Random) -> tuple[str, ...]:
    """The three with a key card of another suit, so that the hidden card is never one of the row's."""
    suits = {CARDS[card].suit for card in three}
    key = rng.choice([code for code, card in CARDS.items() if card.suit not in suits])
    place = fit.reading.key_place((key, *three))
    return (*three[:place], key, *three[place:])


def _found(method: Classic, convention: Convention) -> Finding:
    if convention == method.convention:
        return Finding("same", Text("teaching.soundCheck.same"), method.name)
    name = _name(convention)
    options = zip(convention.options(), method.options(), strict=True)
    notes = tuple(
        note
        for used, agreed in options
        if used != agreed
        for note in _differences(used.key, used.value, agreed.value)
    )
    other = Text("teaching.soundCheck.different")
    known = [Text("teaching.soundCheck.known", found=name)] * ("," not in name)
    return Finding("different", paragraph(other, *known), name, notes)


def _differences(key: str, used: str, agreed: str) -> list[Text]:
    """Notes on one key of the convention."""
    note = f"teaching.soundCheck.youUse.{key}"
    match key, used, agreed:
        case "suits", _, _:
            return [Text(note, **suit_values(used, "used"), **suit_values(agreed, "agreed"))]
        case "table", _, _:
            meant = {order: number for number, order in enumerate(agreed.split("-"), 1)}
            return [
                Text(note, order=order, used=number, agreed=meant[order])
                for number, order in enumerate(used.split("-"), 1)
                if number != meant[order]
            ]
        case "key", "sum", _:
            return [Text(f"{note}.sum", agreed=int(agreed))]
        case "key", _, "sum":
            return [Text(f"{note}.notSum", used=int(used))]
        case "key", _, _:
            return [Text(f"{note}.place", used=int(used), agreed=int(agreed))]
        case _:
            return [Text(f"{note}.{used}")]


def _none(method: Classic, calls: Sequence[Call], misses: Sequence[Call]) -> Finding:
    notes = tuple(
        Text("teaching.soundCheck.miss", row=row, card=card, hidden=method.decode(row))
        for row, card in misses
    )
    cause = "slip" if len(misses) == 1 and len(calls) > len(_OPENING) else "none"
    text = paragraph(Text(f"teaching.soundCheck.{cause}"), Text("teaching.soundCheck.own", method=OWN.name))
    return Finding("none", text, notes=notes, offer=OWN.name)


def _name(convention: Convention) -> str:
    """The string for a convention, from the named method that needs the fewest overrides."""
    named = (method for method in METHODS if isinstance(method, Classic))
    spellings = [[method.name, *convention.overrides(method.convention)] for method in named]
    shortest = min(spellings, key=len)
    return ",".join(shortest)
