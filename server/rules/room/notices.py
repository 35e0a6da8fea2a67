"""Telling people what was done to them. A notice is worked out from the room before a command and after it.

Notices are saved with the room, so they outlast a lost connection and a restart. They name only members whom the
document already named, and no card, so they are safe for the magician.
"""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import PERFORMERS, SEAL_TO_REVEAL, Phase
from protocol.parts import Notice
from server.rules.document import Room, Told, Topic
from server.rules.member import HOUSE, Member
from trick.words import Text

_KEPT = 12
"""The document must not grow with the number of people who went away and never came back."""

_TURNS = frozenset({c.Choose, c.Deal, c.Give, c.Show, c.Hint, c.Answer, c.Call, c.Reveal})
"""The commonest commands. They change nobody's part, so they are spared the comparison."""

_LASTS = {
    "deck_given": {Phase.CHOOSING},
    "deck_taken": SEAL_TO_REVEAL | {Phase.CHOOSING},
    "dealt_for_you": SEAL_TO_REVEAL | {Phase.REVEALED},
    "nobody_guessed": {Phase.GUESSING},
}
"""The phases of their own round in which these are still true."""

_News = tuple[Topic, str, Member | None, list[Member | None]]
"""A topic, a code, whom it is about, and who is to be told."""


def noted(before: Room, room: Room, by: Member, command: c.Command, online: Container[str]) -> Room:
    """The room after this member's command, with word of it for those whom it affects."""
    kept = room.notices
    if type(command) in _TURNS or (type(command) is c.Start and not kept):
        return room
    if kept and room.round.number != before.round.number:
        kept = tuple(filter(None, (_carried_over(told, before.round.number, online) for told in kept)))
    if kept and room.role(by) != before.role(by):
        kept = _superseded(kept, "seat", {by.id})
    serial = room.last_notice
    for topic, code, about, members in _news(before, room, by, command):
        affected = {member.id for member in members if member and not member.bot}
        kept = _superseded(kept, topic, affected)
        serial += 1
        # Whoever stopped the wait did not know that there was no guess, so they are told too.
        cause = HOUSE if code == "nobody_guessed" else by
        to = tuple(sorted(affected - {by.id}))
        kept += (Told(serial, topic, code, room.round.number, cause, about, to, everyone=topic == "round"),)
    if kept is room.notices:
        return room
    kept = tuple(told for told in kept if told.to or told.everyone)
    return replace(room, notices=kept[-_KEPT:], last_notice=serial)


def is_owed(told: Told, room: Room, member: Member) -> bool:
    """Whether it is for this member, and still true."""
    lasts = _LASTS.get(told.code)
    if lasts and (room.round.number != told.round or room.phase not in lasts):
        return False
    was_there = member.arrived_in_round < told.round or member.arrived_in_phase is not Phase.LOBBY
    return member.id in told.to or (told.everyone and was_there)


def worded(told: Told) -> Notice:
    names = {"by": told.by.label, **({"name": told.about.label} if told.about else {})}
    text = Text(f"notice.{told.code}", **names)
    return Notice(told.id, told.code, told.round, told.by.id, str(text), text.key, text.values)


def _carried_over(told: Told, last_round: int, online: Container[str]) -> Told | None:
    """As a round begins. Whoever is offline is still owed it, and a fresh change of part may yet be unread."""
    fresh = told.round == last_round and told.topic in ("seat", "host")
    to = tuple(id for id in told.to if fresh or id not in online)
    return replace(told, to=to, everyone=False) if to else None


def _superseded(notices: tuple[Told, ...], topic: Topic, members: set[str]) -> tuple[Told, ...]:
    """The notices, with these members no longer owed what was said of this topic."""
    return tuple(
        replace(told, to=tuple(id for id in told.to if id not in members)) if told.topic == topic else told
        for told in notices
    )


def _news(before: Room, room: Room, by: Member, command: c.Command) -> Iterator[_News]:
    called_off = room.phase is Phase.LOBBY and before.phase is not Phase.LOBBY
    if called_off:
        yield _calling_off(before, command)
    if room.host != before.host:
        yield from _of_the_host(before, room, by)
    if isinstance(command, c.Rotate):
        yield "seat", "rotated", None, [before.seats.magician]
    if isinstance(command, c.Swap | c.Rotate):
        for part in PERFORMERS:
            yield "seat", f"swapped.{part}", None, [room.seats.holder(part)]
    elif not called_off and (
        room.seats.magician != before.seats.magician or room.seats.assistant != before.seats.assistant
    ):
        yield from _of_the_seats(before, room, command)
    if isinstance(command, c.Pass):
        yield "deck", "deck_taken", None, [before.round.volunteer]
        yield "deck", "deck_given", None, [room.round.volunteer]
    elif isinstance(command, c.Proceed) and before.phase is Phase.CHOOSING:
        owing = [each for each in before.round.givers or () if each.owes]
        yield "deck", "dealt_for_you", None, [each.member for each in owing]
    elif isinstance(command, c.Proceed) and room.phase is Phase.GUESSING and room.round.options.house_calls:
        yield "round", "nobody_guessed", room.seats.magician, []
    elif isinstance(command, c.Trust):
        code = "made_partner" if command.on else "no_longer_partner"
        yield "partner", code, None, [room.cast()[command.member]]
    elif isinstance(command, c.Grant) and not command.on and (claim := before.claim_by(command.member)):
        yield "claim", "claim_declined", None, [claim.asker]


def _calling_off(before: Room, command: c.Command) -> _News:
    """Someone who was removed is not named, since their name may have been the reason."""
    cast, how = before.cast(), "left" if isinstance(command, c.Leave) else "plain"
    if isinstance(command, c.Kick):
        role = before.role(cast.pop(command.member))
        how = f"removed.{role if role in PERFORMERS else 'volunteer'}"
    return "round", f"called_off.{how}", None, list(cast.values())


def _of_the_host(before: Room, room: Room, by: Member) -> Iterator[_News]:
    if not room.host:
        yield "host", "host_left", None, [room.seats.magician, room.seats.assistant]
        return
    if room.host == before.hosting.owner == by:
        yield "host", "host_back", None, [by, before.host, room.seats.magician, room.seats.assistant]
        return
    took_over = room.host == by
    others = [
        member
        for member in (room.seats.magician, room.seats.assistant)
        if member not in (room.host, before.host)
    ]
    yield "host", "made_host", None, [room.host]
    yield "host", "deposed.took_over" if took_over else "deposed.handed", room.host, [before.host]
    yield "host", "new_host.took_over" if took_over else "new_host.handed", room.host, others


def _of_the_seats(before: Room, room: Room, command: c.Command) -> Iterator[_News]:
    for part in PERFORMERS:
        was = before.seats.holder(part)
        crew = [member for member in (room.host, room.seats.magician, room.seats.assistant) if member != was]
        if not was or was.bot or was == room.seats.holder(part):
            continue
        if isinstance(command, c.Bot):
            yield "seat", f"replaced.{part}", None, [was]
            yield part, f"bot_stands_in.{part}", was, crew
        elif isinstance(command, c.Kick):
            yield part, f"performer_removed.{part}", None, crew
        else:
            yield part, f"performer_left.{part}", None, crew
