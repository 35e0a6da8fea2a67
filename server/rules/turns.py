"""What a room is waiting for: a move during a round, or people between rounds."""

from collections.abc import Mapping

from protocol.codes import Part, Phase
from server.rules.model import Member, Room


def turn_of(room: Room) -> tuple[Part, Member, str] | None:
    """The seat that is asked for the next move, who holds it, and the command."""
    phase, volunteer, assistant, magician = room.phase, room.volunteer, room.assistant, room.magician
    if phase == "choosing" and volunteer:
        return "volunteer", volunteer, "choose"
    if phase == "arranging" and assistant:
        return "assistant", assistant, "show"
    if phase == "guessing" and magician:
        if room.hands_off and volunteer and not (volunteer.bot or magician.bot):
            return "volunteer", volunteer, "call"
        return "magician", magician, "call"
    if phase is Phase.CALLED:
        if magician and not magician.bot and (not volunteer or volunteer.bot):
            return "magician", magician, "reveal"
        if volunteer:
            return "volunteer", volunteer, "reveal"
        if assistant and not assistant.bot:
            return "assistant", assistant, "reveal"
    return None


def missing_parts(room: Room, online: Mapping[str, Member]) -> tuple[Part, ...]:
    """The parts that nobody could play in a round that began now."""
    performers = (room.magician, room.assistant)
    missing: tuple[Part, ...] = () if room.magician else ("magician",)
    if not room.assistant:
        missing += ("assistant",)
    for member in online.values():
        if not (member.stage or member in performers):
            return missing
    return missing if room.volunteer_bot else (*missing, "volunteer")
