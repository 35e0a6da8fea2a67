"""The socket layer by itself, under a handler that echoes, with the library's own client at the other end."""

import asyncio
import itertools
import socket as sockets

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.asyncio.client import connect
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from protocol import CloseCode
from server.limits import Limits
from server.net.admission import Client
from server.net.scheduler import Scheduler
from server.net.socket import Socket
from server.net.writer import frame
from tests.harness.waiting import eventually
from tests.server.net.echo import Echo, listening


@pytest.fixture
async def pair():
    """The server's socket, and the client at its other end."""
    async with listening() as (listener, port), connect(f"ws://127.0.0.1:{port}/ws", proxy=None) as client:
        await client.send("hello")
        assert await client.recv() == "hello"
        yield next(iter(listener.sockets)), client


async def test_frames_of_any_length_are_read_by_the_librarys_client(pair):
    socket, client = pair
    for size in (0, 125, 126, 127, 65535, 65536, 65537):
        socket.send(frame(b"x" * size))
        assert await client.recv() == "x" * size


async def test_an_idle_socket_has_no_task():
    async with listening() as (listener, port):
        before = asyncio.all_tasks()
        with sockets.create_connection(("127.0.0.1", port)) as tcp:
            client = ClientProtocol(parse_uri("ws://127.0.0.1/ws"))
            client.send_request(client.connect())
            tcp.sendall(b"".join(client.data_to_send()))
            await eventually(lambda: listener.sockets)
            assert asyncio.all_tasks() == before


async def test_nothing_is_written_after_the_closing_frame(pair):
    socket, client = pair
    socket.end(CloseCode.KICKED)
    socket.end(CloseCode.RESTARTING)
    socket.send(frame(b"late"))
    with pytest.raises(ConnectionClosed):
        await client.recv()
    assert (client.close_code, client.protocol.parser_exc) == (4002, None)


async def test_a_pong_counts_as_life_and_silence_does_not(pair):
    socket, client = pair
    for _ in range(5):
        socket.tick(20, Limits())
        await eventually(lambda: socket._quiet == 0)
    for _ in range(3):
        socket.tick(20, Limits())
    await client.wait_closed()
    assert client.close_code == 1006


async def test_a_full_buffer_drops_the_reader(pair):
    socket, client = pair
    for _ in range(200):
        socket.send(frame(b"x" * 100_000))
    with pytest.raises(ConnectionClosed):
        async for _ in client:
            pass
    assert client.close_code == 1006


async def test_text_that_is_not_unicode_closes_with_1007(pair):
    _, client = pair
    await client.send(b"\xff", text=True)
    await client.wait_closed()
    assert client.close_code == 1007


async def test_a_handler_that_fails_closes_with_1011_and_is_logged(pair, caplog, monkeypatch):
    monkeypatch.setattr("server.log._last_logged", {})
    _, client = pair
    await client.send("fail")
    await client.wait_closed()
    assert client.close_code == 1011 and "A command failed" in caplog.text


class Pipe(asyncio.Transport):
    """A transport that is fed by hand, so that a test decides how the bytes are cut up."""

    def __init__(self, scheduler, answered):
        self.paused, self.written = False, b""
        protocol = ServerProtocol(state=State.OPEN, max_size=4096)
        self.socket = Socket(self, protocol, Client("", True), scheduler)
        self.socket.start(Echo(answered), lambda _: None)

    def set_protocol(self, *_):
        pass

    set_write_buffer_limits = write_eof = set_protocol

    def is_closing(self):
        return False

    def pause_reading(self):
        self.paused = True

    def resume_reading(self):
        self.paused = False

    def write(self, data):
        self.written += data

    async def feed(self, data):
        while self.paused:
            await asyncio.sleep(0)
        self.socket.data_received(data)

    async def settle(self):
        while self.socket._answering or self.socket._scheduled:
            await asyncio.sleep(0)


def sent(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize(
    "flood", [sent(Opcode.TEXT, b"flood"), sent(Opcode.PING, b"")], ids=["texts", "pings"]
)
async def test_a_flood_waits_for_everyone_else_and_is_still_answered_in_full(flood):
    scheduler, answered = Scheduler(), []
    hog, other = Pipe(scheduler, answered), Pipe(scheduler, answered)
    await hog.feed(flood * 10_000)
    await hog.feed(flood * 10_000)
    assert hog.paused
    await asyncio.sleep(0)
    await other.feed(sent(Opcode.TEXT, b"mine"))
    await other.settle()
    reply = b"\x81\x05flood" if flood[0] == 0x81 else b"\x8a\x00"
    assert "mine" in answered and hog.written.count(reply) < 10_000
    await hog.settle()
    assert hog.written == reply * 20_000 and not hog.paused


def cut(data, places):
    places = sorted({0, len(data), *(place % (len(data) + 1) for place in places)})
    return [data[start:end] for start, end in itertools.pairwise(places)]


places = st.lists(st.integers(0, 5000), max_size=6)


async def fed(pieces):
    answered = []
    pipe = Pipe(Scheduler(), answered)
    for piece in pieces:
        await pipe.feed(piece)
    await pipe.settle()
    pipe.socket.connection_lost(None)
    return answered


@given(st.lists(st.tuples(st.text(max_size=300) | st.binary(max_size=600), places), max_size=8), places)
def test_messages_arrive_whole_and_in_order_however_they_are_cut_up(messages, packets):
    stream = b""
    for message, fragments in messages:
        parts = cut(message.encode() if isinstance(message, str) else message, fragments) or [b""]
        opcodes = [Opcode.TEXT if isinstance(message, str) else Opcode.BINARY] + [Opcode.CONT] * len(parts)
        for number, part in enumerate(parts):
            stream += sent(opcodes[number], part, number == len(parts) - 1) + sent(Opcode.PING, b"between")
    assert asyncio.run(fed(cut(stream, packets))) == [message for message, _ in messages]


frames = st.builds(
    lambda first, data: bytes([first, 128 + len(data)]) + bytes(4) + data,
    st.sampled_from([0x00, 0x01, 0x02, 0x80, 0x81, 0x82, 0x88, 0x89, 0x8A, 0xC1]),
    st.binary(max_size=20),
)


@given(st.lists(frames | st.binary(max_size=20), max_size=20), places)
def test_any_bytes_are_read_or_refused_without_an_exception(pieces, packets):
    async def run():
        failures = []
        asyncio.get_running_loop().set_exception_handler(lambda _, context: failures.append(context))
        answered = await fed(cut(b"".join(pieces), packets))
        return failures, answered

    failures, answered = asyncio.run(run())
    assert not failures and all(len(message) <= 4096 for message in answered)
