import asyncio
import gc

import pytest

from server.app import App
from server.config import Config
from server.limits import Limits
from server.live.room import LiveRoom
from server.net.socket import Socket
from server.runtime import garbage
from server.store.interface import Capacity
from server.store.sqlite.store import SqliteStore
from tests.harness.guest import Guest
from tests.harness.waiting import eventually, free_port


@pytest.fixture
async def url(tmp_path, monkeypatch):
    """A server in this process, where nothing is collected unless the server asks."""
    monkeypatch.setattr(garbage, "_FEWEST_DEPARTURES", 10)
    monkeypatch.setattr("server.app.print_banner", lambda *_, **__: ready.set())
    ready, port = asyncio.Event(), free_port()
    store = SqliteStore(tmp_path / "rooms.sqlite", Capacity(100, 100))
    app = App(Config("127.0.0.1", port, "", None, False, (), False, 0, Limits()), store)
    running = asyncio.create_task(app.run())
    await ready.wait()
    gc.collect()
    gc.disable()
    yield f"ws://127.0.0.1:{port}/ws"
    gc.enable()
    running.cancel()
    await app.stop()
    await store.close()


def held():
    return sum(type(thing) in (LiveRoom, Socket) for thing in gc.get_objects())


async def test_abandoned_rooms_and_their_sockets_are_freed(url):
    before = held()
    hosts = [await Guest.enter(url, "create", name="Ada", role="magician") for _ in range(10)]
    assert held() == before + 20
    for host in hosts:
        await host.vanish()
    await eventually(lambda: held() < before + 5, "the litter to be cleared")
