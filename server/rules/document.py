"""A room's document. It is stored as JSON, so its fields and defaults are part of the store's format."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from protocol.codes import Phase, Role
from protocol.people import Rank
from server.rules.member import Member
from server.rules.round.guiding import GUIDED, UNAIDED, Aid
from server.rules.round.state import Performers, Progress, Round
from trick.method import Row

FORMAT = 2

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


class PlayedRow(Struct, frozen=True):
    method: str
    row: Row
    round: int


class Apprentice(Struct, frozen=True, omit_defaults=True):
    """`rows` is how many of the briefing's they have read."""

    member: Member
    rows: int = 0
    progress: Progress = Progress()


class Duets(Struct, frozen=True, omit_defaults=True):
    """A scene whose tables have yet to be counted. Once it is `closed` they cannot change."""

    step: int
    method: str
    closed: bool = False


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
    solo: bool = False
    """Whether it is put on for its host alone."""
    apprentice: Apprentice | None = None
    declined: tuple[str, ...] = ()
    marked: bool = False
    """Whether this scene's question has had its answer shown."""
    methods: dict[int, str] = {}
    """By scene, those that an act drew for its rounds."""


class Settings(Struct, frozen=True, omit_defaults=True, gc=False):
    method: str
    hands_off: bool = False
    open_hand: bool = False
    house_picks: bool = False
    house_calls: bool = False
    volunteer_bot: bool = False
    locked: bool = False
    seats_locked: bool = False
    alone: bool = False
    title: str = ""


class Hosting(Struct, frozen=True, omit_defaults=True):
    host: Member | None = None
    away_since: float | None = None
    acting: bool = False
    """Whether the host took the room over, and so lacks the word of the one who was."""
    owner: Member | None = None
    """Whom an acting host stands in for."""
    secret: str = ""
    partners: tuple[str, ...] = ()


class Results(Struct, frozen=True, omit_defaults=True):
    """The top of the scoreboard whose `serial` this is, and how many rounds have had a receipt."""

    serial: int = 0
    board: tuple[Rank, ...] = ()
    leaders: int = 0
    receipts: int = 0
    has_scores: bool = False
    has_last_scores: bool = False


class Room(Struct, frozen=True, omit_defaults=True):
    """Everything but the crowd: the only members here are those who have a part."""

    format: int
    code: str
    settings: Settings
    hosting: Hosting = Hosting()
    seats: Performers = Performers()
    round: Round = Round()
    programme: Programme | None = None
    results: Results = Results()
    claims: tuple[Claim, ...] = ()
    notices: tuple[Told, ...] = ()
    last_notice: int = 0
    last_turn: tuple[float, str] = (0, "")
    """The place of the last person to volunteer."""
    steps: int = 0
    """How many scenes have been entered, in all of this room's programmes."""
    kicks: int = 0
    """Tells other nodes to check their members' records."""
    expires: float = 0
    aids: dict[str, Aid] = {}
    """By member, for the latest few performers."""
    duets: Duets | None = None

    @property
    def performers(self) -> Performers:
        """Those who play the round. The crew's powers go with the `seats`."""
        cast, seats = self.round.cast, self.seats
        return (
            Performers(cast.magician or seats.magician, cast.assistant or seats.assistant) if cast else seats
        )

    @property
    def apprentice(self) -> Member | None:
        return self.programme.apprentice.member if self.programme and self.programme.apprentice else None

    @property
    def host(self) -> Member | None:
        return self.hosting.host

    @property
    def phase(self) -> Phase:
        return self.round.phase

    def with_hosting(self, **changes: Any) -> "Room":
        return replace(self, hosting=replace(self.hosting, **changes))

    def with_round(self, **changes: Any) -> "Room":
        return replace(self, round=replace(self.round, **changes))

    def cast(self) -> dict[str, Member]:
        """The members whom the document names, by id."""
        hosting, seats = self.hosting, self.seats
        named = (
            hosting.host,
            hosting.owner,
            seats.magician,
            seats.assistant,
            self.apprentice,
            self.round.cast and self.round.cast.magician,
            *self.round.pickers(),
        )
        return {member.id: member for member in named if member}

    def aid(self, member: Member) -> Aid:
        return self.aids.get(member.id) or (
            GUIDED if self.programme and member == self.apprentice else UNAIDED
        )

    def claim_by(self, member_id: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.asker.id == member_id), None)

    def role(self, member: Member) -> Role:
        return self.performers.part(member) or ("stage" if member.stage else "audience")

    def needs(self, member: Member) -> bool:
        return self.round.needs(member, self.performers)
