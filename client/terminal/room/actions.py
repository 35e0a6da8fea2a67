"""What each slash command does with the text after its name. It returns whatever the view will not say."""

import locale
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Literal, TypeVar

from client.api import Client
from client.errors import WrongPhase
from client.terminal import receipts
from client.terminal.language import sentences, t, worded
from client.terminal.output import save_new
from client.terminal.room import guiding, invitation, programmes, prompt, scenes, scoring
from client.terminal.room.display import GOOD, QUIET, Output, name_of, say, switched, working
from client.terminal.room.moves import InputError, one_card
from client.terminal.room.narration import SETTINGS, Narrator
from client.terminal.room.turns import Turns, has_code
from protocol.codes import EMOJI, MOST_LISTED, PARTS, PERFORMERS, ROLES
from protocol.messages import State
from protocol.names import labelled
from protocol.parts import Button
from protocol.people import Listing, Spectator
from protocol.receipt import BadReceipt
from trick.deck import DECKS
from trick.methods import METHODS
from trick.methods.own import OWN
from trick.spelling import fold

_Choice = TypeVar("_Choice")
_Person = TypeVar("_Person", bound=Spectator)
_SWITCH = {"on": True, "off": False}
_AT_REST = ("doors", "curtain")
REACTIONS = dict(zip(("clap", "wow", "mindblown", "laugh", "hmm", "party"), EMOJI, strict=False))


class Quit(Exception):
    """The person wants to go, and to keep their seat."""


