"""A room's document, and what the rules take and give.

`Room`, `Member`, `Scoreboard`, `Answers` and `Receipt` are stored as JSON, with all that they hold, such as `Play`,
`Row` and `Rank`. So their fields and defaults are part of the store's format.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random
from types import MappingProxyType
from typing import Any, Literal

from msgspec import Struct

from protocol.codes import BEFORE_CALL, PARTS, CloseCode, Part, Phase, Role
from protocol.messages import Best, Ok, Rank, Spectator
from protocol.names import labelled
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
    namesake: int = 0

    @property
    def label(self) -> str:
        return labelled(self.name, self.namesake)

    @property
    def place(self) -> tuple[float, str]:
        """Sorts members in order of arrival."""
        return self.arrived, self.id


BOTS: dict[Part, Member] = {part: Member(f"bot-{part}", f"{part.title()} bot", bot=True) for part in PARTS}
HOUSE = Member("house", "The house")
"""Receipts name it so in every language. Clients go by `called_by`."""

EVIDENCE_ROWS = 6


class Giver(Struct, frozen=True, omit_defaults=True):
    member: Member
    owes: int
    gave: tuple[str, ...] = ()
    gone: bool = False
    """Whether they left before the seal."""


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
    hidden: str | None = None
    """The card that the volunteer wants hidden, in a method where they say."""
    givers: tuple[Giver, ...] | None = None
    guessers: int = 0
    """How many were there to guess at the seal. Who they were is a record of its own."""
    spread: dict[str, int] | None = None
    winners: tuple[Spectator, ...] = ()
    handed_over: bool = False
    """Whether the call that was the house's has gone to the magician, for want of a guess."""


Topic = Literal["round", "host", "seat", "deck", "magician", "assistant"]
"""`seat` is the reader's own, and the last two are someone else's."""


class Told(Struct, frozen=True, omit_defaults=True):
    """A notice, and the ids of those who are owed it."""

    id: int
    topic: Topic
    code: str
    round: int
    by: Member
    about: Member | None = None
    to: tuple[str, ...] = ()
    everyone: bool = False


class PlayedRow(Struct, frozen=True):
    method: str
    row: Row
    round: int


class Programme(Struct, frozen=True, omit_defaults=True):
    acts: tuple[str, ...]
    at: int = 0
    """The place of the current scene among all of them."""
    playing: str = ""
    """The act as its round is played. It is fixed at the start, since a bot can take a seat in mid-round."""
    played: int = -1
    """The scene whose round has been revealed, if the latest round has."""
    rows: tuple[PlayedRow, ...] = ()
    """The latest in the room's own method, for the evidence."""
    evidence: bool = False
    clues: int = 0
    crib: bool = False
    """These three say what the audience has been told."""


class Room(Struct, frozen=True, omit_defaults=True):
    """Everything but the crowd: the only members here are the host, those in seats and the givers."""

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
    house_picks: bool = False
    house_calls: bool = False
    programme: Programme | None = None
    steps: int = 0
    """How many scenes have been entered, in all of this room's programmes."""
    board: tuple[Rank, ...] = ()
    scoring: int = 0
    """The `serial` of the scoreboard that goes with this document."""
    notices: tuple[Told, ...] = ()
    last_notice: int = 0

    def cast(self) -> dict[str, Member]:
        """The members whom the document names, by id."""
        cast = {m.id: m for m in (self.host, self.magician, self.assistant, self.volunteer) if m}
        if self.play.givers:
            cast |= {giver.member.id: giver.member for giver in self.play.givers if not giver.gone}
        return cast

    def performer(self, role: str) -> Member | None:
        return self.magician if role == "magician" else self.assistant

    def needs(self, member: Member) -> bool:
        """Whether the round would end without them. It needs its performers and its one volunteer, but no giver."""
        if self.phase not in BEFORE_CALL:
            return False
        if member == self.volunteer:
            return not self.play.givers or all(giver.member != member for giver in self.play.givers)
        return member == self.magician or member == self.assistant

    def role(self, member: Member) -> Role:
        if member == self.magician:
            return "magician"
        if member == self.assistant:
            return "assistant"
        return "stage" if member.stage else "audience"


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One member's score. `gained` is from the latest round."""

    name: str
    points: int
    gained: int
    best: Best | None
    namesake: int = 0


class Scoreboard(Struct, frozen=True, omit_defaults=True):
    serial: int = 0
    round: int = 0
    entries: dict[str, Entry] = {}
    former: dict[str, Entry] = {}
    """Those who have left, for the CSV."""
    unranked: str | None = None


class Answers(Struct, frozen=True):
    """One round's guesses by member, for the CSV."""

    round: int
    hidden: str
    guesses: Mapping[str, str]


class TakeoverDelays(Struct, frozen=True):
    """Seconds for which a host must be away before others may name a new one."""

    performers: float
    anyone: float


class Read(Enum):
    """What a command can need from the store. Each fills in the fact of that name."""

    TARGET = auto()
    OWN_GUESS = auto()
    GUESSES = auto()
    MEMBERS = auto()
    RECEIPTS = auto()
    ANSWERS = auto()
    ROSTER = auto()
    """It depends on `guesses`, so it comes after that."""
    ROSTER_IF_ON_BOARD = auto()


_NONE: Mapping[str, Any] = MappingProxyType({})


class Facts(Struct):
    """What the rules need from outside the document. Those with defaults are fetched as a command asks."""

    now: float
    chance: Random
    online: Mapping[str, Member]
    scoreboard: Scoreboard
    target: Member | None = None
    """The member whom the command names."""
    own_guess: str | None = None
    guesses: Mapping[str, str] = _NONE
    members: Sequence[Member] = ()
    receipts: Sequence[Receipt] = ()
    answers: Sequence[Answers] = ()
    roster: Mapping[str, Member] = _NONE
    """Of all who have a score, a guess or a part, at least those who are still members."""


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
    appointed: Sequence[Member] = ()
    """Given a part or a place on the board. They must still be members: a spectator can leave at any version."""
    round_began: bool = False
    guess: tuple[str, str] | None = None
    """A member's id and their card."""
    receipt: Receipt | None = None
    guessers: Sequence[str] = ()
    """Who is there to guess, as the hand is sealed."""
    scoreboard: Scoreboard | None = None
    answers: Answers | None = None
    scores_reset: bool = False
    reaction: str | None = None
    closed: bool = False


NOTHING = Outcome()
