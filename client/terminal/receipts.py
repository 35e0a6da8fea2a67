"""Receipts as files: `verify` reads one, and saving one never replaces another file."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

import protocol
from client.terminal.language import t, worded
from client.terminal.options import LanguageOption
from client.terminal.output import escape, fail, save_new
from client.terminal.reading import TooLarge, read_whole
from protocol import BadReceipt, Receipt

_MAX_RECEIPT_MIB = 1
_STANDARD_INPUT = 0


def verify(
    path: Annotated[str, typer.Argument(metavar="RECEIPT.json", help="A file, or - for standard input.")],
    language: LanguageOption = None,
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
        fail(t("terminal.receipt.noFile", path=path, reason=error.strerror))
    except (TooLarge, BadReceipt) as error:
        fail(t("terminal.receipt.unsound", reason=worded(error)))
    print(
        escape(t("terminal.receipt.sound", room=receipt.room, round=receipt.round, summary=summary(receipt)))
    )
    print(t("terminal.receipt.matches", hand=receipt.hand, seal=receipt.seal))


def summary(receipt: Receipt) -> str:
    """The round in a sentence, not yet escaped."""
    verdict = "terminal.receipt.right" if receipt.correct else "terminal.receipt.wrong"
    return t(verdict, row=receipt.row, hidden=receipt.hidden, call=receipt.call)


def save(receipt: Receipt, place: str = "") -> Path:
    """Write the receipt to a new file, or into a folder, and say where. Raises `OSError`."""
    content = msgspec.json.format(msgspec.json.encode(receipt)) + b"\n"
    return save_new(content, place, receipt.room, f"{receipt.round}.json")


def _read(path: str) -> bytes:
    with open(_STANDARD_INPUT if path == "-" else path, "rb") as file:  # noqa: PTH123
        return read_whole(file, path, _MAX_RECEIPT_MIB)
