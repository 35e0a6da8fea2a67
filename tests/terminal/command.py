"""Runs the real `fifthcard` command."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryFile

from tests.harness import forking

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "client.terminal"]


def environment(**changes):
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    return inherited | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | changes


def start(arguments, streams, **changes):
    return forking.start("client.terminal", [*map(str, arguments)], streams, environment(**changes))


def fifthcard(*arguments, stdin=b"", **changes):
    """The exit status, standard output and standard error."""
    with TemporaryFile() as typed, TemporaryFile() as printed, TemporaryFile() as warned:
        typed.write(stdin)
        typed.seek(0)
        process = start(arguments, [file.fileno() for file in (typed, printed, warned)], **changes)
        try:
            status = process.wait(60)
        finally:
            process.kill()
        output, complaints = map(_text_of, (printed, warned))
    assert "Traceback" not in complaints
    return status, output, complaints


def _text_of(file):
    file.seek(0)
    return file.read().decode().replace("\r\n", "\n")
