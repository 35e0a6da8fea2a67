"""Starts `fifthcard` processes by forking one that has done the imports, which are most of a short run's time.

Each is still a process of its own, with its own arguments, environment and streams, and exits as any would.
"""

import atexit
import functools
import gc
import importlib
import json
import os
import runpy
import select
import signal
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
_LAZILY_LOADED = ("room.attempts", "room.interactive", "learning.drilling", "translation")


class Forked:
    """As much of `Popen` as the tests use. `streams` are the three file descriptors."""

    def __init__(self, arguments, streams, env):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(_parent(), [b"."], [theirs.fileno(), *streams])
            ours.sendall(json.dumps([arguments, env, str(Path.cwd())]).encode() + b"\n")
            self._reports = ours.makefile("rb", 0)
        self.pid, self.returncode = int(self._reports.readline()), None

    def wait(self, timeout=None):
        if not self._has_ended(timeout):
            raise subprocess.TimeoutExpired("fifthcard", timeout)
        return self.returncode

    def send_signal(self, number):
        if not self._has_ended(0):
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _has_ended(self, timeout):
        if self.returncode is None and select.select([self._reports], [], [], timeout)[0]:
            with self._reports:
                self.returncode = int(self._reports.readline())
        return self.returncode is not None


@functools.cache
def _parent():
    ours, theirs = socket.socketpair()
    with theirs:
        parent = subprocess.Popen([sys.executable, "-m", __name__], stdin=theirs, cwd=ROOT)
    atexit.register(parent.wait)
    atexit.register(ours.close)
    return ours


def _serve():
    """Returns only in a new process, with its request and streams."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.fromfd(0, socket.AF_UNIX, socket.SOCK_STREAM) as door:
        while given := socket.recv_fds(door, 1, 4)[1]:
            if not os.fork():
                return _watch(*given)
            for each in given:
                os.close(each)
    sys.exit()


def _watch(line, *streams):
    """Only a parent learns how a process ended, so each has one that reports its id and then its status."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=line) as test, test.makefile("rb") as requests:
        request = json.loads(requests.readline())
        if not (pid := os.fork()):
            return *request, streams
        for each in streams:
            os.close(each)
        test.sendall(b"%d\n" % pid)
        # It is reaped only once its status is on its way, so until then its id is nobody else's.
        ended = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        test.sendall(b"%d\n" % (ended.si_status if ended.si_code == os.CLD_EXITED else -ended.si_status))
        os.waitpid(pid, 0)
    os._exit(0)


def _become(arguments, env, folder, streams):
    for number, each in enumerate(streams):
        os.dup2(each, number)
        os.close(each)
    if os.isatty(0):
        os.login_tty(0)  # So that Ctrl-C raises a signal, as it really does.
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    for name, number, mode in (("stdin", 0, "r"), ("stdout", 1, "w"), ("stderr", 2, "w")):
        stream = os.fdopen(number, mode, encoding=env["PYTHONIOENCODING"], closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    sys.argv[1:] = arguments
    runpy.run_module("client.terminal", run_name="__main__")


def _load():
    from typer.main import get_command

    from client.terminal.main import app

    for module in _LAZILY_LOADED:
        importlib.import_module(f"client.terminal.{module}")
    # The parser loads the rest of itself when it first reads a command line.
    get_command(app).commands["host"].make_context("host", ["--name", "Ada"])
    gc.freeze()


if __name__ == "__main__":
    _load()
    _become(*_serve())
