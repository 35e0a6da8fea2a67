import asyncio
import json
import sqlite3
import time
from contextlib import closing
from datetime import timedelta

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.guest import Guest, play, trio
from tests.harness.waiting import eventually

ADA = {"name": "Ada", "role": "magician"}


async def try_create(server, forwarded_for=None):
    headers = {"X-Forwarded-For": forwarded_for} if forwarded_for else {}
    guest = await Guest.open(server.ws, additional_headers=headers)
    return (await guest.ask("create", **ADA)).get("code", "ok")


async def test_an_office_is_one_address(launch):
    server = launch()
    pairs = await asyncio.gather(*(trio(server.ws) for _ in range(15)))
    host = pairs[0][0]
    await asyncio.gather(*(Guest.enter(server.ws, "join", room=host.room, name=f"n{n}") for n in range(250)))
    await host.until(lambda: host.house["count"] == 251)


async def test_frame_size_and_depth(server):
    guest = await Guest.open(server.ws)
    await guest.socket.send("[" * 4096)
    await guest.socket.send('{"type":"ping","x":' + "[" * 2000 + "]" * 2000 + "}")
    await guest.socket.send(json.dumps({"type": "ping"}).ljust(4096))
    await guest.until(lambda: len(guest.frames) == 3)
    assert [frame.get("code") for frame in guest.frames] == ["bad_message", "bad_message", None]
    await guest.socket.send(" " * 4097)
    assert await guest.closed() == 1009
    await eventually(lambda: "limit of 4096 on the bytes of a command was met" in server.log)


async def test_a_flood_of_commands_is_refused_and_then_forgiven(launch):
    guest = await Guest.open(launch("--limit", "commands_per_second=2").ws)
    replies = await asyncio.gather(*(guest.ask("ping") for _ in range(40)))
    assert [reply["type"] for reply in replies[:8]] == ["ok"] * 8
    assert "rate_limited" in {reply.get("code") for reply in replies}

    async def served():
        return (await guest.ask("ping"))["type"] == "ok"

    await eventually(served)


async def test_wrong_codes_block_joining_but_not_resuming(launch):
    server = launch("--limit", "wrong_codes_per_minute=3")
    host = await Guest.enter(server.ws, "create", **ADA)
    guest = await Guest.open(server.ws)
    for _ in range(3):
        await guest.refused("no_such_room", "join", room="AAAAA", name="Di")
    assert (await guest.refused("rate_limited", "join", room=host.room, name="Di"))["details"][
        "retry_after"
    ] > 0
    await host.again(server.ws)


async def test_forwarded_for_counts_only_from_a_trusted_proxy(launch):
    doubting = launch("--limit", "rooms_per_hour=1")
    assert [await try_create(doubting, f"192.0.2.{n}") for n in (1, 2)] == ["ok", "rate_limited"]
    trusting = launch("--limit", "rooms_per_hour=1", "--trust-proxy", "127.0.0.1,198.51.100.0/24")
    verdicts = {
        "192.0.2.1": "ok",
        "192.0.2.2:5000": "ok",
        "192.0.2.9, 192.0.2.1": "rate_limited",
        "192.0.2.2, 198.51.100.7": "rate_limited",
        "2001:db8::1": "ok",
        "2001:db8::2": "rate_limited",
        "nonsense": "ok",
        "more nonsense": "rate_limited",
    }
    assert {header: await try_create(trusting, header) for header in verdicts} == verdicts


async def test_a_public_server_believes_a_proxy_on_its_own_machine(launch):
    server = launch("--limit", "rooms_per_hour=1", "--public-url", "https://example.org")
    assert [await try_create(server, f"192.0.2.{n}") for n in (1, 2, 1)] == ["ok", "ok", "rate_limited"]


async def test_head_counts(launch):
    server = launch("--limit", "members_per_room=3,rooms=1")
    magician, _, volunteer = await trio(server.ws)
    guest = await Guest.open(server.ws)
    await guest.refused("room_full", "join", room=magician.room, name="Di")
    await guest.refused("rate_limited", "create", **ADA)
    await volunteer.do("leave")
    await guest.do("join", room=magician.room, name="Di")


@pytest.mark.parametrize(("limit", "status"), [("sockets", 503), ("sockets_per_address", 429)])
async def test_sockets(launch, limit, status):
    server = launch("--limit", f"{limit}=2", "--metrics")
    first, _ = [await Guest.open(server.ws) for _ in range(2)]
    with pytest.raises(InvalidStatus, match=str(status)):
        await Guest.open(server.ws)
    await eventually(lambda: f"--limit {limit}=N" in server.log)
    assert (b"mobile data" in server.get("/ws").body) == (limit == "sockets_per_address")
    await first.vanish()
    await eventually(lambda: b"fifthcard_sockets 1.0" in server.get("/metrics").body)
    await Guest.open(server.ws)


async def test_requests_that_take_work(launch):
    server = launch("--limit", "requests_per_minute=2")
    assert [server.get(path).status for path in ["/api/methods"] * 3 + ["/"]] == [200, 200, 429, 200]
    await eventually(lambda: "limit requests_per_minute was met" in server.log)


async def test_those_who_say_nothing_are_sent_away(launch):
    server = launch("--limit", "first_frame_seconds=3")
    talker = await Guest.enter(server.ws, "create", **ADA)
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    assert await (await Guest.open(server.ws)).closed() == 1008
    assert await reader.read() == b""
    writer.close()
    await talker.do("ping")


async def test_a_dead_socket_goes_offline_and_a_quiet_one_does_not(launch):
    magician, assistant, _ = await trio(launch("--limit", "ping_seconds=1.5").ws)
    assistant.socket.transport.pause_reading()
    await magician.until(lambda: not magician.state["seats"]["assistant"]["online"])
    assert len((await magician.do("members", query="cy"))["members"]) == 1 and magician.house["count"] == 1


async def test_a_room_that_is_prepared_ahead_is_kept_for_a_week(launch):
    server = launch()
    await (await Guest.enter(server.ws, "create", **ADA)).vanish()
    server.stop()
    with closing(sqlite3.connect(server.store)) as store:
        [(expires,)] = store.execute("SELECT expires FROM rooms")
    assert expires - time.time() > timedelta(days=7, minutes=-5).total_seconds()


async def test_empty_rooms_expire_the_unused_ones_sooner(launch):
    server = launch("--metrics", "--limit", "unused_room_seconds=2,idle_room_seconds=3600")
    occupied = await Guest.enter(server.ws, "create", **ADA)
    used = await trio(server.ws)
    await play(*used, "choosing")
    unused = await Guest.enter(server.ws, "create", **ADA)
    for guest in (*used, unused):
        await guest.vanish()
    await eventually(lambda: b"fifthcard_rooms 2.0" in server.get("/metrics").body)
    await (await Guest.open(server.ws)).refused("no_such_room", "join", room=unused.room, name="Di")
    await used[0].again(server.ws)
    await occupied.do("configure", locked=True)
