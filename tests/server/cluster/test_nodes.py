"""Several real servers on one real Redis."""

import asyncio

import pytest

from tests.harness.guest import HAND, ROW, Guest, play, trio
from tests.harness.waiting import eventually

BOTS = ["magician", "assistant", "volunteer"]


@pytest.fixture
def nodes(redis, launch):
    return lambda count, *flags: [launch("--no-limits", *flags, store=redis.url) for _ in range(count)]


def urls(nodes):
    return [node.ws for node in nodes]


async def test_a_round_across_three_nodes(nodes):
    a, b, c = urls(nodes(3))
    magician, assistant, volunteer = await trio(a, b, c)
    spectator = await Guest.enter(b, "join", room=magician.room, name="Di")
    await magician.do("start")
    await volunteer.do("choose", round=1, cards=HAND)
    await assistant.do("show", round=1, cards=ROW)
    await spectator.do("guess", round=1, card="KS")
    await magician.do("call", round=1, card="KS")
    await volunteer.do("reveal", round=1)
    receipt = (await magician.reach("revealed"))["receipt"]
    assert receipt["correct"] and receipt["audience"] == {"guesses": 1, "correct": 1}
    assert all(seat["online"] for seat in magician.state["seats"].values())
    assert (await assistant.do("history"))["receipts"] == [receipt]
    assert not any(state["hand"] for state in magician.of_type("state")[:-1])


async def test_a_race_for_one_seat_has_one_winner(nodes):
    both = urls(nodes(2))
    host = await Guest.enter(both[0], "create", name="Ada", role="magician")
    racers = [await Guest.open(url) for url in both * 10]
    replies = await asyncio.gather(
        *(r.ask("join", room=host.room, name="Bo", role="assistant") for r in racers)
    )
    assert sorted(reply.get("code", "won") for reply in replies) == ["seat_taken"] * 19 + ["won"]


async def test_resumes_kicks_the_house_and_closing_cross_nodes(nodes):
    a, b = urls(nodes(2))
    magician, assistant, volunteer = await trio(a, b, b)
    for url in (a, b, a):
        older, assistant = assistant, await assistant.again(url)
        assert await older.closed() == 4001
    await volunteer.do("react", emoji="👏")
    await magician.until(lambda: any(house["reactions"] for house in magician.of_type("house")))
    other = await Guest.enter(b, "join", room=magician.room, name="Di")
    await magician.until(lambda: magician.house["count"] == 2)
    await magician.do("kick", member=volunteer.id)
    assert await volunteer.closed() == 4002
    for guest in (magician, other):
        await guest.until(lambda guest=guest: guest.house["members"] == [{"member": other.id, "name": "Di"}])
    assert sum(house["reactions"].get("👏", 0) for house in magician.of_type("house")) == 1
    assert other.state["seats"]["assistant"]["online"]
    await magician.do("close")
    assert [await other.closed(), await assistant.closed()] == [4003, 4003]


async def test_each_bot_move_happens_once(nodes, redis):
    a, b, c = urls(nodes(3, "--bot-pause", "0"))
    host = await Guest.enter(a, "create", name="Ada", role="audience", bots=BOTS)
    stages = [await Guest.enter(url, "join", room=host.room, role="stage") for url in (b, c)]
    version = int(redis.client.hget(f"fifthcard:{host.room}:room", "version"))
    for _ in range(10):
        await host.do("start", volunteer="bot-volunteer")
        await host.reach("revealed")
    assert int(redis.client.hget(f"fifthcard:{host.room}:room", "version")) == version + 10 * 5
    seals = {
        (s["round"], s["seal"]) for guest in (host, *stages) for s in guest.of_type("state") if s["seal"]
    }
    assert len(seals) == 10


async def test_a_node_dies_mid_round(nodes):
    doomed, survivor = nodes(2, "--bot-pause", "1")
    volunteer = await Guest.enter(doomed.ws, "create", name="Cy", role="audience", bots=BOTS[:2])
    await Guest.enter(doomed.ws, "join", room=volunteer.room, name="Ghost")
    watcher = await Guest.enter(survivor.ws, "join", room=volunteer.room, name="Di")
    assert watcher.house["count"] == 3
    await volunteer.do("start")
    await volunteer.do("deal", round=1)
    doomed.kill()
    await watcher.reach("called")
    volunteer = await volunteer.again(survivor.ws)
    await volunteer.do("reveal", round=1)
    await watcher.until(lambda: [member["name"] for member in watcher.house["members"]] == ["Cy", "Di"])
    assert watcher.state["receipt"]["correct"]


