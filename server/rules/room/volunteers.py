"""Beginning a round, by itself or as a programme's next scene, and who gets the deck."""

from collections.abc import Callable, Container, Mapping

from msgspec.structs import replace

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS, ErrorCode, Phase, Refusal
from protocol.commands import Next, Pass, Start
from server.rules.document import Room
from server.rules.member import BOTS, HOUSE, Member
from server.rules.outcome import Facts, Outcome
from server.rules.room import duets
from server.rules.room.moment import moment_of
from server.rules.room.permissions import ALWAYS, CREW, IN_CHARGE, require, standing_of
from server.rules.room.playing import picked
from server.rules.round.picking import PICKING
from server.rules.round.state import Dealer, Performers, Round
from server.rules.show import scenes
from server.rules.show.acts import ACTS
from server.rules.show.programme import (
    act_to_play,
    awaits_apprentice,
    guests_of,
    is_guided,
    method_before,
    options_for,
    options_of,
    place_of,
    told,
)
from trick.words import Text, paragraph

_CASTS: dict[str | None, Callable[[Room], Performers | None]] = {
    None: lambda _: None,
    "apprentice": lambda room: Performers(room.apprentice),
    "house": lambda _: Performers(*(replace(BOTS[part], name=HOUSE.name) for part in PERFORMERS)),
}


def advance(room: Room, member: Member, command: Next, facts: Facts) -> Outcome:
    if command.to:
        moment = moment_of(room)
        require(standing_of(room, member, moment), moment, IN_CHARGE, ALWAYS)
    room = scenes.moved_on(room, command.to)
    assert room.programme
    scene = None if command.to else place_of(room.programme).scene
    if scene == "duets":
        return duets.begin(room, facts)
    return start(room, member, Start(), facts) if scene == "round" else Outcome(room)


def start(room: Room, _: Member, command: Start, facts: Facts) -> Outcome:
    if programme := room.programme:
        room = replace(
            room, programme=replace(told(programme), playing=act_to_play(room, programme), played=-1)
        )
    room = replace(room, round=_new_round(room))
    line = _line(room, command.volunteer, facts.online)
    if missing := missing_parts(room, facts.online):
        message = paragraph(*(Text(f"refusal.missing.{key}") for key in (*missing, "advice")))
        raise Refusal(ErrorCode.NOT_READY, message, missing=list(missing))
    return replace(_ask(room, line, facts), round_began=True)


def pass_deck(room: Room, member: Member, command: Pass, facts: Facts) -> Outcome:
    if command.volunteer and room.apprentice:  # A refusal for one name would say who it is.
        moment = moment_of(room)
        require(standing_of(room, member, moment), moment, CREW, ALWAYS)
    line = _line(room, command.volunteer, facts.online)
    if not line or line[0] == room.round.volunteer == BOTS["volunteer"]:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.no_other_volunteer"), missing=["volunteer"])
    return _ask(room, line, facts)


def missing_parts(room: Room, online: Mapping[str, Member]) -> tuple[str, ...]:
    """The parts that nobody could play, if a round of the current act began now."""
    seats, act = room.seats, act_to_play(room, room.programme) if room.programme else None
    cast = ACTS[act].cast if act else None
    if cast == "house" or (act and ACTS[act].fair):
        return ()
    missing: tuple[str, ...] = tuple(
        part for part in PERFORMERS if not seats.holder(part) and not (cast and part == "magician")
    )
    missing = (*missing, "apprentice") if cast and not room.apprentice else missing
    others = (
        each for each in online.values() if not (each.stage or seats.part(each) or each == room.apprentice)
    )
    if room.settings.volunteer_bot or any(others) or options_for(room.settings, act).picking != "volunteer":
        return missing
    return (*missing, "volunteer")


def has_another(room: Room, online: Mapping[str, Member]) -> bool:
    """Whether a `pass` that names nobody would find someone. It looks at no more guests than it must."""
    round = room.round
    if round.options.picking == "dealt":
        return False
    if room.settings.volunteer_bot and round.volunteer != BOTS["volunteer"]:
        return True
    others = (
        room.seats.magician,
        room.seats.assistant,
        round.volunteer,
        room.apprentice,
        room.programme and room.host,
    )
    for each in online.values():
        if not (each.stage or each in others or each.id in round.former_magicians):
            return True
    return bool(room.programme and guests_in_turn(room, online))  # A show's host is in line only when alone.


def may_volunteer(room: Room, member: Member, online: Container[str]) -> bool:
    """Whether the `start` or `pass` of this moment could give them the deck."""
    round, act = room.round, room.programme and room.programme.playing
    barred = round.phase not in BETWEEN_ROUNDS and (
        member == round.volunteer or member.id in round.former_magicians
    )
    dealt = options_for(room.settings, act).picking == "dealt"
    return member.id in online and _is_guest(room, member) and not (barred or dealt)


def _is_guest(room: Room, member: Member) -> bool:
    return not (member.stage or room.seats.part(member) or member == room.apprentice)


def _new_round(room: Room) -> Round:
    programme, options = room.programme, options_of(room)
    cast = _CASTS[ACTS[programme.playing].cast](room) if programme else None
    if is_guided(room, options.method):
        options = replace(options, hands_off=False)  # The guide is on their screen.
    practising = room.apprentice if programme and not cast and awaits_apprentice(programme) else None
    return Round(
        room.round.number + 1,
        Phase.CHOOSING,
        options,
        cast=cast,
        practising=practising.id if practising else None,
    )


def _ask(room: Room, line: list[Member], facts: Facts) -> Outcome:
    dealer, programme = Dealer(room.code, facts.chance), room.programme
    round = PICKING[room.round.options.picking].begin(room.round, line, dealer)
    if programme and (prepare := ACTS[programme.playing].prepare):
        round = prepare(round, method_before(programme, programme.at), dealer)
        room = replace(
            room,
            programme=replace(programme, methods={**programme.methods, programme.at: round.options.method}),
        )
    asked = [member for member in round.pickers() if member and not member.bot]
    room = replace(room, last_turn=asked[-1].place) if asked else room
    return replace(picked(room, round, facts), appointed=asked)


def guests_in_turn(room: Room, online: Mapping[str, Member]) -> list[Member]:
    """The guests in order of arrival, from the one whose turn is next, apart from the one who has the deck."""
    round, last = room.round, room.last_turn
    guests = [
        g
        for g in guests_of(room, online)
        if _is_guest(room, g) and g != round.volunteer and g.id not in round.former_magicians
    ]
    return sorted(guests, key=lambda guest: ((place := guest.place) <= last, place))


def _line(room: Room, named: str | None, online: Mapping[str, Member]) -> list[Member]:
    """Those who may pick, in turn: the member who is named, the other guests, and then a bot."""
    if room.round.options.picking == "dealt":
        return []
    line = guests_in_turn(room, online) + [BOTS["volunteer"]] * room.settings.volunteer_bot
    if named is None:
        return line
    member = online.get(named) or next((each for each in line if each.id == named), None)
    if not member or not _is_guest(room, member) or named in room.round.former_magicians:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.bad_volunteer"), missing=["volunteer"])
    return [member, *(each for each in line if each != member)]
