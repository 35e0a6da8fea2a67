"""What a room is waiting for: a move during a round, and people or the host's cue between rounds."""

from collections.abc import Mapping

from protocol.codes import BETWEEN_ROUNDS, Part
from protocol.programmes import ACTS
from server.rules.model import Member, Programme, Room
from server.rules.programme import Moment, next_place, place_of


def turn_of(room: Room, moment: Moment) -> tuple[str, Member | None, str] | None:
    """The seat that is asked for the next move, whoever holds it alone, and the command."""
    phase, volunteer, magician = room.phase, room.volunteer, room.magician
    if phase == "choosing":
        return ("givers", None, "give") if moment.house_picks else ("volunteer", volunteer, "choose")
    if phase == "arranging":
        return "assistant", room.assistant, "show"
    if phase == "guessing":
        if moment.awaits_guesses:
            return "house", None, "guess"
        if moment.hands_off and volunteer and not (volunteer.bot or moment.bot_magician):
            return "volunteer", volunteer, "call"
        return "magician", magician, "call"
    if phase != "called":
        return None
    for seat, member in ("volunteer", volunteer), ("magician", magician):
        if member and not member.bot:
            return seat, member, "reveal"
    if volunteer and not room.programme:
        return "volunteer", volunteer, "reveal"
    if room.host or not room.assistant or room.assistant.bot:
        return "host", None, "reveal"
    return "assistant", room.assistant, "reveal"


def cue_of(room: Room, programme: Programme, moment: Moment) -> str | None:
    """The command that moves a programme on, unless it is waiting for someone or is over."""
    if room.phase in BETWEEN_ROUNDS:
        if moment.scene == "round" and programme.played != programme.at:
            return "start"
        return None if moment.scene == "curtain" else "next"
    if room.phase == "called":
        return "reveal"
    if room.phase == "guessing":
        return "proceed" if moment.bot_magician or moment.awaits_guesses else None
    return "proceed" if room.phase == "choosing" and moment.house_picks else None


def missing_parts(room: Room, online: Mapping[str, Member]) -> tuple[Part, ...]:
    """The parts that nobody could play, if a round of the current act began now."""
    performers = (room.magician, room.assistant)
    missing: tuple[Part, ...] = () if room.magician else ("magician",)
    if not room.assistant:
        missing += ("assistant",)
    for member in online.values():
        if not (member.stage or member in performers):
            return missing
    act = ACTS[room.programme.acts[place_of(room.programme).act]] if room.programme else None
    deals = (act.dealt or act.house_picks) if act else room.house_picks
    return missing if deals or room.volunteer_bot else (*missing, "volunteer")


def waits_for_parts(programme: Programme) -> bool:
    """Whether the host's next step needs the parts filled. At the doors it will soon."""
    scene, following = place_of(programme).scene, next_place(programme)
    unplayed = scene == "round" and programme.played != programme.at
    return scene == "doors" or unplayed or (following is not None and following.scene == "round")
