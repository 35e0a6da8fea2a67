"""The slash commands by which anyone performs: the guide, the crib, the apprentice and the duets."""

from client.terminal.language import t
from client.terminal.room import duets, scenes
from client.terminal.room.actions import Context, find_member, pick
from client.terminal.room.display import GOOD, Output, say
from client.terminal.room.moves import InputError
from client.terminal.room.turns import has_code
from protocol.codes import GuideLevel
from trick.spelling import fold

_LEVELS: dict[str, GuideLevel] = {"on": "guide", "crib": "crib", "off": "off"}
_LAST_TABLE = 999


async def guide(context: Context, word: str) -> list[Output]:
    """A guest has no turn yet, so their wish is kept for when they have."""
    client, turns, level = context.client, context.turns, pick(word or "on", _LEVELS)
    if client.duet or "guide" in client.view.can or client.view.you.role != "audience":
        await client.guide(level)
    turns.guided, turns.joins_in = level == "guide", True
    if client.duet and level != "off" and not has_code(turns.now()):
        return [say(t("refusal.given.a_code"))]
    return [say(t(f"terminal.guide.level.{level}"), GOOD)]


async def crib(context: Context, _: str) -> list[Output]:
    view = context.turns.now()
    if not (outputs := scenes.pocket_crib(view)):
        raise InputError(t("refusal.who.performers"))
    return outputs


async def apprentice(context: Context, who: str) -> None:
    await context.client.configure(apprentice=(await find_member(context.client, who)).member)


async def pair(context: Context, text: str) -> list[Output]:
    word = fold(text)
    if word and not (word.isdecimal() and len(word) <= len(str(_LAST_TABLE)) and int(word)):
        raise InputError(t("page.duet.badTable"))
    await context.client.pair(int(word) if word else None)
    context.turns.joins_in = True
    if context.client.duet:
        return []
    booked = t(
        "terminal.captioned", caption=t("page.duet.table", table=word), value=t("page.duet.tellPartner")
    )
    return [say(booked if word else t("terminal.duet.booked"), GOOD)]


async def pairs(context: Context, _: str) -> list[Output]:
    if not (counts := context.client.duets):
        raise InputError(t("terminal.duet.none"))
    return [*duets.pairs(counts), say(duets.count(counts))]
