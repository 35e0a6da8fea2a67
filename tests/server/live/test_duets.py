"""Duets on real servers: who is sent what, and what outlives a crash."""

import asyncio
import csv
import re

import msgspec
import pytest
from msgspec.structs import replace

from server.live.repository import decode_room
from server.live.tally import TICK_SECONDS
from server.store import open_store
from server.store.interface import Capacity, Change, Result
from tests.harness.duets import duet_of, next_move, play_duet
from tests.harness.guest import Guest
from tests.server.live.test_show import join, last, servers
from tests.server.live.world import CODE, World

__all__ = ["servers"]


async def begin(nodes, count, act="duets"):
    """Partners are on different nodes."""
    host = await Guest.enter(nodes[0].ws, "create", name="Ada", role="audience", programme=[act])
    await host.do("next", step=0)
    guests = [await join(nodes[number % len(nodes)], host, f"Guest {number}") for number in range(count)]
    for number, guest in enumerate(guests):
        await guest.do("pair", table=number // 2 + 1)
    await host.do("next", step=1)
    for guest in guests:
        await guest.until(lambda guest=guest: duet_of(guest))
    return host, guests


async def right_calls(host):
    rows = csv.DictReader((await host.do("scores"))["csv"].splitlines())
    return {row["name"]: (int(row["right calls"]), int(row["points"])) for row in rows}


async def test_someone_who_leaves_in_mid_duets_keeps_their_name_in_the_results(servers):
    nodes = servers()
    host, guests = await begin(nodes, 2)
    await asyncio.gather(*map(play_duet, guests))
    await guests[0].do("leave")
    namesake = await join(nodes[0], host, "Guest 0")
    await namesake.until(lambda: duet_of(namesake))
    await host.do("next", step=2)
    assert await right_calls(host) == {"Guest 0": (4, 20), "Guest 1": (4, 20), "Guest 0 (2)": (0, 0)}


async def test_the_first_count_does_not_wait_for_the_clock(servers):
    host, _ = await begin(servers(), 4)
    await asyncio.wait_for(host.until(lambda: last(host, "duets")), TICK_SECONDS * 0.75)
    assert last(host, "duets")["pairs"] == 2


async def test_nobody_is_sent_a_card_that_is_not_theirs_to_see(servers):
    nodes = servers()
    host, guests = await begin(nodes, 5)
    stage = await join(nodes[-1], host, "Stage", role="stage")
    for guest in guests:
        await guest.do("guide", level="off", duet=1)
        guest.frames[:] = [duet_of(guest)]
        guest.texts.clear()
    await asyncio.gather(*map(play_duet, guests))
    counts = {"type": "duets", "pairs": 3, "done": 3, "played": 12, "right": 12}
    await guests[0].until(lambda: last(guests[0], "duets") == counts)
    await stage.until(lambda: (last(stage, "duets") or {}).get("done") == 3)
    assert sorted(len(pair["players"]) for pair in last(stage, "duets")["tables"]) == [2, 2, 2]
    card = re.compile(r'"(?:10|[2-9AJQK])[CDHS]"')
    for guest in (host, stage, *guests):
        for frame in guest.frames:
            if frame["type"] == "duet":
                assert (frame["hand"] is not None) == (
                    frame["part"] == "assistant" and frame["phase"] != "done"
                )
                frame = {key: value for key, value in frame.items() if key not in ("hand", "row", "last")}
            elif frame["type"] == "state":
                frame = {**frame, "show": {**frame["show"], "emblem": None}}
            assert not card.search(repr(frame).replace("'", '"')), frame
    assert not host.of_type("duet") and not stage.of_type("duet")
    for one, other in zip(guests[::2], guests[1::2], strict=False):
        assert {each["partner"]["member"] for each in one.of_type("duet")} == {other.id}
        assert duet_of(one)["last"] == duet_of(other)["last"]


async def test_kill_9_loses_no_acknowledged_move_and_counts_no_point_twice(servers):
    nodes = servers()
    host, guests = await begin(nodes, 4)

    async def crash():
        for node in nodes:
            node.kill()
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in nodes))
        people = [await each.again(nodes[at % len(nodes)].ws) for at, each in enumerate((host, *guests))]
        return people[0], people[1:]

    for hands in (1, 3):
        await asyncio.gather(*(play_duet(guest, hands) for guest in guests))
        moves = [next_move(guest) for guest in guests]
        await asyncio.gather(
            *(guest.do(move[0], **move[1]) for guest, move in zip(guests, moves, strict=True) if move)
        )
        for guest in guests:
            await guest.until(lambda guest=guest: duet_of(guest)["phase"] == "guessing")
        before = [duet_of(guest) for guest in guests]
        host, guests = await crash()
        for guest, seen, move in zip(guests, before, moves, strict=True):
            await guest.until(lambda guest=guest: duet_of(guest))
            if move:
                await guest.do(move[0], **move[1])
            assert duet_of(guest) == seen
    await asyncio.gather(*map(play_duet, guests))
    await host.socket.send('{"type": "next", "step": 2}')
    await host.until(lambda: host.state["board"])
    host, guests = await crash()
    await host.do("next", step=2)
    assert host.state["show"]["scene"] == "scores"
    assert await right_calls(host) == {f"Guest {number}": (4, 20) for number in range(4)}


