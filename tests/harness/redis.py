"""A real Redis on loopback, with its append-only file on."""

import subprocess

import redis

from tests.harness.programs import require
from tests.harness.waiting import free_port, wait_for_port


class RedisProcess:
    def __init__(self, folder, *flags):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [
            require("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--dir",
            folder,
        ]
        self.command += ["--save", "", "--appendonly", "yes", "--appendfsync", "always", *flags]
        self.client = redis.Redis("127.0.0.1", self.port)

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        wait_for_port(self.port, self.process)
        return self

    def kill(self):
        self.client.close()
        self.process.kill()
        self.process.wait()
