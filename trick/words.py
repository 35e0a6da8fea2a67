"""Everything that is said to a person is a key of the catalogue, with values.

The catalogue is `locales/en.json`, in i18next's JSON format, version 4. The page is built from the same file.
A blank is `{{name}}`, or `{{name, format}}`. A format is one of `FORMATS`, or else it names a table of the
catalogue's `term` group: `{{trumps, suit}}`, with `trumps` "H", is the entry `term.suit.H`. A card's entry is
that of its rank. A key with a `count` has the forms `key_one` and `key_other`. A `Text` is English, and the
terminal extends `Wording` for the other languages, which `docs/languages.md` describes.

A value is a fact, such as a card's code, a number or a name that is typed as it is, or else whole sentences: never
an English word. Of the groups that `trick` words, a room needs `paragraph`, `term` and `trick`. A guide needs
`guide` as well, a learner that and `teaching`, and only the terminal needs `almanac`.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib.resources import files
from types import NoneType
from typing import Any, Self, TypeAlias, TypedDict

Value: TypeAlias = "str | int | float | Iterable[Value] | None"

_BLANK = re.compile(r"\{\{(\w+)(?:, (\w+)(?:\((\d)\))?)?\}\}")
_CARD = re.compile(r"(10|[2-9AJQK])([CDHS])")
_FULL_WIDTH_STOPS = tuple("。！？）」")
_LONGEST_QUOTE = 40
_LOCALES = files("trick") / "locales"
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


class Wording:
    """Words keys in English. Another language overrides where the templates come from, and the grammar."""

    context = ""
    """While there is one, an entry whose key ends in `_` and this name stands in for the plain one."""

    def render(self, key: str, values: Mapping[str, Any]) -> str:
        """Raises `KeyError` if the key or a value is missing."""
        count = values.get("count")
        forms = [self.context] if self.context else []
        if isinstance(count, int | float):
            forms += [self.plural(count), "other"]
        return self._fill(self._first(*(f"{key}_{form}" for form in forms), key), values)

    def template(self, key: str) -> str | None:
        return CATALOGUE.get(key)

    def plural(self, count: float) -> str:
        return "one" if count == 1 else "other"

    def number(self, number: float, *, grouped: bool = False) -> str:
        return (f"{number:,}" if grouped else str(number)).removesuffix(".0")

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def listed(self, items: Sequence[str]) -> str:
        return ", ".join(items)

    def in_order(self, text: str) -> str:
        """Cards, or a cell of a drawing, which must keep their place among words that run right to left."""
        return text

    def spaced(self, sentences: Sequence[str]) -> str:
        """One after another, with a space where the language has one."""
        gapped = [each if each.endswith(_FULL_WIDTH_STOPS) else f"{each} " for each in sentences[:-1]]
        return "".join([*gapped, *sentences[-1:]])

    def as_it_is(self, value: object) -> str:
        if isinstance(value, dict):
            return self.render(value["key"], value["values"])
        return self.number(value) if isinstance(value, float) else str(value)

    def _first(self, *keys: str) -> str:
        for key in keys:
            if template := self.template(key):
                return template
        raise KeyError(keys[-1])

    def _fill(self, template: str, values: Mapping[str, Any]) -> str:
        return _BLANK.sub(lambda blank: self._write(values[blank[1]], blank[2], int(blank[3] or 1)), template)

    def _write(self, value: object, format: str | None, form: int) -> str:
        if format is None:
            return self.as_it_is(value)
        if format in FORMATS:
            return FORMATS[format](self, value)
        card = _CARD.fullmatch(str(value))
        entry = f"term.{format}.{f'rank{card[1]}' if card else value}"
        forms = self._first(entry, f"page.{entry}", f"page.term.{format}.other").split("|")
        return self._fill(
            forms[form - 1 if form <= len(forms) else 0], {"value": value, "suit": card and card[2]}
        )


render = Wording().render
"""The English for a key and its values."""


def languages() -> list[str]:
    """The tag of each catalogue."""
    return sorted(
        file.name.removesuffix(".json") for file in _LOCALES.iterdir() if file.name.endswith(".json")
    )


def read_catalogue(language: str) -> dict[str, str]:
    """A language's templates, by their full keys."""
    return dict(_flatten(json.loads((_LOCALES / f"{language}.json").read_bytes())))


def quote(text: str) -> str:
    """Someone's text for a message: in quotes, short, and with unprintable characters escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def _plain(value: Value) -> object:
    if isinstance(value, Text):
        return value.words
    if isinstance(value, str):
        # Bytes that were not text arrive as lone surrogates, which JSON cannot carry.
        return value.encode(errors="replace").decode()
    return value if isinstance(value, _WHOLE) else [_plain(item) for item in value]


def _flatten(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in tree.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


FORMATS: dict[str, Callable[[Wording, Any], str]] = {
    "card": lambda say, card: say.in_order(str(card)),
    "cards": lambda say, cards: say.in_order(" ".join(card or "XX" for card in cards)),
    "cardList": lambda say, cards: say.listed([say.in_order(card) for card in cards]),
    "grouped": lambda say, number: say.number(number, grouped=True),
    "percent": lambda say, share: say.percent(share),
    "list": lambda say, items: say.listed([say.as_it_is(item) for item in items]),
    "quote": lambda _, text: quote(text),
    "sentences": lambda say, sentences: say.spaced([say.as_it_is(each) for each in sentences]),
}
"""How a value is written. The page has a format of each name, and draws the cards.

`cards` is a row, left to right in every language, with `None` for a card face down. `cardList` is a list.
"""

CATALOGUE = read_catalogue("en")
