"""What the server sends. Phases, roles and codes are plain strings, so that a newer server can add some."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import UNSET, Struct, UnsetType

from protocol.receipt import Receipt
from trick.words import Text, Words
from trick.working import Picture, Step


class Message(Struct, tag_field="type", tag=str.lower, frozen=True):
    pass


def _without(message: Message, secret: str) -> str:
    """A repr that is safe to log."""
    fields = (f"{name}={getattr(message, name)!r}" for name in message.__struct_fields__ if name != secret)
    return f"{type(message).__name__}({', '.join(fields)})"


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


class You(Struct, frozen=True):
    """`acting` is for a host who took over, and `late` for a guest who joined after this round's seal.

    `claim` is the member whom the viewer has asked to be.
    """

    role: str
    host: bool
    volunteer: bool
    owes: int
    gave: tuple[str, ...]
    acting: bool
    late: bool
    ranked: bool
    claim: str | None
    apprentice: bool
    crew: bool
    guide: str


class Settings(Struct, frozen=True):
    deck: str
    hand_size: int
    hands_off: bool
    open_hand: bool
    locked: bool
    seats_locked: bool
    face_down: bool
    volunteer_bot: bool
    house_picks: bool
    house_calls: bool
    volunteer_hides: bool


class Explanation(Struct, frozen=True):
    """One step of a working: a hint, or what `explain` puts on every screen. `text` is `key` in English."""

    text: str
    step: int = 0
    pictures: tuple[Picture, ...] = ()
    key: str = ""
    values: dict[str, Any] = {}
    method: str = ""
    """Set by `explain`, which tells everyone the method anyway."""
    overall: int = 0
    """The number that `explain` was given, from 1 to 6. `step` counts from 1 to 3 within each half."""

    @classmethod
    def of(cls, steps: Sequence[Step], number: int) -> Self:
        step = steps[number - 1]
        return cls(str(step.text), number, step.pictures, step.text.key, step.text.values)

    @classmethod
    def saying(cls, text: Text, pictures: tuple[Picture, ...] = ()) -> Self:
        return cls(str(text), 0, pictures, text.key, text.values)

    def __hash__(self) -> int:
        return hash((self.text, self.step))


class Turn(Struct, frozen=True):
    """The move that the round is waiting for: whose seat it is asked of, and whether that is the viewer's."""

    seat: str
    command: str
    yours: bool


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


class Evidence(Struct, frozen=True):
    """A row beside its hidden card. `round` is `None` for an example that was not played in this show."""

    row: tuple[str | None, ...]
    hidden: str
    round: int | None = None


class Place(Struct, frozen=True):
    """A scene of a programme. `part` counts the act's scenes of that kind, from 0."""

    act: int
    scene: str
    part: int


class Emblem(Struct, frozen=True):
    """For an act's title card: some cards, `None` face down and `?` unknown, and an SVG path about 0,0."""

    cards: tuple[str | None, ...]
    badge: str = ""


class Choice(Struct, frozen=True, omit_defaults=True):
    """An answer on offer. It shows its `label`, or its `cards`, or else the `value` that is sent."""

    value: str
    label: Words | None = None
    cards: tuple[str | None, ...] = ()


class Question(Struct, frozen=True):
    """It `wants` a `choice`, or `count` of `cards`: as `cards` in any order, in `order`, or as a `row`."""

    text: Explanation
    wants: str
    cards: tuple[str, ...]
    count: int
    choices: tuple[Choice, ...]


class Guide(Struct, frozen=True, omit_defaults=True):
    """Question `number` of `of`. To answer it, add `answer` to `send`. After the last there is a `card`.

    `purpose` is `assistant`, `magician`, `briefing`, `practice` or `quiz`. `slip` is what was wrong with the latest
    answer. `rows` is which of a briefing's rows this is, and how many there are. `finish` names the card.
    """

    purpose: str
    number: int
    of: int
    question: Question | None = None
    send: dict[str, Any] | None = None
    slip: Explanation | None = None
    hint: Explanation | None = None
    rule: Explanation | None = None
    row: tuple[str | None, ...] | None = None
    rows: tuple[int, ...] | None = None
    card: str | None = None
    finish: "Button | None" = None


