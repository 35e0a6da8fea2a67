"""What is stored beside a room's document. Their fields and defaults are part of the store's format."""

from collections.abc import Mapping

from msgspec import Struct

from protocol.parts import Best


class Access(Struct, frozen=True, omit_defaults=True):
    """How a seat can be reached, beyond its first token. Tokens and the ticket are fingerprints."""

    holder: str | None = None
    """The device that it was last moved to, by its key or its token."""
    moves: int = 0
    tokens: tuple[str, ...] = ()
    ticket: str = ""
    expires: float = 0


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One person's score. `gained` is from the latest round, and `played` is having guessed or helped."""

    name: str
    points: int
    gained: int
    best: Best | None
    namesake: int = 0
    played: bool = True
    right_calls: int | None = None
    """In duets, if they have played any."""


class Scoreboard(Struct, frozen=True, omit_defaults=True):
    """A show's results, in order of arrival. Its rounds are those after `after_round`, up to `round`."""

    serial: int = 0
    round: int = 0
    entries: dict[str, Entry] = {}
    former: dict[str, Entry] = {}
    """Only in what 1.1.0 stored."""
    unranked: str | None = None
    after_round: int = 0
    rounds: int = 0
    began: float = 0
    aliases: dict[str, str] = {}
    """For each seat whose claim was granted, whose it became."""


class Answers(Struct, frozen=True):
    """One round's guesses and points, by member. Points with no guess are for helping."""

    round: int
    hidden: str
    guesses: Mapping[str, str]
    points: Mapping[str, int] | None = None
    """1.1.0 did not keep them."""
