"""A card of the standard deck, as the classroom interface has it."""

from dataclasses import dataclass
from functools import total_ordering

RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
SUITS = ("clubs", "diamonds", "hearts", "spades")
RANK_CODES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_CODES = "CDHS"


@total_ordering
@dataclass(frozen=True, init=False, repr=False)
class Card:
    """An immutable card, ordered by rank and then by suit. `color` is another name for `suit`."""

    rank: str
    suit: str

    def __init__(self, rank: str, suit: str | None = None, *, color: str | None = None) -> None:
        rank = "jack" if rank == "knight" else rank
        suits = [given for given in (suit, color) if given is not None]
        if rank not in RANKS or len(suits) != 1 or suits[0] not in SUITS:
            # Raised, not asserted, so that it holds under `python -O`.
            raise AssertionError("invalid card")
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", suits[0])

    @property
    def color(self) -> str:
        return self.suit

    @property
    def value(self) -> int:
        """1 for an ace, up to 13 for a king."""
        return RANKS.index(self.rank) + 1

    @property
    def code(self) -> str:
        """The card as methods and the wire write it, such as `10H`."""
        return RANK_CODES[self.value - 1] + SUIT_CODES[SUITS.index(self.suit)]

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self.value, self.suit) < (other.value, other.suit)

    def __repr__(self) -> str:
        return f"Card(rank={self.rank!r}, color={self.suit!r})"

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


CARDS: dict[str, Card] = {card.code: card for card in (Card(r, s) for r in RANKS for s in SUITS)}
"""The standard deck by code, from low to high."""
