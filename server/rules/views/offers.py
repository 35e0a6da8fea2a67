"""The forms of a command that would be accepted now, so that no client has to guess which buttons will work.

`can` says that some form of a command is a member's to send. An offer, such as `sit:magician`, says which.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS
from server.rules.commands import NAMES, RULES
from server.rules.document import Room
from server.rules.member import Member
from server.rules.room.hosting import HOSTS_SETTINGS, ROUNDS_SETTINGS
from server.rules.room.moment import Moment
from server.rules.room.permissions import Standing, in_charge
from server.rules.room.volunteers import has_another, missing_parts
from server.rules.show.programme import is_fair, next_place
from trick.methods import parse_method

Holder = Literal["nobody", "bot", "online", "offline"]


class Company(Struct, frozen=True, gc=False):
    """What a room's people add to the moment, in deciding what may be done."""

    missing: tuple[str, ...]
    passable: bool
    """Whether the deck has anyone to go to."""
    magician: Holder
    assistant: Holder
    round_is_next: bool
    unconfirmed: tuple[str, ...]
    """The seats of performers who do not have the host's word."""
    scores: tuple[str, ...]
    """Which shows have results."""
    host_plays: bool
    has_code: bool
    rotatable: bool
    lent: tuple[str, ...]
    """The parts that this round has given to others than those in the seats."""


def company_of(room: Room, online: Mapping[str, Member]) -> Company:
    programme, results, seats, phase = room.programme, room.results, room.seats, room.round.phase
    following, between = programme and next_place(programme), phase in BETWEEN_ROUNDS
    return Company(
        missing_parts(room, online) if between else (),
        phase == "choosing" and has_another(room, online),
        holder_kind(seats.magician, online),
        holder_kind(seats.assistant, online),
        bool(following and following.scene == "round"),
        ("magician",) * _is_unconfirmed(room, seats.magician)
        + ("assistant",) * _is_unconfirmed(room, seats.assistant),
        ("current",) * results.has_scores + ("last",) * results.has_last_scores,
        not (programme and not is_fair(programme) and _has_guests(room, online, but=(room.host,))),
        parse_method(room.settings.method).has_code,
        between and _has_guests(room, online, but=(room.apprentice, room.host) if programme else ()),
        tuple(part for part in PERFORMERS if cast.holder(part)) if (cast := room.round.cast) else (),
    )


def _is_unconfirmed(room: Room, member: Member | None) -> bool:
    hosting = room.hosting
    return member is not None and not (member.bot or member == hosting.host or member.id in hosting.partners)


def _has_guests(room: Room, online: Mapping[str, Member], but: tuple[Member | None, ...]) -> bool:
    crew = (room.seats.magician, room.seats.assistant, *but)
    return any(not (member.stage or member in crew) for member in online.values())


def allowed(one: Standing, moment: Moment, company: Company) -> tuple[str, ...]:
    """The commands that are this member's to send now."""
    lacks_people = {
        "start": bool(company.missing),
        "pass": not company.passable,
        "rotate": not company.rotatable,
        "explain": not company.has_code,
    }
    return tuple(
        name
        for kind, rule in RULES.items()
        if rule.who.includes(one, moment) and moment.phase in rule.when.phases
        if (not rule.given or rule.given.holds(moment)) and not lacks_people.get(name := NAMES[kind])
    )


def offers(one: Standing, moment: Moment, company: Company, can: Container[str]) -> tuple[str, ...]:
    return tuple(
        f"{command}:{form}"
        for command, forms in _FORMS.items()
        if command in can
        for form in forms(one, moment, company)
        if form not in company.lent and not (company.lent and form == "name")
    )


def warnings(one: Standing, company: Company) -> tuple[str, ...]:
    """What this member's leaving would do to the others."""
    partners = (getattr(company, part) for part in PERFORMERS if part != one.seat)
    heirless = one.host and not any(holder in ("online", "offline") for holder in partners)
    return ("ends_round",) * one.needed + ("no_heir",) * heirless


def holder_kind(member: Member | None, online: Container[str]) -> Holder:
    if not member:
        return "nobody"
    return "bot" if member.bot else "online" if member.id in online else "offline"


def _settings(one: Standing, moment: Moment, company: Company) -> Iterator[str]:
    names = HOSTS_SETTINGS | ROUNDS_SETTINGS if one.host else ROUNDS_SETTINGS - HOSTS_SETTINGS
    if moment.phase not in BETWEEN_ROUNDS:
        names -= ROUNDS_SETTINGS
    if len(company.scores) > 1 and not one.trusted:
        names -= {"programme"}
    if not in_charge(one):
        names &= {"apprentice"}
    if not moment.wants_apprentice:
        names -= {"apprentice"}
    if moment.scene:
        names -= {"house_picks", "house_calls"}
    if parse_method(moment.options.method).volunteer_hides:
        names -= {"house_picks"}
    yield from sorted(names)


def _seats(one: Standing, moment: Moment, company: Company) -> Iterator[str]:
    performs = one.seat is not None
    for part in PERFORMERS:
        holder = getattr(company, part)
        if holder == "nobody" or (holder == "bot" and (not moment.scene or one.host or performs)):
            yield part
    if performs:
        yield "audience"


def _bots(_: Standing, moment: Moment, company: Company) -> Iterator[str]:
    between = moment.phase in BETWEEN_ROUNDS
    for part in PERFORMERS if company.has_code else ():
        holder = getattr(company, part)
        if holder == "offline" or (between and holder != "online"):
            yield part
    if between:
        yield from ("volunteer", "name")


def _scenes(one: Standing, moment: Moment, company: Company) -> Iterator[str]:
    if moment.scene != "doors" and in_charge(one):
        yield "back"
    if moment.scene != "curtain":
        if in_charge(one):
            yield from ("skip", "curtain")
        if not (company.missing and company.round_is_next):
            yield "on"


_FORMS: dict[str, Callable[[Standing, Moment, Company], Iterable[str]]] = {
    "configure": _settings,
    "sit": _seats,
    "bot": _bots,
    "next": _scenes,
    "trust": lambda _, __, company: company.unconfirmed,
    "scores": lambda _, __, company: company.scores,
}
