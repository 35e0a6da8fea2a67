"""A full room makes way for a newcomer, if anyone in it is offline and has no part."""

import asyncio

import pytest

from tests.harness.guest import Guest, play, trio


@pytest.fixture(params=["sqlite", "redis"])
def url(request, launch):
    store = request.getfixturevalue("redis").url if request.param == "redis" else None
    return launch("--limit", "members_per_room=6", store=store).ws


async def join(url, host, name, **fields):
    return await Guest.enter(url, "join", room=host.room, name=name, **fields)


async def go_offline(host, *guests):
    for guest in guests:
        count = host.house["count"]
        await guest.vanish()
        await host.until(lambda count=count: host.house["count"] == count - 1)


async def names(host):
    return {member["name"] for member in (await host.do("members"))["members"]}


async def test_the_longest_gone_makes_way_and_nobody_with_a_part_does(url):
    host, assistant, volunteer = await trio(url)
    early, late, _ = [await join(url, host, name) for name in ("Early", "Late", "Stays")]
    await play(host, assistant, volunteer, "choosing")
    await host.until(lambda: host.house["count"] == 4)
    await assistant.vanish()
    await go_offline(host, volunteer, late, early)
    await join(url, host, "Screen", role="stage")
    assert await names(host) == {"Ada", "Bo", "Cy", "Early", "Stays", "Screen"}
    await (await Guest.open(url)).refused("bad_token", "resume", token=late.welcome["token"])
    await join(url, host, "Di")
    await (await Guest.open(url)).refused("room_full", "join", room=host.room, name="Ed")
    assert await names(host) == {"Ada", "Bo", "Cy", "Di", "Stays", "Screen"}
    assert host.state["phase"] == "choosing"


async def test_a_crowd_at_a_full_room_fills_just_the_places_that_can_be_freed(url):
    host = await Guest.enter(url, "create", name="Ada", role="magician")
    gone = [await join(url, host, f"Gone {n}") for n in range(5)]
    await host.until(lambda: host.house["count"] == 5)
    await go_offline(host, *gone)
    await join(url, host, "Bo", role="assistant")
    crowd = [await Guest.open(url) for _ in range(30)]
    replies = await asyncio.gather(*(guest.ask("join", room=host.room, name="New") for guest in crowd))
    assert sorted(reply.get("code", "in") for reply in replies) == ["in"] * 4 + ["room_full"] * 26
    assert await names(host) == {"Ada", "Bo", "New"} and host.state["seats"]["assistant"]["online"]
