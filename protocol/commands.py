"""What a client sends. These types give a command's shape only; the room's rules judge its content."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from protocol.codes import MOST_ACTS, PROTOCOL_VERSION, Emoji, GuideLevel, Part, Phase, Role

Programme = str | Annotated[tuple[str, ...], Meta(max_length=MOST_ACTS)]
Key = Annotated[str, Meta(min_length=32, max_length=128)]


def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("_")


class Command(
    Struct, tag_field="type", tag=_snake_case, frozen=True, kw_only=True, forbid_unknown_fields=True,
    omit_defaults=True,
):  # fmt: skip
    id: int | None = None

    @property
    def type(self) -> str:
        """The command's name on the wire."""
        return str(self.__struct_config__.tag)


class Entry(Command, frozen=True, kw_only=True):
    """A command that takes a socket into a room.

    `key` is a random secret of the sender's. With the same one, `create` and `join` lead to the same seat again.
    """

    protocol: int = PROTOCOL_VERSION
    key: Key | None = None

    def __repr__(self) -> str:
        """Without the fields, which may hold a key, a token or a password."""
        return f"{type(self).__name__}(...)"


class Create(Entry, frozen=True):
    """Make a room and be its host. One that is made `alone` admits nobody else, and needs no host password."""

    name: str
    role: Role
    method: str | None = None
    bots: tuple[Part, ...] = ()
    programme: Programme | None = None
    password: str | None = None
    alone: bool = False


class Join(Entry, frozen=True):
    """Enter a room by its code. Only a stage may omit its name. `secret` is from the host's `state`."""

    room: str
    name: str | None = None
    role: Role = "audience"
    secret: str | None = None


class Resume(Entry, frozen=True):
    """Come back as the member whose token or ticket it is. With `reconnect`, not if the seat has moved."""

    token: str
    reconnect: bool = False


class Peek(Command, frozen=True):
    """Ask whether `join` would be accepted, and take no seat."""

    room: str
    role: Role = "audience"
    secret: str | None = None


class Ping(Command, frozen=True):
    """Check that the socket is alive."""


class Start(Command, frozen=True):
    """Begin the next round."""

    volunteer: str | None = None


class Next(Command, frozen=True):
    """Go to the programme's next scene, or where `to` says. `step` is the one that the sender saw."""

    step: Annotated[int, Meta(ge=0)]
    to: Literal["back", "skip", "curtain"] | None = None


class Move(Command, frozen=True):
    """A command that belongs to one round."""

    round: int


class TableMove(Command, frozen=True, kw_only=True):
    """A command that belongs to the room's `round`, or to the hand of that number in the sender's `duet`."""

    round: int | None = None
    duet: int | None = None

    def __post_init__(self) -> None:
        if (self.round is None) == (self.duet is None):
            raise ValueError("Give either `round` or `duet`")


class Pass(Move, frozen=True):
    """Hand the deck to another volunteer."""

    volunteer: str | None = None


class Choose(Move, frozen=True):
    """Seal a hand and give it to the assistant. `hidden` is for a method in which the volunteer says which."""

    cards: tuple[str, ...] | str
    """One string for each card, or the whole hand as it was typed."""
    hidden: str | None = None


class Give(Move, frozen=True):
    """Put one card in a hand that the house is picking."""

    card: str


class Proceed(Move, frozen=True):
    """Stop waiting for the house. `phase` is the one that the sender saw.

    If the house has no guess to make a call of, `hand_over` gives the turn to the magician.
    """

    phase: Phase
    hand_over: bool = False


class Deal(Move, frozen=True):
    """Seal a random hand and give it to the assistant."""


class Show(TableMove, frozen=True):
    """Lay out the row from left to right. `down` lists those of its cards that lie face down."""

    cards: tuple[str, ...]
    down: tuple[str, ...] = ()


class Hint(Move, frozen=True):
    """Ask for a step of the working. Step 3 gives the answer."""

    step: Annotated[int, Meta(ge=1, le=3)]


class Guide(Command, frozen=True):
    """Say how much help is wanted, in the room or in the sender's `duet`."""

    level: GuideLevel = "guide"
    duet: int | None = None


class Answer(TableMove, frozen=True):
    """Answer the guide's question of this step. With no answer, ask for its hint."""

    step: Annotated[int, Meta(ge=0)]
    answer: str | None = None


