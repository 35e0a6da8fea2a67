"""Runs the real `fifthcard` command."""

import os
import subprocess
import sys
from tempfile import TemporaryFile

from tests.terminal.forking import ROOT, Forked

COMMAND = [sys.executable, "-m", "client.terminal"]
# Makes standard input the controlling terminal, so that Ctrl-C can raise a signal as it really does.
_LOG_IN = [sys.executable, "-c", "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"]


def environment(**changes):
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    return inherited | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | changes


def start(arguments, streams, **changes):
    """A process on these three file descriptors, which stay the caller's to close."""
    arguments, env = [*map(str, arguments)], environment(**changes)
    if sys.platform == "linux":
        return Forked(arguments, streams, env)
    stdin, stdout, stderr = streams
    command = [*_LOG_IN * os.isatty(stdin), *COMMAND, *arguments]
    return subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, env=env)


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
