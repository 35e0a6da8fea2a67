"""Slash commands: the rest of the protocol, by name. `/help` is made from the same table."""

import re
from collections.abc import Awaitable, Callable, Container, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from rich.cells import cell_len, set_cell_size

from client.terminal.language import captioned, sentences, t
from client.terminal.room import actions, performing
from client.terminal.room.actions import Context
from client.terminal.room.display import Output, heading, say
from client.terminal.room.moves import InputError
from client.terminal.room.narration import SETTINGS
from protocol.codes import BETWEEN_ROUNDS, PERFORMERS, Phase
from trick.spelling import fold

_UNTIL_CALL = (Phase.CHOOSING, Phase.ARRANGING, Phase.GUESSING)
_HOUSE_PLAYS = (Phase.CHOOSING, Phase.GUESSING)


@dataclass(frozen=True)
class Slash:
    """`meaning` is a key, and `run` takes the text after the name. A pipe holds it until one of its `phases`."""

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
    if slash is None or context.warned[0].partition(" ")[0] != slash.name:
        context.warned = ("", "")
    if slash is None:
        close = get_close_matches(fold(name), [slash.name for slash in SLASHES], n=1)
        advice = t("terminal.line.meant", command=close[0]) if close else t("terminal.line.help")
        raise InputError(sentences(t("terminal.line.noCommand", name=name), advice))
    if argument and slash.usage == slash.name:
        raise InputError(t("terminal.line.bare", command=slash.name))
    return await slash.run(context, argument) or []


async def _help(context: Context, text: str) -> list[Output]:
    """The groups that are of use to this person, unless they ask for all."""
    view = context.client.view
    crew = view.you.crew or view.you.role in PERFORMERS
    useful = {
        "page.learn.parts.perform": crew,
        "page.backstage.show": crew,
        "terminal.host": "configure" in view.can,
    }
    groups = {title: group for title, group in _GROUPS.items() if text or useful.get(title, True)}
    usages = {slash.name: _usage(slash) for group in groups.values() for slash in group}
    width = max(map(cell_len, usages.values()))
    outputs = []
    for title, group in groups.items():
        outputs.append(heading(t(title)))
        for slash in group:
            meaning = (
                captioned(slash.meaning, ", ".join(_WORDS[slash.name]))
                if slash.name in _WORDS
                else t(slash.meaning)
            )
            outputs.append(say(f"{set_cell_size(usages[slash.name], width)}  {meaning}"))
    return outputs


def _usage(slash: Slash) -> str:
    return re.sub("[A-Z]{2,}", lambda blank: t(f"terminal.blank.{blank[0].lower()}"), slash.usage)


