"""Tells the title, header or line count that opens a list of hands from a first hand that is mistyped."""

import re

from trick.spelling.letters import fold
from trick.spelling.misspelling import is_near_half, is_near_miss
from trick.spelling.phrases import Piece, read_pieces

_LIKE_A_CODE = re.compile(r"\d{1,3}\w?|[akqjt]\w?|[cdhs]\d\d?|.*[♠-♧❤].*")
_CODE = re.compile(r"\d[cdhs]", re.IGNORECASE)
_DATE = re.compile(r"\b(?:\d\d?/\d\d?/\d{4}|\d{4}/\d\d?/\d\d?|\d\d?(?::\d\d)+)\b")
_NUMBER = re.compile(r"\d+")


def is_heading(line: str) -> bool:
    """Whether a line that could not be read as a hand or a row was never meant for one."""
    pieces = read_pieces(_DATE.sub("date", line))
    if _is_count(pieces) or _numbers_its_columns(line):
        return True
    if not pieces:
        return not any(map(str.isalnum, line))
    if any(map(_is_surely_a_card, pieces)) or sum(bool(piece.cards) for piece in pieces) > 1:
        return False
    return 2 * sum(map(_is_like_a_card, pieces)) <= len(pieces)


def _is_count(pieces: list[Piece]) -> bool:
    return len(pieces) == 1 and pieces[0].text.isdigit()


def _numbers_its_columns(line: str) -> bool:
    """As `Card 1,Card 2,Card 3` does. `c1,c2,c3` does too, but `c1 c2 c3` may be three clubs."""
    cells = [cell for part in re.split("[,;|\t]", line) if (cell := fold(part).strip('"'))]
    numbers = [number for cell in cells for number in _NUMBER.findall(cell)]
    counts_up = any(numbers == [str(start + at) for at in range(len(cells))] for start in (0, 1))
    return len(cells) > 2 and counts_up and len({re.sub(r"\d+$", "", cell) for cell in cells}) == 1


def _is_surely_a_card(piece: Piece) -> bool:
    """One ordinary word is not: the `as` of `Hands as dealt` is a card only by chance."""
    if re.fullmatch("[A-Za-z][a-z]+", piece.text):
        return False
    return bool(piece.cards or piece.fault or len(_CODE.findall(piece.text)) > 1) or is_near_miss(piece.text)


def _is_like_a_card(piece: Piece) -> bool:
    return bool(piece.cards or _LIKE_A_CODE.fullmatch(fold(piece.text))) or is_near_half(piece.text)
