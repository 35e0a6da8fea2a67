"""The contract of a store, on SQLite and on Redis."""

import asyncio
import time

import pytest

from server.store import open_store
from server.store.interface import Capacity, Change, Collection, Result, Saved
from tests.harness.waiting import eventually

MEMBERS, GUESSES = Collection.MEMBERS, Collection.GUESSES
SAVED, CONFLICT, FULL = Result
CAPACITY = Capacity(rooms=3, members=4)


@pytest.fixture(params=["sqlite", "redis"])
def location(request, tmp_path):
    return request.getfixturevalue("redis").url if request.param == "redis" else str(tmp_path / "s.sqlite")


@pytest.fixture
async def store(location):
    """It holds room A at version 1, with the member "host"."""
    store = await open_store(location, CAPACITY)
    assert await store.save(new_room("A")) is SAVED
    yield store
    await store.close()


def new_room(code, life=3600):
    return Change(code, 0, b"first", time.time() + life, add=[(MEMBERS, "host", b"h")])


def admit(key):
    return Change("A", 1, add=[(MEMBERS, key, b"m")])


async def test_what_is_saved_is_there_for_the_next_process(store, location):
    assert await store.save(Change("A", 1, b"\x00\xff second", add=[(GUESSES, "k' OR 1", b"\x00g")])) is SAVED
    await store.close()
    again = await open_store(location, CAPACITY)
    assert await again.load("A") == Saved(2, b"\x00\xff second")
    assert await again.get_all("A", GUESSES) == {"k' OR 1": b"\x00g"}
    assert await again.get("A", MEMBERS, "host") == b"h"
    assert [await again.load("B"), await again.get("A", GUESSES, "host")] == [None, None]
    await again.probe()
    await again.close()


async def test_of_changes_to_one_version_one_is_saved(store):
    results = await asyncio.gather(*(store.save(Change("A", 1, b"%d" % n)) for n in range(20)))
    assert results.count(SAVED) == 1
    assert await store.load("A") == Saved(2, b"%d" % results.index(SAVED))


async def test_records_leave_the_version_alone(store):
    assert await asyncio.gather(store.save(admit("a")), store.save(admit("b"))) == [SAVED, SAVED]
    assert await store.load("A") == Saved(1, b"first")


@pytest.mark.parametrize(
    "flaw",
    [
        {"version": 2},
        {"version": 0},
        {"needs": ["host", "nobody"]},
        {"add": [(GUESSES, "g", b"1"), (MEMBERS, "host", b"again")]},
    ],
)
async def test_a_conflict_writes_nothing(store, flaw):
    fields = {"version": 1, "add": [(GUESSES, "g", b"1")]} | flaw
    assert await store.save(Change("A", document=b"second", expires=1, **fields)) is CONFLICT
    await store.expire(time.time())
    assert await store.load("A") == Saved(1, b"first")
    assert [await store.get_all("A", collection) for collection in (MEMBERS, GUESSES)] == [{"host": b"h"}, {}]


async def test_dropping_and_clearing(store):
    await store.save(Change("A", 1, add=[(GUESSES, "a", b"1"), (GUESSES, "b", b"2"), (MEMBERS, "m", b"3")]))
    await store.save(Change("A", 1, drop=[(MEMBERS, "host"), (MEMBERS, "nobody")], clear=[GUESSES]))
    assert [await store.get_all("A", collection) for collection in (MEMBERS, GUESSES)] == [{"m": b"3"}, {}]


async def test_a_put_replaces_its_record_unless_the_change_conflicts(store):
    for version, value in ((1, b"first"), (2, b"second"), (2, b"stale")):
        await store.save(Change("A", version, b"next", put=[(GUESSES, "a", value)]))
    assert await store.get_all("A", GUESSES) == {"a": b"second"}


async def test_capacity_holds_in_a_race(store):
    assert (await asyncio.gather(*(store.save(admit(str(n))) for n in range(9)))).count(SAVED) == 3
    assert await store.save(admit("late")) is FULL
    await store.save(Change("A", 1, drop=[(MEMBERS, "host")]))
    assert await store.save(admit("late")) is SAVED
    assert (await asyncio.gather(*(store.save(new_room(code)) for code in "BCDFG"))).count(FULL) == 3


async def test_a_full_room_takes_a_member_in_place_of_one_who_is_dropped(store):
    def swap(out, *keys):
        return Change("A", 1, add=[(MEMBERS, key, b"m") for key in keys], drop=[(MEMBERS, out)] * 2)

    await asyncio.gather(*(store.save(admit(key)) for key in "abc"))
    assert await store.save(swap("a", "d", "e")) is FULL
    assert await asyncio.gather(store.save(swap("a", "d")), store.save(swap("a", "e"))) == [SAVED, FULL]
    assert (await store.get_all("A", MEMBERS)).keys() == {"host", "b", "c", "d"}
    assert await store.save(admit("late")) is FULL


async def test_a_deleted_room_takes_its_records_with_it(store):
    assert await store.save(Change("A", 1, delete=True)) is SAVED
    assert [await store.load("A"), await store.get_all("A", MEMBERS), await store.count_rooms()] == [
        None,
        {},
        0,
    ]
    assert await store.save(admit("late")) is CONFLICT


async def test_rooms_expire_unless_they_are_renewed(store):
    await store.save(new_room("B", life=3600))
    await store.save(Change("B", 1, expires=time.time() + 0.2))
    await store.save(Change("B", 1, add=[(GUESSES, "g", b"1")]))

    async def only_one_is_left():
        await store.expire(time.time())
        return await store.count_rooms() == 1 and not await store.load("B")

    await eventually(only_one_is_left)
    assert [await store.get_all("B", collection) for collection in Collection] == [{}] * len(Collection)
    assert await store.get_all("A", MEMBERS) == {"host": b"h"}
