"""The rows that a show puts before its guests, each with its hidden card."""

from functools import lru_cache
from random import Random

from server.rules.document import Programme
from server.rules.show.programme import EVIDENCE_ROWS
from trick.method import Row
from trick.methods import parse_method


def evidence_of(method: str, programme: Programme) -> list[tuple[Row, int | None]]:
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
