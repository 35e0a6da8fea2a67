"""A real server process on loopback."""

import http.client
import os
import re
import subprocess
import sys
import threading
from urllib.parse import unquote

from tests.harness.waiting import PATIENCE

COMMAND = [sys.executable, "-m", "server"]


def environment(**extra):
    return {key: value for key, value in os.environ.items() if not key.startswith("FIFTHCARD_")} | extra


class ServerProcess:
    """Later flags override earlier ones. `start` again gives the same port and store.

    One with a `--public-url` is open to all, unless its flags or `env` speak of the host password.
    """

    def __init__(self, store, *flags, env=None, command=COMMAND):
        self.command = command
        self.store = store
        self.flags = [str(flag) for flag in flags]
        self.env = environment(**(env or {}))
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
        self.process = subprocess.Popen(
            self.command + flags,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        ready = threading.Event()
        self._reader = threading.Thread(target=self._read, args=(self.process, ready), daemon=True)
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
        self.process.terminate()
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

    def _read(self, process, ready):
        with process.stdout:
            for line in process.stdout:
                self.log += line
                if line.startswith("Ctrl-C stops"):
                    ready.set()
        ready.set()
