"""A row as an assistant types it: face-down cards in parentheses, or written `XX` as `encode` writes them."""

import re

from trick.errors import CardError
from trick.method import Faces, Hand, Method, Row
from trick.spelling import FACE_DOWN, fold, split_cards
from trick.words import Text

_IN_PARENTHESES = re.compile(r"[(（]([^()（）]*)[)）]")


def lay_typed(method: Method, hand: Hand, line: str, *, hidden: str | None = None) -> Row:
    """The row, valid or not, that the line lays from the hand. Raises `CardError`.

    `hidden` is the volunteer's choice, if there was one, which an `XX` is then never taken for.
    """
    cards = split_cards(_IN_PARENTHESES.sub(r",\1,", line))
    down = split_cards(",".join(_IN_PARENTHESES.findall(line)))
    if fold(FACE_DOWN) not in map(fold, cards):
        return method.lay(hand, cards, down)
    faces = method.faces(cards)
    if not method.has_code:
        raise CardError(Text("trick.cardError.nameFaceDown"), FACE_DOWN)
    unnamed = _unnamed(method.rows(hand, hidden=hidden), hand, faces)
    laid = [face or unnamed.pop() for face in faces]
    return method.lay(hand, laid, {*method.deck.parse(down), *(card for card in laid if card not in faces)})


def write_row(row: Row) -> str:
    """The line that `lay_typed` reads as this row."""
    return " ".join(f"({card})" if card in row.down else card for card in row.cards)


def _unnamed(rows: list[Row], hand: Hand, faces: Faces) -> list[str]:
    """The hand's cards that the row does not show, beginning with the one most likely meant to be hidden."""
    meant = [row.hidden for row in rows if row.faces == faces] or [row.hidden for row in rows]
    return sorted((card for card in hand if card not in faces), key=lambda card: card not in meant)
