"""What the server sends. Phases, roles and codes are plain strings, so that a newer server can add some."""

from typing import Any, Self

from msgspec import Struct

from protocol.receipt import Receipt
from trick.working import Picture, Working


class Message(Struct, tag_field="type", tag=str.lower, frozen=True):
    pass


class Seat(Struct, frozen=True):
    """Someone whom every screen may name."""

    member: str
    name: str
    bot: bool
    online: bool


class Listing(Seat, frozen=True):
    """One line of the answer to `members`."""

    role: str


class Seats(Struct, frozen=True):
    magician: Seat | None
    assistant: Seat | None
    volunteer: Seat | None


class You(Struct, frozen=True):
    role: str
    host: bool
    volunteer: bool


class Settings(Struct, frozen=True):
    deck: str
    hand_size: int
    hands_off: bool
    open_hand: bool
    locked: bool
    seats_locked: bool
    face_down: bool = False
    volunteer_bot: bool = False


class Explanation(Struct, frozen=True):
    """One step of a working: a hint, or what `explain` puts on every screen. `text` is `key` in English."""

    text: str
    step: int = 0
    pictures: tuple[Picture, ...] = ()
    key: str = ""
    values: dict[str, Any] = {}

    @classmethod
    def of(cls, working: Working, step: int) -> Self:
        text = working[step - 1].text
        return cls(
            str(text), step, working[step - 1].pictures, getattr(text, "key", ""), getattr(text, "values", {})
        )

    def __hash__(self) -> int:
        return hash((self.text, self.step))


class Turn(Struct, frozen=True):
    """The move that the round is waiting for: whose seat it is asked of, and whether that is the viewer's."""

    seat: str
    command: str
    yours: bool


class State(Message, frozen=True):
    """The viewer's whole view. `null` means "not yet" or "not for you".

    `can` lists the commands that are this viewer's to send now, and `missing` the parts that `start` waits for.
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
    turn: Turn | None = None
    can: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()


class Spectator(Struct, frozen=True):
    member: str
    name: str


class House(Message, frozen=True):
    """The online audience: how many, the first of them, and their reactions since the last `house`."""

    count: int
    members: tuple[Spectator, ...]
    reactions: dict[str, int]


class Welcome(Message, frozen=True):
    """The reply to `create`, `join` and `resume`.

    `guess` is this member's play-along guess in the current round. `invitation` is the room's link, when the
    server knows a better address for guests than the one that this client used. `repeatable` lists the commands
    that are safe to send again when their reply was lost.
    """

    id: int | None
    protocol: int
    room: str
    member: str
    token: str
    guess: str | None = None
    invitation: str | None = None
    repeatable: tuple[str, ...] = ()


class Ok(Message, frozen=True, omit_defaults=True):
    """The reply to any other accepted command. `members` may be only the first of `total` matches."""

    id: int | None
    hint: Explanation | None = None
    members: tuple[Listing, ...] | None = None
    total: int | None = None
    receipts: tuple[Receipt, ...] | None = None


class Error(Message, frozen=True):
    """The reply to a refused command, which changed nothing. `message` is `key` in English."""

    id: int | None
    code: str
    message: str
    details: dict[str, Any]
    key: str = ""
    values: dict[str, Any] = {}


AnyMessage = State | House | Welcome | Ok | Error
