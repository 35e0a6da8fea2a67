"""A browser round through a real nginx, set up as docs/hosting.md says, under a sub-path."""

import asyncio
import re
import subprocess
from pathlib import Path

import pytest

from tests.harness.programs import require
from tests.harness.waiting import eventually, free_port, wait_for_port
from tests.web.driver import Show

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
IDLE_SECONDS = 2


def configuration(port, upstream_port):
    """The documented server block, on loopback, without TLS and with a short idle timeout."""
    block = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]
    changes = {
        "443 ssl": f"127.0.0.1:{port}",
        r" *ssl_.*\n": "",
        ":8765": f":{upstream_port}",
        "timeout 60s": f"timeout {IDLE_SECONDS}s",
    }
    for pattern, replacement in changes.items():
        block, count = re.subn(pattern, replacement, block)
        assert count, f"the docs no longer have {pattern}"
    folders = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    return (
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} {block} }}"
    )


@pytest.fixture
def proxied(launch, tmp_path):
    """Starts nginx in front of a server that pings so often, and gives the public address."""
    proxies = []

    def start(ping_seconds):
        port = free_port()
        base = f"http://127.0.0.1:{port}/magic"
        flags = [
            "--public-url",
            base,
            "--trust-proxy",
            "127.0.0.1",
            "--limit",
            f"ping_seconds={ping_seconds}",
        ]
        (tmp_path / "nginx.conf").write_text(configuration(port, launch(*flags).port))
        proxies.append(
            subprocess.Popen([require("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "errors"])
        )
        wait_for_port(port, proxies[-1])
        return base

    yield start
    for proxy in proxies:
        proxy.terminate()
        proxy.wait()


@pytest.mark.parametrize(("ping_seconds", "cut"), [(1, False), (3600, True)])
async def test_a_round_survives_a_pause_longer_than_the_idle_timeout(proxied, devices, ping_seconds, cut):
    """With pings no socket is cut. Without them nginx cuts them all, and the pages come back by themselves."""
    base = proxied(ping_seconds)
    show = await Show.open(devices, base)
    assert show.link.startswith(f"{base}/r/")
    await show.start()
    await show.choose()
    reopened = []
    show.magician.on("websocket", lambda socket: reopened.append(socket))
    if cut:
        await eventually(lambda: reopened, "nginx to cut the socket")
    else:
        await asyncio.sleep(IDLE_SECONDS * 2)  # The pause is what is being tested.
    await show.arrange()
    await show.call()
    await show.reveal()
    assert bool(reopened) == cut
