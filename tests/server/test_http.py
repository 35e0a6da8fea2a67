import gzip
import json
import re
import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.guest import Guest, play, trio


def raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(request)
        return connection.makefile("rb").read()


async def status_of_socket(server, **options):
    try:
        await Guest.open(server.ws, **options)
    except InvalidStatus as refusal:
        return refusal.response.status_code
    return 101


@pytest.mark.parametrize(
    ("path", "base"),
    [
        ("/", "./"),
        ("/learn?x=1", "./"),
        ("/solo?method=twist", "./"),
        ("/perform", "./"),
        ("/why/", "../"),
        ("/worksheet", "./"),
        ("/r/KXQTB", "../"),
        ("/r/KXQTB/", "../../"),
        ("/r/KXQTB/stage", "../../"),
    ],
)
def test_every_page_finds_the_root_by_a_relative_base(server, path, base):
    page = server.get(path)
    assert f'<base href="{base}">' in page.body.decode()
    assert page.headers.get_all("Content-Type") == ["text/html; charset=utf-8"]
    assert page.headers["Connection"] == "close"
    assert re.search(r"script-src 'self'( 'sha256-[\w+/=]+')*;", page.headers["Content-Security-Policy"])


@pytest.mark.parametrize(
    "path",
    [
        "/web/../../pyproject.toml",
        "/web/%2e%2e/api.py",
        "/web/",
        "/web/main.js",
        "/web/index.html",
        "/metrics",
        "/methods",
    ],
)
def test_nothing_else_is_served(server, path):
    assert server.get(path).status == 404


def test_files_are_compressed_on_request_and_kept_for_good(server):
    (script,) = re.findall(r'src="(web/[\w-]+\.js)"', server.get("/").body.decode())
    plain, packed = server.get(f"/{script}"), server.get(f"/{script}", Accept_Encoding="br, gzip")
    assert (
        gzip.decompress(packed.body)
        == plain.body
        == server.get(f"/{script}", Accept_Encoding="gzip;q=0").body
    )
    assert plain.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert plain.headers["Cache-Control"] == "public, max-age=31536000, immutable"


def test_the_page_is_revalidated_and_a_missing_file_is_not_remembered(server):
    page = server.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    again = server.get("/", If_None_Match=page.headers["ETag"])
    assert (again.status, again.body) == (304, b"")
    assert server.get("/", If_None_Match='"other"').status == 200
    assert server.get("/web/chunk-GONEGONE.js").headers["Cache-Control"] == "no-store"


def test_head_http_1_0_and_other_methods(server):
    head, _, body = raw(server, b"HEAD / HTTP/1.0\r\n\r\n").partition(b"\r\n\r\n")
    assert b" 200 OK" in head and b"Content-Length: %d" % len(server.get("/").body) in head and body == b""
    assert raw(server, b"GET /healthz HTTP/1.0\r\n\r\n").endswith(b"\r\n\r\nok\n")
    assert (server.get("/", "POST").status, server.get("/ws").status, server.get("/ws", "HEAD").status) == (
        405,
        426,
        426,
    )


def test_a_host_header_cannot_add_to_the_policy(server):
    policy = server.get("/", Host="x; script-src *").headers["Content-Security-Policy"]
    assert "*" not in policy


def test_qr_codes_are_for_invitations_only(server):
    assert server.get("/qr.svg?link=https://example.org/magic/r/KXQTB").body.startswith(b"<svg")
    assert server.get(f"/qr.svg?link=https://example.org/r/{'K' * 2000}").status == 400
    refused = server.get("/qr.svg?link=https://example.org/")
    assert refused.status == 400 and "invitation" in json.loads(refused.body)["message"]


async def test_an_origin_must_be_this_host_or_the_public_url(launch):
    server = launch("--public-url", "https://example.org/magic/")
    verdicts = {
        None: 101,
        server.url: 101,
        "https://example.org": 101,
        "https://EXAMPLE.org:443": 101,
        "http://example.org": 403,
        "https://example.org.example.net": 403,
        "http://127.0.0.1:1": 403,
        "null": 403,
        "http://[": 403,
    }
    assert {origin: await status_of_socket(server, origin=origin) for origin in verdicts} == verdicts


@pytest.mark.parametrize(
    ("host", "origin"), [("a.test", "https://a.test:443"), ("a.test:80", "http://a.test")]
)
def test_default_ports_are_normalised(server, host, origin):
    request = f"GET /ws HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\n\r\n"
    assert b" 426 " in raw(server, request.encode())
    assert b" 403 " in raw(server, request.replace("Host: a", "Host: b").encode())


async def test_the_public_url_is_in_invitations_and_need_not_be_stripped(launch):
    server = launch(env={"FIFTHCARD_PUBLIC_URL": "https://example.org/magic/"})
    host = await Guest.enter(server.ws.replace("/ws", "/magic/ws"), "create", name="Ada", role="magician")
    assert host.welcome["invitation"] == f"https://example.org/magic/r/{host.room}"
    assert server.get("/magic/r/KXQTB").body == server.get("/r/KXQTB").body


async def test_metrics_count_without_naming(launch):
    server = launch("--metrics")
    magician, assistant, volunteer = await trio(server.ws)
    await play(magician, assistant, volunteer)
    await volunteer.refused("not_allowed", "start")
    text = server.get("/metrics").body.decode()
    figures = dict(line.split() for line in text.splitlines() if not line.startswith("#"))
    wanted = {
        "sockets": 3,
        "rooms": 1,
        "rounds_total": 1,
        'refusals_total{code="not_allowed"}': 1,
        "save_seconds_count": 8,
    }
    assert {name: float(figures[f"fifthcard_{name}"]) for name in wanted} == wanted
    assert magician.room not in text and "Ada" not in text
