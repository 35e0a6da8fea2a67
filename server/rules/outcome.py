"""What the rules are given from outside the document, and what they give back."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from protocol.codes import CloseCode
from protocol.messages import Ok
from protocol.receipt import Receipt
from server.limits import Limits
from server.rules.document import Room
from server.rules.duets.table import Table
from server.rules.duets.tables import Tables
from server.rules.member import Member
from server.rules.records import Access, Answers, Scoreboard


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
    PLACES = auto()
    HAS_TRIED = auto()


_NONE: Mapping[Any, Any] = MappingProxyType({})


class Facts(Struct):
    """What the rules need from outside the document. Those with defaults are fetched as a command asks."""

    now: float
    chance: Random
    online: Mapping[str, Member]
    scoreboard: Scoreboard
    limits: Limits = Limits()
    tables: Tables = Tables()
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
    places: Mapping[str, str] = _NONE
    """The member who has booked each place for the duets."""
    has_tried: bool = False
    """Whether the sender has answered this scene's question."""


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
    scene_ended: bool = False
    tables: Sequence[Table] = ()
    booking: tuple[str, Sequence[str], Sequence[str]] | None = None
    """A member, the places for the duets that they take, which must be free, and those that they give up."""
    tried: tuple[str, bool] | None = None
    """A member, and whether they answered the scene's question right."""
    again: bool = False
    """Whether this only clears the way, and the command is still to be carried out."""


NOTHING = Outcome()
