"""What there is to tell the person, in a form that both a terminal and a pipe can take."""

from collections.abc import Container, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.text import Text

from client.terminal.drawing import ACCENT, draw_step, name_card
from client.terminal.language import captioned, sentences, t, worded, wording
from client.terminal.output import escape
from protocol.codes import PARTS
from protocol.messages import Welcome
from protocol.names import labelled
from protocol.parts import Explanation
from protocol.people import Partner, Seat, Spectator
from trick.deck import write_faces
from trick.spelling import fold

GOOD, BAD, QUIET = "bold green", "bold red", "dim"
_BOTS = {f"{part.title()} bot": f"page.game.bots.{part}" for part in (*PARTS, "partner")}
_BOTS["The house"] = "page.game.bots.house"
READER: ContextVar[Welcome | None] = ContextVar("reader", default=None)
"""The welcome of the person at this terminal."""


@dataclass(frozen=True)
class Output:
    """A pipe gets `words` as one line. A terminal plays the `frames` in place, and keeps the last instead.

    If the frames are only for `during` one phase, they are cut short when the room moves on.
    """

    words: Text
    frames: tuple[RenderableType, ...] = ()
    during: str | None = None


def say(words: str, style: str = "", frames: Iterable[RenderableType] = ()) -> Output:
    """Output from words that may hold anybody's text."""
    return Output(Text(escape(words), style), tuple(frames))


def working(title: str, explanation: Explanation) -> Output:
    place = f"{explanation.overall}/6" if explanation.overall else f"{explanation.step}/3"
    return explained(t("terminal.captioned", caption=f"{t(title)} {place}", value=""), explanation)


def explained(lead: str, explanation: Explanation) -> Output:
    return say(lead + worded(explanation), frames=[draw_step(explanation, lead)])


def laid_out(caption: str, cards: Sequence[str | None], drawings: list[RenderableType]) -> Output:
    above = say(captioned(caption, "")).words
    return say(
        captioned(caption, wording().in_order(write_faces(cards))),
        frames=[Group(above, each) for each in drawings],
    )


def spoken(card: str) -> str:
    name = name_card(card)
    return wording().in_order(card) + f" ({name})" * (name != card)


def heading(words: str) -> Output:
    return say(words, frames=[Text(f"\n{escape(words)}", f"{ACCENT} underline")])


def listed(words: Sequence[str], unnamed: int = 0) -> str:
    """`Ada, Bo, Cy`, or `Ada, Bo and 3 more`."""
    if unnamed > 0:
        return sentences(wording().begun(words), t("page.show.more", count=unnamed))
    return wording().listed(words)


def name_of(person: Seat | Spectator, shared: Container[str] = ()) -> str:
    """The first Sam is `Sam (1)` to a reader who is a later one, and where `shared` has that name folded."""
    bot = isinstance(person, Seat | Partner) and person.bot
    if bot and person.name in _BOTS:
        return t(_BOTS[person.name])
    name, reader = fold(person.name), READER.get()
    is_readers = reader and reader.namesake and name == fold(reader.name)
    first = (is_readers or name in shared) and not bot
    return labelled(person.name, person.namesake or int(first))


def switched(label: str, on: bool) -> str:
    return captioned(label, t("terminal.on" if on else "terminal.off"))


def applause(reactions: Mapping[str, int]) -> str:
    return "  ".join(f"{emoji} {count}" for emoji, count in reactions.items())
