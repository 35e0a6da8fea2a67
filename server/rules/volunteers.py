"""Who gets the deck: the round's start, and passing it on."""

from msgspec.structs import replace

from protocol.codes import ErrorCode, Phase, Refusal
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
        return house.ask(room, first + [guest for guest in _line(room, facts) if guest not in first], facts)
    assert volunteer
    appointed = () if volunteer == before.volunteer else (volunteer,)
    return Outcome(_hand_deck(room, volunteer), appointed=appointed, round_began=True)


def pass_deck(room: Room, _: Member, command: Pass, facts: Facts) -> Outcome:
    volunteer = _volunteer(room, command.volunteer, facts)
    if not volunteer or volunteer == room.volunteer == BOTS["volunteer"]:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.no_other_volunteer"), missing=["volunteer"])
    return Outcome(_hand_deck(room, volunteer), appointed=(volunteer,))


def _line(room: Room, facts: Facts) -> list[Member]:
    """The guests in order of arrival, from the one whose turn is next, apart from the one who has the deck."""
    barred, last = room.play.former_magicians, room.last_turn
    guests = [
        guest for guest in guests_of(room, facts.online) if guest != room.volunteer and guest.id not in barred
    ]
    return sorted(guests, key=lambda guest: ((place := guest.place) <= last, place))


def _volunteer(room: Room, named: str | None, facts: Facts) -> Member | None:
    """The member who is named, or else the next in line."""
    if room.programme and ACTS[room.programme.playing].dealt:
        return BOTS["volunteer"]
    bot = BOTS["volunteer"] if room.volunteer_bot else None
    if named is None:
        return next(iter(_line(room, facts)), bot)
    member = bot if bot and named == bot.id else facts.online.get(named)
    barred = member in (room.magician, room.assistant) or named in room.play.former_magicians
    if not member or member.stage or barred:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.bad_volunteer"), missing=["volunteer"])
    return member


def _hand_deck(room: Room, volunteer: Member) -> Room:
    play = replace(room.play, volunteer_name=volunteer.name)
    last_turn = room.last_turn if volunteer.bot else volunteer.place
    return replace(room, volunteer=volunteer, play=play, last_turn=last_turn)
