"""The seal, which fixes a hand before the call, and the receipt, which lets anyone check that it did."""

import hashlib
import re
from collections.abc import Iterable

from msgspec import Struct

from trick.deck import DECKS
from trick.words import Text

RECEIPT_VERSION = 1


class BadReceipt(ValueError):
    """A receipt cannot be read, or is not sound. The message says why."""


class Tally(Struct, frozen=True):
    """How the audience did at playing along."""

    guesses: int
    correct: int


class Receipt(Struct, frozen=True):
    """The whole truth about a finished round."""

    version: int
    room: str
    round: int
    deck: str
    seal: str
    nonce: str
    hand: tuple[str, ...]
    row: tuple[str, ...]
    down: tuple[str, ...]
    hidden: str
    call: str
    correct: bool
    called_by: str
    volunteer: str
    hints: int
    bots: tuple[str, ...]
    open_hand: bool
    audience: Tally
    magician: str | None = None
    giver: str | None = None
    guided: tuple[str, ...] = ()


def seal_of(room: str, round: int, hand: Iterable[str], nonce: str) -> str:
    return hashlib.sha256(f"fifthcard/1|{room}|{round}|{' '.join(hand)}|{nonce}".encode()).hexdigest()


def verify(receipt: Receipt) -> None:
    """Raise `BadReceipt` unless the receipt is sound."""
    if receipt.version != RECEIPT_VERSION:
        raise BadReceipt(Text("terminal.receipt.version", version=receipt.version))
    _verify_cards(receipt)
    if not re.fullmatch("[0-9a-f]{32}", receipt.nonce):
        raise BadReceipt(Text("terminal.receipt.nonce"))
    if receipt.seal != seal_of(receipt.room, receipt.round, receipt.hand, receipt.nonce):
        raise BadReceipt(Text("page.receipt.faults.seal"))
    if sorted(receipt.hand) != sorted((*receipt.row, receipt.hidden)):
        raise BadReceipt(Text("page.receipt.faults.hand"))
    if not set(receipt.down) <= set(receipt.row):
        raise BadReceipt(Text("terminal.receipt.down"))
    if receipt.correct != (receipt.call == receipt.hidden):
        fault = "terminal.receipt.notRight" if receipt.correct else "terminal.receipt.notWrong"
        raise BadReceipt(Text(fault, call=receipt.call, hidden=receipt.hidden))


def _verify_cards(receipt: Receipt) -> None:
    if receipt.deck not in DECKS:
        raise BadReceipt(Text("terminal.receipt.deck", deck=receipt.deck))
    for card in (*receipt.hand, receipt.call):
        if card not in DECKS[receipt.deck]:
            raise BadReceipt(Text("terminal.receipt.card", card=card, deck=receipt.deck))
    if len(set(receipt.hand)) < len(receipt.hand):
        raise BadReceipt(Text("terminal.receipt.twice"))
