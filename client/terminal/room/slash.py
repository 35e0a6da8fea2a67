"""Slash commands: the rest of the protocol, by name. `/help` is made from the same table."""

from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass
from difflib import get_close_matches

from client.terminal.room import actions
from client.terminal.room.actions import Context
from client.terminal.room.display import Output, say
from client.terminal.room.turns import InputError
from protocol.codes import BETWEEN_ROUNDS, Phase
from trick.spelling import fold
from trick.words import quote

_UNTIL_CALL = (Phase.CHOOSING, Phase.ARRANGING, Phase.GUESSING)
_HOUSE_PLAYS = (Phase.CHOOSING, Phase.GUESSING)


@dataclass(frozen=True)
class Slash:
    """`run` takes the text after the name. A pipe holds the command back until one of its `phases`."""

    usage: str
    meaning: str
    run: Callable[[Context, str], Awaitable[list[Output] | None]]
    phases: Container[str] | None = None

    @property
    def name(self) -> str:
        return self.usage.split()[0]


def is_slash(line: str) -> bool:
    return fold(line).startswith("/")


def find(line: str) -> Slash | None:
    name = fold(line).partition(" ")[0]
    return next((slash for slash in SLASHES if slash.name == name), None)


async def run(context: Context, line: str) -> list[Output]:
    """Carry out a line that begins with a slash. Raises `InputError`, `Quit` or a refusal."""
    name, *rest = line.split(maxsplit=1)
    slash, argument = find(line), "".join(rest).strip()
    if slash is None or f"Type {slash.name}" not in context.warned:
        context.warned = ""
    if slash is None:
        close = get_close_matches(fold(name), [slash.name for slash in SLASHES], n=1)
        advice = f"Did you mean {close[0]}?" if close else "/help lists them."
        raise InputError(f"{quote(name)} is not a command. {advice}")
    if argument and slash.usage == slash.name:
        raise InputError(f"Type {slash.name} with nothing after it.")
    return await slash.run(context, argument) or []


async def _help(context: Context, _: str) -> list[Output]:
    width = max(len(slash.usage) for slash in SLASHES)
    return [say(f"{slash.usage:<{width}}  {slash.meaning}") for slash in SLASHES]


SLASHES = (
    Slash("/start [NAME]", "Begin a round, with that volunteer or the next.", actions.start, BETWEEN_ROUNDS),
    Slash("/pass [NAME]", "Hand the deck to another volunteer.", actions.pass_deck, [Phase.CHOOSING]),
    Slash("/hint [1-3]", "Performers: the next step. 3 is the answer.", actions.hint, ()),
    Slash("/guess CARD", "Audience: play along, once a round.", actions.guess, [Phase.GUESSING]),
    Slash("/call CARD", "Enter the magician's call.", actions.call, [Phase.GUESSING]),
    Slash("/reveal", "Turn the hidden card over.", lambda c, _: c.client.reveal(), [Phase.CALLED]),
    Slash("/cancel", "Abandon the round.", lambda c, _: c.client.cancel(), _UNTIL_CALL),
    Slash("/explain [0-6]", "Show everyone a step of how it was done.", actions.explain, [Phase.REVEALED]),
    Slash(
        "/programme [NAME|ACTS|off]",
        "Put on a show, end it, or list them.",
        actions.programme,
        BETWEEN_ROUNDS,
    ),
    Slash("/next", "Crew: go to the show's next scene.", lambda c, _: c.client.next(), BETWEEN_ROUNDS),
    Slash("/back", "Crew: go back a scene.", lambda c, _: c.client.next("back"), BETWEEN_ROUNDS),
    Slash("/skip", "Crew: skip to the next act.", lambda c, _: c.client.next("skip"), BETWEEN_ROUNDS),
    Slash(
        "/curtain", "Crew: skip to the curtain call.", lambda c, _: c.client.next("curtain"), BETWEEN_ROUNDS
    ),
    Slash(
        "/proceed", "Crew: stop waiting for cards or guesses.", lambda c, _: c.client.proceed(), _HOUSE_PLAYS
    ),
    Slash("/evidence", "Show the evidence, clues and crib so far.", actions.evidence),
    Slash("/board", "Show the leaders, and your own score.", actions.board),
    Slash("/scores [FILE]", "Crew: save everyone's scores as CSV.", actions.scores, BETWEEN_ROUNDS),
    Slash("/react [WORD]", f"{', '.join(actions.REACTIONS)}.", actions.react),
    Slash("/save [FILE]", "Save the latest receipt.", actions.save, [Phase.REVEALED]),
    Slash("/history", "List the finished rounds.", actions.history),
    Slash("/look", "Show the table again.", actions.look),
    Slash("/invite", "Show the invitation links.", actions.invite),
    Slash("/members [TEXT]", "List who is here.", actions.members),
    Slash("/sit ROLE", "Become magician, assistant or audience.", actions.sit, BETWEEN_ROUNDS),
    Slash("/swap", "The performers change seats.", lambda c, _: c.client.swap(), BETWEEN_ROUNDS),
    Slash("/method [METHOD]", "Change the method, or list them.", actions.method, BETWEEN_ROUNDS),
    Slash("/set SETTING on|off", f"{', '.join(actions.SETTINGS)}.", actions.configure, BETWEEN_ROUNDS),
    Slash("/bot ROLE on|off", "Host: a bot magician, assistant or volunteer.", actions.bot),
    Slash("/name ROLE [NAME]", "Host: give a bot performer a stage name.", actions.name_bot, BETWEEN_ROUNDS),
    Slash("/kick NAME", "Host: remove someone.", actions.kick),
    Slash("/host [NAME]", "Hand the room over, or claim it from an absent host.", actions.host),
    Slash("/close", "Host: delete the room, for everyone.", lambda c, _: c.client.close()),
    Slash("/seat", "Show a private link to your seat, for another device.", actions.seat),
    Slash("/leave", "Give up your seat and go.", actions.leave),
    Slash("/quit", "Go, and keep your seat. So does Ctrl-C.", actions.go),
    Slash("/help", "Show this list.", _help),
)
