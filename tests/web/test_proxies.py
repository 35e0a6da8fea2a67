"""Rounds over real TLS, through the nginx block of docs/hosting.md and through the Caddyfile."""

import asyncio
import http.client
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest

from tests.harness import proxies
from tests.harness.waiting import PATIENCE, eventually, free_port
from tests.web.driver import Show

IDLE_SECONDS = 2
CADDYFILE = (proxies.ROOT / "Caddyfile").read_text()
DOCUMENTED_CADDYFILE = proxies.documented("caddyfile").replace("example.org", "{$DOMAIN}")
WAYS_TO_METRICS = [
    "/metrics",
    "/metrics?x",
    "/magic/metrics",
    "/magic/magic/metrics",
    "//metrics",
    "/x/../metrics",
    "/%6detrics",
]


def status_of(base, path, certificate):
    """The certificate is checked here. The browser is told to take it on trust."""
    context = proxies.trusting(certificate)
    connection = http.client.HTTPSConnection(urlsplit(base).netloc, context=context, timeout=PATIENCE)
    with closing(connection):
        connection.request("GET", path)
        return connection.getresponse().status


@pytest.fixture
def proxied(launch, tmp_path):
    """Starts a proxy in front of a new server, and gives the public address and the certificate."""

    async def start(proxy, *settings, sub_path="", flags=()):
        port = free_port()
        base = f"https://localhost:{port}{sub_path}"
        server = launch("--public-url", base, "--trust-proxy", "127.0.0.1", "--metrics", *flags)
        assert server.get("/metrics").status == 200
        certificate = stack.enter_context(proxy(tmp_path, port, server.port, *settings))

        def healthy():
            with suppress(OSError):
                return status_of(base, f"{sub_path}/healthz", certificate) == 200

        await eventually(healthy, "the proxy to answer over TLS")
        return base, certificate

    with ExitStack() as stack:
        yield start


@pytest.mark.parametrize(("ping_seconds", "cut"), [(1, False), (3600, True)])
async def test_a_round_survives_a_pause_longer_than_nginxs_idle_timeout(proxied, devices, ping_seconds, cut):
    """With pings no socket is cut. Without them nginx cuts idle ones, and the pages come back by themselves."""
    flags = ["--limit", f"ping_seconds={ping_seconds}"]
    base, _ = await proxied(proxies.nginx, "/magic", IDLE_SECONDS, sub_path="/magic", flags=flags)
    show = await Show.open(devices, base, ignore_https_errors=True)
    assert show.link.startswith(f"{base}/r/")
    await show.start()
    await show.choose()
    reopened = []
    for page in show.screens:  # News of one's coming and going may keep another from ever being idle.
        page.on("websocket", lambda socket: reopened.append(socket))
    if cut:
        await eventually(lambda: reopened, "nginx to cut the socket")
    else:
        await asyncio.sleep(IDLE_SECONDS * 2)  # The pause is what is being tested.
    await show.arrange()
    await show.call()
    await show.reveal()
    assert bool(reopened) == cut


async def test_a_round_through_caddy(proxied, devices):
    base, _ = await proxied(proxies.caddy, CADDYFILE)
    show = await Show.open(devices, base, ignore_https_errors=True)
    assert show.link.startswith(f"{base}/r/")
    await show.play_round()


@pytest.mark.parametrize(
    ("proxy", "setting", "sub_path"),
    [
        pytest.param(proxies.nginx, "/magic", "/magic", id="nginx under a path"),
        pytest.param(proxies.nginx, "", "", id="nginx at the root"),
        pytest.param(proxies.caddy, CADDYFILE, "", id="the Caddyfile"),
        pytest.param(proxies.caddy, DOCUMENTED_CADDYFILE, "/magic", id="Caddy as documented"),
    ],
)
async def test_metrics_are_kept_from_the_public(proxied, proxy, setting, sub_path):
    base, certificate = await proxied(proxy, setting, sub_path=sub_path)
    assert {path: status_of(base, path, certificate) for path in WAYS_TO_METRICS} == dict.fromkeys(
        WAYS_TO_METRICS, 404
    )
