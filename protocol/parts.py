"""The values that messages are made of."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct

from protocol.people import Partner
from trick.words import Text, Words
from trick.working import Picture, Step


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


class Best(Struct, frozen=True):
    """The round in which a member gained most. `guess` is `None` if they gained it by helping."""

    round: int
    gained: int
    guess: str | None


class DuetHand(Struct, frozen=True):
    """A hand that has been turned over."""

    row: tuple[str, ...]
    hidden: str
    call: str
    correct: bool
    down: tuple[str, ...]


class Pair(Struct, frozen=True):
    """`stuck` is the player who has kept the table waiting."""

    players: tuple[Partner, ...]
    played: int
    right: int
    stuck: str | None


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
