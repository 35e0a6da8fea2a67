"""A real server process on loopback."""

import http.client
import os
import re
import signal
import sys
import threading
from functools import partial
from urllib.parse import unquote

from tests.harness import forking
from tests.harness.waiting import PATIENCE

COMMAND = [sys.executable, "-m", "server"]


def environment(**extra):
    return {key: value for key, value in os.environ.items() if not key.startswith("FIFTHCARD_")} | extra


class ServerProcess:
    """Later flags override earlier ones. `start` again gives the same port and store.

    One with a `--public-url` is open to all, unless its flags or `env` speak of the host password.
    With no `command` it is forked, which is quicker, but shares memory with others.
    """

    def __init__(self, store, *flags, env=None, command=COMMAND):
        self.command = command
        self.store = store
        self.flags = [str(flag) for flag in flags]
        self.env = environment(PYTHONIOENCODING="utf-8", **(env or {}))
        settings = " ".join([*self.flags, *self.env]).lower().replace("_", "-")
        if "public-url" in settings and "host-password" not in settings:
            self.flags.append("--no-host-password")
        self.port = 0
        self.log = ""
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def password(self):
        """The one in the host's link that was printed last."""
        return unquote(re.findall(r"/#password=(\S+)", self.log)[-1])

    def start(self):
        flags = ["--port", str(self.port), "--store", str(self.store), "--bot-pause", "0.05", *self.flags]
        start = (
            partial(forking.start_cold, self.command) if self.command else partial(forking.start, "server")
        )
        (output, written), nothing = os.pipe(), os.open(os.devnull, os.O_RDONLY)
        self.process = start(flags, (nothing, written, written), self.env)
        os.close(nothing)
        os.close(written)
        ready = threading.Event()
        self._reader = threading.Thread(target=self._read, args=(output, ready), daemon=True)
        self._reader.start()
        ready.wait(PATIENCE * 2)
        found = re.findall(r"is ready\. Open http://\S+:(\d+)", self.log)
        assert found and self._reader.is_alive(), f"the server did not start:\n{self.log}"
        self.port = int(found[-1])
        return self

    def kill(self):
        self.process.kill()
        return self.wait()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.wait()

    def wait(self):
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status

    def get(self, path, method="GET", body=None, **headers):
        """The response, with its whole body as `body`."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def _read(self, output, ready):
        with os.fdopen(output, encoding="utf-8") as lines:
            for line in lines:
                self.log += line
                if line.startswith("Ctrl-C stops"):
                    ready.set()
        ready.set()
