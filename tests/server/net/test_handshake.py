import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from server.limits import MAX_HEAD_BYTES
from tests.harness.waiting import eventually
from tests.server.net.echo import listening

UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: ZmlmdGggY2FyZCB0ZXN0cw==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


async def exchange(port, *pieces, hang_up=False):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for piece in pieces:
        writer.write(piece)
        await asyncio.sleep(0)
    if hang_up:
        writer.write_eof()
    try:
        return await reader.read()
    finally:
        writer.close()


def head_of(size):
    """A whole request of this many bytes."""
    start = b"GET / HTTP/1.1\r\n" + (b"Cookie: " + b"c" * 3990 + b"\r\n") * 4 + b"X: "
    return start.ljust(size - 4, b"x") + b"\r\n\r\n"


@pytest.mark.parametrize(
    ("asked", "status", "said"),
    [
        (head_of(MAX_HEAD_BYTES), 200, b"/"),
        (head_of(MAX_HEAD_BYTES + 1), 431, b"over 16384 bytes"),
        (b"GET / HTTP/1.1\r\n" + (b"X: " + b"x" * 8000 + b"\r\n") * 112, 431, b"over 16384 bytes"),
        (b"\x16\x03\x01\x02\x00\x01", 400, b"not an HTTP request"),
        (b"GET / HTTP/1.1\n\n", 400, b"not an HTTP request"),
        (b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", 400, b"with no body"),
        (b"GET /ws HTTP/1.1\r\n\r\n", 426, b"WebSocket"),
        (b"GET /fail HTTP/1.1\r\n\r\n", 500, b"Try again"),
    ],
    ids=["longest", "too long", "900 KiB", "TLS", "bare newlines", "a body", "no upgrade", "a fault"],
)
async def test_every_request_gets_an_answer_that_names_the_cause(asked, status, said):
    async with listening() as (_, port):
        answer = await exchange(port, asked)
    assert answer.startswith(b"HTTP/1.1 %d " % status) and said in answer.partition(b"\r\n\r\n")[2]


async def test_a_request_may_come_a_byte_at_a_time_and_be_followed_by_a_half_close():
    async with listening() as (listener, port):
        asked = b"GET /slow HTTP/1.1\r\nHost: a\r\n\r\n"
        assert (await exchange(port, *(bytes([byte]) for byte in asked), hang_up=True)).endswith(b"/slow")
        await eventually(lambda: not listener._pending)


async def test_past_the_cap_the_oldest_unfinished_connection_makes_way():
    async with listening(pending_connections=3) as (listener, port):
        idlers = []
        for count in (1, 2, 3):
            idlers.append(await asyncio.open_connection("127.0.0.1", port))
            await eventually(lambda count=count: len(listener._pending) == count)
        assert (await exchange(port, b"GET /new HTTP/1.1\r\n\r\n")).endswith(b"/new")
        assert await idlers[0][0].read() == b""
        idlers[1][1].write(b"GET /kept HTTP/1.1\r\n\r\n")
        assert (await idlers[1][0].read()).endswith(b"/kept")
        for _, writer in idlers:
            writer.close()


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
            answer = await exchange(port, asked[:split], asked[split:], hang_up=True)
            await eventually(lambda: not (listener._pending or listener.sockets))
        return failures, answer

    failures, answer = asyncio.run(run())
    assert not failures and answer[9:12] in (b"", b"101", b"200", b"400", b"403", b"405", b"426", b"505")
