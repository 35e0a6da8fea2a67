"""What can be known of the Dockerfile and the compose file with no container engine."""

import json
import re
import subprocess
import sys
from pathlib import Path

import typer.main

import server.cli
from tests.harness.server import environment

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_every_variable_is_one_that_the_server_reads():
    read = {parameter.envvar for parameter in typer.main.get_command(server.cli.app).params}
    given = set(re.findall(r"FIFTHCARD_\w+", DOCKERFILE + (ROOT / "compose.yaml").read_text()))
    assert given and given <= read


def test_the_health_check_fails_when_the_store_is_gone_or_the_server_is(launch):
    running = launch()
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .*?CMD (.*)", DOCKERFILE, re.MULTILINE)[1])

    def check():
        env = environment(FIFTHCARD_PORT=str(running.port))
        return subprocess.run([sys.executable, *arguments], env=env, capture_output=True).returncode

    assert check() == 0
    running.store.unlink()
    assert check() == 1
    running.kill()
    assert check() == 1
