"""Slash commands: the rest of the protocol, by name. `/help` is made from the same table."""

from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from client.terminal.room import actions
from client.terminal.room.actions import Context
from client.terminal.room.cues import is_crew
from client.terminal.room.display import Output, heading, say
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


async def _help(context: Context, text: str) -> list[Output]:
    """The groups that are of use to this person, unless they ask for all."""
    view = context.client.view
    useful = {
        "Performing": is_crew(view),
        "Running a show": is_crew(view),
        "Hosting": "configure" in view.can,
    }
    groups = {title: group for title, group in _GROUPS.items() if text or useful.get(title, True)}
    width = max(len(slash.usage) for group in groups.values() for slash in group)
    outputs = []
    for title, group in groups.items():
        outputs += [heading(title), *(say(f"{slash.usage:<{width}}  {slash.meaning}") for slash in group)]
    return outputs


_GROUPS = {
    "Playing": (
        Slash("/guess CARD", "Play along, once a round.", actions.guess, [Phase.GUESSING]),
        Slash("/react [WORD]", f"{', '.join(actions.REACTIONS)}.", actions.react),
        Slash("/evidence", "Show the evidence, clues and crib so far.", actions.evidence),
        Slash("/board", "Show the leaders, and your own score.", actions.board),
        Slash("/look", "Show the table again.", actions.look),
        Slash("/history", "List the finished rounds.", actions.history),
        Slash("/save [FILE]", "Save the latest receipt.", actions.save, [Phase.REVEALED]),
        Slash("/pass [NAME]", "Hand the deck to another volunteer.", actions.pass_deck, [Phase.CHOOSING]),
    ),
    "Performing": (
        Slash(
            "/start [NAME]", "Begin a round, with that volunteer or the next.", actions.start, BETWEEN_ROUNDS
        ),
        Slash("/hint [1-3]", "The next step. 3 is the answer.", actions.hint, ()),
        Slash("/call CARD", "Enter the magician's call.", actions.call, [Phase.GUESSING]),
        Slash("/reveal", "Turn the hidden card over.", lambda c, _: c.client.reveal(), [Phase.CALLED]),
        Slash("/cancel", "Abandon the round.", lambda c, _: c.client.cancel(), _UNTIL_CALL),
        Slash(
            "/explain [0-6]", "Show everyone a step of how it was done.", actions.explain, [Phase.REVEALED]
        ),
        Slash("/swap", "The performers change seats.", lambda c, _: c.client.swap(), BETWEEN_ROUNDS),
    ),
    "Running a show": (
        Slash(
            "/programme [NAME|ACTS|off]",
            "Put on a show, end it, or list them.",
            actions.programme,
            BETWEEN_ROUNDS,
        ),
        Slash("/next", "Go to the next scene.", lambda c, _: c.client.next(), BETWEEN_ROUNDS),
        Slash("/back", "Go back a scene.", lambda c, _: c.client.next("back"), BETWEEN_ROUNDS),
        Slash("/skip", "Skip to the next act.", lambda c, _: c.client.next("skip"), BETWEEN_ROUNDS),
        Slash("/curtain", "Skip to the curtain call.", lambda c, _: c.client.next("curtain"), BETWEEN_ROUNDS),
        Slash(
            "/proceed", "Stop waiting for cards or guesses.", lambda c, _: c.client.proceed(), _HOUSE_PLAYS
        ),
        Slash("/scores [FILE]", "Save everyone's scores as CSV.", actions.scores, BETWEEN_ROUNDS),
        Slash("/lastscores [FILE]", "Save those of the show before.", partial(actions.scores, show="last")),
    ),
    "Hosting": (
        Slash("/members [TEXT]", "List who is here.", actions.members),
        Slash("/method [METHOD]", "Change the method, or list them.", actions.method, BETWEEN_ROUNDS),
        Slash("/set SETTING on|off", f"{', '.join(actions.SETTINGS)}.", actions.configure, BETWEEN_ROUNDS),
        Slash("/bot ROLE on|off", "A bot magician, assistant or volunteer.", actions.bot),
        Slash("/name ROLE [NAME]", "Give a bot performer a stage name.", actions.name_bot, BETWEEN_ROUNDS),
        Slash(
            "/partner ROLE on|off",
            "Let that performer change the show, and have the scores.",
            actions.partner,
        ),
        Slash("/grant [NAME]", "Give someone who asked for it their seat back.", actions.grant),
        Slash("/decline [NAME]", "Refuse them.", partial(actions.grant, on=False)),
        Slash("/kick NAME", "Remove someone.", actions.kick),
        Slash("/close", "Delete the room, for everyone.", actions.close),
    ),
    "Your seat": (
        Slash("/invite", "Show the invitation links.", actions.invite),
        Slash("/sit ROLE", "Become magician, assistant or audience.", actions.sit, BETWEEN_ROUNDS),
        Slash("/seat", "Show a link that moves your seat to another device.", actions.seat),
        Slash("/claim [NAME]", "Ask for the seat that you had before.", actions.claim),
        Slash("/host [NAME]", "Hand the room over, or take it from an absent host.", actions.host),
        Slash("/leave", "Give up your seat and go.", actions.leave),
        Slash("/quit", "Go, and keep your seat. So does Ctrl-C.", actions.go),
        Slash("/help [all]", "Show these, or every command.", _help),
    ),
}
SLASHES = tuple(slash for group in _GROUPS.values() for slash in group)