async def test_every_screen_converges_without_pub_sub(nodes, redis):
    a, b = urls(nodes(2))
    magician, assistant, volunteer = await trio(a, b, b)
    await eventually(lambda: len(redis.client.client_list("pubsub")) == 2)
    redis.client.execute_command("ACL", "SETUSER", "default", "-subscribe")
    assert redis.client.client_kill_filter(_type="pubsub") == 2
    await magician.do("start")
    await volunteer.until(lambda: volunteer.state["phase"] == "choosing", seconds=5)
    await assistant.again(a)
    await magician.do("kick", member=volunteer.id)
    assert [await assistant.closed(), await volunteer.closed()] == [4001, 4002]
    assert redis.client.client_list("pubsub") == []
    redis.client.execute_command("ACL", "SETUSER", "default", "+subscribe")
    await eventually(lambda: len(redis.client.client_list("pubsub")) == 2)


async def test_redis_restarts(nodes, redis):
    first, second = nodes(2)
    magician, assistant, volunteer = players = await trio(first.ws, second.ws)
    leaver = await Guest.enter(second.ws, "join", room=magician.room, name="Di")
    await play(*players, "arranging")
    redis.kill()
    await leaver.vanish()
    await assistant.refused("unavailable", "show", round=1, cards=ROW)
    assert first.get("/healthz").status == 503
    redis.start()
    await eventually(lambda: first.get("/healthz").status == second.get("/healthz").status == 200)
    await play(*players)
    await volunteer.until(lambda: volunteer.house["count"] == 1)
    assert magician.state["receipt"]["correct"] and magician.state["seats"]["assistant"]["online"]


async def test_presence_that_redis_loses_is_put_back(nodes, redis):
    a, b = urls(nodes(2))
    magician, _, _ = await trio(a, b, b)
    room = f"fifthcard:{magician.room}"
    with redis.client.pipeline() as lose:
        lose.delete(f"{room}:online", f"{room}:log").hincrby(f"{room}:room", "cursor", 5).execute()
    await eventually(lambda: redis.client.hlen(f"{room}:online") == 3)
    await magician.do("start")
    assert all(seat["online"] for seat in magician.state["seats"].values())


async def test_someone_who_goes_while_redis_is_down_leaves_no_ghost(nodes, redis):
    first, second = nodes(2, "--limit", "first_frame_seconds=3")
    host = await Guest.enter(second.ws, "create", name="Ada", role="magician")
    watcher = await Guest.enter(first.ws, "join", room=host.room, name="Di")
    redis.kill()
    await host.vanish()
    # By the time that it sends a silent socket away, the node has had its chance to forget the empty room.
    await (await Guest.open(second.ws)).closed()
    redis.start()
    await watcher.until(lambda: not watcher.state["host"]["online"])


async def test_a_socket_whose_member_is_gone_does_not_block_the_start(nodes, redis):
    """This is what a `leave` on one node leaves behind if it races a `resume` on another."""
    a, b = urls(nodes(2))
    magician, _, gone = await trio(a, b, a)
    other = await Guest.enter(b, "join", room=magician.room, name="Di")
    redis.client.hdel(f"fifthcard:{magician.room}:members", gone.id)
    await magician.do("start")
    assert (magician.state["seats"]["volunteer"]["member"], await gone.closed()) == (other.id, 4002)


async def test_screens_follow_a_redis_that_has_lost_the_last_moves(nodes, redis):
    (url,) = urls(nodes(1))
    magician, assistant, volunteer = await trio(url)
    keys = [f"fifthcard:{magician.room}:{part}" for part in ("room", "members")]
    earlier = [redis.client.dump(key) for key in keys]
    await play(magician, assistant, volunteer, "arranging")
    late = await Guest.enter(url, "join", room=magician.room, name="Di")
    with redis.client.pipeline() as lose:
        for key, value in zip(keys, earlier, strict=True):
            lose.restore(key, 3_600_000, value, replace=True)
        lose.execute()
    await magician.reach("lobby")
    assert await late.closed() == 4002
    await play(magician, assistant, volunteer)
