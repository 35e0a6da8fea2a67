"""The words for cards, from the `typed` group of each catalogue, and how they make a card's name.

An entry is a list of words with commas between them. A word that ends in a hyphen is a prefix of the next.
"""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from trick.spelling.codes import RANK_SIGNS, SUIT_LETTERS, SUIT_SYMBOLS
from trick.spelling.letters import LETTER, WORD_EDGE, bare, tidy
from trick.words import languages

LINK = r"[\s_:・·\u2010-\u2015-]*+"
"""A pattern for what may stand between the words of one name."""

Meanings = dict[str, dict[str, str]]
"""For each word, the code that it stands for in each language that has it."""


class Vocabulary:
    """The words of some languages, pooled. It matches text that is `bare`.

    A rank's letter is English, and stands beside any language's suit. A suit's letter is read only among
    English words, since the C of `7 de C` is more likely corazones than clubs.
    """

    def __init__(self, groups: Mapping[str, Mapping[str, Any]]) -> None:
        signs = SUIT_SYMBOLS | SUIT_LETTERS if list(groups) == ["en"] else SUIT_SYMBOLS
        self.ranks, self.suits = _meanings(groups, "rank", RANK_SIGNS), _meanings(groups, "suit", signs)
        self.ones, self.ofs, self.ands, self.articles = (
            {word for group in groups.values() for word in words_in(group.get(key, ""))}
            for key in ("one", "of", "and", "article")
        )
        self.rank, self.suit = _any_of(self.ranks), _any_of(self.suits)
        self.article = rf"(?:{_leading(self.articles - self.ranks.keys())}['’]?{LINK})?"
        """Not the article `a`, which is also the ace."""
        self.of = rf"{LINK}(?:{_any_of(self.ofs)}{LINK})?"
        self._with_a = {tag for tag, group in groups.items() if "a" in words_in(group.get("article", ""))}
        self._rank_first = re.compile(
            rf"(?:(?P<a>a)\s+|{self.article})(?P<rank>{self.rank}){self.of}"
            rf"{self.article}(?P<suit>{self.suit}){WORD_EDGE}"
        )
        # Two letters at the end of a word are its ending: `pausas` is not `paus as`.
        self._suit_first = re.compile(
            rf"{self.article}(?P<suit>{self.suit}){self.of}(?!(?<={LETTER})[a-z]{{2}}\b)"
            rf"(?P<rank>{self.rank}){WORD_EDGE}"
        )
        self.joiner = re.compile(rf"{WORD_EDGE}(?!{self.rank}{WORD_EDGE}){_leading(self.ands)}")
        """Finds an `and`. The Arabic one is a prefix, and also the first letter of the jack."""

    def alone(self, kind: Literal["rank", "suit"], text: str) -> str | None:
        """The code of the one rank or suit that a person's text names, if that is all that it does."""
        pattern, meanings = (self.rank, self.ranks) if kind == "rank" else (self.suit, self.suits)
        word = re.fullmatch(rf"{self.article}({pattern})", bare(tidy(text)).strip())
        codes = set(meanings[word[1]].values()) if word else set()
        return codes.pop() if len(codes) == 1 else None

    def name_at(self, text: str, at: int) -> tuple[int, set[str]] | None:
        """Where the name that starts there ends, and the cards that it could be."""
        name = self._rank_first.match(text, at) or self._suit_first.match(text, at)
        # `a 7♥` is as likely an ace that has lost its suit.
        if not name or (name.groupdict().get("a") and len(name["suit"]) == 1):
            return None
        ranks, suits = self.ranks[name["rank"]], self.suits[name["suit"]]
        # Where `a` is an article, `a heart` is any heart. `A hearts` and `A of heart` can only be the ace.
        plural_in = self.suits.get(name["suit"] + "s", {})
        if name[0].split() == ["a", name["suit"]] and self._with_a & plural_in.keys():
            return None
        in_one_language = {ranks[language] + suits[language] for language in ranks.keys() & suits.keys()}
        return name.end(), in_one_language or {r + s for r in ranks.values() for s in suits.values()}


@cache
def english() -> Vocabulary:
    return Vocabulary({"en": _typed("en")})


@cache
def every_language() -> Vocabulary:
    return Vocabulary({language: _typed(language) for language in languages()})


def words_in(entry: str) -> list[str]:
    return [word for part in re.split("[,،、]", bare(tidy(entry))) if (word := part.strip())]


def _typed(language: str) -> dict[str, Any]:
    return dict(json.loads((files("trick") / "locales" / f"{language}.json").read_bytes()).get("typed", {}))


def _meanings(groups: Mapping[str, Mapping[str, Any]], kind: str, signs: Mapping[str, str]) -> Meanings:
    meanings = {sign: {"": code} for sign, code in signs.items()}
    for language, group in groups.items():
        for code, entry in group.get(kind, {}).items():
            for word in words_in(entry):
                meanings.setdefault(word, {})[language] = code
    return meanings


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words. Words may run together, as in Herzdame, but a letter is alone."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    letters = "".join(word for word in ordered if re.fullmatch("[a-z]", word))
    others = [re.escape(word) for word in ordered if not re.fullmatch("[a-z]", word)]
    alone = [rf"(?<!{LETTER})[{letters}](?!{LETTER})"] if letters else []
    return f"(?:{'|'.join(others + alone) or '(?!)'})"


def _leading(words: set[str]) -> str:
    """A pattern for one of the words, whole unless it is a prefix."""
    prefixes = {word for word in words if word.endswith("-")}
    return f"(?:{_any_of(words - prefixes)}{WORD_EDGE}|{_any_of(word[:-1] for word in prefixes)})"
