"""The details on which performers of the classic trick differ, and the keys that describe them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from trick.card import CARDS, SUIT_CODES
from trick.errors import MethodError
from trick.method import Option
from trick.words import quote

PATTERNS = ("LMH", "LHM", "MLH", "MHL", "HLM", "HML")


@dataclass(frozen=True, slots=True)
class Convention:
    """Each field holds its value as a convention string writes it. The defaults are `classic`."""

    ace: str = "low"
    suits: str = SUIT_CODES
    major: str = "rank"
    table: str = "-".join(PATTERNS)
    key: str = "1"
    count: str = "up"

    def options(self) -> tuple[Option, ...]:
        return (
            Option("ace", "The ace, when comparing cards", ("low", "high"), self.ace),
            Option("suits", "The suits, from low to high", tuple(SUIT_CODES), self.suits, ""),
            Option("major", "What is compared first", ("rank", "suit"), self.major),
            Option("table", "The orders that mean 1 to 6", PATTERNS, self.table, "-"),
            Option("key", "The key card's place", ("1", "2", "3", "4", "sum"), self.key),
            Option("count", "The way round the clock", ("up", "down"), self.count),
        )

    def changed(self, values: Mapping[str, str]) -> "Convention":
        """This convention with some keys overridden. Raises `MethodError`."""
        options = {option.key: option for option in self.options()}
        for key in values:
            if key not in options:
                raise MethodError(f"{quote(key)} is not a key. The keys are {', '.join(options)}.")
        return replace(self, **{key: _checked(options[key], value) for key, value in values.items()})

    def overrides(self, base: "Convention") -> list[str]:
        """The `key=value` pairs that turn `base` into this convention."""
        keys = (field.name for field in fields(self))
        return [f"{key}={getattr(self, key)}" for key in keys if getattr(self, key) != getattr(base, key)]

    def ranking(self) -> list[str]:
        """The whole deck from low to high."""

        def height(card: str) -> tuple[int, int]:
            rank = 14 if self.ace == "high" and card[0] == "A" else CARDS[card].value
            suit = self.suits.index(card[-1])
            return (rank, suit) if self.major == "rank" else (suit, rank)

        return sorted(CARDS, key=height)


def _checked(option: Option, text: str) -> str:
    if option.separator is None:
        if text.lower() in option.choices:
            return text.lower()
        wanted = f"one of {', '.join(option.choices)}"
    else:
        parts = text.upper().split(option.separator) if option.separator else list(text.upper())
        if sorted(parts) == sorted(option.choices):
            return text.upper()
        wanted = f"{option.separator.join(option.choices)} in any order, each once"
    raise MethodError(f"{option.key} cannot be {quote(text)}. It must be {wanted}.")
