"""Beginning a round, by itself or as a programme's next scene, and who gets the deck."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS, ErrorCode, Part, Phase, Refusal
from protocol.commands import Next, Pass, Start
from server.rules.document import Room
from server.rules.member import BOTS, Member
from server.rules.outcome import Facts, Outcome
from server.rules.room.moment import moment_of
from server.rules.room.permissions import ALWAYS, IN_CHARGE, require, standing_of
from server.rules.room.playing import picked
from server.rules.round.picking import PICKING
from server.rules.round.state import Dealer, Round
from server.rules.show import scenes
from server.rules.show.programme import act_to_play, guests_of, options_for, options_of, place_of, told
from trick.words import Text, paragraph


def advance(room: Room, member: Member, command: Next, facts: Facts) -> Outcome:
    if command.to:
        moment = moment_of(room)
        require(standing_of(room, member, moment), moment, IN_CHARGE, ALWAYS)
    room = scenes.moved_on(room, command.to)
    assert room.programme
    begins = place_of(room.programme).scene == "round" and not command.to
    return start(room, member, Start(), facts) if begins else Outcome(room)


def start(room: Room, _: Member, command: Start, facts: Facts) -> Outcome:
    if programme := room.programme:
        room = replace(
            room, programme=replace(told(programme), playing=act_to_play(room, programme), played=-1)
        )
    room = replace(room, round=Round(room.round.number + 1, Phase.CHOOSING, options_of(room)))
    line = _line(room, command.volunteer, facts.online)
    if missing := missing_parts(room, facts.online):
        message = paragraph(*(Text(f"refusal.missing.{key}") for key in (*missing, "advice")))
        raise Refusal(ErrorCode.NOT_READY, message, missing=list(missing))
    return replace(_ask(room, line, facts), round_began=True)


def pass_deck(room: Room, _: Member, command: Pass, facts: Facts) -> Outcome:
    line = _line(room, command.volunteer, facts.online)
    if not line or line[0] == room.round.volunteer == BOTS["volunteer"]:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.no_other_volunteer"), missing=["volunteer"])
    return _ask(room, line, facts)


def missing_parts(room: Room, online: Mapping[str, Member]) -> tuple[Part, ...]:
    """The parts that nobody could play, if a round of the current act began now."""
    seats, programme = room.seats, room.programme
    missing: tuple[Part, ...] = tuple(part for part in PERFORMERS if not seats.holder(part))
    if room.settings.volunteer_bot or any(not (each.stage or seats.part(each)) for each in online.values()):
        return missing
    options = options_for(room.settings, act_to_play(room, programme) if programme else None)
    return (*missing, "volunteer") if options.picking == "volunteer" else missing


def has_another(room: Room, online: Mapping[str, Member]) -> bool:
    """Whether a `pass` that names nobody would find someone. It looks at no more guests than it must."""
    round = room.round
    if round.options.picking == "dealt":
        return False
    if room.settings.volunteer_bot and round.volunteer != BOTS["volunteer"]:
        return True
    others = (room.seats.magician, room.seats.assistant, round.volunteer, room.programme and room.host)
    for each in online.values():
        if not (each.stage or each in others or each.id in round.former_magicians):
            return True
    return bool(room.programme and _guests_in_turn(room, online))  # A show's host is in line only when alone.


def may_volunteer(room: Room, member: Member, online: Container[str]) -> bool:
    """Whether the `start` or `pass` of this moment could give them the deck."""
    round, act = room.round, room.programme and room.programme.playing
    barred = round.phase not in BETWEEN_ROUNDS and (
        member == round.volunteer or member.id in round.former_magicians
    )
    dealt = options_for(room.settings, act).picking == "dealt"
    return member.id in online and room.role(member) == "audience" and not (barred or dealt)


def _ask(room: Room, line: list[Member], facts: Facts) -> Outcome:
    round = PICKING[room.round.options.picking].begin(room.round, line, Dealer(room.code, facts.chance))
    asked = [member for member in round.pickers() if member and not member.bot]
    room = replace(room, last_turn=asked[-1].place) if asked else room
    return replace(picked(room, round, facts), appointed=asked)


def _guests_in_turn(room: Room, online: Mapping[str, Member]) -> list[Member]:
    """The guests in order of arrival, from the one whose turn is next, apart from the one who has the deck."""
    round, last = room.round, room.last_turn
    guests = [
        g for g in guests_of(room, online) if g != round.volunteer and g.id not in round.former_magicians
    ]
    return sorted(guests, key=lambda guest: ((place := guest.place) <= last, place))


def _line(room: Room, named: str | None, online: Mapping[str, Member]) -> list[Member]:
    """Those who may pick, in turn: the member who is named, the other guests, and then a bot."""
    if room.round.options.picking == "dealt":
        return []
    line = _guests_in_turn(room, online) + [BOTS["volunteer"]] * room.settings.volunteer_bot
    if named is None:
        return line
    member = online.get(named) or next((each for each in line if each.id == named), None)
    if not member or room.role(member) != "audience" or named in room.round.former_magicians:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.bad_volunteer"), missing=["volunteer"])
    return [member, *(each for each in line if each != member)]
