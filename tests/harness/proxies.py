"""Real nginx and Caddy, set up as the project says, and changed only so as to stay on loopback."""

import os
import re
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.harness.programs import require
from tests.harness.waiting import wait_for_port

ROOT = Path(__file__).parents[2]
CADDY_OPTIONS = (
    "{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\nlocal_certs\nskip_install_trust\n}\n"
)


def documented(language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text(), re.DOTALL)[1]


def changed(text, changes):
    for pattern, replacement in changes.items():
        text, count = re.subn(pattern, replacement, text)
        assert count, f"the configuration no longer has {pattern}"
    return text


def trusting(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(certificate)
    return context


@contextmanager
def running(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_for_port(port, process)
            yield
        finally:
            process.terminate()


@contextmanager
def nginx(folder, port, upstream_port, sub_path="/magic", idle_seconds=60):
    """Gives the certificate to trust."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost"
    outputs = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        ["openssl", *request.split(), *outputs.split()], cwd=folder, check=True, capture_output=True
    )
    changes = {
        "443 ssl": f"127.0.0.1:{port} ssl",
        "/etc/letsencrypt/live/example.org/": "",
        "location /magic/": f"location {sub_path}/",
        ":8765": f":{upstream_port}",
        "timeout 60s": f"timeout {idle_seconds}s",
    }
    folders = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    block = changed(documented("nginx"), changes)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {folders} {block} }}"
    )
    with running([require("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "errors"], port):
        yield folder / "fullchain.pem"


@contextmanager
def caddy(folder, port, upstream_port, caddyfile):
    """Gives the certificate to trust, which Caddy makes a moment after it starts to listen."""
    (folder / "Caddyfile").write_text(
        CADDY_OPTIONS + changed(caddyfile, {r"\S+:8765": f"127.0.0.1:{upstream_port}"})
    )
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    env = os.environ | homes | {"DOMAIN": f"localhost:{port}"}
    with running([require("caddy"), "run"], port, cwd=folder, env=env):
        yield folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
