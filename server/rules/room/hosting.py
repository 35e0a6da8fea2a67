"""Running a room: its settings, its host, and what may be looked up in it."""

from msgspec.structs import asdict, replace

from protocol import commands as c
from protocol.codes import MOST_LISTED, ErrorCode, Refusal
from protocol.messages import Ok
from protocol.names import clean_name, labelled
from protocol.people import Listing
from server.rules.document import Room
from server.rules.member import BOTS, Member
from server.rules.outcome import NOTHING, Facts, Outcome
from server.rules.room import access, apprentices, notices
from server.rules.room.moment import moment_of
from server.rules.room.permissions import ALWAYS, BETWEEN, CREW, HOST, IN_CHARGE, require, standing_of
from server.rules.room.volunteers import may_volunteer
from server.rules.show.scenes import require_playable, untold, with_programme
from trick.errors import MethodError
from trick.methods import parse_method
from trick.spelling import fold
from trick.words import Text

HOSTS_SETTINGS = frozenset({"open_hand", "locked", "seats_locked"})
ROUNDS_SETTINGS = frozenset(
    {"method", "hands_off", "open_hand", "programme", "house_picks", "house_calls", "title", "apprentice"}
)


def configure(room: Room, member: Member, command: c.Configure, facts: Facts) -> Outcome:
    settings = {key: value for key, value in asdict(command).items() if key != "id" and value is not None}
    who = (
        HOST if settings.keys() & HOSTS_SETTINGS else CREW if settings.keys() == {"apprentice"} else IN_CHARGE
    )
    when = BETWEEN if settings.keys() & ROUNDS_SETTINGS else ALWAYS
    moment = moment_of(room)
    standing = standing_of(room, member, moment)
    require(standing, moment, who, when)
    if (
        command.programme is not None
        and room.results.has_scores
        and room.results.has_last_scores
        and not standing.trusted
    ):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.would_lose_scores"))
    if command.method is not None:
        settings["method"] = method_name(command.method)
    if command.title is not None:
        settings["title"] = command.title.strip() and clean_name(command.title)
    settings.pop("programme", None)
    settings.pop("apprentice", None)
    if room.programme and settings.get("method") not in (None, room.settings.method):
        room = replace(room, programme=untold(room.programme))
    room = replace(room, settings=replace(room.settings, **settings))
    outcome = Outcome(room) if command.programme is None else with_programme(room, command.programme, facts)
    room = outcome.room or room
    require_playable(room)
    return (
        replace(outcome, room=apprentices.named(room, command.apprentice, facts))
        if command.apprentice
        else outcome
    )


def make_host(room: Room, member: Member, command: c.MakeHost, facts: Facts) -> Outcome:
    target = require_target(command.member, facts)
    if target.stage:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.stage_as_host"))
    if target == room.host:
        return NOTHING
    if member == room.host and not room.hosting.acting:
        room = access.with_partner(room, member)
    else:
        owner = room.hosting.owner if room.hosting.acting else room.host
        # With nobody to come back for it, the room is a partner's own.
        acting = target != owner if owner else target.id not in room.hosting.partners
        room = room.with_hosting(acting=acting, owner=owner if acting else None)
    return Outcome(room.with_hosting(host=target, away_since=None), appointed=(target,))


def close(*_: object) -> Outcome:
    return Outcome(closed=True)


def members(room: Room, _: Member, command: c.Members, facts: Facts) -> Outcome:
    bots = [
        seated
        for seated in (room.seats.magician, room.seats.assistant, room.round.volunteer)
        if seated and seated.bot
    ]
    query = fold(command.query)
    # Those who have left are listed only if their names are on show, or are being looked for.
    sought = facts.scoreboard.entries if query else [line.member for line in room.results.board]
    present = {member.id for member in facts.members}
    left = {id: departed for id in sought if id not in present and (departed := _departed(id, facts))}
    named = ((fold(member.name), member.place, member) for member in (*facts.members, *bots, *left.values()))
    found = sorted(
        (name, place, member)
        for name, place, member in named
        if query in name or query == labelled(name, member.namesake or 1)
    )
    listings = tuple(
        Listing(
            member.id,
            member.name,
            member.bot,
            member.bot or member.id in facts.online,
            "left" if member.id in left else room.role(member),
            may_volunteer(room, member, facts.online),
            room.needs(member),
            namesake=member.namesake,
            partner=member.id in room.hosting.partners,
        )
        for *_, member in found[:MOST_LISTED]
    )
    return Outcome(reply=Ok(command.id, members=listings, total=len(found)))


def history(room: Room, _: Member, command: c.History, facts: Facts) -> Outcome:
    receipts = sorted(facts.receipts, key=lambda receipt: receipt.round)
    return Outcome(reply=Ok(command.id, receipts=tuple(receipts)))


def note_host(room: Room, facts: Facts) -> Room:
    """The room with a true record of its host, their absence and its apprentice: the same object, if it had one."""
    if room.hosting.owner and room.hosting.owner.id in facts.online:
        returned = room.with_hosting(host=room.hosting.owner, owner=None, acting=False)
        room = notices.noted(
            room, returned, room.hosting.owner, c.MakeHost(room.hosting.owner.id), facts.online
        )
    if not room.hosting.secret:
        room = room.with_hosting(secret=access.new_secret(facts))
    room = apprentices.invited(room, facts.online.values())
    away = room.host is None or room.host.id not in facts.online
    if away == (room.hosting.away_since is not None):
        return room
    return room.with_hosting(away_since=facts.now if away else None)


def method_name(text: str) -> str:
    try:
        return parse_method(text).name
    except MethodError as error:
        raise Refusal(ErrorCode.BAD_METHOD, error.args[0], method=text) from None


def require_target(member_id: str, facts: Facts, *, or_departed: bool = False) -> Member:
    """The member whom a command names or, with `or_departed`, someone who has left but is in the results."""
    if any(bot.id == member_id for bot in BOTS.values()):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.is_a_bot"))
    target = facts.target or (_departed(member_id, facts) if or_departed else None)
    if not target:
        raise Refusal(ErrorCode.NO_SUCH_MEMBER, Text("refusal.no_such_member"), member=member_id)
    return target


def _departed(member_id: str, facts: Facts) -> Member | None:
    entry = facts.scoreboard.entries.get(member_id)
    return Member(member_id, entry.name, namesake=entry.namesake) if entry else None
