"""Entering is safe to repeat, only a deliberate act moves a seat, and the door says what it would do."""

import asyncio
import secrets
from itertools import islice

import pytest

from server.live import tokens
from tests.harness.guest import Guest, trio


def new_key():
    return secrets.token_hex(16)


async def refusal(url, code, command, **fields):
    return await (await Guest.open(url)).refused(code, command, **fields)


@pytest.fixture(params=["restart", "nodes"])
def servers(request, launch):
    """A server's address, and a function that gives that of another process with the same store."""
    if request.param == "nodes":
        store = request.getfixturevalue("redis").url
        first, second = launch(store=store), launch(store=store)
        return first.ws, lambda: second.ws
    first = launch()

    def restarted():
        first.kill()
        return first.start().ws

    return first.ws, restarted


async def test_another_process_knows_each_repeat_each_move_and_each_kick(servers):
    url, other = servers
    create = {"name": "Ada", "role": "magician", "key": new_key()}
    ada = await Guest.enter(url, "create", **create)
    joins = [
        {"room": ada.room, "key": new_key(), **fields}
        for fields in ({"name": "Bo", "role": "assistant"}, {"name": "Cy"}, {"role": "stage"})
    ]
    firsts = [await Guest.enter(url, "join", **join) for join in joins]
    laptop_key, phone_key = new_key(), new_key()
    laptop = await Guest.enter(url, "join", room=ada.room, name="Di", key=laptop_key)
    token = laptop.welcome["token"]
    await Guest.enter(url, "resume", token=token, key=phone_key)
    kicked = await Guest.enter(url, "join", room=ada.room, name="Ed")
    await ada.do("kick", member=kicked.id)
    await ada.do("configure", locked=True)

    url = await asyncio.to_thread(other)
    again = [await Guest.enter(url, "create", **create)]
    again += [await Guest.enter(url, "join", **join) for join in joins]
    assert [each.welcome["token"] for each in again] == [each.welcome["token"] for each in (ada, *firsts)]
    assert (await again[0].do("members"))["total"] == 5

    moved = await refusal(url, "seat_taken", "resume", token=token, key=laptop_key, reconnect=True)
    assert moved["details"] == {"moved": True}
    await refusal(url, "seat_taken", "join", room=ada.room, name="Di", key=laptop_key)
    phone = await Guest.enter(url, "resume", token=token, key=phone_key, reconnect=True)
    await phone.again(url)
    assert await phone.closed() == 4001
    await refusal(url, "seat_taken", "resume", token=token, key=phone_key, reconnect=True)

    gone = await refusal(url, "bad_token", "resume", token=kicked.welcome["token"])
    assert gone["details"] == {"reason": "kicked", "by": "Ada"} and "Ada" in gone["message"]
    made_up = await refusal(url, "bad_token", "resume", token=f"{ada.room}.{new_key()}")
    assert made_up["details"] == {}


@pytest.mark.parametrize("role", ["assistant", "audience"])
async def test_repeats_that_arrive_together_make_one_room_and_one_member(server, role):
    ws = server.ws

    async def together(command, **fields):
        guests, key = [await Guest.open(ws) for _ in range(4)], new_key()
        welcomes = await asyncio.gather(*(guest.do(command, key=key, **fields) for guest in guests))
        assert len({welcome["token"] for welcome in welcomes}) == 1
        return guests[0]

    ada = await together("create", name="Ada", role="magician")
    await together("join", room=ada.room, name="Bo", role=role)
    assert (await (await ada.again(ws)).do("members"))["total"] == 2


async def test_a_peek_gets_the_refusal_that_a_join_would_and_takes_no_seat(launch):
    url = launch("--limit", "members_per_room=4").ws
    ada, _, _ = await trio(url)
    door = await Guest.open(url)
    await door.do("peek", room=ada.room.lower())
    await door.refused("seat_taken", "peek", room=ada.room, role="assistant")
    await door.refused("no_such_room", "peek", room="AEIOU")
    assert (await ada.do("members"))["total"] == 3 and not door.state

    di = await Guest.enter(url, "join", room=ada.room, name="Di")
    await door.refused("room_full", "peek", room=ada.room)
    await ada.until(lambda: ada.house["count"] == 2)
    await di.vanish()
    await ada.until(lambda: ada.house["count"] == 1)
    await door.do("peek", room=ada.room)
    await door.do("join", room=ada.room, name="Ed")
    assert (await refusal(url, "bad_token", "resume", token=di.welcome["token"]))["details"] == {
        "reason": "made_way"
    }
    await ada.do("configure", locked=True)
    await refusal(url, "room_locked", "peek", room=ada.room)


async def test_peeks_and_joins_share_a_limit_in_which_one_stale_link_counts_once(launch):
    url = launch("--limit", "wrong_codes_per_minute=2").ws
    ada = await Guest.enter(url, "create", name="Ada", role="magician")
    for _ in range(300):
        guest = await Guest.open(url)
        await guest.refused("no_such_room", "peek", room="AAAAA")
        await guest.do("peek", room=ada.room)
        await guest.vanish()
    await refusal(url, "no_such_room", "peek", room="EEEEE")
    await refusal(url, "rate_limited", "peek", room=ada.room)
    await refusal(url, "rate_limited", "join", room=ada.room, name="Bo")


async def test_the_host_password_is_for_create_alone_and_is_kept_nowhere(launch):
    server = launch("--limit", "wrong_passwords_per_minute=2", env={"FIFTHCARD_HOST_PASSWORD": "sésame-9"})
    create = {"name": "Ada", "role": "magician"}
    for _ in range(3):
        assert (await refusal(server.ws, "not_allowed", "create", **create))["details"] == {
            "password": "missing"
        }
    key = new_key()
    ada, bo, _ = await trio(server.ws, password="se\u0301same-9 ", key=key)
    await bo.again(server.ws)
    assert (await Guest.enter(server.ws, "create", **create, key=key)).room == ada.room
    replies = [
        await refusal(server.ws, "not_allowed", "create", **create, password="same-9") for _ in range(2)
    ]
    replies.append(await refusal(server.ws, "rate_limited", "create", **create, password="sésame-9"))
    await asyncio.to_thread(server.stop)
    stored = b"".join(path.read_bytes() for path in server.store.parent.glob(f"{server.store.name}*"))
    assert ada.room.encode() in stored and b"same-9" not in stored and key.encode() not in stored
    assert "same-9" not in f"{server.log}{replies}{ada.texts}"


def test_new_codes_hold_nothing_offensive_and_old_ones_still_open():
    codes = list(islice(tokens.codes_for("seed"), 20_000))
    assert all(map(tokens.is_code, codes)) and len(set(codes)) > 19_800
    assert [
        code for code in codes for word in ("KKK", "FCK", "NGR", "CNT", "SHT", "FGT") if word in code
    ] == []
    assert tokens.is_code("FCKKK")
