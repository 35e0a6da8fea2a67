"""What an act is made of. Its sentences are in the catalogue, under its name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from protocol.parts import Emblem
from server.rules.round.state import Dealer, Round
from trick.words import Text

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
    """The act to play instead when the magician needs a screen: a bot, or someone who is guided."""
    cast: Literal["apprentice", "house"] | None = None
    """Who performs its rounds, if not those in the seats."""
    fair: bool = False
    """Whether the crew know no more than the guests. In a programme of such acts, the host is ranked too."""
    prepare: Callable[[Round, str | None, Dealer], Round] | None = None
    """Sets each round up. It is given the method of the act's round before, if there was one."""
    recap: Callable[[str, str | None], Sequence[Text]] | None = None
    """What a `scores` scene says of its round's method, given the one before."""

    @property
    def method_to_know(self) -> str | None:
        """Its own method, if it is the performers who play it."""
        return None if self.fair else self.options.get("method")

    @property
    def needs_code(self) -> bool:
        """Whether it teaches or guides the room's method."""
        return "method" not in self.options and (self.tells or self.cast == "apprentice")
