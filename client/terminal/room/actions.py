"""What each slash command does with the text after its name. It returns whatever the view will not say."""

import locale
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Literal, TypeVar

from client.api import Client
from client.errors import WrongPhase
from client.terminal import receipts
from client.terminal.output import save_new
from client.terminal.room import invitation, programmes, scenes, scoring
from client.terminal.room.display import GOOD, QUIET, Output, name_of, say, working
from client.terminal.room.narration import Narrator
from client.terminal.room.turns import InputError, one_card
from protocol.codes import EMOJI, MOST_LISTED, PARTS, PERFORMERS, ROLES
from protocol.messages import Listing, Spectator
from protocol.names import labelled
from protocol.receipt import BadReceipt
from trick.methods import METHODS
from trick.spelling import fold
from trick.words import quote
from trick.working import counted

_Choice = TypeVar("_Choice")
_Person = TypeVar("_Person", bound=Spectator)
_SWITCH = {"on": True, "off": False}
SETTINGS = ("hands_off", "open_hand", "locked", "seats_locked", "house_picks", "house_calls")
_LEAVING = {
    "ends_round": "This round cannot go on without you, so it will be called off.",
    "no_heir": "There is no performer to take over as host, so your guests will be stuck for a long while.",
}
_AT_REST = ("doors", "curtain")
REACTIONS = dict(zip(("clap", "wow", "mindblown", "laugh", "hmm", "party"), EMOJI, strict=False))


class Quit(Exception):
    """The person wants to go, and to keep their seat."""


