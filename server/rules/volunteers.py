"""Who gets the deck: the round's start, and passing it on."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from protocol.codes import BETWEEN_ROUNDS, ErrorCode, Phase, Refusal
from protocol.commands import Pass, Start
from protocol.programmes import ACTS
from server.rules import house
from server.rules.model import BOTS, Facts, Member, Outcome, Play, Room
from server.rules.programme import act_to_play, guests_of, moment_of, told
from trick.words import Text, paragraph


def start(room: Room, _: Member, command: Start, facts: Facts) -> Outcome:
    return begin_round(room, command.volunteer, facts)


def begin_round(before: Room, named: str | None, facts: Facts) -> Outcome:
    room = before
    if room.programme:
        room = replace(
            room,
            programme=replace(told(room.programme), playing=act_to_play(room, room.programme), played=-1),
        )
    moment = moment_of(room)
    room = replace(room, phase=Phase.CHOOSING, round=room.round + 1, volunteer=None, play=Play(moment.method))
    volunteer = _volunteer(room, named, facts)
    needs = {
        "magician": room.magician,
        "assistant": room.assistant,
        "volunteer": volunteer or moment.house_picks,
    }
    if missing := [part for part, filled in needs.items() if not filled]:
        message = paragraph(*(Text(f"refusal.missing.{key}") for key in (*missing, "advice")))
        raise Refusal(ErrorCode.NOT_READY, message, missing=missing)
    if moment.house_picks:
        first = [volunteer] if volunteer and not volunteer.bot else []
        return house.ask(
            room, first + [guest for guest in _line(room, facts.online) if guest not in first], facts
        )
    assert volunteer
    appointed = () if volunteer == before.volunteer else (volunteer,)
    return Outcome(_hand_deck(room, volunteer), appointed=appointed, round_began=True)


def pass_deck(room: Room, _: Member, command: Pass, facts: Facts) -> Outcome:
    volunteer = _volunteer(room, command.volunteer, facts)
    if not volunteer or volunteer == room.volunteer == BOTS["volunteer"]:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.no_other_volunteer"), missing=["volunteer"])
    return Outcome(_hand_deck(room, volunteer), appointed=(volunteer,))


def has_another(room: Room, online: Mapping[str, Member]) -> bool:
    """Whether a `pass` that names nobody would find someone. It looks at no more guests than it must."""
    if _is_dealt(room):
        return False
    if room.volunteer_bot and room.volunteer != BOTS["volunteer"]:
        return True
    others = (room.magician, room.assistant, room.volunteer, room.programme and room.host)
    for each in online.values():
        if not (each.stage or each in others or each.id in room.play.former_magicians):
            return True
    return bool(room.programme and _line(room, online))  # A show's host is in line only when alone.


def may_volunteer(room: Room, member: Member, online: Container[str]) -> bool:
    """Whether the `start` or `pass` of this moment could give them the deck."""
    barred = room.phase not in BETWEEN_ROUNDS and (
        member == room.volunteer or member.id in room.play.former_magicians
    )
    return member.id in online and room.role(member) == "audience" and not (barred or _is_dealt(room))


def _is_dealt(room: Room) -> bool:
    return room.programme is not None and ACTS[room.programme.playing].dealt


def _line(room: Room, online: Mapping[str, Member]) -> list[Member]:
    """The guests in order of arrival, from the one whose turn is next, apart from the one who has the deck."""
    barred, last = room.play.former_magicians, room.last_turn
    guests = [
        guest for guest in guests_of(room, online) if guest != room.volunteer and guest.id not in barred
    ]
    return sorted(guests, key=lambda guest: ((place := guest.place) <= last, place))


def _volunteer(room: Room, named: str | None, facts: Facts) -> Member | None:
    """The member who is named, or else the next in line."""
    if _is_dealt(room):
        return BOTS["volunteer"]
    bot = BOTS["volunteer"] if room.volunteer_bot else None
    if named is None:
        return next(iter(_line(room, facts.online)), bot)
    member = bot if bot and named == bot.id else facts.online.get(named)
    barred = member in (room.magician, room.assistant) or named in room.play.former_magicians
    if not member or member.stage or barred:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.bad_volunteer"), missing=["volunteer"])
    return member


def _hand_deck(room: Room, volunteer: Member) -> Room:
    play = replace(room.play, volunteer_name=volunteer.label)
    last_turn = room.last_turn if volunteer.bot else volunteer.place
    return replace(room, volunteer=volunteer, play=play, last_turn=last_turn)
