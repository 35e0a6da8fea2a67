"""A room's document, and what the rules take and give.

`Member`, `Play` and `Room` are stored as JSON, and with them `Row` and `Receipt`, so their fields and defaults
are part of the store's format.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random

from msgspec import Struct

from protocol.codes import PARTS, CloseCode, Part, Phase, Role
from protocol.messages import Ok
from protocol.receipt import Receipt
from trick.method import Row


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    """Someone who entered a room. None of this changes: the room says who holds which seat."""

    id: str
    name: str
    arrived: float = 0
    arrived_in_round: int = 0
    stage: bool = False
    bot: bool = False

    @property
    def place(self) -> tuple[float, str]:
        """Sorts members in order of arrival."""
        return self.arrived, self.id


BOTS: dict[Part, Member] = {part: Member(f"bot-{part}", f"{part.title()} bot", bot=True) for part in PARTS}


class Play(Struct, frozen=True, omit_defaults=True):
    """What has happened in the latest round. It outlives a cancellation, so that repeats are still known."""

    method: str = ""
    volunteer_name: str = ""
    magician_name: str | None = None
    hand: tuple[str, ...] = ()
    nonce: str = ""
    seal: str | None = None
    row: Row | None = None
    call: str | None = None
    called_by: str = ""
    hints: int = 0
    receipt: Receipt | None = None
    explain_step: int = 0
    movers: dict[str, str] = {}
    """The member who made each move so far, by the command's name."""
    former_magicians: tuple[str, ...] = ()
    """Replaced by a bot in this round. They must not be sent the hand."""
    former_assistants: tuple[str, ...] = ()
    """Replaced by a bot after they were sent the hand. They may not play along."""


class Room(Struct, frozen=True, omit_defaults=True):
    """Everything but the crowd: the only members here are the host and those in seats."""

    code: str
    method: str
    host: Member | None = None
    magician: Member | None = None
    assistant: Member | None = None
    volunteer: Member | None = None
    phase: Phase = Phase.LOBBY
    round: int = 0
    play: Play = Play()
    hands_off: bool = False
    open_hand: bool = False
    locked: bool = False
    seats_locked: bool = False
    volunteer_bot: bool = False
    last_turn: tuple[float, str] = (0, "")
    """The place of the last person to volunteer."""
    receipts: int = 0
    kicks: int = 0
    """Tells other nodes to check their members' records."""
    host_away_since: float | None = None
    expires: float = 0

    def cast(self) -> dict[str, Member]:
        """The members whom the document names, by id."""
        return {m.id: m for m in (self.host, self.magician, self.assistant, self.volunteer) if m}

    def performer(self, role: str) -> Member | None:
        return self.magician if role == "magician" else self.assistant

    def role(self, member: Member) -> Role:
        if member == self.magician:
            return "magician"
        if member == self.assistant:
            return "assistant"
        return "stage" if member.stage else "audience"


class TakeoverDelays(Struct, frozen=True):
    """Seconds for which a host must be away before others may name a new one."""

    performers: float
    anyone: float


class Read(Enum):
    """What a command can need from the store. Each fills in the fact of the same name."""

    TARGET = auto()
    OWN_GUESS = auto()
    GUESSES = auto()
    MEMBERS = auto()
    RECEIPTS = auto()


class Facts(Struct):
    """What the rules need from outside the document. The last five are there only for a command that reads them."""

    now: float
    chance: Random
    online: Mapping[str, Member]
    delays: TakeoverDelays
    target: Member | None = None
    """The member whom the command names."""
    own_guess: str | None = None
    guesses: Sequence[str] = ()
    members: Sequence[Member] = ()
    receipts: Sequence[Receipt] = ()


class Removal(Struct, frozen=True):
    member: str
    close_code: CloseCode
    withdraws_guess: bool


class Outcome(Struct, frozen=True):
    """What an accepted command did. All that is saved and announced follows from this alone."""

    room: Room | None = None
    """The new document, if it changed."""
    reply: Ok | None = None
    admitted: Member | None = None
    removed: Removal | None = None
    appointed: Member | None = None
    """Given a part. A spectator can leave without changing the document, so they must still be there."""
    round_began: bool = False
    guess: tuple[str, str] | None = None
    """A member's id and their card."""
    receipt: Receipt | None = None
    reaction: str | None = None
    closed: bool = False


NOTHING = Outcome()
