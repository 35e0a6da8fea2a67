"""What the room waits for, and for how long."""

import asyncio
import csv

from tests.harness.guest import Guest, play, trio

BOTS = ["magician", "assistant"]


async def in_crack(server, *names):
    host = await Guest.enter(server.ws, "create", name="Ada", role="audience", bots=BOTS, programme=["crack"])
    guests = [await Guest.enter(server.ws, "join", room=host.room, name=name) for name in names]
    for step in range(2):
        await host.do("next", step=step)
    await host.reach("guessing")
    return host, *guests


async def test_a_bot_magician_waits_while_the_host_is_there_and_then_shows_its_deadline(launch):
    server = launch("--limit", "guessing_seconds=0.5")
    host, keen, slow = await in_crack(server, "Bo", "Cy")
    await keen.do("guess", round=1, card="KS")
    # The count comes on a two-second clock, long after the limit.
    await host.until(lambda: host.of_type("guessed") and host.of_type("guessed")[-1]["count"] == 1)
    assert host.state["phase"] == "guessing" and not slow.of_type("deadline")
    assert [each["name"] for each in host.of_type("guessed")[-1]["awaited"]] == ["Cy"]
    assert not host.state["you"]["ranked"] and not any("awaited" in each for each in keen.of_type("guessed"))
    await host.vanish()
    await slow.reach("called")
    assert 0 < slow.of_type("deadline")[0]["seconds"] <= 0.5


async def test_a_visitor_alone_is_waited_for_even_if_their_phone_sleeps(launch):
    server = launch("--limit", "guessing_seconds=0.1")
    (visitor,) = await in_crack(server)
    await visitor.vanish()
    (other,) = await in_crack(server)
    await other.until(lambda: other.of_type("guessed"))  # So the limit is long past.
    back = await visitor.again(server.ws)
    await back.until(lambda: back.of_type("guessed"))
    await back.do("guess", round=1, card="KS")
    await back.reach("called")


async def test_a_plain_rounds_deadline_is_shown_to_a_latecomer_too(launch):
    server = launch("--bot-pause", "0.5")
    host = await Guest.enter(server.ws, "create", name="Ada", role="audience", bots=[*BOTS, "volunteer"])
    await host.do("start", volunteer="bot-volunteer")
    await host.until(lambda: host.of_type("deadline"))
    late = await Guest.enter(server.ws, "join", room=host.room, name="Bo")
    assert late.of_type("deadline")[0]["seconds"] <= host.of_type("deadline")[0]["seconds"] <= 3


async def test_a_host_who_is_back_first_does_not_become_the_only_giver(launch):
    server = launch("--bot-pause", "3")
    host = await Guest.enter(server.ws, "create", name="Ada", role="audience", bots=BOTS, programme=["house"])
    guests = [await Guest.enter(server.ws, "join", room=host.room, name=name) for name in ("Bo", "Cy", "Di")]
    await host.do("next", step=0)
    server.kill()
    server.start()
    host = await host.again(server.ws)
    pressed = asyncio.create_task(host.do("next", step=1))
    for guest in guests:
        await guest.again(server.ws)
    await pressed
    assert [giver["name"] for giver in host.state["givers"]] == ["Bo", "Cy"]


async def test_the_pages_of_the_scores_are_of_one_moment(server):
    cast = host, *_ = await trio(server.ws)
    guests = [await Guest.enter(server.ws, "join", room=host.room, name=f"guest {n}") for n in range(401)]
    await play(*cast)
    first = await host.do("scores")
    await host.do("kick", member=guests[0].id)
    await play(*cast, until="guessing")
    await guests[-1].do("guess", round=2, card="KS")
    await play(*cast)
    second = await host.do("scores", start=400)
    names = [row[0] for row in csv.reader((first["csv"] + second["csv"]).splitlines())]
    assert names == ["name", "Cy", "Bo", *(f"guest {n}" for n in range(401))]
    refusal = await (await host.again(server.ws)).refused("not_allowed", "scores", start=400)
    assert refusal["details"] == {"restart": True}


async def test_a_room_for_one_needs_no_password_and_admits_nobody(launch):
    server = launch("--host-password", "sesame")
    visitor = await Guest.enter(server.ws, "create", name="Ada", role="audience", bots=BOTS, alone=True)
    other = await Guest.open(server.ws)
    for role in ("audience", "stage"):
        await other.refused(
            "room_locked", "join", room=visitor.room, name="Bo", role=role, secret=visitor.state["secret"]
        )
