"""A Redis user's rights and password, and the subscription."""

import asyncio
from contextlib import ExitStack
from urllib.parse import quote

import psutil
import pytest

from server.store import open_store
from server.store.bus import Notice, Verb
from server.store.interface import Change, StoreError
from server.store.redis.rights import ACL
from tests.harness.guest import Guest, play, trio
from tests.harness.redis import RedisProcess
from tests.harness.waiting import eventually
from tests.server.store.test_contract import CAPACITY, SAVED, new_room

WITHDRAWALS = [
    "resetchannels",
    "resetkeys",
    "resetkeys %R~fifthcard:*",
    *(f"-{rule[1:]}" for rule in ACL.split() if rule.startswith("+") and rule != "+select"),
]


def grant(redis, rules, password="hunter2"):
    """The URL of a user who has these rights and no others."""
    redis.client.execute_command("ACL", "SETUSER", "fc", "reset", "on", f">{password}", *rules.split())
    return f"redis://fc:{quote(password, safe='')}@127.0.0.1:{redis.port}"


def contents(redis):
    return {key: redis.client.dump(key) for key in redis.client.scan_iter()}


async def test_the_advised_rights_are_enough_for_two_nodes(redis, launch):
    url = grant(redis, ACL) + "/3"
    nodes = [launch(store=url), launch(store=url)]
    players = await trio(*(node.ws for node in nodes))
    await play(*players)
    await players[2].do("leave")
    await players[0].do("close")
    assert [node.get("/healthz").status for node in nodes] == [200, 200]
    assert [
        entry for entry in redis.client.acl_log() if not entry["object"].startswith(("client", "config"))
    ] == []


async def test_a_user_who_lacks_any_right_is_refused_with_the_acl_to_grant(redis):
    for rules in ["~* +@all", *(f"{ACL} {withdrawal}" for withdrawal in WITHDRAWALS)]:
        with pytest.raises(StoreError) as refusal:
            await open_store(grant(redis, rules), CAPACITY)
        assert str(refusal.value).endswith(f"ACL SETUSER fc {ACL}"), rules
        assert "hunter2" not in str(refusal.value)
    with pytest.raises(StoreError, match="ACL SETUSER fc"):
        await open_store(grant(redis, f"{ACL} -select") + "/3", CAPACITY)
    assert contents(redis) == {}


async def test_a_withdrawn_right_fails_the_probe_and_leaves_nothing_half_written(redis):
    store = await open_store(grant(redis, ACL), CAPACITY)
    await store.save(new_room("A"))
    before, claim = contents(redis), [(Verb.CLAIM, Notice("host", store.bus.node, b"here"))]
    for withdrawal in set(WITHDRAWALS) - {"-subscribe", "-info"}:
        grant(redis, f"{ACL} {withdrawal}")
        for attempt in (store.save(new_room("B")), store.bus.exchange("A", 1, 0, claim), store.probe()):
            with pytest.raises(StoreError, match="ACL SETUSER"):
                await attempt
        assert contents(redis) == before, withdrawal
    grant(redis, f"{ACL} -subscribe")
    assert await store.save(new_room("B")) is SAVED
    with pytest.raises(StoreError, match="may not run subscribe"):
        await store.probe()
    await store.close()


async def test_a_server_that_loses_its_channels_saves_nothing_and_says_so(redis, launch):
    server = launch(store=grant(redis, ACL))
    grant(redis, "~* +@all")
    await (await Guest.open(server.ws)).refused("unavailable", "create", name="Ada", role="magician")
    assert (redis.client.zcard("fifthcard:rooms"), server.get("/healthz").status) == (0, 503)
    await eventually(lambda: "ACL SETUSER fc" in server.log)
    grant(redis, ACL)
    assert server.get("/healthz").status == 200


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (["--appendonly", "no", "--appendfsync", "everysec"], "'appendonly yes' and 'appendfsync always'"),
        (["--appendfsync", "everysec"], "Set 'appendfsync always' in"),
        (["--maxmemory", "1gb", "--maxmemory-policy", "volatile-lru"], "'maxmemory-policy noeviction'"),
        (["--appendonly", "no", "--rename-command", "CONFIG", ""], "Set 'appendonly yes' in"),
    ],
    ids=["stock", "every second", "evicting", "managed"],
)
async def test_a_redis_that_could_lose_moves_is_only_for_disposable_rooms(tmp_path, launch, settings, advice):
    with ExitStack() as stack:
        stack.callback((redis := RedisProcess(tmp_path, *settings).start()).kill)
        with pytest.raises(StoreError, match=f"{advice}.*--disposable-rooms"):
            await open_store(redis.url, CAPACITY)
        assert launch("--disposable-rooms", store=redis.url).get("/healthz").status == 200


async def test_what_config_will_not_show_is_said_and_the_rest_is_watched(redis, launch):
    server = launch(store=grant(redis, ACL))
    assert "does not allow CONFIG GET" in server.log and server.get("/healthz").status == 200
    redis.client.config_set("appendonly", "no")
    await eventually(lambda: "Set 'appendonly yes'" in server.log)
    assert server.get("/healthz").status == 503


@pytest.mark.parametrize(
    "password", ["hunter/2x", "hunter#2x", "hunter?2x", "1/hunter", "1#hunter", "1?hunter"]
)
async def test_a_password_that_needs_percent_encoding(redis, password):
    await (await open_store(grant(redis, ACL, password), CAPACITY)).close()
    with pytest.raises(StoreError, match=r"malformed.*Percent-encode") as refusal:
        await open_store(f"redis://:{password}@127.0.0.1:{redis.port}", CAPACITY)
    assert "hunter" not in str(refusal.value)


@pytest.mark.parametrize("death", ["killed", "silent"])
async def test_a_subscription_that_dies_is_logged_and_comes_back(redis, caplog, monkeypatch, death):
    monkeypatch.setattr("server.log._last_logged", {})
    listener, writer = [await open_store(redis.url, CAPACITY) for _ in range(2)]
    await writer.save(new_room("A"))
    heard, process = [], psutil.Process(redis.process.pid)
    listening = asyncio.create_task(listener.bus.listen(heard.append))

    async def a_change_is_heard():
        await writer.save(Change("A", (await writer.load("A")).version, b"next"))
        return heard

    await eventually(a_change_is_heard)
    if death == "killed":
        redis.client.client_kill_filter(_type="pubsub")
    else:
        process.suspend()
    await eventually(lambda: "until we can subscribe again" in caplog.text)
    process.resume()
    heard.clear()
    assert set(await eventually(a_change_is_heard)) == {"A"}
    listening.cancel()
    await asyncio.wait([listening])
    await listener.close()
    await writer.close()
