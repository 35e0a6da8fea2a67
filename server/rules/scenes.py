"""Starting a programme, and moving through its scenes."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from protocol.programmes import ACTS, PROGRAMMES
from server.rules.model import Facts, Member, Outcome, Programme, Room, Scoreboard
from server.rules.programme import act_to_play, place_of, places, told
from server.rules.volunteers import begin_round
from trick.methods import parse_method
from trick.words import Text


def with_programme(room: Room, given: c.Programme) -> Outcome:
    """The room at the doors of a programme, with every score at 0; or, for no acts, with none."""
    acts = PROGRAMMES[given] if isinstance(given, str) else given
    if not acts:
        return Outcome(replace(room, programme=None))
    scoreboard = Scoreboard(room.scoring + 1)
    room = replace(_moved(room, Programme(acts)), board=(), scoring=scoreboard.serial)
    return Outcome(room, scoreboard=scoreboard, scores_reset=True)


def require_playable(room: Room) -> None:
    """Refuse now the settings that could not be played later."""
    acts = room.programme.acts if room.programme else ()
    house_picks = room.house_picks or any(ACTS[act].house_picks for act in acts)
    if house_picks and parse_method(room.method).volunteer_hides:
        raise Refusal(ErrorCode.BAD_METHOD, Text("refusal.house_cannot_hide"), method=room.method)


def is_past(room: Room, _: Member, command: c.Next, __: Facts) -> bool:
    step = room.steps - 1
    if room.programme and command.step > step:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.step_to_come"), phase=room.phase)
    return command.step < step


def advance(room: Room, _: Member, command: c.Next, facts: Facts) -> Outcome:
    assert room.programme
    programme = room.programme
    scenes, at = places(programme.acts), _destination(programme, command.to)
    if not 0 <= at < len(scenes) or at == programme.at:
        raise Refusal(
            ErrorCode.NOT_ALLOWED, Text("refusal.no_scene_before" if at < 0 else "refusal.no_scene_after")
        )
    programme = replace(programme, at=at)
    # Whoever is jumping about may be keeping the secret, so only a scene that is played tells it.
    room = _moved(room, _told_if_shown(programme) if command.to else told(programme))
    return begin_round(room, None, facts) if scenes[at].scene == "round" and not command.to else Outcome(room)


def untold(programme: Programme) -> Programme:
    """For a change of method: what was told of the old one must not be told of the new."""
    return _told_if_shown(replace(programme, evidence=False, clues=0, crib=False))


def _told_if_shown(programme: Programme) -> Programme:
    """The evidence holds nothing of the method, so it is there in any scene of its acts."""
    knowing = told(programme)
    return (
        knowing
        if place_of(programme).scene in ("clue", "secret")
        else replace(programme, evidence=knowing.evidence)
    )


def _destination(programme: Programme, to: str | None) -> int:
    scenes = places(programme.acts)
    if to == "skip":
        titles = (at for at in range(programme.at + 1, len(scenes)) if scenes[at].scene == "title")
        return next(titles, len(scenes) - 1)
    return len(scenes) - 1 if to == "curtain" else programme.at + (-1 if to == "back" else 1)


def _moved(room: Room, programme: Programme) -> Room:
    programme = replace(programme, playing=act_to_play(room, programme))
    return replace(room, programme=programme, steps=room.steps + 1, play=replace(room.play, explain_step=0))
