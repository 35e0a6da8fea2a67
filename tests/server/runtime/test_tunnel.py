"""`--share`, against a stand-in for cloudflared that logs in its format. The real service is never used."""

import asyncio
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from server.runtime.tunnel import how_to_install
from tests.harness.guest import Guest
from tests.harness.server import COMMAND, environment
from tests.harness.waiting import PATIENCE, eventually

PUBLIC = "https://quiet-velvet-curtain-falls.trycloudflare.com"
PREAMBLE = [
    "INF Terms of use (https://www.cloudflare.com/website-terms/), see https://developers.cloudflare.com/x",
    "INF Requesting new quick Tunnel on trycloudflare.com...",
]
NAMED = [*PREAMBLE, "INF +-----+", f"INF |  {PUBLIC}     |", "INF +-----+"]
SUCCESS = [*NAMED, "INF Registered tunnel connection connIndex=0 location=lhr01 protocol=http2"]
BLOCKED = [*NAMED, "INF Unregistered tunnel connection", "INF Retrying connection in up to 2s"]
REFUSAL = [*PREAMBLE, 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF']


@pytest.fixture
def stand_in(tmp_path):
    """Writes the program, and gives the environment that has only it on PATH."""

    def write(lines, then="time.sleep(120)"):
        program = tmp_path / "cloudflared"
        program.write_text(
            f"#!{sys.executable}\nimport signal, sys, time\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
            f"print(*{lines!r}, sep='\\n', file=sys.stderr, flush=True)\n{then}\n"
        )
        program.chmod(0o755)
        return {"PATH": str(tmp_path), "FIFTHCARD_LIMIT": "tunnel_dns_seconds=0.1"}

    return write


def share(folder, env):
    flags = ["--port", "0", "--store", folder / "s", "--share", "--limit", "tunnel_seconds=3"]
    return subprocess.run(
        COMMAND + flags, env=environment(**env), capture_output=True, text=True, timeout=PATIENCE
    )


async def create(server, **options):
    guest = await Guest.open(server.ws, **options)
    await guest.do("create", name="Ada", role="magician", password=server.password)
    return guest


async def test_the_address_is_printed_and_used_and_the_child_is_stopped(launch, stand_in):
    began, env = time.monotonic(), stand_in(SUCCESS) | {"TUNNEL_URL": "http://127.0.0.1:22"}
    server = launch("--share", "--limit", "rooms_per_hour=1,tunnel_dns_seconds=2", env=env)
    assert time.monotonic() - began > 2
    (child,) = psutil.Process(server.process.pid).children()
    assert child.cmdline()[2:5] == ["tunnel", "--url", server.url]
    flags = dict(zip(child.cmdline()[3::2], child.cmdline()[4::2], strict=False))
    assert flags["--protocol"] == "http2" and Path(flags["--config"]).read_text() == ""
    assert "TUNNEL_URL" not in child.environ()
    assert f"can open {PUBLIC}\n" in server.log and "█" in server.log
    for visitor in ("192.0.2.1", "192.0.2.2"):
        host = await create(server, origin=PUBLIC, additional_headers={"X-Forwarded-For": visitor})
        assert host.welcome["invitation"] == f"{PUBLIC}/r/{host.room}"
        await host.vanish()
    assert server.stop() == 0 and not child.is_running() and "has stopped" not in server.log
    assert not Path(flags["--config"]).exists()


async def test_a_later_death_is_reported_and_the_show_goes_on(launch, stand_in):
    server = launch("--share", env=stand_in(SUCCESS))
    host = await create(server)
    psutil.Process(server.process.pid).children()[0].kill()
    await eventually(lambda: f"cloudflared has stopped, so {PUBLIC} no longer works" in server.log)
    assert await host.closed() == 1012
    assert (await host.again(server.ws)).welcome["invitation"] is None


async def test_a_host_who_is_back_before_the_tunnel_is_welcomed_again(launch, stand_in, tmp_path):
    server = launch("--share", env=stand_in(SUCCESS))
    host, password, gate = await create(server), server.password, tmp_path / "connected"
    server.stop()
    waiting = f"import os\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.02)"
    stand_in(NAMED, f"{waiting}\nprint({SUCCESS[-1]!r}, flush=True)\ntime.sleep(120)")
    starting = asyncio.create_task(asyncio.to_thread(server.start))
    await eventually(lambda: server.log.count("Asking cloudflared") == 2)
    early = await host.again(server.ws)
    assert early.welcome["invitation"] is None
    gate.touch()
    assert await early.closed() == 1012
    assert (await early.again(server.ws)).welcome["invitation"] == f"{PUBLIC}/r/{host.room}"
    await starting
    assert server.log.count(f"/#password={password}\n") == 2


async def test_strangers_can_neither_open_rooms_nor_read_the_metrics(launch, stand_in):
    server = launch(
        "--share", "--metrics", "--open", env=stand_in(SUCCESS) | {"BROWSER": "/bin/echo Browser at %s"}
    )
    await (await Guest.open(server.ws)).refused("not_allowed", "create", name="Eve", role="magician")
    assert server.get("/metrics", Host=PUBLIC.removeprefix("https://")).status == 404
    assert server.get("/metrics").status == 200
    await eventually(lambda: f"Browser at {server.url}/#password={server.password}\n" in server.log)
    assert f"{PUBLIC}/" not in server.log


async def test_the_operator_is_told_as_the_tunnel_fills(launch, stand_in):
    server = launch("--share", env=stand_in(SUCCESS))
    await create(server)
    for _ in range(160):
        await Guest.open(server.ws, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    await eventually(lambda: "160 screens are using the --share address" in server.log)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a killed process's child")
@pytest.mark.parametrize(("ending", "status"), [("SIGHUP", 0), ("SIGKILL", -9)])
async def test_the_child_does_not_outlive_the_server(launch, stand_in, ending, status):
    # A test run that is itself under nohup would pass that on.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    server = launch("--share", env=stand_in(SUCCESS))
    signal.signal(signal.SIGHUP, inherited)
    (child,) = psutil.Process(server.process.pid).children()
    server.process.send_signal(getattr(signal, ending))
    assert server.wait() == status

    def ended():
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    await eventually(ended)


@pytest.mark.parametrize(
    ("program", "said"),
    [
        ((REFUSAL, "sys.exit(1)"), "stopped without making a connection. It last said: failed to request"),
        ((BLOCKED,), "made no connection in 3 s. It last said: INF Retrying"),
        ((SUCCESS, "sys.exit(1)"), "stopped just after it connected"),
    ],
)
def test_no_tunnel_is_one_clear_line(tmp_path, stand_in, program, said):
    run = share(tmp_path, stand_in(*program))
    assert run.returncode == 1 and said in run.stderr and run.stderr.count("\n") == 1
    assert PUBLIC not in run.stdout


def test_a_missing_cloudflared_is_met_with_the_command_that_installs_it(tmp_path):
    run = share(tmp_path, {"PATH": str(tmp_path)})
    advice, command = run.stderr.splitlines()
    assert run.returncode == 1 and "cloudflared, which is not on PATH" in advice and "cloudflared" in command


@pytest.mark.parametrize(
    ("system", "machine", "said"),
    [
        ("Darwin", "arm64", ":\nbrew install cloudflared"),
        ("Windows", "AMD64", ":\nwinget install --id Cloudflare.cloudflared"),
        ("Linux", "x86_64", "/releases/latest/download/cloudflared-linux-amd64 && "),
        ("Linux", "aarch64", "/releases/latest/download/cloudflared-linux-arm64 && "),
        ("FreeBSD", "amd64", "Get it from https://"),
    ],
)
def test_the_command_is_this_systems(system, machine, said):
    assert said in how_to_install(system, machine)
