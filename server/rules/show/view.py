"""What every screen is told of a programme. Nothing of the method is in it before its scene has come."""

from collections.abc import Sequence
from functools import lru_cache

from protocol.parts import Evidence, Explanation, Show
from server.rules.document import Programme, Room
from server.rules.show import quiz
from server.rules.show.act import Act
from server.rules.show.acts import ACTS
from server.rules.show.evidence import evidence_of
from server.rules.show.programme import (
    act_to_play,
    has_told,
    method_before,
    next_place,
    place_of,
    played_as,
)
from trick.method import Method, Row
from trick.methods import parse_method
from trick.working import Step

_STEPS_A_SIDE = 3


def show_of(room: Room, programme: Programme, cue: str | None) -> Show:
    place, method = place_of(programme), room.settings.method
    playing = programme.playing if place.scene == "round" else act_to_play(room, programme)
    act, round = ACTS[playing], room.round
    rows = evidence_of(method, programme) if programme.evidence else []
    if act.prepare:
        own = programme.methods.get(programme.at - (place.scene == "scores")) == round.options.method
        rows = [(row, None) for row in round.evidence if own and round.phase != "lobby"]
    return Show(
        acts=programme.acts,
        act=place.act,
        scene=place.scene,
        step=room.steps - 1,
        part=place.part,
        playing=playing,
        cue=cue,
        next=next_place(programme),
        evidence=tuple(Evidence(row.faces, row.hidden, round) for row, round in rows),
        clues=_aids(method)[0][: programme.clues] if programme.clues and not act.prepare else (),
        crib=crib_of(method) if programme.crib else (),
        played_as=tuple(played_as(room, act) for act in programme.acts),
        told=has_told(programme),
        emblem=act.emblem,
        study=act.study,
        method=act.method_to_know,
        solo=programme.solo,
        quiz=quiz.view(room) if place.scene == "secret" else None,
        marked=programme.marked,
        starring=act.cast == "apprentice" and place.scene not in ("doors", "curtain"),
        changed=_recap(act, programme) if place.scene == "scores" else (),
        puzzle=bool(act.prepare),
    )


def crib_of(method: str) -> tuple[Explanation, ...]:
    return _aids(method)[1]


def _recap(act: Act, programme: Programme) -> tuple[Explanation, ...]:
    at = programme.at - 1
    if not (act.recap and at in programme.seen):
        return ()
    return tuple(map(Explanation.saying, act.recap(programme.methods[at], method_before(programme, at))))


def secret_of(room: Room, programme: Programme) -> Explanation:
    """One of the scenes that explain the latest row of the evidence."""
    method, (row, _) = parse_method(room.settings.method), evidence_of(room.settings.method, programme)[-1]
    return explained(method, row, place_of(programme).part)


def explained(method: Method, row: Row, part: int) -> Explanation:
    """Counted from 0: the assistant's three steps, the magician's three, and why it always works."""
    side, step = divmod(part, _STEPS_A_SIDE)
    both = method.explanation(row)
    sides = (both[:_STEPS_A_SIDE], both[_STEPS_A_SIDE:], [method.why()])
    return Explanation.of(sides[side], step + 1)


@lru_cache(maxsize=64)
def _aids(name: str) -> tuple[tuple[Explanation, ...], tuple[Explanation, ...]]:
    method = parse_method(name)
    return _numbered(method.clues()), _numbered(method.pocket_crib())


def _numbered(steps: Sequence[Step]) -> tuple[Explanation, ...]:
    return tuple(Explanation.of(steps, number) for number in range(1, len(steps) + 1))
