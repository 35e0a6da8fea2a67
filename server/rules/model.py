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
    arrived_in_phase: Phase = Phase.LOBBY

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
SEAL_TO_REVEAL = frozenset({Phase.ARRANGING, Phase.GUESSING, Phase.CALLED})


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
    """Whether the crew has stopped waiting for guesses, and given the turn to the magician."""
    overheard: bool = False
    """Whether the call was spoken while guessing was still open, so that no guess earns anything."""


Topic = Literal["round", "host", "seat", "deck", "partner", "claim", "magician", "assistant"]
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


class Claim(Struct, frozen=True):
    """A guest who says that they are an absent member."""

    asker: Member
    member: Member


class Access(Struct, frozen=True, omit_defaults=True):
    """How a seat can be reached, beyond its first token. Tokens and the ticket are fingerprints."""

    holder: str | None = None
    """The device that it was last moved to, by its key or its token."""
    moves: int = 0
    tokens: tuple[str, ...] = ()
    ticket: str = ""
    expires: float = 0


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
    seen: tuple[int, ...] = ()
    """The scenes that have been shown, and the rounds that have been revealed."""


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
    acting: bool = False
    """Whether the host took the room over, and so lacks the word of the one who was."""
    owner: Member | None = None
    """Whom an acting host stands in for."""
    secret: str = ""
    partners: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()
    alone: bool = False
    leaders: int = 0
    has_scores: bool = False
    has_last_scores: bool = False

    def cast(self) -> dict[str, Member]:
        """The members whom the document names, by id."""
        cast = {m.id: m for m in (self.host, self.owner, self.magician, self.assistant, self.volunteer) if m}
        if self.play.givers:
            cast |= {giver.member.id: giver.member for giver in self.play.givers if not giver.gone}
        return cast

    def claim_by(self, member_id: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.asker.id == member_id), None)

    def is_late(self, member: Member) -> bool:
        """Whether they took their seat after this round's seal, perhaps knowing the hand."""
        return member.arrived_in_round == self.round and member.arrived_in_phase in SEAL_TO_REVEAL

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
    """One person's score. `gained` is from the latest round, and `played` is having guessed or helped."""

    name: str
    points: int
    gained: int
    best: Best | None
    namesake: int = 0
    played: bool = True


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
    LAST_SCORES = auto()
    ACCESS = auto()


_NONE: Mapping[Any, Any] = MappingProxyType({})


class Facts(Struct):
    """What the rules need from outside the document. Those with defaults are fetched as a command asks."""

    now: float
    chance: Random
    online: Mapping[str, Member]
    scoreboard: Scoreboard
    ticket_seconds: float = 0
    target: Member | None = None
    """The member whom the command names."""
    own_guess: str | None = None
    guesses: Mapping[str, str] = _NONE
    members: Sequence[Member] = ()
    receipts: Sequence[Receipt] = ()
    answers: Sequence[Answers] = ()
    roster: Mapping[str, Member] = _NONE
    """The members, and those who have left since the seal."""
    last_scores: Scoreboard = Scoreboard()
    access: Mapping[str, Access] = _NONE
    """The sender's, or that of both members in the claim that the command names."""


class Removal(Struct, frozen=True):
    member: Member
    close_code: CloseCode
    withdraws_guess: bool
    attended: bool = False
    """Whether they count in the round that is being played."""
    became: str | None = None
    """The member whose seat they have been granted."""


class Outcome(Struct, frozen=True):
    """What an accepted command did. All that is saved and announced follows from this alone."""

    room: Room | None = None
    """The new document, if it changed."""
    reply: Ok | None = None
    admitted: Member | None = None
    restored: Member | None = None
    """Someone who had left, and is a member again."""
    removed: Removal | None = None
    appointed: Sequence[Member] = ()
    """Given a part. They must still be members: a spectator can leave at any version."""
    access: tuple[str, Access] | None = None
    round_began: bool = False
    guess: tuple[Member, str] | None = None
    late: bool = False
    """Whether the guess is kept apart from those that count."""
    receipt: Receipt | None = None
    amended: Mapping[int, Receipt] = _NONE
    """Earlier receipts, by their number in the room."""
    guessers: Sequence[str] = ()
    """Who is there to guess, as the hand is sealed."""
    scoreboard: Scoreboard | None = None
    answers: Answers | None = None
    last_scores: Scoreboard | None = None
    export: Sequence[str] = ()
    reaction: str | None = None
    closed: bool = False


NOTHING = Outcome()
