"""What every screen is told of a programme. Nothing of the method is in it before its scene has come."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from protocol.messages import Evidence, Explanation, Show
from server.rules.document import Programme, Room
from server.rules.show.acts import ACTS
from server.rules.show.programme import EVIDENCE_ROWS, act_to_play, has_told, next_place, place_of, played_as
from trick.method import Method, Row
from trick.methods import parse_method
from trick.working import Step

_STEPS_A_SIDE = 3


def show_of(room: Room, programme: Programme, cue: str | None) -> Show:
    place, (clues, crib) = place_of(programme), _aids(room.settings.method)
    rows = _evidence(room.settings.method, programme) if programme.evidence else ()
    playing = programme.playing if place.scene == "round" else act_to_play(room, programme)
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
        clues=clues[: programme.clues],
        crib=crib if programme.crib else (),
        played_as=tuple(played_as(room, act) for act in programme.acts),
        told=has_told(programme),
        emblem=ACTS[playing].emblem,
        study=ACTS[playing].study,
        method=ACTS[playing].options.get("method"),
        solo=programme.solo,
    )


def secret_of(room: Room, programme: Programme) -> Explanation:
    """One of the scenes that explain the latest row of the evidence."""
    method, (row, _) = parse_method(room.settings.method), _evidence(room.settings.method, programme)[-1]
    return explained(method, row, place_of(programme).part)


def explained(method: Method, row: Row, part: int) -> Explanation:
    """Counted from 0: the assistant's three steps, the magician's three, and why it always works."""
    side, step = divmod(part, _STEPS_A_SIDE)
    both = method.explanation(row)
    sides = (both[:_STEPS_A_SIDE], both[_STEPS_A_SIDE:], [method.why()])
    return Explanation.of(sides[side], step + 1)


def _evidence(method: str, programme: Programme) -> list[tuple[Row, int | None]]:
    own = [(played.row, played.round) for played in programme.rows if played.method == method]
    return [*((row, None) for row in _examples(method)[len(own) :]), *own]


@lru_cache(maxsize=64)
def _examples(name: str) -> list[Row]:
    """Dealt from a fixed seed, so that every node shows the same without their being saved."""
    method, chance = parse_method(name), Random(name)
    hands = (chance.sample(method.deck.cards, method.hand_size) for _ in range(EVIDENCE_ROWS))
    return [
        chance.choice(method.rows(hand, hidden=hand[0] if method.volunteer_hides else None)) for hand in hands
    ]


@lru_cache(maxsize=64)
def _aids(name: str) -> tuple[tuple[Explanation, ...], tuple[Explanation, ...]]:
    method = parse_method(name)
    return _numbered(method.clues()), _numbered(method.pocket_crib())


def _numbered(steps: Sequence[Step]) -> tuple[Explanation, ...]:
    return tuple(Explanation.of(steps, number) for number in range(1, len(steps) + 1))
