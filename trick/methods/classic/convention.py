"""The details on which performers of the classic trick differ, and the keys that describe them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace

from trick.card import CARDS, SUIT_CODES
from trick.errors import MethodError
from trick.method import Option
from trick.words import Text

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
            _option("ace", ("low", "high"), self.ace),
            _option("suits", tuple(SUIT_CODES), self.suits, ""),
            _option("major", ("rank", "suit"), self.major),
            _option("table", PATTERNS, self.table, "-"),
            _option("key", ("1", "2", "3", "4", "sum"), self.key),
            _option("count", ("up", "down"), self.count),
        )

    def changed(self, values: Mapping[str, str], allowed: Iterable[Option]) -> "Convention":
        """This convention with some of the allowed keys overridden. Raises `MethodError`."""
        return replace(self, **checked_values(values, allowed))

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


def checked_values(values: Mapping[str, str], allowed: Iterable[Option]) -> dict[str, str]:
    """The values as a method's name writes them. Raises `MethodError`."""
    options = {option.key: option for option in allowed}
    for key in values:
        if key not in options:
            raise MethodError(Text("trick.methodError.unknownKey", key=key, keys=list(options)))
    return {key: _checked(options[key], value) for key, value in values.items()}


def suit_values(suits: str, name: str = "suit") -> dict[str, str]:
    """An order of the suits as the values of a text: `suit1` for the lowest, to `suit4`."""
    return {f"{name}{place}": suit for place, suit in enumerate(suits, 1)}


def _option(key: str, choices: tuple[str, ...], value: str, separator: str | None = None) -> Option:
    return Option(key, Text(f"teaching.classic.option.{key}"), choices, value, separator)


def _checked(option: Option, text: str) -> str:
    key, choices, separator = option.key, option.choices, option.separator
    if separator is None:
        if text.lower() not in choices:
            raise MethodError(Text("trick.methodError.notAChoice", key=key, text=text, choices=choices))
        return text.lower()
    if sorted(text.upper().split(separator) if separator else text.upper()) != sorted(choices):
        written = separator.join(choices)
        raise MethodError(Text("trick.methodError.notAnOrder", key=key, text=text, choices=written))
    return text.upper()
