"""Which guide a method gets."""

from functools import lru_cache, partial

from trick.learning.guide import choice, classic, four, from_crib, kleber
from trick.learning.guide.walk import Guide, Script
from trick.method import Faces, Hand, Method, Row
from trick.methods.choice import Choice
from trick.methods.classic import Classic
from trick.methods.four import FOUR
from trick.methods.kleber import KLEBER


def assistant_guide(method: Method, hand: Hand, hidden: str | None = None) -> Guide:
    """`hidden` is the volunteer's choice, in a method that lets them choose. Raises as `Method.encode` does."""
    return _for_hand(method, tuple(hand), hidden if method.volunteer_hides else None)


def magician_guide(method: Method, faces: Faces) -> Guide:
    """A function of the row alone. Raises as `Method.decode` does."""
    return _for_faces(method, tuple(faces))


@lru_cache(maxsize=2048)
def guide_to(method: Method, row: Row) -> Guide:
    """The assistant's guide whose `solve` leads to this valid row."""
    return Guide(partial(_assistant, method, row), classic.length(method, 5))


@lru_cache(maxsize=2048)
def _for_hand(method: Method, hand: Hand, hidden: str | None) -> Guide:
    return guide_to(method, method.encode(hand, hidden=hidden))


@lru_cache(maxsize=2048)
def _for_faces(method: Method, faces: Faces) -> Guide:
    method.decode(faces)
    return Guide(partial(_magician, method, method.faces(faces)), classic.length(method, 4))


def _assistant(method: Method, row: Row) -> Script:
    if isinstance(method, Classic):
        return classic.assistant(method, row)
    if isinstance(method, Choice):
        return choice.assistant(method, row)
    if method is FOUR:
        return four.assistant(row)
    return kleber.assistant(row) if method is KLEBER else from_crib.assistant(method, row)


def _magician(method: Method, faces: Faces) -> Script:
    if isinstance(method, Classic):
        return classic.magician(method, faces)
    if isinstance(method, Choice):
        return choice.magician(method, faces)
    if method is FOUR:
        return four.magician(faces)
    return kleber.magician(faces) if method is KLEBER else from_crib.magician(method, faces)
