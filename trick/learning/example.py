"""An example row for a method, chosen so that a change of convention can be seen in it."""

from collections.abc import Iterator
from random import Random

from trick.method import Hand, Method
from trick.methods.classic import Classic

_PLAIN_HANDS = 15
_CROWDED_HANDS = 45
_CROWD = 16


def telling_hand(method: Method, before: Method) -> Hand:
    """The usual example, or if both methods lay that alike, a hand that they lay differently.

    Both must have the same deck and size of hand.
    """
    usual = next(hand for hand in _hands(method) if not _misleads(method, hand))
    if method is before:
        return usual
    return next((hand for hand in _hands(method) if method.encode(hand) != before.encode(hand)), usual)


def _misleads(method: Method, hand: Hand) -> bool:
    """Whether a key card that moves happens to lie first, as it always does in `classic`."""
    if not isinstance(method, Classic) or method.convention.key != "sum":
        return False
    return method.key_place(method.encode(hand).cards) == 0


def _hands(method: Method) -> Iterator[Hand]:
    """Always the same hands. The later ones come from the deck's low end, where aces and ties are common."""
    rng, cards = Random(7), method.deck.cards
    for pool in [cards] * _PLAIN_HANDS + [cards[:_CROWD]] * _CROWDED_HANDS:
        yield method.deck.sort(rng.sample(pool, method.hand_size))
