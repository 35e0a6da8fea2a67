"""Where a programme has got to, and the settings that are in force there."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from protocol.parts import Place
from server.rules.document import PlayedRow, Programme, Room, Settings
from server.rules.member import Member
from server.rules.round.state import Options
from server.rules.show.act import Act
from server.rules.show.acts import ACTS
from trick.methods import parse_method

EVIDENCE_ROWS = 6
PLAYED_ONCE = ("round", "duets")
"""The scenes that earn points."""


def options_of(room: Room) -> Options:
    """Those of a round that began in this scene."""
    programme = room.programme
    playing = programme.playing if programme and place_of(programme).scene == "round" else None
    return options_for(room.settings, playing)


@lru_cache(maxsize=256)
def options_for(settings: Settings, act: str | None) -> Options:
    """An act's options are laid over the room's settings, so none has to be put back afterwards."""
    own = Options(settings.method, hands_off=settings.hands_off, open_hand=settings.open_hand)
    if not act:
        return replace(
            own, picking="house" if settings.house_picks else "volunteer", house_calls=settings.house_calls
        )
    options = replace(own, **ACTS[act].options)
    method, open_hand = (
        _method_for(options.method, own.method),
        options.open_hand and options.picking != "dealt",
    )
    return replace(options, method=method, open_hand=open_hand)


@lru_cache(maxsize=256)
def places(acts: tuple[str, ...]) -> tuple[Place, ...]:
    """Every scene of a programme, in order."""
    played = (
        Place(number, scene, ACTS[act].scenes[:at].count(scene))
        for number, act in enumerate(acts)
        for at, scene in enumerate(ACTS[act].scenes)
    )
    return (Place(0, "doors", 0), *played, Place(len(acts) - 1, "curtain", 0))


def place_of(programme: Programme) -> Place:
    return places(programme.acts)[programme.at]


def next_place(programme: Programme) -> Place | None:
    return next(iter(places(programme.acts)[scene_after(programme) :]), None)


def scene_after(programme: Programme) -> int:
    """The next scene that is not a round which has been played, or a leaderboard of one."""
    scenes, at = places(programme.acts), programme.at + 1
    while at < len(scenes) and (
        at in programme.seen
        if scenes[at].scene in PLAYED_ONCE
        else programme.solo
        and scenes[at].scene == "scores"
        and not ACTS[programme.acts[scenes[at].act]].recap
    ):
        at += 1
    return at


def scene_before(programme: Programme) -> int:
    """The nearest title, or scene that has been shown. Of the rounds, only the latest can be shown again."""
    for at in reversed(range(programme.at)):
        scene = places(programme.acts)[at].scene
        if (
            at == programme.played
            if scene == "round"
            else scene == "title" or (at in programme.seen and scene != "duets")
        ):
            return at
    return -1


def with_seen(programme: Programme) -> Programme:
    at = programme.at
    return programme if at in programme.seen else replace(programme, seen=(*programme.seen, at))


def with_round_played(room: Room) -> Room:
    """The room with its round, which has been revealed, counted and noted in its programme."""
    programme, round, method = room.programme, room.round, room.settings.method
    if programme and round.row:
        own = (PlayedRow(method, round.row, round.number),) if round.options.method == method else ()
        programme = replace(
            with_seen(programme), played=programme.at, rows=(*programme.rows, *own)[-EVIDENCE_ROWS:]
        )
    return replace(
        room, programme=programme, results=replace(room.results, receipts=room.results.receipts + 1)
    )


def has_told(programme: Programme) -> bool:
    scenes = places(programme.acts)
    return bool(programme.clues or programme.crib) or any(
        scenes[at].scene in ("secret", "duets", "round") and _teaches(ACTS[programme.acts[scenes[at].act]])
        for at in programme.seen
    )


def _teaches(act: Act) -> bool:
    """The others that tell do so by a clue or a crib."""
    return act.tells and (act.fair or not act.study)


def awaits_apprentice(programme: Programme) -> bool:
    """Whether an apprentice's round is this scene, or is still to come."""
    return any(at >= programme.at and at not in programme.seen for at in _apprentices_rounds(programme.acts))


def names_apprentice(programme: Programme) -> bool:
    """Whether everyone may know who it is: in their act, and at the curtain if they have a bow to take."""
    place = place_of(programme)
    if place.scene == "curtain":
        return any(at in programme.seen for at in _apprentices_rounds(programme.acts))
    return place.scene != "doors" and ACTS[programme.acts[place.act]].cast == "apprentice"


@lru_cache(maxsize=256)
def _apprentices_rounds(acts: tuple[str, ...]) -> list[int]:
    scenes = enumerate(places(acts))
    return [
        at for at, place in scenes if place.scene == "round" and ACTS[acts[place.act]].cast == "apprentice"
    ]


def is_before_duets(programme: Programme) -> bool:
    following = next_place(programme)
    return following is not None and following.scene == "duets"


def is_fair(programme: Programme) -> bool:
    return all(ACTS[act].fair for act in programme.acts)


def method_before(programme: Programme, at: int) -> str | None:
    """The method that this scene's act last drew before it."""
    scenes = places(programme.acts)
    earlier = [each for each in programme.methods if each < at and scenes[each].act == scenes[at].act]
    return programme.methods[max(earlier)] if earlier else None


def act_to_play(room: Room, programme: Programme) -> str:
    """The current act, as a round that began now would play it."""
    return played_as(room, programme.acts[place_of(programme).act])


def played_as(room: Room, act: str) -> str:
    understudy = ACTS[act].understudy
    if understudy and (room.seats.is_bot("magician") or is_guided(room, room.settings.method)):
        return understudy
    return act


def is_guided(room: Room, method: str) -> bool:
    """Whether the magician would have the guide in this method."""
    magician = room.seats.magician
    return magician is not None and room.aid(magician).level == "guide" and parse_method(method).has_code


def told(programme: Programme) -> Programme:
    """The programme with the audience told all that goes with its current scene."""
    place = place_of(programme)
    if place.scene in ("doors", "curtain"):
        return programme
    act, so_far = ACTS[programme.acts[place.act]], places(programme.acts)[: programme.at + 1]
    clues = sum(other.act == place.act and other.scene == "clue" for other in so_far)
    return replace(
        programme,
        evidence=programme.evidence or (act.tells and not act.fair),
        clues=max(clues, programme.clues),
        crib=programme.crib or act.study == "crib",
    )


def guests_of(room: Room, online: Mapping[str, Member]) -> list[Member]:
    """The audience who are online, and in a puzzle the performers too.

    A host who is running a programme counts only if there is nobody else, or in a puzzle that they are ranked for.
    """
    puzzle = bool(room.round.cast and room.round.options.secret)
    performers = (
        room.performers.magician,
        room.performers.assistant,
        None if puzzle else room.seats.magician,
    )
    guests = [member for member in online.values() if not (member.stage or member in performers)]
    runs_show = room.programme and not (puzzle and is_fair(room.programme))
    if runs_show and room.host in guests and len(guests) > 1 + (room.apprentice in guests):
        guests.remove(room.host)
    return guests


def _method_for(wanted: str, own: str) -> str:
    """An act's method, under as much of the room's convention as it has keys for."""
    if wanted in (own, "own"):
        return wanted
    method, agreed = (
        parse_method(wanted),
        {option.key: option.value for option in parse_method(own).options()},
    )
    return method.with_options({o.key: agreed[o.key] for o in method.options() if o.key in agreed}).name
