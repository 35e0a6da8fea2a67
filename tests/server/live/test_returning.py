"""Coming back without the token: by a ticket, or by a claim that the host grants. On one node and on two."""

import asyncio
import csv
import secrets

import pytest

from tests.harness.guest import Guest, play, trio
from tests.harness.waiting import eventually


@pytest.fixture(params=["one node", "two nodes"])
def urls(request, launch):
    if request.param == "one node":
        return [request.getfixturevalue("server").ws] * 2
    store = request.getfixturevalue("redis").url
    return [launch("--no-limits", store=store).ws for _ in range(2)]


def key():
    return secrets.token_hex(16)


async def come_back(url, guest, **fields):
    return await Guest.enter(url, "resume", token=guest.welcome["token"], reconnect=True, **fields)


async def offline(host, guest):
    await guest.vanish()

    async def seen():
        return not next(each for each in (await host.do("members"))["members"] if each["member"] == guest.id)[
            "online"
        ]

    await eventually(seen)


async def test_a_ticket_moves_a_seat_once(urls):
    host, _, guest = await trio(urls[0])
    older, ticket = [(await guest.do("ticket"))["ticket"] for _ in range(2)]
    assert guest.welcome["token"].partition(".")[2] not in ticket
    keys = [key() for _ in range(6)]
    racers = [await Guest.open(url) for url in urls * 3]
    assert (await racers[0].refused("bad_token", "resume", token=older))["details"] == {"reason": "ticket"}
    replies = await asyncio.gather(
        *(r.ask("resume", token=ticket, key=k) for r, k in zip(racers, keys, strict=True))
    )
    assert sorted(reply.get("code", "won") for reply in replies) == ["bad_token"] * 5 + ["won"]
    assert await guest.closed() == 4001
    winner, its_key = next(pair for pair in zip(racers, keys, strict=True) if pair[0].welcome)
    again = await Guest.enter(urls[1], "resume", token=ticket, key=its_key)
    assert (again.id, again.welcome["token"]) == (guest.id, winner.welcome["token"])
    assert (await come_back(urls[0], again, key=its_key)).id == guest.id
    await (await Guest.open(urls[0])).refused("bad_token", "resume", token=f"{host.room}.{key()}-{host.id}")


async def test_a_ticket_runs_out(launch):
    server = launch("--limit", "ticket_seconds=0.000001")
    host = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    ticket = (await host.do("ticket"))["ticket"]
    await (await Guest.open(server.ws)).refused("bad_token", "resume", token=ticket)


async def test_a_reconnect_never_wins_a_seat_that_has_just_moved(urls):
    host = await Guest.enter(urls[0], "create", name="Ada", role="magician")
    for _ in range(15):
        old, new = key(), key()
        guest = await Guest.enter(urls[0], "join", room=host.room, name="Bo", key=old)
        token, returning, moving = (
            guest.welcome["token"],
            await Guest.open(urls[0]),
            await Guest.open(urls[1]),
        )
        moved, back = await asyncio.gather(
            moving.do("resume", token=token, key=new),
            returning.ask("resume", token=token, key=old, reconnect=True),
            return_exceptions=True,
        )
        assert moved["member"] == guest.id
        if isinstance(back, Exception) or back["type"] == "welcome":
            assert await returning.closed() == 4001
        await moving.do("history")


