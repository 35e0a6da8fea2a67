"""Starting the server: what it prints, and what it refuses."""

import logging
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import ifaddr
import pytest

from server.log import _RedactingFormatter
from server.runtime.addresses import Addresses
from server.runtime.banner import print_banner
from server.runtime.password import HostPassword
from tests.harness.guest import Guest
from tests.harness.server import COMMAND, environment
from tests.harness.waiting import PATIENCE, eventually, free_port


def refusal(store, *flags, command=COMMAND):
    """The one line with which the server refuses to start."""
    arguments = [*command, "--port", "0", "--store", str(store), *flags]
    run = subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE, env=environment())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1), run.stderr
    return run.stderr


def test_it_says_where_to_go_and_how_to_let_others_in(server):
    assert f"Open {server.url}\n" in server.log and "--host 0.0.0.0" in server.log and "--share" in server.log


def test_listening_everywhere_prints_the_lan_address_and_a_qr_code(monkeypatch, capsys):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.1.2.3"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    addresses = Addresses()
    addresses.listening_on("0.0.0.0", 8765)
    print_banner(addresses, sharing=False)
    printed = capsys.readouterr().out
    assert "can open http://10.1.2.3:8765\n" in printed and "█" in printed
    assert addresses.invitation("KXQTB", on_loopback=True) == "http://10.1.2.3:8765/r/KXQTB"
    assert addresses.invitation("KXQTB", on_loopback=False) is None


@pytest.mark.parametrize(
    ("browser", "said"), [("echo Browser at %s", "Browser at {}\n"), ("false", "No browser could be started")]
)
async def test_open_starts_a_browser_or_says_that_it_could_not(launch, tmp_path, browser, said):
    program, _, rest = browser.partition(" ")
    server = launch(
        "--open", env={"BROWSER": f"{shutil.which(program)} {rest}".strip(), "PATH": str(tmp_path)}
    )
    await eventually(lambda: said.format(server.url) in server.log)


ADA = {"name": "Ada", "role": "magician"}
PUBLIC = ("--public-url", "https://example.org")
UNSET = {"FIFTHCARD_HOST_PASSWORD": "", "FIFTHCARD_NO_HOST_PASSWORD": ""}
"""What the compose file gives when `.env` has no password, or has `HOST_PASSWORD=$ecret`."""


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_a_public_server_makes_a_password_keeps_it_and_logs_it_once(launch, request, kind):
    first = launch(
        *PUBLIC, env=UNSET, store=request.getfixturevalue("redis").url if kind == "redis" else None
    )
    assert f"open https://example.org/#password={first.password}\n" in first.log
    assert "Guests anywhere can open https://example.org\n" in first.log
    if kind == "sqlite":
        first.kill()
        assert Path(f"{first.store}.password").stat().st_mode & 0o077 == 0
    second = launch(*PUBLIC, env=UNSET, store=first.store)
    assert first.password not in second.log and "password is kept in" in second.log
    guest = await Guest.open(second.ws)
    await guest.refused("not_allowed", "create", **ADA)
    assert first.password not in (await guest.do("create", **ADA, password=first.password))["invitation"]
    assert launch(*PUBLIC, env=UNSET).password != first.password


async def test_a_public_server_can_be_told_to_stay_open(launch):
    await Guest.enter(launch(*PUBLIC, "--no-host-password").ws, "create", **ADA)


