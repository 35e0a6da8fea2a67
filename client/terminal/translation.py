"""Every language but English: its catalogue, with Babel for its plurals, numbers and lists."""

import re
from collections.abc import Sequence
from functools import reduce

from babel import Locale
from babel.core import get_global, parse_locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from client.terminal.typed import Typed
from trick.words import languages, read_catalogue

# Terminals do not obey isolates, and some draw them.
_ISOLATES = re.compile("[\u2066-\u2069]")
_LEFT_TO_RIGHT_MARK = "\u200e"


class Translation(Typed):
    def __init__(self, language: str) -> None:
        self._locale = Locale.parse(language, sep="-")
        self._templates = read_catalogue(language)
        self._mark = _LEFT_TO_RIGHT_MARK * (self._templates.get("page.direction") == "rtl")

    def own(self, key: str) -> str | None:
        """English fills a gap, but a language with no form for one thing does not get English's."""
        if template := self._templates.get(key):
            return _ISOLATES.sub("", template)
        return None if re.sub("_one$", "_other", key) in self._templates else super().own(key)

    def plural(self, count: float) -> str:
        return self._locale.plural_form(count)

    def number(self, number: float, *, grouped: bool = False) -> str:
        return format_decimal(number, locale=self._locale, group_separator=grouped)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self._locale)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)

    def begun(self, items: Sequence[str]) -> str:
        return reduce(self._locale.list_patterns["standard"]["middle"].format, items)

    def in_order(self, text: str) -> str:
        return self._mark + text


def nearest(tag: str) -> Translation | None:
    """A catalogue in the tag's language and script, and for its region if there is one."""
    try:
        wanted = _spelled_out(tag)
    except ValueError:
        return None
    legible = [each for each in languages() if _spelled_out(each)[:2] == wanted[:2]]
    return Translation(max(legible, key=lambda each: _spelled_out(each) == wanted)) if legible else None


def _spelled_out(tag: str) -> tuple[str, str | None, str | None]:
    """The language with its likely script and region: `zh` is zh, Hans, CN."""
    language, region, script = parse_locale(tag.replace("-", "_"))[:3]
    likely = get_global("likely_subtags")
    usual = parse_locale(likely.get(f"{language}_{region}") or likely.get(language) or language)
    return language, script or usual[2], region or usual[1]
