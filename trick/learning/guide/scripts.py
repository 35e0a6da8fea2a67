"""Which guide a method gets."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from trick.learning.guide import choice, classic, four, from_crib, kleber
from trick.learning.guide.walk import Guide, Script
from trick.method import Faces, Hand, Method, Row
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.methods.four import Four
from trick.methods.kleber import Kleber


class _Scripts(NamedTuple):
    """Each takes the method first. `lengths` counts each script's questions, unless that depends on the cards."""

    assistant: Callable[[Any, Row], Script]
    magician: Callable[[Any, Faces], Script]
    lengths: Callable[[Any], tuple[int | None, int | None]] = lambda _: (None, None)


_SCRIPTS: dict[type[Method], _Scripts] = {
    Classic: _Scripts(classic.assistant, classic.magician, classic.lengths),
    Choice: _Scripts(choice.assistant, choice.magician),
    Four: _Scripts(four.assistant, four.magician),
    Kleber: _Scripts(kleber.assistant, kleber.magician),
}
_FROM_CRIB = _Scripts(from_crib.assistant, from_crib.magician)


def assistant_guide(method: Method, hand: Hand, hidden: str | None = None) -> Guide:
    """`hidden` is the volunteer's choice, in a method that lets them choose. Raises as `Method.encode` does."""
    return _for_hand(method, tuple(hand), hidden if method.volunteer_hides else None)


def magician_guide(method: Method, faces: Faces) -> Guide:
    """A function of the row alone. Raises as `Method.decode` does."""
    return _for_faces(method, tuple(faces))


@lru_cache(maxsize=2048)
def guide_to(method: Method, row: Row) -> Guide:
    """The assistant's guide whose `solve` leads to this valid row."""
    scripts = _SCRIPTS.get(type(method), _FROM_CRIB)
    return Guide(partial(scripts.assistant, method, row), scripts.lengths(method)[0])


@lru_cache(maxsize=2048)
def _for_hand(method: Method, hand: Hand, hidden: str | None) -> Guide:
    return guide_to(method, method.encode(hand, hidden=hidden))


@lru_cache(maxsize=2048)
def _for_faces(method: Method, faces: Faces) -> Guide:
    method.decode(faces)
    scripts = _SCRIPTS.get(type(method), _FROM_CRIB)
    return Guide(partial(scripts.magician, method, method.faces(faces)), scripts.lengths(method)[1])
