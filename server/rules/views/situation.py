"""What the words on a screen depend on, beyond the moment, and the values that fill their blanks."""

from collections.abc import Container
from typing import Any, NamedTuple

from msgspec import Struct

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS
from protocol.parts import Place
from server.rules.document import Programme, Room
from server.rules.member import BOTS, HOUSE, Member
from server.rules.room.moment import Moment
from server.rules.room.permissions import Standing
from server.rules.round.state import Round
from server.rules.show.acts import ACTS
from server.rules.show.programme import act_to_play, names_apprentice, next_place, place_of, played_as
from server.rules.views.offers import Company, Holder, holder_kind
from trick.methods import parse_method
from trick.words import CATALOGUE

_PATTER_CYCLE = 6
"""A multiple of the number of lines that any moment has."""


class Viewer(NamedTuple):
    one: Standing
    on_turn: bool
    ranked: bool
    can: tuple[str, ...]
    offers: tuple[str, ...]
    guide: str | None
    """The purpose of the guide that is before them."""

    @property
    def plays_along(self) -> bool:
        """Whether guessing is their main business now. A host who is not ranked has a show to watch over."""
        return "guess" in self.can and (self.ranked or not self.one.host)


class Beat(Struct, frozen=True, gc=False):
    """Where a programme is. `interval` is its scene, unless a round is on show."""

    act: str
    interval: str | None
    part: int
    cue: str | None
    next: Place | None
    encore: bool
    untold: bool
    """Whether the act's crib has yet to come, as at a title that the crew jumped to."""
    spoils: bool
    """Whether the next scene is the first that tells anything."""
    last_act: bool
    solo: bool
    asking: bool
    """Whether the scene's question is open."""
    apprentice: Holder
    """Whoever is to perform this act, if it is an apprentice's."""


class Situation(Struct, frozen=True, gc=False):
    """It names nobody and no card, so rooms share the views that are made from it."""

    beat: Beat | None
    missing: tuple[str, ...]
    rotation: int
    """Which of a moment's lines this round takes, or -1 before the first round."""
    host: bool | None
    """Whether the host is online, if there is one."""
    awaited: Holder
    bot_assistant: bool
    bot_volunteer: bool
    explaining: bool
    called_by: str
    correct: bool
    friends: bool
    """Whether three people have just played the three parts."""
    recast: bool
    """Whether the magician is not the one who made the call."""


def key(*names: str | None) -> str | None:
    """The first of these that the catalogue has."""
    return next((f"page.{name}" for name in names if name and f"page.{name}" in CATALOGUE), None)


def situation_of(room: Room, moment: Moment, company: Company, online: Container[str]) -> Situation:
    round, performers, host = room.round, room.performers, room.hosting.host
    beat = _beat(room, room.programme, moment, online) if room.programme else None
    seat, magician = moment.turn and moment.turn[0], performers.magician
    holder = (
        round.volunteer if seat == "volunteer" else performers.holder(seat) if seat in PERFORMERS else None
    )
    return Situation(
        beat,
        company.missing if not beat or _needs_parts(beat) else (),
        (round.number - 1) % _PATTER_CYCLE if round.number else -1,
        host.id in online if host else None,
        holder_kind(holder, online),
        performers.is_bot("assistant"),
        round.volunteer is not None and round.volunteer.bot,
        moment.scene == "secret" or round.explain_step > 0,
        round.called_by,
        round.receipt is not None and round.receipt.correct,
        round.phase == "revealed"
        and len(room.seats.people()) == 2
        and round.volunteer is not None
        and not round.volunteer.bot,
        bool(round.magician_name and magician and round.magician_name != magician.label),
    )


def values_of(room: Room, round: Round, moment: Moment, situation: Situation) -> dict[str, Any]:
    """A name is a string, unless it is the catalogue's. The clients add the viewer's `guess` and `owes`."""
    method, turn, beat = parse_method(moment.options.method), moment.turn, situation.beat
    performers, host = room.performers, room.hosting.host
    values = {
        "magician": _name(performers.magician, "magician"),
        "assistant": _name(performers.assistant, "assistant"),
        "volunteer": _name(round.volunteer, "volunteer"),
        "host": host.label if host else "",
        "hand": method.hand_size,
        "row": method.hand_size - 1,
    }
    if turn:
        values["awaited"] = values.get(turn[0], "")
    if round.call and not (beat and beat.interval):
        values["call"] = round.call
        if round.called_by == "house":
            values["magician"] = words("page.game.theHouse")
        elif situation.recast or not performers.magician:
            values["magician"] = round.magician_name or _name(None, "magician")
    if receipt := round.receipt:
        values |= {
            "hidden": receipt.hidden,
            "odds": len(round.method.deck.cards) - len(receipt.row) + len(receipt.down),
        }
    if beat and room.programme:
        acts, act = room.programme.acts, place_of(room.programme).act
        coming = act + (moment.scene != "doors")
        values |= {
            "act": act + 1,
            "acts": len(acts),
            "actName": words(f"act.{beat.act}.name"),
            "part": beat.part + 1,
        }
        if ACTS[beat.act].cast == "apprentice" and names_apprentice(room.programme):
            values["magician"] = _name(room.apprentice, "apprentice")
        if coming < len(acts):
            values["nextAct"] = words(f"act.{played_as(room, acts[coming])}.name")
        if beat.next:
            values["nextPart"] = beat.next.part + 1
    return values


def words(key: str) -> dict[str, Any]:
    return {"key": key, "values": {}}


def _name(member: Member | None, part: str) -> object:
    if not member:
        return words(f"page.show.someone.{part}")
    if not member.bot:
        return member.label
    if member.name == HOUSE.name:
        return words("page.game.bots.house")
    return words(f"page.game.bots.{part}") if member in BOTS.values() else member.label


def _beat(room: Room, programme: Programme, moment: Moment, online: Container[str]) -> Beat:
    place, following, cue = place_of(programme), next_place(programme), _show_cue(programme, moment)
    act, interval = programme.playing, None
    if place.scene != "round":
        act, interval = act_to_play(room, programme), place.scene
    elif cue == "start" and not (moment.phase == "lobby" and room.round.number):
        interval = "title"  # The crew has gone back to a round, and has yet to start it.
    opens = following is not None and following.scene == "title" and ACTS[programme.acts[following.act]].tells
    return Beat(
        act,
        interval,
        place.part,
        cue,
        following,
        encore=programme.acts.index(programme.acts[place.act]) < place.act,
        untold=ACTS[act].study == "crib" and not programme.crib,
        spoils=opens and not programme.evidence and place.scene != "doors",
        last_act=place.act == len(programme.acts) - 1 and place.scene != "doors",
        solo=programme.solo,
        asking=place.scene == "secret" and not programme.marked,
        apprentice=holder_kind(room.apprentice if ACTS[act].cast == "apprentice" else None, online),
    )


def _show_cue(programme: Programme, moment: Moment) -> str | None:
    """The command that moves a programme on, unless it is waiting for someone or is over."""
    if moment.phase in BETWEEN_ROUNDS:
        if moment.scene == "round" and programme.played != programme.at:
            return "start"
        return None if moment.scene == "curtain" else "next"
    if moment.phase == "called":
        return "reveal"
    return "proceed" if moment.awaits_crowd or (moment.phase == "guessing" and moment.bot_magician) else None


def _needs_parts(beat: Beat) -> bool:
    """Whether the host's next step needs the parts filled. At the doors it will soon."""
    return (
        beat.interval == "doors"
        or beat.cue == "start"
        or (beat.next is not None and beat.next.scene == "round")
    )
