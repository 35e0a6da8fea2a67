"""Runs the real `fifthcard` command."""

import os
import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "client.terminal"]
ROOT = Path(__file__).parents[2]


def environment(**changes):
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    return inherited | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | changes


def fifthcard(*arguments, stdin=b"", **changes):
    """The exit status, standard output and standard error."""
    done = subprocess.run(
        [*COMMAND, *arguments], input=stdin, capture_output=True, env=environment(**changes), timeout=60
    )
    output, complaints = (stream.decode().replace("\r\n", "\n") for stream in (done.stdout, done.stderr))
    assert "Traceback" not in complaints
    return done.returncode, output, complaints