class Study(Command, frozen=True):
    """The same, in the apprentice's briefing."""

    step: Annotated[int, Meta(ge=0)]
    answer: str | None = None


class Decline(Command, frozen=True):
    """Have the next guest invited to be the apprentice."""


class Quiz(Command, frozen=True):
    """Answer the question of the programme's step."""

    step: Annotated[int, Meta(ge=0)]
    answer: str


class Mark(Command, frozen=True):
    """Close the question of the programme's step, and show its answer."""

    step: Annotated[int, Meta(ge=0)]


class Pair(Command, frozen=True):
    """Ask for a place in the duets, with whoever else names this `table`."""

    table: Annotated[int, Meta(ge=1, le=999)] | None = None


class GoOn(Command, frozen=True):
    """Go on with a duet without a partner who is silent."""


class Guess(Move, frozen=True):
    """Play along, once."""

    card: str


class Call(TableMove, frozen=True):
    """Name the hidden card, for all to see."""

    card: str


class Reveal(Move, frozen=True):
    """Turn the hidden card over."""


class Explain(Move, frozen=True):
    """Put a step of the round's working on every screen. Step 0 takes it down.

    Steps 1 to 3 are the assistant's, and 4 to 6 the magician's.
    """

    step: Annotated[int, Meta(ge=0, le=6)]


class Cancel(Move, frozen=True):
    """Abandon the round without disclosing the hand."""


class Sit(Command, frozen=True):
    """Take a performer's seat, or go back to the audience."""

    role: Role


class Swap(Command, frozen=True):
    """Make the performers change seats."""


class Rotate(Command, frozen=True):
    """Move the volunteer and the performers on by one part. With `round`, only once after that round."""

    round: int | None = None


class Leave(Command, frozen=True):
    """Give up the seat and the token."""


class Configure(Command, frozen=True):
    """Change the settings that are given."""

    method: str | None = None
    hands_off: bool | None = None
    open_hand: bool | None = None
    locked: bool | None = None
    seats_locked: bool | None = None
    programme: Programme | None = None
    house_picks: bool | None = None
    house_calls: bool | None = None
    title: str | None = None
    apprentice: str | None = None


class Bot(Command, frozen=True):
    """Switch a bot on or off. `name` gives a performer's bot a stage name, and an empty one takes it away."""

    role: Part
    on: bool
    name: str | None = None


class Members(Command, frozen=True):
    """List the members whose names hold `query`."""

    query: str = ""


class Kick(Command, frozen=True):
    """Remove a member."""

    member: str


class MakeHost(Command, frozen=True):
    """Make a member the host."""

    member: str


class Trust(Command, frozen=True):
    """Make a performer the host's partner, or end that."""

    member: str
    on: bool = True


class Ticket(Command, frozen=True):
    """Get a ticket that moves the sender's seat to another device, once."""


class Claim(Command, frozen=True):
    """Ask the host to be an absent member of the same name."""

    member: str


class Grant(Command, frozen=True):
    """Grant or decline the claim that this member has made."""

    member: str
    on: bool = True


class Close(Command, frozen=True):
    """Delete the room."""


class React(Command, frozen=True):
    """Applaud, gasp or laugh."""

    emoji: Emoji


class History(Command, frozen=True):
    """List the latest receipts, oldest first."""


class Repertoire(Command, frozen=True):
    """List the server's acts and programmes, and the script of the programme that is running."""


class Scores(Command, frozen=True):
    """Fetch everyone's scores as CSV, a page at a time. `start` is how many rows have been fetched."""

    start: Annotated[int, Meta(ge=0)] = 0
    show: Literal["current", "last"] = "current"
    separator: Literal[",", ";"] = ","


AnyCommand = (
    Create | Join | Resume | Peek | Ping
    | Start | Pass | Choose | Deal | Show | Hint | Guess | Call | Reveal | Explain | Cancel
    | Sit | Swap | Leave | Configure | Bot | Members | Kick | MakeHost | Close | React | History
    | Next | Give | Proceed | Scores | Trust | Ticket | Claim | Grant | Repertoire
    | Guide | Answer | Rotate | Study | Decline | Quiz | Mark | Pair | GoOn
)  # fmt: skip

COMMANDS: dict[Any, type[Command]] = {kind.__struct_config__.tag: kind for kind in get_args(AnyCommand)}
"""Every command by its name on the wire."""
