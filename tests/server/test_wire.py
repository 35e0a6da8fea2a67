"""What server/wire.py takes for granted about the inside of websockets."""

import asyncio

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from protocol import CloseCode
from protocol.codec import decode_message
from protocol.messages import Error
from server.net.socket import Socket
from server.net.writer import frame
from tests.harness.waiting import eventually


@pytest.fixture
async def pair():
    """The server's socket, and the client at its other end."""
    accepted = asyncio.Queue()

    async def handler(socket):
        socket.forget_handshake()
        accepted.put_nowait(socket)
        await socket.wait_closed()

    async with (
        serve(handler, "127.0.0.1", 0, create_connection=Socket, compression=None) as server,
        connect(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", proxy=None) as client,
    ):
        yield await accepted.get(), client


def message_of(size):
    return Error(None, "é", "x" * size, {})


async def test_frames_of_any_length_mix_with_the_librarys_own(pair):
    socket, client = pair
    for size in [*range(50, 80), *range(65450, 65490)]:
        socket.outlet.write(frame(message_of(size)))
        socket.outlet.flush()
        await socket.send("between")
        text = await client.recv()
        assert isinstance(text, str) and decode_message(text) == message_of(size)
        assert await client.recv() == "between"


async def test_nothing_is_written_after_the_closing_frame(pair):
    socket, client = pair
    socket.end(CloseCode.KICKED)
    socket.end(CloseCode.RESTARTING)
    socket.outlet.write(frame(message_of(1)))
    await client.wait_closed()
    await socket.wait_closed()
    socket.outlet.write(frame(message_of(1)))
    assert (client.close_code, socket.close_code, client.protocol.parser_exc) == (4002, 4002, None)


async def test_the_outlet_shuts_when_the_other_side_closes(pair):
    socket, client = pair
    assert socket.outlet.transport is socket.transport
    await client.close()
    assert socket.outlet.transport is None


async def test_a_pong_counts_as_a_pulse_and_silence_does_not(pair):
    socket, client = pair
    for _ in range(5):
        socket.check_pulse(20, 20)
        await eventually(lambda: socket._quiet_seconds == 0)
    for _ in range(3):
        socket.check_pulse(20, 20)
    await client.wait_closed()
    assert client.close_code == 1006


async def test_a_full_buffer_drops_the_reader(pair):
    socket, client = pair
    for _ in range(200):
        socket.outlet.write(frame(message_of(100_000)))
    await socket.wait_closed()
    client.transport.abort()
    assert socket.close_code == 1006
