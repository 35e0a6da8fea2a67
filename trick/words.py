"""Everything that is said to a person is a key of the catalogue, with values.

The catalogue is `locales/en.json`, in i18next's JSON format, version 4. The page is built from the same file.
A blank is `{{name}}`, or `{{name, format}}`. A format is one of `FORMATS`, or else it names a table of the
catalogue's `term` group: `{{trumps, suit}}`, with `trumps` "H", is the entry `term.suit.H`. A card's entry is
that of its rank. A key with a `count` has the forms `key_one` and `key_other`. Python says only English, and
`docs/languages.md` has what the page does for the other languages.

A value is a fact, such as a card's code, a number or a name that is typed as it is, or else whole sentences: never
an English word. Of the groups that `trick` words, a room needs `paragraph`, `term` and `trick`. A learner needs
`teaching` as well, and only the terminal needs `almanac`.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.resources import files
from types import NoneType
from typing import Any, Self, TypeAlias, TypedDict

Value: TypeAlias = "str | int | float | Iterable[Value] | None"

_BLANK = re.compile(r"\{\{(\w+)(?:, (\w+))?\}\}")
_CARD = re.compile(r"(10|[2-9AJQK])([CDHS])")
_LONGEST_QUOTE = 40
_WHOLE = (str, int, float, dict, NoneType)


class Words(TypedDict):
    """A text as JSON carries it."""

    key: str
    values: dict[str, Any]


class Text(str):
    """Words in English that keep their `key` and `values`, so that a client can say them in its own language.

    `values` is ready for JSON. In it, a `Text` has become its `words`.
    """

    key: str
    values: dict[str, Any]

    def __new__(cls, key: str, /, **values: Value) -> Self:
        given = {name: value if isinstance(value, _WHOLE) else list(value) for name, value in values.items()}
        text = super().__new__(cls, render(key, given))
        text.key, text.values = key, {name: _plain(value) for name, value in given.items()}
        return text

    @property
    def words(self) -> Words:
        return {"key": self.key, "values": self.values}

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.key,), self.values


def paragraph(*sentences: Text) -> Text:
    """Whole sentences, one after another."""
    return sentences[0] if len(sentences) == 1 else Text("paragraph", sentences=sentences)


def render(key: str, values: Mapping[str, Any]) -> str:
    """The English for a key and its values. Raises `KeyError` if the key or a value is missing."""
    form = "one" if values.get("count") == 1 else "other"
    template = CATALOGUE.get(key) or CATALOGUE[f"{key}_{form}"]
    return _BLANK.sub(lambda blank: _fill(values[blank[1]], blank[2]), template)


def quote(text: str) -> str:
    """Someone's text for a message: in quotes, short, and with unprintable characters escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _fill(value: object, format: str | None) -> str:
    if format is None:
        return _as_it_is(value)
    if format in FORMATS:
        return FORMATS[format](value)
    if card := _CARD.fullmatch(str(value)):
        return render(f"term.{format}.rank{card[1]}", {"suit": card[2]})
    return CATALOGUE[f"term.{format}.{value}"]


def _plain(value: Value) -> object:
    if isinstance(value, Text):
        return value.words
    if isinstance(value, str):
        # Bytes that were not text arrive as lone surrogates, which JSON cannot carry.
        return value.encode(errors="replace").decode()
    return value if isinstance(value, _WHOLE) else [_plain(item) for item in value]


def _as_it_is(value: object) -> str:
    if isinstance(value, dict):
        return render(value["key"], value["values"])
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in tree.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


FORMATS: dict[str, Callable[[Any], str]] = {
    "card": str,
    "cards": lambda cards: " ".join(card or "XX" for card in cards),
    "cardList": ", ".join,
    "grouped": "{:,}".format,
    "percent": "{:.0%}".format,
    "list": lambda items: ", ".join(map(_as_it_is, items)),
    "quote": quote,
    "sentences": lambda sentences: " ".join(map(_as_it_is, sentences)),
}
"""How a value is written in English. The page has a format of each name, and draws the cards.

`cards` is a row, left to right in every language, with `None` for a card face down. `cardList` is a list.
"""

CATALOGUE = dict(_flatten(json.loads((files("trick") / "locales" / "en.json").read_bytes())))
