"""Where a programme has got to, and the settings that are in force there."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from protocol.codes import Phase
from protocol.messages import Place
from protocol.programmes import ACTS
from server.rules.model import Member, Programme, Room
from trick.methods import parse_method


class Moment(Struct, frozen=True, gc=False):
    """A room's phase and settings, with those of the act in place of its own during the act's rounds."""

    phase: Phase
    scene: str | None
    method: str
    hands_off: bool
    open_hand: bool
    house_picks: bool
    house_calls: bool
    volunteer_bot: bool
    locked: bool
    seats_locked: bool
    bot_magician: bool
    aloud: bool
    """Whether the magician will say the card, for all to hear, before anyone enters it."""
    awaits_guesses: bool
    guessing_closed: bool


def moment_of(room: Room) -> Moment:
    method, hands_off, open_hand, volunteer_bot = (
        room.method,
        room.hands_off,
        room.open_hand,
        room.volunteer_bot,
    )
    scene, house_picks, house_calls = None, room.house_picks, room.house_calls
    if room.programme and (scene := place_of(room.programme).scene) == "round":
        act = ACTS[room.programme.playing]
        method, hands_off = _method_for(act.method, method), hands_off or act.hands_off
        open_hand, volunteer_bot = open_hand and not act.dealt, volunteer_bot or act.dealt
        house_picks, house_calls = act.house_picks, act.house_calls
    play, bot_magician = room.play, room.magician is not None and room.magician.bot
    aloud = hands_off and not (bot_magician or house_calls)
    awaits = closed = False
    if room.phase == "guessing":
        awaits = (house_calls and bot_magician) or (
            (house_calls or aloud) and play.guessers > 0 and not play.handed_over
        )
        closed = not (awaits or house_calls) and (aloud or play.handed_over)
    return Moment(
        room.phase, scene, method, hands_off, open_hand, house_picks, house_calls, volunteer_bot, room.locked,
        room.seats_locked, bot_magician, aloud, awaits, closed,
    )  # fmt: skip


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
    """The next scene that is not a round which has been played."""
    scenes, at = places(programme.acts), programme.at + 1
    while at in programme.seen and scenes[at].scene == "round":
        at += 1
    return at


def scene_before(programme: Programme) -> int:
    """The nearest title, or scene that has been shown. Of the rounds, only the latest can be shown again."""
    for at in reversed(range(programme.at)):
        scene = places(programme.acts)[at].scene
        if at == programme.played if scene == "round" else scene == "title" or at in programme.seen:
            return at
    return -1


def with_seen(programme: Programme) -> Programme:
    at = programme.at
    return programme if at in programme.seen else replace(programme, seen=(*programme.seen, at))


def has_told(programme: Programme) -> bool:
    scenes = places(programme.acts)
    return bool(programme.clues or programme.crib) or any(
        scenes[at].scene == "secret" for at in programme.seen
    )


def act_to_play(room: Room, programme: Programme) -> str:
    """The current act, as a round that began now would play it."""
    return played_as(room, programme.acts[place_of(programme).act])


def played_as(room: Room, act: str) -> str:
    """Nobody can read cards aloud to a bot."""
    return "choice" if act == "telephone" and room.magician and room.magician.bot else act


def told(programme: Programme) -> Programme:
    """The programme with the audience told all that goes with its current scene."""
    place = place_of(programme)
    if place.scene in ("doors", "curtain"):
        return programme
    act, so_far = ACTS[programme.acts[place.act]], places(programme.acts)[: programme.at + 1]
    clues = sum(other.act == place.act and other.scene == "clue" for other in so_far)
    return replace(
        programme,
        evidence=programme.evidence or act.tells,
        clues=max(clues, programme.clues),
        crib=programme.crib or act.house_calls,
    )


def guests_of(room: Room, online: Mapping[str, Member]) -> list[Member]:
    """The audience who are online. A host who is running a programme counts only if there is nobody else."""
    performers = (room.magician, room.assistant)
    guests = [member for member in online.values() if not (member.stage or member in performers)]
    if room.programme and len(guests) > 1 and room.host in guests:
        guests.remove(room.host)
    return guests


@lru_cache(maxsize=256)
def _method_for(wanted: str | None, own: str) -> str:
    """An act's method, under as much of the room's convention as it has keys for."""
    if not wanted:
        return own
    method, agreed = (
        parse_method(wanted),
        {option.key: option.value for option in parse_method(own).options()},
    )
    return method.with_options({o.key: agreed[o.key] for o in method.options() if o.key in agreed}).name
