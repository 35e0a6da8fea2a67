"""`--share`, against a stand-in for cloudflared that logs in its format. The real service is never used."""

import subprocess
import sys

import psutil
import pytest

from tests.harness.guest import Guest
from tests.harness.server import COMMAND, environment
from tests.harness.waiting import PATIENCE, eventually

PUBLIC = "https://quiet-velvet-curtain-falls.trycloudflare.com"
PREAMBLE = [
    "INF Terms of use (https://www.cloudflare.com/website-terms/), see https://developers.cloudflare.com/x",
    "INF Requesting new quick Tunnel on trycloudflare.com...",
]
SUCCESS = [*PREAMBLE, "INF +-----+", f"INF |  {PUBLIC}     |", "INF +-----+"]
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
        return {"PATH": str(tmp_path)}

    return write


async def create(server, **options):
    guest = await Guest.open(server.ws, **options)
    await guest.do("create", name="Ada", role="magician")
    return guest


async def test_the_address_is_printed_and_used_and_the_child_is_stopped(launch, stand_in):
    server = launch("--share", "--limit", "rooms_per_hour=1", env=stand_in(SUCCESS))
    (child,) = psutil.Process(server.process.pid).children()
    assert child.cmdline()[2:5] == ["tunnel", "--url", server.url]
    assert f"can open {PUBLIC}\n" in server.log and "█" in server.log
    for visitor in ("192.0.2.1", "192.0.2.2"):
        host = await create(server, origin=PUBLIC, additional_headers={"X-Forwarded-For": visitor})
        assert host.welcome["invitation"] == f"{PUBLIC}/r/{host.room}"
        await host.vanish()
    assert server.stop() == 0 and not child.is_running() and "has stopped" not in server.log


async def test_a_later_death_is_reported_and_the_show_goes_on(launch, stand_in):
    server = launch("--share", env=stand_in(SUCCESS))
    psutil.Process(server.process.pid).children()[0].kill()
    await eventually(lambda: f"cloudflared has stopped, so {PUBLIC} no longer works" in server.log)
    assert (await create(server)).welcome["invitation"] is None


@pytest.mark.parametrize(
    ("program", "said"),
    [
        (None, "cloudflared, which is not on PATH"),
        ((REFUSAL, "sys.exit(1)"), "stopped without giving an address. It last said: failed to request"),
        ((PREAMBLE,), "gave no address in 3 s"),
    ],
)
def test_no_tunnel_is_one_clear_line(tmp_path, stand_in, program, said):
    env = environment(**stand_in(*program) if program else {"PATH": str(tmp_path)})
    flags = ["--port", "0", "--store", tmp_path / "s", "--share", "--limit", "tunnel_seconds=3"]
    run = subprocess.run(COMMAND + flags, env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert run.returncode == 1 and said in run.stderr and run.stderr.count("\n") == 1