@pytest.mark.parametrize("how", ["offline", "left"])
async def test_one_who_gives_an_absent_members_name_gets_their_seat_and_score_back(urls, how):
    cast = host, assistant, _ = await trio(urls[0])
    old_key, new_key = key(), key()
    dev = await Guest.enter(urls[0], "join", room=host.room, name="Dev", key=old_key)

    async def guess_right(guest):
        await play(*cast, until="choosing")
        await play(*cast, until="guessing")
        await guest.do("guess", round=host.state["round"], card="KS")
        await play(*cast)

    await guess_right(dev)
    if how == "left":
        await dev.socket.send('{"type": "leave"}')
        await dev.closed()
    else:
        await offline(host, dev)
    twin = await Guest.enter(urls[1], "join", room=host.room, name="dev", key=new_key)
    assert twin.welcome["absent"] == [{"member": dev.id, "name": "Dev"}]
    await guess_right(twin)
    await twin.refused("not_allowed", "claim", member=assistant.id)
    await twin.do("claim", member=dev.id)
    await host.until(lambda: host.state["claims"] == [{"member": dev.id, "name": "Dev", "asker": twin.id}])
    assert twin.state["you"]["claim"] == dev.id and not assistant.state["claims"]
    await assistant.refused("not_allowed", "grant", member=twin.id)
    for _ in range(2):
        await host.do("grant", member=twin.id)
    assert await twin.closed() == 1012
    back = await come_back(urls[1], twin, key=new_key)
    assert (back.id, back.welcome["namesake"], back.of_type("score")[0]["points"]) == (dev.id, 0, 20)
    assert (await come_back(urls[0], back, key=new_key)).id == dev.id
    await (await Guest.open(urls[0])).refused(
        "seat_taken", "resume", token=dev.welcome["token"], key=old_key, reconnect=True
    )
    rows = [
        row for row in csv.reader((await host.do("scores"))["csv"].splitlines()) if "dev" in row[0].lower()
    ]
    assert rows == [["Dev", "20", "1", "KS", "10", "KS", "10"]]


async def test_a_performer_gets_back_in_mid_round_and_a_declined_guest_stays_who_they_are(server):
    host, assistant, volunteer = cast = await trio(server.ws)
    await play(*cast, until="arranging")
    await assistant.vanish()
    await host.until(lambda: not host.state["seats"]["assistant"]["online"])
    twin = await Guest.enter(server.ws, "join", room=host.room, name="Bo")
    await twin.do("claim", member=assistant.id)
    await host.do("grant", member=twin.id, on=False)
    await twin.until(lambda: [notice["code"] for notice in twin.state["notices"]] == ["claim_declined"])
    await twin.do("claim", member=assistant.id)
    assert not any(state["hand"] for state in twin.of_type("state"))
    await host.do("grant", member=twin.id)
    await twin.closed()
    await play(host, await come_back(server.ws, twin), volunteer)
    assert host.state["receipt"]["correct"]


async def test_nobody_who_has_seen_the_hand_becomes_the_magician(server):
    host = await Guest.enter(server.ws, "create", name="Ada", role="assistant")
    magician = await Guest.enter(server.ws, "join", room=host.room, name="Bo", role="magician")
    volunteer = await Guest.enter(server.ws, "join", room=host.room, name="Bo")
    await play(magician, host, volunteer, until="arranging")
    await offline(host, magician)
    await volunteer.do("claim", member=magician.id)
    await host.refused("wrong_phase", "grant", member=volunteer.id)


async def test_the_host_who_comes_back_has_the_room_from_their_first_view(launch):
    server = launch("--limit", "host_away_seconds=0.01")
    host, assistant, _ = await trio(server.ws)
    await host.vanish()
    await assistant.until(lambda: "make_host" in assistant.state["can"])
    await assistant.do("make_host", member=assistant.id)
    await assistant.refused("not_allowed", "close")
    assert (await host.again(server.ws)).of_type("state")[0]["you"]["host"]
    await assistant.until(lambda: not assistant.state["you"]["host"])


async def test_one_who_was_offline_is_told_that_the_room_closed_and_that_is_no_free_test_of_codes(launch):
    server = launch("--limit", "wrong_codes_per_minute=2")
    host, _, guest = await trio(server.ws)
    await guest.vanish()
    await host.socket.send('{"type": "close"}')
    await host.closed()
    asker = await Guest.open(server.ws)
    tokens = [guest.welcome["token"], *(f"BBBB{letter}.0" for letter in "CDF")]
    reasons = [
        (await asker.refused("bad_token", "resume", token=each))["details"].get("reason") for each in tokens
    ]
    assert reasons == ["closed", "closed", None, None]


async def test_namesakes_who_come_at_once_all_differ(urls):
    host = await Guest.enter(urls[0], "create", name="Ada", role="magician")
    guests = await asyncio.gather(*(Guest.enter(url, "join", room=host.room, name="Sam") for url in urls * 8))
    assert len({guest.welcome["namesake"] for guest in guests}) == 16
