"""Starts our own programs from a fork server that has done the imports, which take most of a short run."""

import multiprocessing
import os
import runpy
import subprocess
import sys
from multiprocessing.connection import Connection

_TERMINAL = ("main", "room.attempts", "room.interactive", "learning.drilling", "translation")
_SERVER = ("server.cli", "server.store.redis.store", "uvloop")


def start(module, arguments, streams, env):
    """As `python -m`, on these three file descriptors, which stay the caller's to close."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        return _Forked(module, arguments, streams, env)
    return start_cold([sys.executable, "-m", module], arguments, streams, env)


def start_cold(command, arguments, streams, env):
    stdin, stdout, stderr = streams
    return subprocess.Popen([*command, *arguments], stdin=stdin, stdout=stdout, stderr=stderr, env=env)


class _Forked:
    """As much of `Popen` as the tests use."""

    def __init__(self, module, arguments, streams, env):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, *_SERVER, *(f"client.terminal.{m}" for m in _TERMINAL)])
        # A `Connection` is how a descriptor is passed to the child.
        handles = [Connection(os.dup(each)) for each in streams]
        self._process = context.Process(target=_run, args=(module, arguments, handles, env))
        self._process.start()
        self.pid = self._process.pid
        for handle in handles:
            handle.close()

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, f"it did not exit in {timeout} s"
        return self._process.exitcode

    def send_signal(self, number):
        if self._process.is_alive():
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def _run(module, arguments, handles, env):
    for number, (name, handle) in enumerate(zip(("stdin", "stdout", "stderr"), handles, strict=True)):
        with handle:
            os.dup2(handle.fileno(), number)
        stream = os.fdopen(number, "w" if number else "r", encoding=env["PYTHONIOENCODING"], closefd=False)
        if name == "stderr":
            stream.reconfigure(line_buffering=True, errors="backslashreplace")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if os.isatty(0):
        os.login_tty(0)  # So that Ctrl-C raises a signal, as it really does.
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")
