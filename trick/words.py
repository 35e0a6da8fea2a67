"""Everything that is said to a person is a key of the catalogue, with values.

The catalogue is `locales/en.json`, in i18next's JSON format, version 4. The page is built from the same file.
A blank is `{{name}}`, or `{{name, format}}` with one of `FORMATS`. A key with a `count` may have the forms
`key_one` and `key_other`. A value is a fact, such as a card's code or a number, or else whole sentences: never
an English word.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.resources import files
from typing import Any, Self, TypeAlias

Value: TypeAlias = "str | int | float | Iterable[Value] | None"

_BLANK = re.compile(r"\{\{(\w+)(?:, (\w+))?\}\}")
_LONGEST_QUOTE = 40


class Text(str):
    """Words in English that keep their `key` and `values`, so that a client can say them in its own language.

    `values` is ready for JSON. In it, a `Text` has become `{"key": ..., "values": ...}`.
    """

    key: str
    values: dict[str, Any]

    def __new__(cls, key: str, /, **values: Value) -> Self:
        plain = {name: _plain(value) for name, value in values.items()}
        text = super().__new__(cls, render(key, plain))
        text.key, text.values = key, plain
        return text

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.key,), self.values


def paragraph(*sentences: Text) -> Text:
    """Whole sentences, one after another."""
    return sentences[0] if len(sentences) == 1 else Text("paragraph", sentences=sentences)


def render(key: str, values: Mapping[str, Any]) -> str:
    """The English for a key and its values. Raises `KeyError` if the key or a value is missing."""
    form = "one" if values.get("count") == 1 else "other"
    template = CATALOGUE.get(key) or CATALOGUE[f"{key}_{form}"]
    return _BLANK.sub(lambda blank: FORMATS.get(blank[2], _as_it_is)(values[blank[1]]), template)


def quote(text: str) -> str:
    """Someone's text for a message: in quotes, short, and with unprintable characters escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _plain(value: Value) -> object:
    if isinstance(value, Text):
        return {"key": value.key, "values": value.values}
    if value is None or isinstance(value, str | int | float | dict):
        return value
    return [_plain(item) for item in value]


def _as_it_is(value: object) -> str:
    return render(value["key"], value["values"]) if isinstance(value, dict) else str(value)


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in tree.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


FORMATS: dict[str, Callable[[Any], str]] = {
    "card": str,
    "cards": lambda cards: " ".join(card or "XX" for card in cards),
    "list": lambda items: ", ".join(map(_as_it_is, items)),
    "quote": quote,
    "sentences": lambda sentences: " ".join(map(_as_it_is, sentences)),
}
"""How a value is written in English. The page has a format of each name, and draws the cards."""

CATALOGUE = {
    key: template
    for file in (files("trick") / "locales").iterdir()
    for key, template in _flatten(json.loads(file.read_bytes()))
}