class Context:
    """What a command can act on, with the round and step of the last hint, and the round last guessed in."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.narrator = Narrator(client.check, client.welcome.member)
        self.asks = False
        """Whether someone is at the keyboard, to be warned before a command that upsets others."""
        self.warned = ""
        self.hinted = (0, 0)
        self.guessed_in = client.view.round if client.welcome.guess else None


def _pick(word: str, choices: Mapping[str, _Choice]) -> _Choice:
    if (key := fold(word).replace("-", "_")) not in choices:
        fault = f"{quote(word)} does not fit there" if word else "A word is missing"
        raise InputError(f"{fault}. Choose from {', '.join(choices)}.")
    return choices[key]


def _switch(text: str, things: tuple[_Choice, ...]) -> tuple[_Choice, bool]:
    thing, _, state = fold(text).partition(" ")
    return _pick(thing, {str(thing): thing for thing in things}), _pick(state or "on", _SWITCH)


def _step(text: str, first: int, last_shown: int, last: int = 3) -> int:
    steps = {str(step): step for step in range(first, last + 1)}
    return _pick(text, steps) if text else min(last_shown + 1, last)


def _listed(members: Sequence[Listing]) -> Iterator[str]:
    shared = {fold(member.name) for member in members if member.namesake}
    for member in members:
        notes = f"{member.role}{', bot' * member.bot}{', offline' * (not member.online)}"
        yield f"{name_of(member, shared)} ({notes}, id {member.member})"


@contextmanager
def _saving(command: str) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise InputError(f"{error.filename} is already there. Give {command} another name.") from None
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"Cannot save there ({error}). Give {command} another place.") from None


def _warn(context: Context, command: str, warning: str) -> None:
    """Stop a command the first time, if there is a warning. A script has nobody to ask, so it goes ahead."""
    warned, context.warned = context.warned, ""
    question = f"{warning} Type {command} again to go ahead."
    if warning and context.asks and warned != question:
        context.warned = question
        raise InputError(question)


async def _member(client: Client, who: str) -> Listing:
    """The one member with this name, part of a name, or id."""
    if not who:
        raise InputError("Say who, by name. /members lists everyone.")
    found = await client.members(who) or [m for m in await client.members() if m.member == who]
    found = [member for member in found if fold(member.name) == fold(who)] or found
    if not found:
        raise InputError(f"Nobody here is called {quote(who)}. /members lists everyone.")
    if len(found) > 1:
        raise InputError(
            f"Which one? Give the name as it is here, or the id: {'; '.join(_listed(found[:10]))}."
        )
    return found[0]


async def start(context: Context, who: str) -> None:
    await context.client.start((await _member(context.client, who)).member if who else None)


async def pass_deck(context: Context, who: str) -> None:
    client = context.client
    if who and "members" not in client.view.can:
        raise InputError("Only the host and the host's partners can pick who is next. Type /pass alone.")
    await client.pass_deck((await _member(client, who)).member if who else None)


async def hint(context: Context, text: str) -> list[Output]:
    round, last = context.hinted
    now = context.client.view.round
    step = _step(text, 1, last if round == now else 0)
    working_step = await context.client.hint(step)
    context.hinted = (now, step)
    return [working("Hint", working_step)]


async def guess(context: Context, text: str) -> list[Output]:
    round = context.client.view.round
    try:
        await context.client.guess(one_card(text), round=round)
    except WrongPhase:
        if context.client.view.call:
            raise InputError("That guess came too late: the card has been called.") from None
        raise
    context.guessed_in = round
    return [say(f"Your guess is locked in: {text}.", GOOD)]


async def call(context: Context, text: str) -> None:
    await context.client.call(one_card(text))


async def explain(context: Context, text: str) -> None:
    shown = context.client.view.explanation
    await context.client.explain(_step(text, 0, shown.overall if shown else 0, 6))


async def sit(context: Context, word: str) -> None:
    await context.client.sit(_pick(word, {role: role for role in ROLES if role != "stage"}))


async def bot(context: Context, text: str) -> None:
    await context.client.bot(*_switch(text, PARTS))


async def name_bot(context: Context, text: str) -> list[Output]:
    word, *name = text.split(maxsplit=1) or [""]
    part, view = _pick(word, {part: part for part in PERFORMERS}), context.client.view
    if not ((seat := getattr(view.seats, part)) and seat.bot):
        raise InputError(f"The {part} is not a bot. The host can type /bot {part} on.")
    await context.client.bot(part, name="".join(name))
    return [say("The receipt will still say that a bot played.", QUIET)]


async def method(context: Context, text: str) -> list[Output] | None:
    if not text:
        return [say(f"{known.name:<9} {known.summary}") for known in METHODS]
    await context.client.configure(method=text)
    return None


async def configure(context: Context, text: str) -> list[Output]:
    setting, on = _switch(text, SETTINGS)
    await context.client.configure(method=None, programme=None, **{setting: on})
    warning = say("Take care: anyone in the audience could be the magician's second window.", "bold")
    return [warning] if setting == "open_hand" and on else []


async def programme(context: Context, text: str) -> list[Output] | None:
    if not text:
        advice = "Type /programme and a name, or your own list of acts. /programme off ends one."
        return [*map(say, programmes.describe(await context.client.repertoire())), say(advice)]
    acts, view = () if fold(text) == "off" else programmes.parse_programme(text), context.client.view
    warnings = ["The show that is running will end."] * bool(view.show and view.show.scene not in _AT_REST)
    if {"scores:current", "scores:last"} <= set(view.offers):
        warnings.append("The last show's scores will be lost, unless you save them first with /lastscores.")
    elif view.board:
        warnings.append("Every score goes back to 0, and /lastscores keeps these.")
    changes = "configure:programme" in view.offers and bool(acts or view.show)
    _warn(context, f"/programme {text}", " ".join(warnings) * changes)
    await context.client.configure(programme=acts)
    return None


async def evidence(context: Context, _: str) -> list[Output]:
    show = context.client.view.show
    return (scenes.aids(show) if show else []) or [say("There is no evidence yet.")]


async def board(context: Context, _: str) -> list[Output]:
    client = context.client
    outputs = (
        scoring.board(client.view)
        if client.view.board is not None
        else [say("The board is up between rounds.")]
    )
    return outputs + ([scoring.own_score(client.score)] if client.score else [])


async def scores(context: Context, place: str, show: Literal["current", "last"] = "current") -> list[Output]:
    if (
        show == "last"
        and "scores" in context.client.view.can
        and "scores:last" not in context.client.view.offers
    ):
        raise InputError("No earlier show has scores. /scores saves those of this one.")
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
    return [say(f"Saved the scores as {path}.", GOOD)]


async def members(context: Context, query: str) -> list[Output]:
    outputs = [say(line) for line in _listed(await context.client.members(query))]
    if len(outputs) >= MOST_LISTED:
        outputs.append(say(f"Those are the first {len(outputs)}. Search for others with /members TEXT."))
    return outputs or [say("Nobody.")]


async def kick(context: Context, who: str) -> list[Output]:
    member = await _member(context.client, who)
    ending = f"This round cannot go on without {name_of(member)}, so it will be called off."
    _warn(context, f"/kick {who}", ending * (member.needed and "kick" in context.client.view.can))
    await context.client.kick(member.member)
    return [say(f"Removed {name_of(member)}.")]


async def host(context: Context, who: str) -> None:
    client = context.client
    view = client.view
    if minutes := view.takeover_in:
        raise InputError(f"The host is away. You can take over in about {counted(minutes, 'minute')}.")
    member = await _member(client, who) if who else None
    if context.asks and minutes == 0 and "make_host" not in view.can:
        ending = "The host cannot change while a hand is sealed, so this round will be called off."
        _warn(context, f"/host {who}".strip(), ending)
        await client.cancel(round=view.round)
    elif member and not member.online and "make_host" in view.can:
        _warn(context, f"/host {who}", f"{name_of(member)} is offline, so nobody will be running the room.")
    await client.make_host(member.member if member else client.welcome.member)


async def partner(context: Context, text: str) -> list[Output]:
    part, on = _switch(text, PERFORMERS)
    if not (seat := getattr(context.client.view.seats, part)):
        raise InputError(f"There is no {part} yet.")
    await context.client.trust(seat.member, on)
    return [say(f"{name_of(seat)} is {'now' if on else 'no longer'} your partner.")]


async def claim(context: Context, who: str) -> list[Output]:
    await context.client.claim(
        _named(who, context.client.welcome.absent, "Nobody of your name is away.").member
    )
    return [say("The host has been asked. You can play on meanwhile.")]


async def grant(context: Context, who: str, *, on: bool = True) -> list[Output]:
    asked = _named(who, context.client.view.claims, "Nobody has asked for a seat.")
    await context.client.grant(asked.asker, on)
    return [say(f"{name_of(asked)} has their seat back." if on else "They keep the seat that they have.")]


def _named(who: str, people: Sequence[_Person], nobody: str) -> _Person:
    found = [each for each in people if fold(who) in ("", fold(name_of(each)), fold(f"{each.name} (1)"))]
    if len({each.member for each in found}) == 1:
        return found[0]
    names = ", ".join(labelled(each.name, each.namesake or 1) for each in people)
    raise InputError(f"Say which: {names}." if people else nobody)


async def close(context: Context, _: str) -> None:
    warning = "That deletes the room, with its scores and receipts, for everyone."
    _warn(context, "/close", warning * ("close" in context.client.view.can))
    await context.client.close()


async def leave(context: Context, _: str) -> None:
    _warn(
        context,
        "/leave",
        " ".join(_LEAVING[code] for code in context.client.view.leaving if code in _LEAVING),
    )
    await context.client.leave()


async def react(context: Context, word: str) -> None:
    emoji = next((emoji for emoji in EMOJI if emoji == fold(word)), None)
    await context.client.react(emoji or _pick(word or "clap", REACTIONS))


async def history(context: Context, _: str) -> list[Output]:
    outputs = []
    for receipt in await context.client.history():
        try:
            context.client.check(receipt)
            outputs.append(say(f"Round {receipt.round}: {receipts.summary(receipt)}"))
        except BadReceipt as error:
            outputs.append(say(f"Round {receipt.round} FAILED its check. {error}"))
    return outputs or [say("No round has been finished yet.")]


async def save(context: Context, place: str) -> list[Output]:
    receipt = context.narrator.receipt or next(reversed(await context.client.history()), None)
    if receipt is None:
        raise InputError("There is no receipt until a card has been turned over.")
    with _saving("/save"):
        path = receipts.save(receipt, place.strip("\"'"))
    return [say(f"Saved round {receipt.round} as {path}. Anyone can check it with fifthcard verify.", GOOD)]


async def invite(context: Context, _: str) -> list[Output]:
    return [*invitation.qr_code(context.client), *invitation.links(context.client)]


async def seat(context: Context, _: str) -> list[Output]:
    link = await context.client.ticket()
    return [say("The first to open this link takes your seat. It works for a few minutes:"), say(link)]


async def look(context: Context, _: str) -> list[Output]:
    return context.narrator.describe(context.client.view)


async def go(context: Context, _: str) -> None:
    raise Quit
