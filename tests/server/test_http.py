import gzip
import json
import re
import socket
from urllib.parse import urlencode

import pytest
from websockets.exceptions import InvalidStatus

from server.config import Config
from server.limits import Limits
from server.net.admission import Admission
from server.net.messages import Request
from server.runtime.addresses import Addresses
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
    assert not page.will_close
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
        "/api/cards",
    ],
)
def test_nothing_else_is_served(server, path):
    assert server.get(path).status == 404


def test_the_service_worker_is_beside_its_page_and_is_not_kept_for_good(server):
    worker = server.get("/solo-worker.js")
    assert worker.status == 200 and "immutable" not in worker.headers["Cache-Control"]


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


def test_a_request_in_absolute_form_is_for_the_host_that_it_names(server):
    page = server.get("http://a.test/r/KXQTB", Host="b.test")
    assert page.status == 200 and b"http://a.test/preview.jpg" in page.body
    assert server.get("http://a.test").body == server.get("/").body


def test_a_drills_record_is_posted(server):
    form = {
        "drill": "magician",
        "hand": "3D 7S 8C QH KS",
        "answer": "KS",
        "record": '{"answers":[[false,9]]}',
    }
    marked = json.loads(server.get("/api/mark", "POST", urlencode(form)).body)
    assert [right for right, _ in marked["record"]["answers"]] == [False, True]
    assert server.get("/api/mark", "POST", b"\xff=%ff").status == 400
    assert server.get("/api/mark", "PUT").headers["Allow"] == "GET, HEAD, POST"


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
    request = f"GET /ws HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nConnection: close\r\n\r\n"
    assert b" 426 " in raw(server, request.encode())
    assert b" 403 " in raw(server, request.replace("Host: a", "Host: b").encode())


async def test_the_public_url_is_in_invitations_and_need_not_be_stripped(launch):
    server = launch(env={"FIFTHCARD_PUBLIC_URL": "https://example.org/magic/"})
    host = await Guest.enter(server.ws.replace("/ws", "/magic/ws"), "create", name="Ada", role="magician")
    assert host.welcome["invitation"] == f"https://example.org/magic/r/{host.room}"
    assert server.get("/magic/r/KXQTB").body == server.get("/r/KXQTB").body


def test_metrics_are_not_for_those_who_come_by_a_proxy_or_the_public_address(launch):
    server = launch("--metrics", "--public-url", "https://example.org/magic")
    ways = [
        {"Host": "example.org"},
        {"X_Forwarded_For": "127.0.0.1"},
        {"Forwarded": "for=x"},
        {"Via": "1.1 x"},
    ]
    assert {server.get(path, **way).status for way in ways for path in ("/metrics", "/magic/metrics")} == {
        404
    }
    assert server.get("/metrics").status == server.get("/metrics", Host="fifthcard:8765").status == 200


@pytest.mark.parametrize(("peer", "inside"), [("10.0.0.7", True), ("::1", True), ("93.184.216.34", False)])
def test_nor_for_a_peer_on_the_internet(peer, inside):
    admission = Admission(Config("", 0, "", None, False, (), True, 0, Limits()), Addresses(), 100)
    assert admission.identify((peer, 1), Request("GET", "/metrics", "", "HTTP/1.0", {}, b"")).inside == inside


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
