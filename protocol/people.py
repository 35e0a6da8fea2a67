"""The ways in which a message names someone."""

from msgspec import Struct


class _Named(Struct, frozen=True, kw_only=True, omit_defaults=True):
    namesake: int = 0
    """From 2 up, for a member who came when another already had their name."""


class _Partnered(_Named, frozen=True, kw_only=True):
    partner: bool = False


class Seat(_Partnered, frozen=True):
    """Someone whom every screen may name. A `partner` is a performer who has the host's word."""

    member: str
    name: str
    bot: bool
    online: bool


class Listing(Seat, frozen=True):
    """One line of the answer to `members`. `needed` says that the round would end without them."""

    role: str
    may_volunteer: bool = False
    needed: bool = False


class Seats(Struct, frozen=True):
    magician: Seat | None
    assistant: Seat | None
    volunteer: Seat | None


class Spectator(_Named, frozen=True):
    member: str
    name: str


class Giver(Spectator, frozen=True):
    """Someone who picks cards for the house, and how many they have yet to give."""

    owes: int


class Rank(Spectator, frozen=True):
    """A line of the leaderboard. Equal points share a rank."""

    points: int
    rank: int


class SeatClaim(Spectator, frozen=True):
    """An absent member, and the id of the member who has asked to be them."""

    asker: str


class Apprentice(Spectator, frozen=True):
    """The guest who is being taught, who has `read` so many of the briefing's `rows`."""

    online: bool
    read: int
    rows: int


class Partner(Spectator, frozen=True):
    bot: bool
