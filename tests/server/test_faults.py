"""Things that go wrong around a real server process."""

import asyncio
import json
import signal
import socket
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.harness.guest import HAND, PHASES, Guest, play, trio
from tests.harness.waiting import eventually


@pytest.mark.parametrize(
    "phase", [p if p == "guessing" else pytest.param(p, marks=pytest.mark.slow) for p in PHASES]
)
async def test_the_round_goes_on_after_kill_9(launch, phase):
    server = launch()
    players = await trio(server.ws)
    await play(*players, phase)
    server.kill()
    server.start()
    resumed = [await player.again(server.ws) for player in players]
    assert resumed[2].state == players[2].state
    await play(*resumed)
    receipt = resumed[0].state["receipt"]
    assert receipt["correct"] and receipt["round"] == 1
    server.stop()
    tokens = [player.welcome["token"].partition(".")[2] for player in players]
    assert not any(secret in server.log for secret in (*tokens, receipt["nonce"], "KS"))
    assert not any(token.encode() in server.store.read_bytes() for token in tokens)


async def test_bots_carry_on_after_kill_9(launch):
    server = launch("--bot-pause", "60")
    visitor = await Guest.enter(
        server.ws, "create", name="Cy", role="audience", bots=["magician", "assistant"]
    )
    await visitor.do("start")
    await visitor.do("choose", round=1, cards=HAND)
    server.kill()
    visitor = await visitor.again(launch(store=server.store).ws)
    assert (await visitor.reach("called"))["call"] == "KS"


async def stop_reading(server, room):
    """A member with a small window, who reads nothing more."""
    tcp = socket.socket()
    tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    tcp.connect(("127.0.0.1", server.port))
    stalled = await Guest.open(server.ws, sock=tcp)
    await stalled.do("join", room=room, name="Stalled")
    stalled.socket.transport.pause_reading()
    return stalled


async def test_a_reader_who_stops_is_dropped_and_holds_nobody_up(launch):
    server = launch("--no-limits", "--limit", "ping_seconds=3600")
    players = await trio(server.ws)
    for _ in range(50):
        await play(*players, "choosing")
        await play(*players)
    stalled = await stop_reading(server, players[0].room)
    await players[0].until(lambda: players[0].house["count"] == 2)
    for _ in range(1000):
        stalled.socket.protocol.send_text(b'{"type":"history"}')
    stalled.socket.send_data()
    await play(*players, "called")
    await players[0].until(lambda: players[0].house["count"] == 1)


@pytest.mark.parametrize("signal_number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_closes_with_1012_whatever_the_clients_do(launch, signal_number):
    server = launch("--limit", "first_frame_seconds=3600")
    players = await trio(server.ws)
    await stop_reading(server, players[0].room)
    with socket.create_connection(("127.0.0.1", server.port)):
        server.process.send_signal(signal_number)
        assert [await player.closed() for player in players] == [1012] * 3
        assert await asyncio.to_thread(server.process.wait, 5) == 0


@contextmanager
def locked_store(server):
    with closing(sqlite3.connect(server.store)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk(server):
    """No file of the server's may grow, so its writes fail as they do on a full disk."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs Linux, to change another process's limits")
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(
        psutil.RLIMIT_FSIZE, (server.store.with_name(f"{server.store.name}-wal").stat().st_size, hard)
    )
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


@pytest.mark.parametrize("fault", [locked_store, full_disk])
async def test_a_store_that_cannot_save_changes_nothing_and_recovers(launch, fault):
    server = launch()
    magician, assistant, volunteer = players = await trio(server.ws)
    await play(*players, "choosing")
    with fault(server):
        await volunteer.refused("unavailable", "choose", round=1, cards=["AC", "AD", "AH", "AS", "2C"])
        await (await Guest.open(server.ws)).refused("unavailable", "join", room=magician.room, name="Di")
        assert server.get("/healthz").status == 503
        assistant = await assistant.again(server.ws)
        assert assistant.state["phase"] == volunteer.state["phase"] == "choosing"
    assert server.get("/healthz").status == 200
    await play(magician, assistant, volunteer)
    assert magician.state["receipt"]["correct"] and (await magician.do("members"))["total"] == 3
    assert "SQLite cannot save" in server.log


async def test_a_bot_tries_again_when_the_store_is_back(launch):
    server = launch("--bot-pause", "1")
    visitor = await Guest.enter(
        server.ws, "create", name="Cy", role="audience", bots=["magician", "assistant"]
    )
    await visitor.do("start")
    await visitor.do("deal", round=1)
    with locked_store(server):
        await eventually(lambda: "locked" in server.log)
    await visitor.reach("called")


BOT = {"id": "bot-assistant", "name": "Bot", "bot": True}
SPOILT = [
    {},
    {"method": "gone"},
    {"method": "classic", "phase": "arranging", "assistant": BOT, "play": {"hand": ["?"]}},
]


@pytest.mark.parametrize(
    "document", [b"\xff not json", *(json.dumps({"code": "X"} | room) for room in SPOILT)]
)
async def test_one_unreadable_room_leaves_the_others_alone(launch, document):
    server = launch()
    (spoilt, *_), sound = await trio(server.ws), await trio(server.ws)
    server.stop()
    with closing(sqlite3.connect(server.store)) as database, database:
        database.execute("UPDATE rooms SET document = ? WHERE code = ?", (document, spoilt.room))
    server.start()
    reply = await (await Guest.open(server.ws)).refused(
        "unavailable", "resume", token=spoilt.welcome["token"]
    )
    assert "cannot be read" in reply["message"]
    await play(*[await player.again(server.ws) for player in sound])


async def test_a_room_outlives_its_host_even_across_a_restart(launch):
    server = launch("--limit", "host_away_seconds=1")
    magician, assistant, _ = await trio(server.ws)
    await assistant.refused("not_allowed", "make_host", member=assistant.id)
    server.kill()
    heir = await assistant.again(server.start().ws)

    await heir.until(lambda: "make_host" in heir.state["can"])
    await heir.do("make_host", member=heir.id)
    await heir.refused("not_allowed", "kick", member=magician.id)
    await heir.do("bot", role="magician", on=True)
    assert heir.state["you"]["acting"] and heir.state["seats"]["magician"]["bot"]


async def test_after_a_crash_an_abandoned_round_goes_to_a_guest_and_not_to_a_stranger(launch):
    server = launch("--limit", "abandoned_seconds=1")
    players = await trio(server.ws)
    await play(*players, "guessing")
    server.kill()
    stranger = await Guest.enter(server.start().ws, "join", room=players[0].room, name="Di")
    guest = await players[2].again(server.ws)

    await guest.until(lambda: "cancel" in guest.state["can"])
    assert "cancel" not in stranger.state["can"]
    await guest.do("cancel", round=1)
    await stranger.refused("not_allowed", "make_host", member=stranger.id)
    await guest.do("make_host", member=guest.id)