class Context:
    """What a command can act on, with the round and step of the last hint."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.narrator = Narrator(client.check, client.welcome.member)
        self.turns = Turns(client)
        self.asks = False
        """Whether someone is at the keyboard, to be warned before a command that upsets others."""
        self.warned = ("", "")
        self.hinted = (0, 0)

    def shown(self) -> State:
        """What is before the person, as far as they have been told."""
        return self.turns.facing(self.narrator.view or self.client.view, self.narrator.duet)

    def news(self) -> list[Output]:
        return self.turns.news(self.narrator.view, self.narrator.duet) if self.narrator.view else []


def pick(word: str, choices: Mapping[str, _Choice]) -> _Choice:
    if (key := fold(word).replace("-", "_")) not in choices:
        fault = "terminal.line.misfit" if word else "terminal.line.missing"
        raise InputError(t(fault, word=word, choices=list(choices)))
    return choices[key]


def _switch(text: str, things: tuple[_Choice, ...]) -> tuple[_Choice, bool]:
    thing, _, state = fold(text).partition(" ")
    return pick(thing, {str(thing): thing for thing in things}), pick(state or "on", _SWITCH)


def _step(text: str, first: int, last_shown: int, last: int = 3) -> int:
    steps = {str(step): step for step in range(first, last + 1)}
    return pick(text, steps) if text else min(last_shown + 1, last)


def _listed(members: Sequence[Listing]) -> Iterator[str]:
    shared = {fold(member.name) for member in members if member.namesake}
    for member in members:
        role = t(f"page.show.{'roles' if member.online else 'offlineRoles'}.{member.role}")
        yield f"{name_of(member, shared)} ({role}{', bot' * member.bot}, id {member.member})"


@contextmanager
def _saving(command: str) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise InputError(t("terminal.file.exists", path=error.filename, command=command)) from None
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(t("terminal.file.unsaved", reason=str(error), command=command)) from None


def _warn(context: Context, command: str, warning: str) -> None:
    """Stop a command the first time, if there is a warning. A script has nobody to ask, so it goes ahead."""
    warned, context.warned = context.warned, ("", "")
    if warning and context.asks and warned != (command, warning):
        context.warned = (command, warning)
        raise InputError(
            sentences(warning, t("terminal.again" if command else "terminal.enterAgain", command=command))
        )


async def press(context: Context, button: Button, view: State, command: str = "") -> None:
    """Press a button as of this view, so that a second press does not move the show on twice."""
    send, counts = button.send or {}, context.client.duets
    warning = t(f"{button.ask}.about") if button.ask else ""
    if (
        button.hasty
        and view.show
        and view.show.scene == "duets"
        and not (counts and counts.done == counts.pairs)
    ):
        warning = t("terminal.duet.unfinished")
    _warn(context, command, warning)
    await context.client.press(button, view)
    if send.get("type") == "guide":
        context.turns.guided = send.get("level", "guide") == "guide"
    elif send.get("type") == "pair":
        context.turns.joins_in = True
    elif send.get("type") == "guess":
        context.turns.guesses[view.round] = send["card"]


async def do(context: Context, text: str) -> None:
    view = context.shown()
    if not (choices := prompt.choices(view, context.turns.guess_in(view))):
        raise InputError(t("terminal.line.nothingToDo"))
    await press(context, pick(text, choices), view, f"/do {text}")


async def find_member(client: Client, who: str) -> Listing:
    """The one member with this name, part of a name, or id."""
    if not who:
        raise InputError(t("terminal.who.say"))
    found = await client.members(who) or [m for m in await client.members() if m.member == who]
    found = [member for member in found if fold(member.name) == fold(who)] or found
    if not found:
        raise InputError(t("terminal.who.nobody", name=who))
    if len(found) > 1:
        raise InputError(t("terminal.who.which", names="; ".join(_listed(found[:10]))))
    return found[0]


async def start(context: Context, who: str) -> None:
    await context.client.start((await find_member(context.client, who)).member if who else None)


async def pass_deck(context: Context, who: str) -> None:
    client = context.client
    if who and "members" not in client.view.can:
        raise InputError(t("terminal.who.passAlone"))
    await client.pass_deck((await find_member(client, who)).member if who else None)


async def hint(context: Context, text: str) -> list[Output]:
    if (guide := context.turns.now().guide) and guide.question:
        return [guiding.hint(found)] if (found := await context.client.answer(None, guide)) else []
    if context.client.duet:
        raise InputError(
            t("terminal.duet.noHint" if has_code(context.turns.now()) else "refusal.given.a_code")
        )
    round, last = context.hinted
    now = context.client.view.round
    step = _step(text, 1, last if round == now else 0)
    working_step = await context.client.hint(step)
    context.hinted = (now, step)
    return [working("page.move.hint", working_step)]


async def guess(context: Context, text: str) -> list[Output]:
    view = context.client.view
    card = DECKS[view.settings.deck].card(one_card(text))
    try:
        await context.client.guess(card, round=view.round)
    except WrongPhase:
        if context.client.view.call:
            raise InputError(t("page.play.late")) from None
        raise
    context.turns.guesses[view.round] = card
    return [say(t("page.cue.guessed.detail", guess=card), GOOD)]


async def call(context: Context, text: str) -> None:
    await context.client.call(one_card(text))


async def explain(context: Context, text: str) -> None:
    shown = context.client.view.explanation
    await context.client.explain(_step(text, 0, shown.overall if shown else 0, 6))


async def sit(context: Context, word: str) -> None:
    await context.client.sit(pick(word, {role: role for role in ROLES if role != "stage"}))


async def bot(context: Context, text: str) -> None:
    await context.client.bot(*_switch(text, PARTS))


async def name_bot(context: Context, text: str) -> list[Output]:
    word, *name = text.split(maxsplit=1) or [""]
    part, view = pick(word, {part: part for part in PERFORMERS}), context.client.view
    if not ((seat := getattr(view.seats, part)) and seat.bot):
        raise InputError(t("refusal.stage_name"))
    await context.client.bot(part, name="".join(name))
    return [say(t("page.backstage.stageName.about", name=each), QUIET) for each in name]


async def method(context: Context, text: str) -> list[Output] | None:
    if not text:
        return [say(f"{known.name:<9} {worded(known.summary)}") for known in (*METHODS, OWN)]
    await context.client.configure(method=text)
    return None


async def configure(context: Context, text: str) -> list[Output]:
    setting, on = _switch(text, SETTINGS)
    await context.client.configure(method=None, programme=None, title=None, apprentice=None, **{setting: on})
    warning = say(t("page.backstage.settings.open_hand.about"), "bold")
    return [warning] if setting == "open_hand" and on else []


async def programme(context: Context, text: str) -> list[Output] | None:
    if not text:
        return [*map(say, programmes.describe(await context.client.repertoire()))]
    acts, view = () if fold(text) == "off" else programmes.parse_programme(text), context.client.view
    warnings = [t("terminal.programme.ends")] * bool(view.show and view.show.scene not in _AT_REST)
    if {"scores:current", "scores:last"} <= set(view.offers):
        warnings.append(t("terminal.programme.loses"))
    elif view.board:
        warnings.append(t("terminal.programme.resets"))
    changes = "configure:programme" in view.offers and bool(acts or view.show)
    _warn(context, f"/programme {text}", sentences(*warnings) * changes)
    await context.client.configure(programme=acts)
    return None


async def evidence(context: Context, _: str) -> list[Output]:
    show = context.client.view.show
    return (scenes.aids(show) if show else []) or [say(t("terminal.noEvidence"))]


async def board(context: Context, _: str) -> list[Output]:
    client = context.client
    outputs = (
        scoring.board(client.view)
        if client.view.board is not None
        else [say(t("refusal.when.between_rounds"))]
    )
    return outputs + ([scoring.own_score(client.score)] if client.score else [])


async def scores(context: Context, place: str, show: Literal["current", "last"] = "current") -> list[Output]:
    if (
        show == "last"
        and "scores" in context.client.view.can
        and "scores:last" not in context.client.view.offers
    ):
        raise InputError(t("terminal.programme.noLast"))
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    # Where a comma is the decimal point, a spreadsheet splits at semicolons.
    text = await context.client.scores(
        show, separator=";" if locale.localeconv()["decimal_point"] == "," else ","
    )
    with _saving("/scores"):
        # Without the byte-order mark, Excel misreads every name that is not ASCII.
        name = "scores.csv" if show == "current" else "last-scores.csv"
        path = save_new(text.encode("utf-8-sig"), place.strip("\"'"), context.client.view.room, name)
    return [say(t("terminal.file.scores", path=path), GOOD)]


async def members(context: Context, query: str) -> list[Output]:
    outputs = [say(line) for line in _listed(await context.client.members(query))]
    if len(outputs) >= MOST_LISTED:
        outputs.append(say(t("terminal.who.more", shown=len(outputs))))
    return outputs or [say(t("page.people.nobody"))]


async def kick(context: Context, who: str) -> list[Output]:
    member = await find_member(context.client, who)
    ending = t("page.people.endsRound", name=name_of(member))
    _warn(context, f"/kick {who}", ending * (member.needed and "kick" in context.client.view.can))
    await context.client.kick(member.member)
    return [say(t("terminal.who.removed", name=name_of(member)))]


async def host(context: Context, who: str) -> None:
    client = context.client
    view = client.view
    if minutes := view.takeover_in:
        raise InputError(t("page.menu.takeOver.wait", count=minutes))
    member = await find_member(client, who) if who else None
    if context.asks and minutes == 0 and "make_host" not in view.can:
        ending = t("page.menu.takeOverQuestion.about")
        _warn(context, f"/host {who}".strip(), ending)
        await client.cancel(round=view.round)
    elif member and not member.online and "make_host" in view.can:
        _warn(context, f"/host {who}", t("page.people.offlineHost", name=name_of(member)))
    await client.make_host(member.member if member else client.welcome.member)


async def partner(context: Context, text: str) -> list[Output]:
    part, on = _switch(text, PERFORMERS)
    if not (seat := getattr(context.client.view.seats, part)):
        raise InputError(t(f"refusal.missing.{part}"))
    await context.client.trust(seat.member, on)
    return [say(switched(f"page.backstage.partner.{part}.label", on))]


async def claim(context: Context, who: str) -> list[Output]:
    await context.client.claim(_named(who, context.client.welcome.absent, "refusal.claim.not_absent").member)
    return [say(t("page.claims.waiting"))]


async def grant(context: Context, who: str, *, on: bool = True) -> list[Output]:
    asked = _named(who, context.client.view.claims, "terminal.claim.none")
    await context.client.grant(asked.asker, on)
    return [say(t("terminal.claim.granted" if on else "terminal.claim.declined", name=name_of(asked)))]


def _named(who: str, people: Sequence[_Person], nobody: str) -> _Person:
    found = [each for each in people if fold(who) in ("", fold(name_of(each)), fold(f"{each.name} (1)"))]
    if len({each.member for each in found}) == 1:
        return found[0]
    names = ", ".join(labelled(each.name, each.namesake or 1) for each in people)
    raise InputError(t("terminal.who.which", names=names) if people else t(nobody))


async def close(context: Context, _: str) -> None:
    warning = t("page.backstage.closeQuestion.about")
    _warn(context, "/close", warning * ("close" in context.client.view.can))
    await context.client.close()


async def leave(context: Context, _: str) -> None:
    _warn(
        context,
        "/leave",
        sentences(*(t(f"page.menu.leaving.{code}") for code in context.client.view.leaving)),
    )
    await context.client.leave()


async def react(context: Context, word: str) -> None:
    emoji = next((emoji for emoji in EMOJI if emoji == fold(word)), None)
    await context.client.react(emoji or pick(word or "clap", REACTIONS))


async def history(context: Context, _: str) -> list[Output]:
    outputs = []
    for receipt in await context.client.history():
        try:
            context.client.check(receipt)
            outputs.append(
                say(t("terminal.receipt.round", round=receipt.round, summary=receipts.summary(receipt)))
            )
        except BadReceipt as error:
            outputs.append(say(sentences(t("page.receipt.alarm", round=receipt.round), worded(error))))
    return outputs or [say(t("page.history.none"))]


async def save(context: Context, place: str) -> list[Output]:
    receipt = context.narrator.receipt or next(reversed(await context.client.history()), None)
    if receipt is None:
        raise InputError(t("page.history.none"))
    with _saving("/save"):
        path = receipts.save(receipt, place.strip("\"'"))
    return [say(t("terminal.file.receipt", round=receipt.round, path=path), GOOD)]


async def invite(context: Context, _: str) -> list[Output]:
    return [*invitation.qr_code(context.client), *invitation.links(context.client)]


async def seat(context: Context, _: str) -> list[Output]:
    link = await context.client.ticket()
    return [say(t("terminal.seat.link")), say(link)]


async def look(context: Context, _: str) -> list[Output]:
    view = context.client.view
    return [*context.narrator.describe(view), *context.turns.news(view, context.client.duet, afresh=True)]


async def go(context: Context, _: str) -> None:
    raise Quit
