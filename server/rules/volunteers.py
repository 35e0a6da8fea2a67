"""Who gets the deck: the round's start, and passing it on."""

from msgspec.structs import replace

from protocol.codes import ErrorCode, Phase, Refusal
from protocol.commands import Pass, Start
from server.rules.model import BOTS, Facts, Member, Outcome, Play, Room
from trick.words import Text, paragraph


def start(room: Room, _: Member, command: Start, facts: Facts) -> Outcome:
    begun = replace(room, phase=Phase.CHOOSING, round=room.round + 1, volunteer=None, play=Play(room.method))
    volunteer = _volunteer(begun, command.volunteer, facts)
    if not (room.magician and room.assistant and volunteer):
        needs = {"magician": room.magician, "assistant": room.assistant, "volunteer": volunteer}
        missing = [part for part, member in needs.items() if not member]
        message = paragraph(*(Text(f"refusal.missing.{key}") for key in (*missing, "advice")))
        raise Refusal(ErrorCode.NOT_READY, message, missing=missing)
    appointed = None if volunteer == room.volunteer else volunteer
    return Outcome(_hand_deck(begun, volunteer), appointed=appointed, round_began=True)


def pass_deck(room: Room, _: Member, command: Pass, facts: Facts) -> Outcome:
    volunteer = _volunteer(room, command.volunteer, facts)
    if not volunteer:
        message = Text("refusal.no_other_volunteer")
        raise Refusal(ErrorCode.NOT_READY, message, missing=["volunteer"])
    return Outcome(_hand_deck(room, volunteer), appointed=volunteer)


def _volunteer(room: Room, named: str | None, facts: Facts) -> Member | None:
    """The member who is named or else, apart from the one who has the deck, the next in order of arrival."""
    bot = BOTS["volunteer"] if room.volunteer_bot else None
    performers = (performer.id for performer in (room.magician, room.assistant) if performer)
    barred = {*performers, *room.play.former_magicians}
    if named is None:
        holder = room.volunteer.id if room.volunteer else None
        line = [m.place for m in facts.online.values() if not (m.stage or m.id in barred or m.id == holder)]
        if line:
            _, next_id = min([place for place in line if place > room.last_turn] or line)
            return facts.online[next_id]
        return None if bot == room.volunteer else bot
    member = bot if bot and named == bot.id else facts.online.get(named)
    if not member or member.stage or member.id in barred:
        message = Text("refusal.bad_volunteer")
        raise Refusal(ErrorCode.NOT_READY, message, missing=["volunteer"])
    return member


def _hand_deck(room: Room, volunteer: Member) -> Room:
    play = replace(room.play, volunteer_name=volunteer.name)
    last_turn = room.last_turn if volunteer.bot else volunteer.place
    return replace(room, volunteer=volunteer, play=play, last_turn=last_turn)
