"""What a show is made of: its acts, each act's scenes, and the programmes that have names."""

from typing import Literal, NamedTuple, get_args

ActName = Literal["opener", "house", "telephone", "choice", "four", "big", "crack", "secret", "finale"]
ACT_NAMES: tuple[ActName, ...] = get_args(ActName)
ProgrammeName = Literal["short", "party", "gala", "class"]
MOST_ACTS = 20


class Act(NamedTuple):
    """An act's settings hold for its rounds. Those that it does not name are the room's own."""

    minutes: float
    """A guess at how long it takes with a party, talk included."""
    scenes: tuple[str, ...] = ("title", "round")
    method: str | None = None
    """The method that the performers must know for it, in place of the room's."""
    hands_off: bool = False
    house_picks: bool = False
    house_calls: bool = False
    dealt: bool = False
    """Whether a bot deals the hand and nobody is shown it, so that everyone can guess."""
    tells: bool = False
    """Whether it gives the secret away, and so shows the evidence."""


_CRACK = ("title", "round", "scores", "clue", "round", "scores", "clue", "round", "scores")
_SECRET = ("title", *["secret"] * 7)
"""Three steps of the assistant's, three of the magician's, and why it always works."""

ACTS: dict[str, Act] = {
    "opener": Act(1.5),
    "house": Act(1.5, house_picks=True),
    "telephone": Act(2, hands_off=True),
    "choice": Act(2, method="choice"),
    "four": Act(2, method="four"),
    "big": Act(3, method="kleber"),
    "crack": Act(7, _CRACK, dealt=True, tells=True),
    "secret": Act(3, _SECRET, tells=True),
    "finale": Act(2.5, house_calls=True, dealt=True, tells=True),
}

PROGRAMMES: dict[str, tuple[ActName, ...]] = {
    "short": ("opener", "house", "telephone"),
    "party": ("opener", "house", "telephone", "crack", "secret", "finale"),
    "gala": ("opener", "house", "choice", "four", "telephone"),
    "class": ("opener", "opener", "crack", "secret", "finale", "finale"),
}
