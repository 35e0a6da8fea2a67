"""The learner's progress on disk. No trouble with the file stops practice, and none loses what it holds."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from stat import S_ISREG

import msgspec
from platformdirs import user_data_path

from client.terminal.language import sentences, t
from client.terminal.reading import TooLarge, read_whole
from protocol.text import decode_text
from trick.learning.progress import Record

VERSION = 1
_MAX_FILE_MIB = 16

Records = dict[str, dict[str, Record]]
"""By method, then by drill."""


@dataclass
class _Header:
    version: int


@dataclass
class _Saved(_Header):
    records: Records


def default_path() -> Path:
    return user_data_path("fifthcard", appauthor=False) / "progress.json"


class ProgressFile:
    """Records by method and drill. `warn` hears once of each trouble, and what was done about it."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        # Saving replaces the file, which must not replace a link to it.
        self._path = Path(os.path.realpath(path))
        self._warn = warn
        self._saving = True
        self._records: Records = {}

    def record(self, method: str, drill: str) -> Record:
        """The record as it is on disk now, since another terminal may be practising too."""
        self._load()
        return self._records.get(method, {}).get(drill, Record())

    def update(self, method: str, drill: str, change: Callable[[Record], Record]) -> Record:
        record = change(self.record(method, drill))
        self._records.setdefault(method, {})[drill] = record
        if self._saving:
            self._save()
        return record

    def _load(self) -> None:
        if not self._saving:
            return
        try:
            self._read()
        except FileNotFoundError:
            pass
        except TooLarge as error:
            self._stop_saving(str(error))
        except OSError as error:
            self._stop_saving(t("terminal.progress.unusable", path=self._path, reason=error.strerror))

    def _read(self) -> None:
        if not S_ISREG(self._path.stat().st_mode):
            self._stop_saving(t("terminal.progress.notPlain", path=self._path))
            return
        with self._path.open("rb") as file:
            content = read_whole(file, self._path, _MAX_FILE_MIB)
        try:
            text = "".join(decode_text([content]))
            if msgspec.json.decode(text, type=_Header).version > VERSION:
                self._stop_saving(t("terminal.progress.newer", path=self._path))
            else:
                self._records = msgspec.json.decode(text, type=_Saved).records
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            self._set_aside()

    def _set_aside(self) -> None:
        names = (self._path.with_name(f"{self._path.name}.damaged-{number}") for number in count(1))
        kept = self._path.rename(next(name for name in names if not name.exists()))
        self._warn(t("terminal.progress.damaged", path=self._path, kept=kept.name))

    def _save(self) -> None:
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}.tmp")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with draft.open("wb") as file:
                    file.write(msgspec.json.encode(_Saved(VERSION, self._records)) + b"\n")
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            self._stop_saving(t("terminal.progress.unwritable", path=self._path, reason=error.strerror))

    def _stop_saving(self, reason: str) -> None:
        self._saving = False
        self._warn(sentences(reason, t("terminal.progress.unsaved")))
