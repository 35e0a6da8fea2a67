"""What has happened in a round. It is stored as JSON, so its fields and defaults are part of the store's format."""

from random import Random
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from protocol.codes import BEFORE_CALL, PERFORMERS, SEAL_TO_REVEAL, Performer, Phase
from protocol.parts import Explanation
from protocol.people import Spectator
from protocol.receipt import Receipt
from server.rules.member import Member
from trick.method import Method, Row
from trick.methods import parse_method

Turn = tuple[str, Member | None, str]
"""The seat that is asked for the next move, whoever holds it alone, and the command."""


class Dealer(NamedTuple):
    """What it takes to seal a hand: chance, and a label that the seal covers."""

    label: str
    chance: Random


class Options(Struct, frozen=True, omit_defaults=True, gc=False):
    """The kind of round. Each way of picking the hand is a file of `picking/`."""

    method: str = ""
    picking: Literal["volunteer", "house", "dealt"] = "volunteer"
    hands_off: bool = False
    house_calls: bool = False
    open_hand: bool = False
    secret: bool = False
    """Whether nobody may be told the method, not even the crew."""


class Performers(Struct, frozen=True, omit_defaults=True):
    magician: Member | None = None
    assistant: Member | None = None

    def holder(self, part: str) -> Member | None:
        return self.magician if part == "magician" else self.assistant

    def part(self, member: Member) -> Performer | None:
        return "magician" if member == self.magician else "assistant" if member == self.assistant else None

    def people(self) -> list[tuple[Performer, str]]:
        """The parts that people play, with their ids."""
        return [(part, each.id) for part in PERFORMERS if (each := self.holder(part)) and not each.bot]

    def is_bot(self, part: str) -> bool:
        holder = self.holder(part)
        return holder is not None and holder.bot


class Giver(Struct, frozen=True, omit_defaults=True):
    member: Member
    owes: int
    gave: tuple[str, ...] = ()
    gone: bool = False
    """Whether they left before the seal."""


class Progress(Struct, frozen=True, omit_defaults=True):
    """Someone's way through a guide. `slip` and `hinted` are of the question that they are at."""

    step: int = 0
    answers: tuple[str, ...] = ()
    slip: Explanation | None = None
    hinted: bool = False
    clean: bool = True


class Round(Struct, frozen=True, omit_defaults=True):
    """It outlives a cancellation, so that repeats are still known."""

    number: int = 0
    phase: Phase = Phase.LOBBY
    options: Options = Options()
    volunteer: Member | None = None
    volunteer_name: str = ""
    givers: tuple[Giver, ...] | None = None
    hand: tuple[str, ...] = ()
    hidden: str | None = None
    """The card that the volunteer wants hidden, in a method where they say."""
    nonce: str = ""
    seal: str | None = None
    row: Row | None = None
    hints: int = 0
    guessers: int = 0
    """How many were there to guess at the seal. Who they were is a record of its own."""
    handed_over: bool = False
    """Whether the crew has stopped waiting for guesses, and given the turn to the magician."""
    overheard: bool = False
    """Whether the call was spoken while guessing was still open, so that no guess earns anything."""
    call: str | None = None
    called_by: str = ""
    magician_name: str | None = None
    spread: dict[str, int] | None = None
    winners: tuple[Spectator, ...] = ()
    receipt: Receipt | None = None
    explain_step: int = 0
    movers: dict[str, str] = {}
    """The member who made each move so far, by the command's name."""
    former_magicians: tuple[str, ...] = ()
    """Replaced by a bot in this round. They must not be sent the hand."""
    former_assistants: tuple[str, ...] = ()
    """Replaced by a bot after they were sent the hand. They may not play along."""
    cast: Performers | None = None
    """Those who play it in place of whoever has the seat."""
    guides: dict[str, Progress] = {}
    """By part."""
    practising: str | None = None
    """The member for whom it is private practice."""
    evidence: tuple[Row, ...] = ()
    """Other rows in its method, to work it out from."""

    @property
    def method(self) -> Method:
        return parse_method(self.options.method)

    def moved(self, phase: Phase, member: Member, move: str, **news: Any) -> "Round":
        return replace(self, phase=phase, movers={**self.movers, move: member.id}, **news)

    def giver(self, member: Member) -> Giver | None:
        return next((giver for giver in self.givers if giver.member == member), None) if self.givers else None

    def pickers(self) -> tuple[Member | None, ...]:
        """Those who pick the hand, and so may see it."""
        if not self.givers:
            return (self.volunteer,)
        return (self.volunteer, *(giver.member for giver in self.givers if not giver.gone))

    def is_late(self, member: Member) -> bool:
        """Whether they took their seat after the seal, perhaps knowing the hand."""
        return member.arrived_in_round == self.number and member.arrived_in_phase in SEAL_TO_REVEAL

    def is_uncounted(self, member: Member) -> bool:
        """Whether their guess earns nothing, and is in no total."""
        return member.id == self.practising or self.is_late(member)

    def needs(self, member: Member, performers: Performers) -> bool:
        """Whether it would end without them. It needs its performers and its one volunteer, but no giver."""
        if self.phase not in BEFORE_CALL:
            return False
        return not self.giver(member) if member == self.volunteer else performers.part(member) is not None