_WORDS: dict[str, Iterable[str]] = {"/react": actions.REACTIONS, "/set": SETTINGS}
_GROUPS = {
    "terminal.help.playing": (
        Slash("/guess CARD", "page.cue.guess.detail", actions.guess, [Phase.GUESSING]),
        Slash("/react [WORD]", "page.show.react", actions.react),
        Slash("/do N", "terminal.help.do", actions.do),
        Slash("/evidence", "page.play.notes", actions.evidence),
        Slash("/board", "page.game.scores", actions.board),
        Slash("/look", "terminal.help.look", actions.look),
        Slash("/history", "page.menu.history", actions.history),
        Slash("/save [FILE]", "page.receipt.download", actions.save, [Phase.REVEALED]),
        Slash("/guide [on|crib|off]", "page.move.aid.guide", performing.guide),
        Slash("/crib", "page.play.crib", performing.crib),
        Slash("/pair [N]", "terminal.help.pair", performing.pair, BETWEEN_ROUNDS),
        Slash("/pass [NAME]", "page.move.pass", actions.pass_deck, [Phase.CHOOSING]),
    ),
    "page.learn.parts.perform": (
        Slash("/start [NAME]", "page.cueSheet.to.round", actions.start, BETWEEN_ROUNDS),
        Slash("/hint [1-3]", "page.move.hintSteps.1", actions.hint, ()),
        Slash("/call CARD", "page.move.enterCall", actions.call, [Phase.GUESSING]),
        Slash("/reveal", "page.move.reveal", lambda c, _: c.client.reveal(), [Phase.CALLED]),
        Slash("/cancel", "page.backstage.cancelQuestion.yes", lambda c, _: c.client.cancel(), _UNTIL_CALL),
        Slash("/explain [0-6]", "page.cue.explaining.headline", actions.explain, [Phase.REVEALED]),
        Slash("/swap", "page.move.swap", lambda c, _: c.client.swap(), BETWEEN_ROUNDS),
        Slash("/rotate", "page.move.rotate", lambda c, _: c.client.rotate(), BETWEEN_ROUNDS),
    ),
    "page.backstage.show": (
        Slash("/programme [NAME|ACTS|off]", "page.programme.title", actions.programme, BETWEEN_ROUNDS),
        Slash("/next", "terminal.help.next", lambda c, _: c.client.next(), BETWEEN_ROUNDS),
        Slash("/back", "page.cueSheet.go.back", lambda c, _: c.client.next("back"), BETWEEN_ROUNDS),
        Slash("/skip", "page.cueSheet.go.skip", lambda c, _: c.client.next("skip"), BETWEEN_ROUNDS),
        Slash(
            "/curtain",
            "page.cueSheet.curtainQuestion.yes",
            lambda c, _: c.client.next("curtain"),
            BETWEEN_ROUNDS,
        ),
        Slash("/proceed", "terminal.help.proceed", lambda c, _: c.client.proceed(), _HOUSE_PLAYS),
        Slash("/title [TEXT]", "page.ownAct.title", lambda c, text: c.client.configure(title=text)),
        Slash("/apprentice NAME", "page.cueSheet.anotherApprentice", performing.apprentice),
        Slash("/pairs", "page.cueSheet.pairs", performing.pairs),
        Slash("/scores [FILE]", "page.backstage.scores.label", actions.scores, BETWEEN_ROUNDS),
        Slash("/lastscores [FILE]", "page.backstage.lastScores.label", partial(actions.scores, show="last")),
    ),
    "terminal.host": (
        Slash("/members [TEXT]", "page.backstage.people", actions.members),
        Slash("/method [METHOD]", "page.backstage.method", actions.method, BETWEEN_ROUNDS),
        Slash("/set SETTING on|off", "terminal.help.set", actions.configure, BETWEEN_ROUNDS),
        Slash("/bot ROLE on|off", "page.backstage.bots", actions.bot),
        Slash("/name ROLE [NAME]", "terminal.help.name", actions.name_bot, BETWEEN_ROUNDS),
        Slash("/partner ROLE on|off", "page.show.makePartner", actions.partner),
        Slash("/grant [NAME]", "terminal.help.grant", actions.grant),
        Slash("/decline [NAME]", "page.claims.decline", partial(actions.grant, on=False)),
        Slash("/kick NAME", "page.people.kick", actions.kick),
        Slash("/close", "page.backstage.close.label", actions.close),
    ),
    "page.menu.seat": (
        Slash("/invite", "page.menu.invite", actions.invite),
        Slash("/sit ROLE", "page.entrance.yourPart", actions.sit, BETWEEN_ROUNDS),
        Slash("/seat", "page.menu.move.label", actions.seat),
        Slash("/claim [NAME]", "terminal.help.claim", actions.claim),
        Slash("/host [NAME]", "terminal.help.host", actions.host),
        Slash("/leave", "page.menu.leave.label", actions.leave),
        Slash("/quit", "terminal.help.quit", actions.go),
        Slash("/help [all]", "terminal.help.help", _help),
    ),
}
SLASHES = tuple(slash for group in _GROUPS.values() for slash in group)
