"""Starting a programme, and moving through its scenes."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from protocol.programmes import ACTS, PROGRAMMES
from server.rules import scores
from server.rules.model import Facts, Member, Outcome, Programme, Room
from server.rules.permissions import ALWAYS, IN_CHARGE, require, standing_of
from server.rules.programme import (
    act_to_play,
    moment_of,
    place_of,
    places,
    scene_after,
    scene_before,
    told,
    with_seen,
)
from server.rules.volunteers import begin_round
from trick.methods import parse_method
from trick.words import Text

_TELLING = ("clue", "secret")


def with_programme(room: Room, given: c.Programme, facts: Facts) -> Outcome:
    """The room at the doors of a programme or, for no acts, with none. Either way a show's results stand."""
    acts = PROGRAMMES[given] if isinstance(given, str) else given
    if not (acts or room.programme):
        return Outcome(room)
    room = _moved(room, Programme(acts, seen=(0,))) if acts else replace(room, programme=None)
    return scores.set_aside(room, facts)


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


def advance(room: Room, member: Member, command: c.Next, facts: Facts) -> Outcome:
    assert room.programme
    if command.to:
        moment = moment_of(room)
        require(standing_of(room, member, moment), moment, IN_CHARGE, ALWAYS)
    programme = room.programme
    scenes, at = places(programme.acts), _destination(programme, command.to)
    if not 0 <= at < len(scenes) or at == programme.at:
        raise Refusal(
            ErrorCode.NOT_ALLOWED, Text("refusal.no_scene_before" if at < 0 else "refusal.no_scene_after")
        )
    programme = replace(programme, at=at)
    if scenes[at].scene != "round":
        programme = with_seen(programme)
    # Whoever is jumping about may be keeping the secret, so only a scene that is played tells it.
    room = _moved(room, _told_if_shown(programme) if command.to else told(programme))
    return begin_round(room, None, facts) if scenes[at].scene == "round" and not command.to else Outcome(room)


def untold(programme: Programme) -> Programme:
    """For a change of method: what was told of the old one must not be told of the new."""
    scenes = places(programme.acts)
    seen = tuple(at for at in programme.seen if at == programme.at or scenes[at].scene not in _TELLING)
    return _told_if_shown(replace(programme, evidence=False, clues=0, crib=False, seen=seen))


def _told_if_shown(programme: Programme) -> Programme:
    """The evidence holds nothing of the method, so it is there in any scene of its acts."""
    knowing = told(programme)
    return knowing if place_of(programme).scene in _TELLING else replace(programme, evidence=knowing.evidence)


def _destination(programme: Programme, to: str | None) -> int:
    scenes = places(programme.acts)
    if to == "skip":
        titles = (at for at in range(programme.at + 1, len(scenes)) if scenes[at].scene == "title")
        return next(titles, len(scenes) - 1)
    if to == "curtain":
        return len(scenes) - 1
    return scene_before(programme) if to == "back" else scene_after(programme)


def _moved(room: Room, programme: Programme) -> Room:
    programme = replace(programme, playing=act_to_play(room, programme))
    return replace(room, programme=programme, steps=room.steps + 1, play=replace(room.play, explain_step=0))