async def test_every_call_that_is_acknowledged_as_the_scene_ends_is_counted(servers):
    host, guests = await begin(servers(), 20)
    await asyncio.gather(*(guest.do(move[0], **move[1]) for guest in guests if (move := next_move(guest))))
    for guest in guests:
        await guest.until(lambda guest=guest: duet_of(guest)["phase"] == "guessing")
    calls = [guest.ask("call", **move[1]) for guest in guests if (move := next_move(guest))]
    replies = await asyncio.gather(*calls[:5], host.ask("next", step=2), *calls[5:])
    accepted = sum(reply["type"] == "ok" for reply in replies) - 1
    assert host.state["show"]["scene"] == "scores"
    assert sum(calls for calls, _ in (await right_calls(host)).values()) == 2 * accepted


async def test_a_kick_a_frozen_partner_and_a_latecomer_strand_nobody(servers):
    nodes = servers("--limit", "silence_seconds=1")
    host, guests = await begin(nodes, 4)
    await host.do("kick", member=guests[0].id)
    waiting = next(guest for guest in guests[2:] if not next_move(guest))
    await waiting.until(lambda: duet_of(waiting)["cue"].get("others"))
    await host.until(lambda: any(pair["stuck"] for pair in (last(host, "duets") or {}).get("tables", ())))
    await waiting.do("go_on")
    await asyncio.gather(play_duet(guests[1]), play_duet(waiting))
    await play_duet(await join(nodes[-1], host, "Late"))
    await host.do("next", step=2)
    frozen = next(guest for guest in guests[2:] if guest is not waiting)
    played = dict.fromkeys(("Guest 1", waiting.welcome["name"], "Late"), (4, 20))
    assert await right_calls(host) == played | {frozen.welcome["name"]: (0, 0)}


async def test_the_stage_is_told_how_many_had_the_answer(servers):
    nodes = servers()
    host = await Guest.enter(nodes[0].ws, "create", name="Ada", role="audience", programme=["secret"])
    guests = [await join(nodes[-1], host, name) for name in "ABCD"]
    for step in range(5):
        await host.do("next", step=step)
    choices = host.state["show"]["quiz"]["question"]["choices"]
    for guest, choice in zip(guests, choices, strict=True):
        await guest.do("quiz", step=5, answer=choice["value"])
    await host.until(lambda: last(host, "quizzed") == {"type": "quizzed", "step": 5, "count": 4, "right": 1})


async def test_a_crash_between_closing_the_scene_and_counting_it_counts_each_point_once(servers):
    nodes = servers()
    host, guests = await begin(nodes, 2)
    await asyncio.gather(*(play_duet(guest, 2) for guest in guests))
    for node in nodes:
        node.kill()
    store = await open_store(str(nodes[0].store), Capacity(10, 10))
    saved = await store.load(host.room)
    room = decode_room(host.room, saved.document)
    closed = msgspec.json.encode(replace(room, duets=replace(room.duets, closed=True)))
    assert await store.save(Change(host.room, saved.version, closed)) is Result.SAVED
    await store.close()
    await asyncio.gather(*(asyncio.to_thread(node.start) for node in nodes))
    host, guest = await asyncio.gather(host.again(nodes[0].ws), guests[0].again(nodes[-1].ws))
    await guest.refused("not_allowed", "call", duet=3, card="2C")
    await host.do("next", step=2)
    assert host.state["show"]["scene"] == "scores"
    assert await right_calls(host) == {"Guest 0": (2, 10), "Guest 1": (2, 10)}


async def test_those_who_are_seated_at_once_on_different_nodes_find_each_other(servers):
    nodes = servers()
    host, guests = await begin(nodes, 2, "invent")
    await asyncio.gather(*map(play_duet, guests))
    for wave in range(4):
        late = await asyncio.gather(*(join(nodes[-at], host, f"Late {wave} {at}") for at in range(2)))
        await asyncio.gather(*(guest.do("pair") for guest in late))
        await asyncio.gather(*map(play_duet, late))


@pytest.mark.parametrize("head_start", range(4))
async def test_asking_for_a_place_while_being_seated_gives_one_place(tmp_path, monkeypatch, head_start):
    """The asking is so many turns of the event loop ahead of the seating."""
    async with World.open(tmp_path / "rooms.sqlite", monkeypatch) as world:
        await world.send("host", "create", name="host", role="audience", programme=["duets"])
        for name in "ab":
            await world.send(name, "join", room=CODE, name=name)
        for step in range(2):
            await world.send("host", "next", step=step)
        await world.send("late", "join", room=CODE, name="late")
        duets = world.live.duets
        await duets.refresh()
        asking = asyncio.ensure_future(world.send("late", "pair"))
        for _ in range(head_start):
            await asyncio.sleep(0)
        await asyncio.gather(world.settle(), asking)
        await duets.refresh()
        assert world.heard["late"].count('{"type":"ok","id":null}') == 1
        assert [each.name for table in duets.tables.all.values() for each in table.people].count("late") == 1
