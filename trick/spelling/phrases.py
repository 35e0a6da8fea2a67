"""Cards in free text: in sentences and lists, run together, and in any language.

Text is read only if every word of it has a place, and only one reading gives them one.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from trick.spelling.codes import CARD_CHARACTER, CODES, FACE_DOWN
from trick.spelling.letters import LETTER, WORD_EDGE, bare, tidy
from trick.spelling.vocabulary import Vocabulary, english, every_language

LONGEST_TEXT = 300
"""More than twice the longest hand. Anything longer is not searched, so that it cannot stall a server."""

# Parentheses are not here, since they mark cards. Nor are the signs within `1.5` and `-3`, or `l'as`.
_PUNCTUATION = re.compile(
    r"""[,;\r\n"“”„‘‚«»‹›「」『』【】\[\]{}<>`、。،؛؟&/\\|+*~!?¡¿•◦▪●‣→]"""
    rf"|(?<!{LETTER})['’]|['’](?!{LETTER})|\.(?!\d)|(?<=[^\d\s])\."
)
_SPACES = re.compile(r"[^\S\r\n]+")
_TUPLE = re.compile(r"\s*\(([^(),]*,[^()]*)\)[\s.,]*")
_ITEM_NUMBER = re.compile(r"(?<![^\s,;])[#(]?(\d{1,5})(?:[.):]\s+(?=\S)|[.)、](?=\s*[^\d\s]))")
_CODE = "(?:10|[2-9atjqk])[cdhs]|xx"
_RUN = re.compile(rf"(?<!\w)(?:{_CODE}){{2,}}(?!\w)", re.IGNORECASE)
_GAP = re.compile(r"(?:[\s_:・·'’\u2010-\u2015]|-(?!\d+(?:\s|$)))*")
_WORD = re.compile(r"[^\s:]*")
_MAYBE_CODE = re.compile(rf"(?:the\s+)?(\w+|{CARD_CHARACTER.pattern})")
_EDGE = re.compile(WORD_EDGE)


class Piece(NamedTuple):
    """The text of one card, or of what stands in the place of one."""

    text: str
    cards: tuple[str, ...] = ()
    """Its code. There is none if it cannot be read, and more than one if languages differ over it."""
    fault: Literal["twoReadings", "bareAce", "tooLong"] | None = None
    """Why it could not be cut into cards."""


def read_pieces(text: str) -> list[Piece]:
    """Other languages are loaded only if English does not account for the whole text."""
    tidied = _SPACES.sub(" ", tidy(text)).strip()
    if len(tidied) > LONGEST_TEXT:
        return [Piece(text, fault="tooLong")]
    text = _without_item_numbers(tidied)
    if whole := _TUPLE.fullmatch(text):
        text = whole[1]
    text = _RUN.sub(_split_run, text)
    text = CARD_CHARACTER.sub(r" \g<0> ", text)
    in_english = _pieces(text, [english()])
    if all(piece.cards or piece.text.isdigit() for piece in in_english):
        return in_english
    pieces = _pieces(text, [english(), every_language()])
    has_foreign_name = any(piece.cards and piece not in in_english for piece in pieces)
    if has_foreign_name and any(_is_bare_ace(piece, text) for piece in pieces):
        return [Piece(text, fault="bareAce")]
    return pieces


def _without_item_numbers(text: str) -> str:
    """A list's numbering begins the text and counts up by one. Any other number may be a card's."""
    first = _ITEM_NUMBER.match(text)
    if not first:
        return text
    expected = int(first[1])

    def drop(number: re.Match[str]) -> str:
        nonlocal expected
        if int(number[1]) != expected:
            return number[0]
        expected += 1
        return ","

    return _ITEM_NUMBER.sub(drop, text)


def _split_run(run: re.Match[str]) -> str:
    """Codes that are run together. Two with a vowel may be a word, as `asks` is, unless written as in `AsKs`."""
    if re.fullmatch("(?i)(?=.*a)[a-z]{4}", run[0]) and not re.fullmatch("([A-Z][a-z])+", run[0]):
        return run[0]
    return " ".join(re.findall(f"(?i){_CODE}", run[0]))


