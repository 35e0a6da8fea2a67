"""What an act is made of. Its sentences are in the catalogue, under its name."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from protocol.messages import Emblem

__all__ = ["Act", "Emblem"]


class Act(NamedTuple):
    minutes: float
    """A guess at how long it takes with a party, talk included."""
    emblem: Emblem
    scenes: tuple[str, ...] = ("title", "round")
    options: Mapping[str, Any] = {}
    """Fields of its rounds' `Options`. The method, `hands_off` and `open_hand` are otherwise the room's."""
    tells: bool = False
    """Whether it gives the secret away, and so shows the evidence."""
    study: Literal["evidence", "crib"] | None = None
    """What the guests work from in its rounds."""
    understudy: str | None = None
    """The act to play instead when the magician is a bot."""