class Apprentice(Spectator, frozen=True):
    """The guest who is being taught, who has `read` so many of the briefing's `rows`."""

    online: bool
    read: int
    rows: int


class Show(Struct, frozen=True, omit_defaults=True):
    """Where a programme has got to. `evidence`, `clues` and `crib` are left out until their scenes have come.

    `playing` is the act as it is played, which for `telephone` with a bot magician is `choice`. `cue` is the
    command that moves the show on, or `None` while it waits for `turn`. `next` is where `next` leads.
    `played_as` is `acts` as this cast would play them. `told` is whether any of the secret has been.
    `study` is what guests work from in this act, `evidence` or `crib`, and `method` the act's own, if it has one.
    `puzzle` is whether each round has evidence of its own, from which everyone guesses, the crew too.
    """

    acts: tuple[str, ...]
    act: int
    scene: str
    step: int
    part: int
    playing: str
    cue: str | None
    next: Place | None
    evidence: tuple[Evidence, ...] = ()
    clues: tuple[Explanation, ...] = ()
    crib: tuple[Explanation, ...] = ()
    played_as: tuple[str, ...] = ()
    told: bool = False
    emblem: Emblem | None = None
    study: str | None = None
    method: str | None = None
    solo: bool = False
    quiz: Guide | None = None
    marked: bool = False
    starring: bool = False
    """Whether this act is the apprentice's."""
    changed: tuple[Explanation, ...] = ()
    puzzle: bool = False


class Button(Struct, frozen=True, omit_defaults=True):
    """`send` is a command, in which a `None` stands for the view's `round`, `phase` or `show.step`.

    Without one there is only waiting to do. `ask` is the key of a question to put first, with its `title`, `about`
    and `yes`. A `hasty` button cuts someone short.
    """

    label: str
    send: dict[str, Any] | None = None
    ask: str | None = None
    hasty: bool = False


class Cue(Struct, frozen=True, omit_defaults=True):
    """What to tell and offer a viewer, as keys of the catalogue. `guessed` is the cue once they have guessed.

    `say` is a performer's line, and `direction` what to do meanwhile. `button` moves things on, and `ahead` is
    what comes next.
    """

    headline: str
    detail: str | None = None
    say: str | None = None
    direction: str | None = None
    button: Button | None = None
    others: tuple[Button, ...] = ()
    ahead: str | None = None
    guessed: "Cue | None" = None


class Notice(Struct, frozen=True):
    """Word of something that the member `by` did to the viewer or to the round. `text` is `key` in English."""

    id: int
    code: str
    round: int
    by: str
    text: str
    key: str
    values: dict[str, Any]

    def __hash__(self) -> int:
        return self.id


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


class Best(Struct, frozen=True):
    """The round in which a member gained most. `guess` is `None` if they gained it by helping."""

    round: int
    gained: int
    guess: str | None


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


class Partner(Spectator, frozen=True):
    bot: bool


class DuetHand(Struct, frozen=True):
    """A hand that has been turned over."""

    row: tuple[str, ...]
    hidden: str
    call: str
    correct: bool
    down: tuple[str, ...]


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


class Pair(Struct, frozen=True):
    """`stuck` is the player who has kept the table waiting."""

    players: tuple[Partner, ...]
    played: int
    right: int
    stuck: str | None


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


class ActListing(Struct, frozen=True):
    """`method` is one that the performers must also know. `unplayable` says why this room cannot play it."""

    minutes: float
    tells: bool
    method: str | None
    unplayable: Explanation | None


class ScriptLine(Struct, frozen=True):
    """`section` is an act's place, or `doors`, `curtain` or `mishaps`. `say` and `direction` are keys."""

    section: int | str
    moment: str
    part: int
    say: str
    direction: str | None


class Repertoire(Struct, frozen=True):
    acts: dict[str, ActListing]
    programmes: dict[str, tuple[str, ...]]
    most_acts: int
    script: tuple[ScriptLine, ...]
    recommended: dict[str, dict[str, str]]
    """A programme, by who performs and by whether the guests know the secret."""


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
