"""A whole server in this process, where its objects and its background tasks can be seen."""

import asyncio
import gc

import pytest
from websockets.server import ServerProtocol

from server.app import App
from server.config import Config
from server.limits import Limits
from server.live.registry import Registry
from server.live.room import LiveRoom
from server.live.session import Session
from server.net.connection import Connection
from server.net.listener import Listener
from server.net.socket import Socket
from server.store import open_store
from server.store.interface import Capacity
from tests.harness.guest import Guest, play, trio
from tests.harness.waiting import eventually


@pytest.fixture
async def start(tmp_path, monkeypatch):
    ready, started = asyncio.Queue(), []
    monkeypatch.setattr("server.app.print_banner", lambda addresses, **_: ready.put_nowait(addresses.local))
    monkeypatch.setattr("server.log._last_logged", {})

    async def start(location=None):
        store = await open_store(location or str(tmp_path / "rooms.sqlite"), Capacity(100, 100))
        app = App(Config("127.0.0.1", 0, "", None, False, (), False, 0, Limits()), store)
        started.append((asyncio.create_task(app.run()), app, store))
        return int((await ready.get()).rpartition(":")[2])

    yield start
    for running, app, store in started:
        running.cancel()
        await app.stop()
        await store.close()


async def get(port, path):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {path} HTTP/1.0\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    return answer.decode()


@pytest.fixture
def held():
    """Counts the server's objects, with the cycle collector switched off."""
    gc.collect()
    gc.disable()
    yield lambda kinds=(LiveRoom, Session, Socket, Connection): sum(
        type(thing) in kinds for thing in gc.get_objects()
    )
    gc.enable()


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_what_a_client_leaves_behind_is_freed_without_the_collector(start, held, store, request):
    port = await start(request.getfixturevalue("redis").url if store == "redis" else None)
    before = held()
    players = await trio(f"ws://127.0.0.1:{port}/ws")
    assert held() >= before + 7
    await play(*players)
    await players[0].refused("not_allowed", "guess", round=1, card="KS")
    await get(port, "/healthz")
    await get(port, "/nowhere")
    _, unfinished = await asyncio.open_connection("127.0.0.1", port)
    unfinished.write(b"GET / HTTP/1.1\r\nX: ")
    unfinished.close()
    await players[0].socket.close()
    await players[1].do("leave")
    await players[2].vanish()
    await eventually(lambda: held() <= before, "everything to be freed")


async def test_the_protocols_of_closed_sockets_do_not_pile_up(start, held, monkeypatch):
    monkeypatch.setattr("server.net.listener._CLOSED_BETWEEN_COLLECTIONS", 2)
    url = f"ws://127.0.0.1:{await start()}/ws"
    before = held([ServerProtocol])
    guests = [await Guest.open(url) for _ in range(3)]
    assert held([ServerProtocol]) == before + 3
    for guest in guests:
        await guest.vanish()
    await eventually(lambda: held([ServerProtocol]) <= before)


@pytest.mark.parametrize(
    ("owner", "job", "name"), [(Listener, "tick", "sockets"), (Registry, "sweep", "rooms")]
)
async def test_a_job_that_fails_is_run_again_and_health_says_so(start, monkeypatch, caplog, owner, job, name):
    broken, runs = [True], []

    def sometimes(*_):
        runs.append(True)
        if broken:
            raise LookupError

    monkeypatch.setattr(owner, job, sometimes)
    port = await start()
    await eventually(lambda: len(runs) > 1)
    answer = await get(port, "/healthz")
    assert " 503 " in answer and answer.endswith(f"failing: {name}\n") and f"{name!r} failed" in caplog.text
    broken.clear()

    async def recovered():
        return " 200 " in await get(port, "/healthz")

    await eventually(recovered)


async def test_one_room_that_cannot_be_tended_does_not_hold_up_the_others(start, monkeypatch, caplog):
    url = f"ws://127.0.0.1:{await start()}/ws"
    first, second = [await Guest.enter(url, "create", name="Ada", role="magician") for _ in range(2)]
    tended = []

    def tend(live):
        tended.append(live.room.code)
        assert live.room.code != first.room

    monkeypatch.setattr(LiveRoom, "tend", tend)
    await eventually(lambda: second.room in tended)
    assert "Tending a room failed" in caplog.text
