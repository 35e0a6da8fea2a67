"""Starts `fifthcard` processes from a fork server that has done the imports, which take most of a short run."""

import multiprocessing
import os
import runpy
import sys
from multiprocessing.connection import Connection

_PRELOADED = ("main", "room.attempts", "room.interactive", "learning.drilling", "translation")
_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, *(f"client.terminal.{module}" for module in _PRELOADED)])


class Forked:
    """As much of `Popen` as the tests use. `streams` are the three file descriptors."""

    def __init__(self, arguments, streams, env):
        # A `Connection` is how a descriptor is passed to the child.
        handles = [Connection(os.dup(each)) for each in streams]
        self._process = _context.Process(target=_run, args=(arguments, handles, env))
        self._process.start()
        for handle in handles:
            handle.close()

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, f"it did not exit in {timeout} s"
        return self._process.exitcode

    def send_signal(self, number):
        if self._process.is_alive():
            os.kill(self._process.pid, number)

    def kill(self):
        self._process.kill()


def _run(arguments, handles, env):
    for number, (name, handle) in enumerate(zip(("stdin", "stdout", "stderr"), handles, strict=True)):
        with handle:
            os.dup2(handle.fileno(), number)
        stream = os.fdopen(number, "w" if number else "r", encoding=env["PYTHONIOENCODING"], closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if os.isatty(0):
        os.login_tty(0)  # So that Ctrl-C raises a signal, as it really does.
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    runpy.run_module("client.terminal", run_name="__main__")
