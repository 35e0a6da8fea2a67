import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from server.limits import MAX_BODY_BYTES, MAX_HEAD_BYTES
from tests.harness.waiting import eventually
from tests.server.net.echo import listening

UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: ZmlmdGggY2FyZCB0ZXN0cw==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


async def exchange(port, *pieces):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for piece in pieces:
        writer.write(piece)
        await asyncio.sleep(0)
    writer.write_eof()
    try:
        return await reader.read()
    finally:
        writer.close()


def get(path):
    return b"GET %s HTTP/1.1\r\nHost: a\r\n\r\n" % path


def head_of(size):
    """A whole request of this many bytes, nearly all in one line."""
    return b"GET / HTTP/1.1\r\nHost: a\r\nCookie: ".ljust(size - 4, b"x") + b"\r\n\r\n"


def post(body):
    return b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


CHUNKED = b"POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n"
REQUESTS = {
    "longest": (head_of(MAX_HEAD_BYTES), 200, b"/"),
    "too long": (head_of(MAX_HEAD_BYTES + 1), 431, b"16384 bytes"),
    "900 KiB": (b"GET / HTTP/1.1\r\n" + (b"X: " + b"x" * 8000 + b"\r\n") * 112, 431, b"16384 bytes"),
    "many headers": (get(b"/")[:-2] + b"X: x\r\n" * 128 + b"\r\n", 431, b"128 headers"),
    "TLS": (b"\x16\x03\x01\x02\x00\x01", 400, b"not an HTTP request"),
    "no host": (b"GET / HTTP/1.1\r\n\r\n", 400, b"not an HTTP request"),
    "absolute form": (get(b"http://a/there?x=1"), 200, b"/there"),
    "no URL": (get(b"http://[/"), 400, b"not an HTTP request"),
    "longest body": (post(b"b" * MAX_BODY_BYTES), 200, b"/" + b"b" * MAX_BODY_BYTES),
    "too long a body": (post(b"b" * (MAX_BODY_BYTES + 1)), 413, b"16384 bytes"),
    "chunks": (CHUNKED + b"2\r\nhi\r\n1\r\n!\r\n0\r\n\r\n", 200, b"/hi!"),
    "endless chunks": (CHUNKED + b"1\r\nx\r\n" * 5000, 413, b"16384 bytes"),
    "another upgrade": (get(b"/h2")[:-2] + b"Connection: Upgrade\r\nUpgrade: h2c\r\n\r\n", 200, b"/h2"),
    "no upgrade": (get(b"/ws"), 426, b"WebSocket"),
    "a fault": (get(b"/fail"), 500, b"Try again"),
}


@pytest.mark.parametrize("earlier", [0, 2], ids=["first", "kept alive"])
@pytest.mark.parametrize("name", REQUESTS)
async def test_every_request_gets_an_answer_that_names_the_cause(name, earlier):
    asked, status, said = REQUESTS[name]
    async with listening() as (_, port):
        answers = (await exchange(port, post(b"before") * earlier + asked)).split(b"HTTP/1.1 ")[1:]
    assert [int(answer[:3]) for answer in answers] == [200] * earlier + [status]
    assert said in answers[-1].partition(b"\r\n\r\n")[2]


async def test_a_connection_is_kept_alive_and_may_then_become_a_socket():
    async with listening() as (_, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(get(b"/one"))
        await reader.readuntil(b"/one")
        writer.write(post(b"two").replace(b"Host", b"Expect: 100-continue\r\nHost")[:-3])
        await reader.readuntil(b" 100 ")
        writer.write(b"two")
        await reader.readuntil(b"/two")
        writer.write(UPGRADE + Frame(Opcode.TEXT, b"three").serialize(mask=True))
        assert b" 101 " in await reader.readuntil(b"three")
        writer.close()


@pytest.mark.parametrize("unfinished", [b"", b"GET / HTTP/1.1\r\nX: ", post(b"slow body")[:-5]])
async def test_a_slow_or_silent_client_is_dropped_after_an_answer_too(unfinished):
    async with listening(first_frame_seconds=2) as (listener, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for _ in range(3):
            writer.write(get(b"/in-time"))
            await reader.readuntil(b"/in-time")
            listener.tick(1)
            listener.tick(1)
        writer.write(unfinished)
        await eventually(lambda: not unfinished or not next(iter(listener._pending)).idle)
        listener.tick(1)
        assert await reader.read() == b""
        writer.close()


async def test_a_client_that_asks_without_reading_is_held_to_one_answer():
    async with listening() as (listener, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(get(b"/large") * 50 + get(b"/last"))
        writer.write_eof()
        (connection,) = await eventually(lambda: listener._pending)
        await eventually(connection.transport.get_write_buffer_size)
        assert (await exchange(port, get(b"/other"))).endswith(b"/other")
        assert connection.transport.get_write_buffer_size() < 1_001_000
        answers = await reader.read()
        assert answers.count(b" 200 OK") == 51 and answers.endswith(b"/last")
        writer.close()


async def test_a_request_may_come_a_byte_at_a_time_and_be_followed_by_a_half_close():
    async with listening() as (listener, port):
        asked = b"GET /slow HTTP/1.1\r\nHost: a\r\n\r\n"
        assert (await exchange(port, *(bytes([byte]) for byte in asked))).endswith(b"/slow")
        await eventually(lambda: not listener._pending)


async def test_past_the_cap_the_oldest_unfinished_connection_makes_way(caplog, monkeypatch):
    monkeypatch.setattr("server.log._last_logged", {})
    async with listening(pending_connections=3) as (listener, port):
        idlers = []
        for count in (1, 2, 3):
            idlers.append(await asyncio.open_connection("127.0.0.1", port))
            await eventually(lambda count=count: len(listener._pending) == count)
        assert (await exchange(port, get(b"/new"))).endswith(b"/new")
        assert await idlers[0][0].read() == b""
        idlers[1][1].write(b"GET /kept HTTP/1.0\r\n\r\n")
        assert (await idlers[1][0].read()).endswith(b"/kept")
        for _, writer in idlers:
            writer.close()
    assert "limit pending_connections was met" in caplog.text


mutations = st.lists(
    st.tuples(st.integers(0, len(UPGRADE)), st.integers(0, 3), st.binary(max_size=6)), max_size=4
)


@settings(max_examples=150)
@given(mutations, st.integers(0, len(UPGRADE)))
def test_a_mangled_handshake_is_never_a_fault_of_the_servers(changes, split):
    asked = UPGRADE
    for at, length, new in changes:
        asked = asked[:at] + new + asked[at + length :]

    async def run():
        failures = []
        asyncio.get_running_loop().set_exception_handler(lambda _, context: failures.append(context))
        async with listening() as (listener, port):
            answer = await exchange(port, asked[:split], asked[split:])
            await eventually(lambda: not (listener._pending or listener.sockets))
        return failures, answer

    failures, answer = asyncio.run(run())
    assert not failures and answer[9:12] in (b"", b"101", b"200", b"400", b"403", b"405", b"426", b"505")
