"""Where words go. Nothing printed here is read as markup, and other people's text cannot steer a terminal."""

import io
import re
import sys
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console

# C0 and C1 controls, line separators, bidi overrides and lone surrogates.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def make_console() -> Console:
    """A console on standard output. It honours `NO_COLOR`."""
    return Console(markup=False, emoji=False, highlight=False)


def escape(text: str) -> str:
    """The text on one line, with its control characters spelt out."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def warn(message: str) -> None:
    """Write one line to standard error."""
    print(escape(message), file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    """Write one line to standard error, and exit with status 1."""
    warn(message)
    raise typer.Exit(1)


def save_new(content: bytes, place: str, room: str, ending: str) -> Path:
    """Write to a new file, or into a folder as `fifthcard-ROOM-ENDING`, and say where. Raises `OSError`."""
    path = Path(place).expanduser()
    if path.is_dir():
        path /= f"fifthcard-{''.join(filter(str.isalnum, room))}-{ending}"
    with path.open("xb") as file:
        file.write(content)
    return path


def tolerate_any_console() -> None:
    """Write `?` for characters that the console's encoding lacks, and send each line as it is finished."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
