"""What the server sends. Phases, roles and codes are plain strings, so that a newer server can add some."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from protocol.parts import (
    Best,
    Cue,
    DuetHand,
    Explanation,
    Guide,
    Notice,
    Pair,
    Repertoire,
    Settings,
    Show,
    Turn,
    You,
)
from protocol.people import Apprentice, Giver, Listing, Partner, Rank, Seat, SeatClaim, Seats, Spectator
from protocol.receipt import Receipt


class Message(Struct, tag_field="type", tag=str.lower, frozen=True):
    pass


def _without(message: Message, secret: str) -> str:
    """A repr that is safe to log."""
    fields = (f"{name}={getattr(message, name)!r}" for name in message.__struct_fields__ if name != secret)
    return f"{type(message).__name__}({', '.join(fields)})"


class State(Message, frozen=True):
    """The viewer's whole view. `null` means "not yet" or "not for you".

    `can` lists the commands that are this viewer's to send now, and `offers` the forms of them that would be
    accepted. `missing` is the parts that `start` waits for, `leaving` what the viewer's `leave` would cause, and
    `takeover_in` the minutes until they may replace a host who is away. `values` fills the blanks of `cue`.
    """

    room: str
    phase: str
    round: int
    you: You
    host: Seat | None
    seats: Seats
    settings: Settings
    method: str | None
    seal: str | None
    hand: tuple[str, ...] | None
    row: tuple[str | None, ...] | None
    call: str | None
    receipt: Receipt | None
    explanation: Explanation | None
    turn: Turn | None
    can: tuple[str, ...]
    missing: tuple[str, ...]
    show: Show | None
    hidden: str | None
    givers: tuple[Giver, ...] | None
    spread: dict[str, int] | None
    winners: tuple[Spectator, ...] | None
    board: tuple[Rank, ...] | None
    called_by: str | None
    offers: tuple[str, ...]
    leaving: tuple[str, ...]
    takeover_in: int | None
    notices: tuple[Notice, ...]
    diagnosis: Explanation | None
    leaders: int
    secret: str | None
    claims: tuple[SeatClaim, ...]
    cue: Cue
    values: dict[str, Any]
    title: str | None
    guide: Guide | None
    apprentice: Apprentice | None

    def __repr__(self) -> str:
        return _without(self, "secret")

    def __hash__(self) -> int:
        return hash((self.room, self.round, self.phase, self.you))


class House(Message, frozen=True):
    """The online audience: how many, the first of them, and their reactions since the last `house`."""

    count: int
    members: tuple[Spectator, ...]
    reactions: dict[str, int]


class Score(Message, frozen=True):
    """A member's own score, as of the reveal of `round`. `rank` is `None` for a host who is not ranked."""

    round: int
    gained: int
    points: int
    rank: int | None
    of: int
    best: Best | None = None
    right_calls: int | UnsetType = UNSET
    """In duets, for one who has played any."""


class Guessed(Message, frozen=True, omit_defaults=True):
    """How many have guessed, `of` those who were there to at the seal. A host is told who is `awaited`."""

    count: int
    of: int
    awaited: tuple[Spectator, ...] = ()


class Deadline(Message, frozen=True):
    """In how many seconds a bot magician will call, or `None` if it will wait after all."""

    seconds: float | None


class Quizzed(Message, frozen=True):
    """How many have answered the question of this `step`, and how many of them were `right`."""

    step: int
    count: int
    right: int


class Duet(Message, frozen=True):
    """A player's view of their table, during the programme's `step`. `right` counts their right calls.

    `part` is `audience` for the third at a table, and `phase` is `waiting` for one who has no partner yet.
    `aid` is the help that they have, and `diagnosis` why the `last` call may have missed.
    """

    number: int
    of: int
    part: str
    partner: Partner | None
    phase: str
    hand: tuple[str, ...] | None
    row: tuple[str | None, ...] | None
    last: DuetHand | None
    step: int
    method: str
    deck: str
    hand_size: int
    face_down: bool
    hidden: str | None
    right: int
    aid: str
    guide: Guide | None
    diagnosis: Explanation | None
    cue: Cue
    values: dict[str, Any]


class Duets(Message, frozen=True, omit_defaults=True):
    """The count of all the tables. The stage and the crew are also sent some of the `tables`."""

    pairs: int
    done: int
    played: int
    right: int
    tables: tuple[Pair, ...] = ()


class Welcome(Message, frozen=True):
    """The reply to `create`, `join` and `resume`.

    `guess` is this member's play-along guess in the current round. `invitation` is the room's link, when the
    server knows a better address for guests than the one that this client used. `repeatable` lists the commands
    that are safe to send again when their reply was lost. `absent` lists the members of the same name whom a
    newcomer may `claim`. `capacity` is how many screens the invitation's address can carry, if that is limited.
    """

    id: int | None
    protocol: int
    room: str
    member: str
    token: str
    guess: str | None = None
    invitation: str | None = None
    repeatable: tuple[str, ...] = ()
    name: str = ""
    namesake: int = 0
    absent: tuple[Spectator, ...] = ()
    capacity: int | None = None

    def __repr__(self) -> str:
        return _without(self, "token")


class Ok(Message, frozen=True, omit_defaults=True):
    """The reply to any other accepted command. `members` and `csv` may hold only some of `total`."""

    id: int | None
    hint: Explanation | None = None
    members: tuple[Listing, ...] | None = None
    total: int | None = None
    receipts: tuple[Receipt, ...] | None = None
    csv: str | None = None
    ticket: str | None = None
    seconds: float | None = None
    repertoire: Repertoire | None = None
    right: bool | None = None

    def __repr__(self) -> str:
        return _without(self, "ticket")


class Error(Message, frozen=True):
    """The reply to a refused command, which changed nothing. `message` is `key` in English."""

    id: int | None
    code: str
    message: str
    details: dict[str, Any]
    key: str = ""
    values: dict[str, Any] = {}


AnyMessage = State | House | Score | Guessed | Deadline | Quizzed | Duet | Duets | Welcome | Ok | Error