def _pieces(text: str, vocabularies: list[Vocabulary]) -> list[Piece]:
    pieces: list[Piece] = []
    for part in _PUNCTUATION.split(text):
        joiners = [at for joiner in vocabularies[-1].joiner.finditer(bare(part)) for at in joiner.span()]
        for start, end in zip([0, *joiners[1::2]], [*joiners[::2], len(part)], strict=True):
            pieces += _Phrase(" ".join(part[start:end].split()), vocabularies).pieces()
    return pieces


def _is_bare_ace(piece: Piece, text: str) -> bool:
    """In `as et roi de cœur`, `as` is no code but a word for the ace. Capitals that stand out make it a code."""
    is_word = bool(piece.cards) and bare(piece.text) in every_language().ranks
    return is_word and (text.isupper() or not piece.text.isupper())


class _Phrase:
    """A stretch of text with nothing to say where one card ends and the next begins."""

    def __init__(self, text: str, vocabularies: list[Vocabulary]) -> None:
        self._text, self._bare, self._vocabularies = text, bare(text), vocabularies
        self._words = vocabularies[-1]
        edges = [edge.start() for edge in _EDGE.finditer(self._bare)]
        self._names = {at: self._names_at(at) for at in edges}
        """For each place, the cards that begin there, by where they end."""
        self._readings = {len(text): 1}
        """For each place, in how many ways the rest can be read."""
        for at in reversed(edges[:-1]):
            self._readings[at] = min(2, sum(map(self._readings_after, self._names[at])))

    def pieces(self) -> Iterator[Piece]:
        at = self._next(0)
        while at < len(self._text):
            if self._readings[at] > 1:
                yield Piece(self._text[at:], fault="twoReadings")
                return
            names = self._names[at]
            # In `as de carrau`, `as` is only the start of a name.
            whole = [end for end in names if self._readings_after(end) or not self._is_before_of(end)]
            if whole:
                end = max(whole, key=lambda end: (self._readings_after(end), end))
                yield Piece(self._text[at:end], tuple(sorted(names[end])))
            else:
                end = self._end_of_slip(at)
                yield Piece(self._text[at:end])
            at = self._next(end)

    def _names_at(self, at: int) -> dict[int, set[str]]:
        names = dict(filter(None, (words.name_at(self._bare, at) for words in self._vocabularies)))
        if word := _MAYBE_CODE.match(self._bare, at):
            # Accents count here: `ás` is an ace of no suit.
            typed = self._text[word.start(1) : word.end()]
            if card := FACE_DOWN if typed.upper() == FACE_DOWN else CODES.get(typed.lower()):
                names[word.end()] = {card}
        return names

    def _end_of_slip(self, at: int) -> int:
        """A word that is no card takes its neighbours with it, so that the error quotes the whole name."""
        words, end = self._words, self._end_of_word(at)
        first, after = self._word(at), self._next(end)
        second = self._word(after)
        if not second or (first.isdigit() and second[0].isdigit()):
            return end
        if second in words.ofs:
            return self._end_of_word(self._next(self._end_of_word(after)))
        if self._readings[after] or (self._names[after] and second not in words.suits):
            return end
        if first in words.articles:
            return self._end_of_slip(after) if second not in words.articles else end
        halves = any(word in words.ranks or word in words.suits for word in (first, second))
        return self._end_of_word(after) if halves and not self._is_number_beside(first, second) else end

    def _is_number_beside(self, first: str, second: str) -> bool:
        """Whether a number follows something that is not its suit."""
        return second.isdigit() and first not in self._words.suits

    def _end_of_word(self, at: int) -> int:
        """Where there are no spaces, a word ends where the rest can be read."""
        end = _end(_WORD, self._bare, min(at + 1, len(self._bare)))
        unspaced = (place for place in range(at + 1, end) if self._bare[place] >= "\u2e80")
        return next((place for place in unspaced if self._readings.get(place)), end)

    def _is_before_of(self, end: int) -> bool:
        return self._word(self._next(end)) in self._words.ofs

    def _word(self, at: int) -> str:
        return self._bare[at : self._end_of_word(at)]

    def _next(self, at: int) -> int:
        return _end(_GAP, self._bare, at)

    def _readings_after(self, end: int) -> int:
        return self._readings[self._next(end)]


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at
