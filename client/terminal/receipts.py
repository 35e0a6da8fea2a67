"""Receipts as files: `verify` reads one, and saving one never replaces another file."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

import protocol
from client.terminal.output import escape, fail, save_new
from client.terminal.reading import TooLarge, read_whole
from protocol import BadReceipt, Receipt

_MAX_RECEIPT_MIB = 1
_STANDARD_INPUT = 0


def verify(
    path: Annotated[str, typer.Argument(metavar="RECEIPT.json", help="A file, or - for standard input.")],
) -> None:
    """Check a saved receipt against its seal.

    The exit status is 0 for a sound receipt, and 1 for any other.

    \b
    Example:
      fifthcard verify fifthcard-KXQTB-1.json
    """
    try:
        receipt = protocol.decode_receipt(_read(path))
        protocol.verify(receipt)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}. Give the path of a saved receipt.")
    except TooLarge as error:
        fail(f"Not sound: This is not a receipt, since it {error}.")
    except BadReceipt as error:
        fail(f"Not sound: {error}")
    print(escape(f"Sound: room {receipt.room}, round {receipt.round}. {summary(receipt)}"))
    print(f"The hand {' '.join(receipt.hand)} matches the seal {receipt.seal}.")


def summary(receipt: Receipt) -> str:
    """The round in a sentence, not yet escaped."""
    verdict = "right" if receipt.correct else "wrong"
    return f"The row {' '.join(receipt.row)} hid {receipt.hidden}, and the call {receipt.call} was {verdict}."


def save(receipt: Receipt, place: str = "") -> Path:
    """Write the receipt to a new file, or into a folder, and say where. Raises `OSError`."""
    content = msgspec.json.format(msgspec.json.encode(receipt)) + b"\n"
    return save_new(content, place, receipt.room, f"{receipt.round}.json")


def _read(path: str) -> bytes:
    with open(_STANDARD_INPUT if path == "-" else path, "rb") as file:  # noqa: PTH123
        return read_whole(file, _MAX_RECEIPT_MIB)
