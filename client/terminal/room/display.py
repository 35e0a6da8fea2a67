"""What there is to tell the person, in a form that both a terminal and a pipe can take."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from client.terminal.drawing import ACCENT, draw_step
from client.terminal.output import escape
from protocol.messages import Explanation, Seat, Spectator
from protocol.names import labelled

GOOD, BAD, QUIET = "bold green", "bold red", "dim"


@dataclass(frozen=True)
class Output:
    """A pipe gets `words` as one line. A terminal plays the `frames` in place, and keeps the last instead."""

    words: Text
    frames: tuple[RenderableType, ...] = ()


def say(words: str, style: str = "", frames: Iterable[RenderableType] = ()) -> Output:
    """Output from words that may hold anybody's text."""
    return Output(Text(escape(words), style), tuple(frames))


def working(title: str, explanation: Explanation, steps: int = 3) -> Output:
    return explained(f"{title} {explanation.step} of {steps}: ", explanation)


def explained(lead: str, explanation: Explanation) -> Output:
    return say(lead + explanation.text, frames=[draw_step(explanation, lead)])


def heading(words: str) -> Output:
    return say(words, frames=[Text(f"\n{escape(words)}", f"{ACCENT} underline")])


def listed(words: Sequence[str], unnamed: int = 0) -> str:
    """`Ada, Bo and Cy`, or `Ada, Bo and 3 more`."""
    *others, last = [*words, f"{unnamed} more"] if unnamed > 0 else words
    return " and ".join(filter(None, (", ".join(others), last)))


def name_of(person: Seat | Spectator | None) -> str:
    return labelled(person.name, person.namesake) if person else "Someone"


def is_unnamed_bot(seat: Seat) -> bool:
    """Whether this is a bot that the host has given no stage name."""
    return seat.bot and seat.name == f"{seat.member.removeprefix('bot-').title()} bot"


def applause(reactions: Mapping[str, int]) -> str:
    return "  ".join(f"{emoji} {count}" for emoji, count in reactions.items())