@pytest.mark.parametrize("terminal", [True, False])
def test_a_given_password_is_printed_on_a_terminal_and_never_in_a_log(capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    print_banner(
        Addresses("http://here", public="https://there"), sharing=True, password=HostPassword("a b&é")
    )
    assert ("Open http://here/#password=a%20b%26%C3%A9\n" in capsys.readouterr().out) == terminal


async def test_a_domain_and_a_path_that_are_not_ascii(launch):
    server = launch("--public-url", "https://Straße.example/zauberei/ü/")
    guest = await Guest.open(server.ws, origin="https://xn--strae-oqa.example")
    link = (await guest.do("create", **ADA))["invitation"]
    assert link == f"https://xn--strae-oqa.example/zauberei/%C3%BC/r/{guest.room}"
    for each in (link, "https://straße.example/r/KXQTB"):
        assert server.get(f"/zauberei/%C3%BC/qr.svg?{urlencode({'link': each})}").body.startswith(b"<svg")


async def test_a_backup_of_a_running_server_is_private_and_opens(launch, tmp_path):
    server, copy = launch(), tmp_path / "copy.sqlite"
    host = await Guest.enter(server.ws, "create", **ADA)
    subprocess.run(
        [*COMMAND, "--store", server.store, "--backup", copy], check=True, umask=0, env=environment()
    )
    assert copy.stat().st_mode & 0o077 == 0
    assert "File exists" in refusal(server.store, "--backup", copy)
    await (await host.again(launch(store=copy).ws)).do("configure", locked=True)


def test_a_port_in_use(server, tmp_path):
    assert f"Port {server.port} is already in use" in refusal(tmp_path / "s", "--port", str(server.port))


def test_a_store_that_another_server_has(server):
    assert "Another server has" in refusal(server.store)
    assert server.get("/healthz").status == 200


def test_an_unwritable_store(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write the store" in refusal(tmp_path / "file" / "rooms.sqlite")
    assert "Cannot write the store" in refusal(tmp_path)


def run_sql(statement):
    def spoil(store):
        with closing(sqlite3.connect(store)) as database:
            database.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda store: store.write_text("a letter to my aunt\n" * 50), "is not a store"),
        (lambda store: store.write_bytes(store.read_bytes()[:6000]), "damaged"),
        (lambda store: store.write_bytes(store.read_bytes()[:-4096] + b"\xaa" * 4096), "damaged"),
        (run_sql("PRAGMA user_version = 3"), "newer version"),
        (run_sql("PRAGMA application_id = 7"), "another program's database"),
    ],
)
def test_a_file_that_is_not_fit_is_left_untouched(launch, spoil, said):
    server = launch()
    server.stop()
    spoil(server.store)
    before = server.store.read_bytes()
    assert said in refusal(server.store)
    assert server.store.read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--port", "70000"], "--port must be"),
        (["--public-url", "example.org"], "--public-url must look like"),
        (["--public-url", "https://me:pw@example.org"], "--public-url must look like"),
        (["--public-url", "https://\u200dü.example"], "--public-url must look like"),
        (["--host-password", "x", "--no-host-password"], "contradict"),
        (["--backup", "copy.sqlite"], "There is no store at"),
        (["--trust-proxy", "nginx"], "--trust-proxy takes"),
        (["--limit", "room=3"], "'room' is not a limit"),
        (["--limit", "rooms=lots"], "must be a positive number"),
        (["--share", "--public-url", "https://example.org"], "Use one of them"),
        (["--store", "redis://127.0.0.1:1?ssl=true"], "Redis URL is malformed"),
        (["--store", "~nobody-at-all/rooms.sqlite"], "Cannot write the store"),
        (["--store", "postgres://127.0.0.1/rooms"], "redis://"),
    ],
)
def test_bad_flags(tmp_path, flags, said):
    assert said in refusal(tmp_path / "s", *flags)


def test_trouble_with_redis_never_shows_the_password(redis):
    redis.client.set("fifthcard:format", 3)
    assert "newer version" in refusal(redis.url)
    redis.client.config_set("requirepass", "right")
    for port in (redis.port, free_port()):
        said = refusal(f"redis://:hunter2@127.0.0.1:{port}")
        assert f"Redis at 127.0.0.1:{port}" in said and "hunter2" not in said
    assert "hunter2" not in refusal("redis://:hunter2/@127.0.0.1")


def test_the_missing_extra():
    without_redis = "import sys; sys.modules['redis'] = None; import server.__main__"
    assert "the extra 'redis'" in refusal(
        "redis://127.0.0.1:1", command=[sys.executable, "-c", without_redis]
    )


def test_a_logged_exception_does_not_quote_its_values():
    card = "".join(["K", "S"])
    try:
        raise KeyError(card)
    except KeyError:
        record = logging.makeLogRecord({"msg": "failed", "exc_info": sys.exc_info()})
    logged = _RedactingFormatter().format(record)
    assert "KeyError" in logged and "test_cli.py" in logged and card not in logged
