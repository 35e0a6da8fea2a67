"""Seats saved on this device, so that the way back to one is a short label and no token is ever on screen.

Each seat is a file that only its owner can read, named by its label, such as `KXQTB-1.json`.
"""

import hashlib
import os
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec
from platformdirs import user_data_path

from client.terminal.language import sentences, t
from client.terminal.reading import TooLarge, read_whole
from protocol.names import clean_code
from protocol.text import decode_text

_KEPT_SECONDS = 30 * 24 * 60 * 60
_MAX_SEAT_MIB = 1
_KEY_BYTES = 16


class NoSeat(Exception):
    """No one saved seat fits. The message says what to type instead."""


class SavedSeat(msgspec.Struct, frozen=True):
    version: Literal[1]
    label: str
    server: str
    token: str
    description: str


class Attempt:
    """One command to enter. If it ends with no answer, its key is kept, and the same command gets that seat."""

    def __init__(self, *command: object) -> None:
        self._path = _folder() / f"{hashlib.sha256(ascii(command).encode()).hexdigest()[:16]}.key"
        self.key = secrets.token_hex(_KEY_BYTES)
        with suppress(OSError, ValueError):
            kept = bytes.fromhex(self._path.read_text(encoding="ascii"))
            self._path.unlink()  # Of two terminals with one command, only one gets past this.
            self.key = kept.hex() if len(kept) == _KEY_BYTES else self.key

    def keep(self) -> None:
        with suppress(OSError):
            _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(self._path, "w", encoding="ascii", opener=_private) as file:
                file.write(self.key)


def remember(room: str, server: str, token: str, description: str) -> SavedSeat:
    """Save a seat under a new label. Raises `OSError`."""
    _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    _drop_old_seats()
    numbers = count(1)
    while True:
        label = f"{''.join(filter(str.isalnum, room))}-{next(numbers)}"
        with suppress(FileExistsError), open(_folder() / f"{label}.json", "xb", opener=_private) as file:
            seat = SavedSeat(1, label, server, token, description)
            file.write(msgspec.json.encode(seat))
            return seat


def renew(seat: SavedSeat, token: str) -> SavedSeat:
    """The same label with another token. Raises `OSError`."""
    renewed, path = msgspec.structs.replace(seat, token=token), _folder() / f"{seat.label}.new"
    with open(path, "wb", opener=_private) as file:
        file.write(msgspec.json.encode(renewed))
    path.replace(path.with_suffix(".json"))
    return renewed


def forget(seat: SavedSeat) -> None:
    with suppress(OSError):
        for path in _paths():
            if path.stem == seat.label:
                path.unlink()


def has_any(room: str | None) -> bool:
    return any(_room_of(path) == room for path in _paths())


def find(label: str) -> SavedSeat:
    """The one seat whose label, or room, is given; with neither, the only seat. Raises `NoSeat`."""
    wanted = clean_code(label)
    paths = [p for p in _paths() if wanted in ("", clean_code(p.stem), _room_of(p))]
    if not paths:
        raise NoSeat(t("terminal.seat.noSuch" if label else "terminal.seat.none", label=label))
    if len(paths) > 1:
        raise NoSeat(t("terminal.seat.which", seats="; ".join(map(_describe, paths))))
    return _load(paths[0])


def _folder() -> Path:
    return user_data_path("fifthcard", appauthor=False) / "seats"


def _paths() -> list[Path]:
    return sorted(_folder().glob("*.json"))


def _room_of(path: Path) -> str:
    return path.stem.rpartition("-")[0]


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _load(path: Path) -> SavedSeat:
    try:
        with path.open("rb") as file:
            text = "".join(decode_text([read_whole(file, path, _MAX_SEAT_MIB)]))
        return msgspec.json.decode(text, type=SavedSeat)
    except TooLarge as error:
        raise NoSeat(sentences(str(error), t("terminal.seat.joinAgain"))) from None
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        raise NoSeat(t("terminal.seat.damaged", path=path)) from None


def _describe(path: Path) -> str:
    try:
        return f"{path.stem} ({_load(path).description})"
    except NoSeat:
        return f"{path.stem} ({t('terminal.seat.unreadable')})"


def _drop_old_seats() -> None:
    for path in (*_paths(), *_folder().glob("*.key")):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
