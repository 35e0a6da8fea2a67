"""Starting a programme, and moving through its scenes."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from server.rules.document import Apprentice, Programme, Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.round.state import Progress
from server.rules.show import scores
from server.rules.show.acts import ACTS, PROGRAMMES, SOLO_PROGRAMMES
from server.rules.show.programme import (
    act_to_play,
    options_for,
    place_of,
    places,
    scene_after,
    scene_before,
    told,
    with_seen,
)
from trick.methods import parse_method
from trick.words import Text

_TELLING = ("clue", "secret")


def with_programme(room: Room, given: c.Programme, facts: Facts) -> Outcome:
    """The room at the doors of a programme or, for no acts, with none. Either way a show's results stand."""
    acts = (
        (PROGRAMMES.get(given) or SOLO_PROGRAMMES.get(given) or (given,)) if isinstance(given, str) else given
    )
    for name in acts:
        if name not in ACTS:
            words = Text("refusal.unknown_act", name=name, programmes=list(PROGRAMMES), acts=list(ACTS))
            raise Refusal(ErrorCode.BAD_MESSAGE, words)
    if not (acts or room.programme):
        return Outcome(room)
    programme = Programme(acts, seen=(0,), solo=given in SOLO_PROGRAMMES)
    room = _moved(room, programme) if acts else replace(room.with_round(cast=None), programme=None)
    return scores.set_aside(room, facts)


def require_playable(room: Room) -> None:
    """Refuse now the settings that could not be played later."""
    for act in (None, *(room.programme.acts if room.programme else ())):
        if reason := why_unplayable(room, act):
            raise Refusal(ErrorCode.BAD_METHOD, reason, method=room.settings.method)


def why_unplayable(room: Room, act: str | None) -> Text | None:
    options = options_for(room.settings, act)
    if not parse_method(room.settings.method).has_code:
        if act and ACTS[act].needs_code:
            return Text("refusal.act_needs_code", act=Text(f"act.{act}.name"))
        if not act and (room.seats.is_bot("magician") or room.seats.is_bot("assistant")):
            return Text("refusal.bot_needs_code")
    if options.picking == "house" and parse_method(options.method).volunteer_hides:
        return Text("refusal.house_cannot_hide")
    return None


def is_past(room: Room, _: Member, command: c.Next | c.Mark, __: Facts) -> bool:
    step = room.steps - 1
    if room.programme and command.step > step:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.step_to_come"), phase=room.phase)
    return command.step < step


def moved_on(room: Room, to: str | None) -> Room:
    """The room in its programme's next scene, or where `to` says."""
    assert room.programme
    programme = room.programme
    scenes, at = places(programme.acts), _destination(programme, to)
    if not 0 <= at < len(scenes) or at == programme.at:
        raise Refusal(
            ErrorCode.NOT_ALLOWED, Text("refusal.no_scene_before" if at < 0 else "refusal.no_scene_after")
        )
    programme = replace(programme, at=at)
    if scenes[at].scene != "round":
        programme = with_seen(programme)
    # Whoever is jumping about may be keeping the secret, so only a scene that is played tells it.
    return _moved(room, _told_if_shown(programme) if to else told(programme))


def untold(programme: Programme) -> Programme:
    """For a change of method: what was told of the old one must not be told of the new."""
    scenes = places(programme.acts)
    seen = tuple(at for at in programme.seen if at == programme.at or scenes[at].scene not in _TELLING)
    apprentice = programme.apprentice and Apprentice(
        programme.apprentice.member, progress=Progress(programme.apprentice.progress.step + 1)
    )
    return _told_if_shown(
        replace(programme, apprentice=apprentice, evidence=False, clues=0, crib=False, seen=seen)
    )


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
    programme = replace(programme, playing=act_to_play(room, programme), marked=False)
    return replace(room.with_round(explain_step=0, cast=None), programme=programme, steps=room.steps + 1)
