"""What can happen to a SQLite store's files."""

import asyncio
import os
import random
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from server.store import open_store
from server.store.interface import Capacity, Change, Saved, StoreError
from server.store.sqlite.file import SqliteFile
from tests.harness.guest import HAND, Guest, play, trio
from tests.harness.waiting import eventually
from tests.server.store.test_contract import CAPACITY, MEMBERS, SAVED, new_room

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file in its place")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "rooms.sqlite"


@pytest.fixture
async def store(path):
    store = await open_store(str(path), CAPACITY)
    assert await store.save(new_room("KXQTB")) is SAVED
    yield store
    await store.close()


async def room_in(path):
    store = await open_store(str(path), CAPACITY)
    try:
        return await store.load("KXQTB")
    finally:
        await store.close()


def delete(path):
    path.unlink()
    return Path(f"{path}.rescued-1")


def delete_the_folder(path):
    shutil.rmtree(path.parent)
    return Path(f"{path}.rescued-1")


def move(path):
    return path.rename(path.with_name("elsewhere"))


def move_the_folder(path):
    return path.parent.rename(path.parent.with_name("elsewhere")) / path.name


def replace(path):
    SqliteFile(path.with_name("other")).close()
    path.with_name("other").replace(path)
    return Path(f"{path}.rescued-1")


def delete_the_log(path):
    Path(f"{path}-wal").unlink()
    return path


def replace_the_log(path):
    Path(shutil.copy(f"{path}-wal", f"{path}-copy")).replace(f"{path}-wal")
    return path


def delete_the_logs_index(path):
    Path(f"{path}-shm").unlink()
    return path


@posix
@pytest.mark.parametrize(
    "tamper",
    [delete, delete_the_folder, move, move_the_folder, replace, delete_the_log, replace_the_log,
     delete_the_logs_index],
)  # fmt: skip
async def test_a_server_whose_files_go_says_so_and_loses_no_acknowledged_move(launch, path, tamper):
    server = launch(store=path)
    _, _, volunteer = players = await trio(server.ws)
    await play(*players, "choosing")
    survivor = tamper(path)
    await volunteer.refused("unavailable", "choose", round=1, cards=HAND)
    assert server.get("/healthz").status == 503
    server.kill()
    assert "was deleted, moved or replaced" in server.log
    assert (survivor.name in server.log) or tamper is move
    assert survivor.stat().st_mode & 0o077 == 0
    state = (await volunteer.again(launch(store=survivor).ws)).state
    assert (state["phase"], state["round"], state["you"]["volunteer"]) == ("choosing", 1, True)


@posix
async def test_an_idle_server_notices_too(launch, path):
    server = launch(store=path)
    delete(path)
    await eventually(lambda: "was deleted, moved or replaced" in server.log)


@posix
async def test_closing_rescues_what_nothing_had_noticed(store, path):
    survivor = delete(path)
    await store.close()
    assert await room_in(survivor) == Saved(1, b"first")


@posix
async def test_a_file_that_goes_during_a_commit_is_not_acknowledged(store, path):
    store._file.writer.set_trace_callback(lambda statement: statement == "COMMIT" and delete(path))
    with pytest.raises(StoreError, match="was deleted"):
        await store.save(Change("KXQTB", 1, b"second"))


@posix
async def test_a_replacement_is_not_damaged_by_our_log(store, path):
    replace(path)
    await store.close()
    assert await room_in(path) is None


@posix
async def test_a_file_that_is_put_back_saves_again(store, path):
    moved = move(path)
    with pytest.raises(StoreError):
        await store.save(Change("KXQTB", 1, b"refused"))
    moved.rename(path)
    assert await store.save(Change("KXQTB", 1, b"second")) is SAVED
    await store.close()
    assert await room_in(path) == Saved(2, b"second")


@posix
@pytest.mark.parametrize("suffix", ["", "-wal"])
async def test_a_file_that_is_overwritten_in_place_takes_no_more(store, path, suffix):
    Path(f"{path}{suffix}").write_bytes(b"another program's bytes")
    for _ in range(2):
        with pytest.raises(StoreError, match=f"overwrote {path}{suffix} "):
            await store.probe()


@posix
async def test_touching_the_files_is_no_fault(store, path):
    for version in range(1, 7):
        if version % 2:
            await store.expire(0)
        await store.probe()
        for file in path.parent.iterdir():
            os.utime(file, (version, version))
        assert await store.save(Change("KXQTB", version, b"later")) is SAVED
    await store.close()
    assert await room_in(path) == Saved(7, b"later")


@posix
async def test_an_older_copy_written_over_the_file_is_noticed_and_the_advice_loses_nothing(store, path):
    async def save_and_checkpoint(version, document):
        await store.save(Change("KXQTB", version, document))
        await store.probe()
        store._file.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for _ in range(2):
            await store.expire(0)

    await store.expire(0)
    await store.probe()
    await save_and_checkpoint(1, b"older")
    older = path.read_bytes()
    await save_and_checkpoint(2, b"newer")
    await store.save(Change("KXQTB", 3, b"final"))
    assert len(older) == path.stat().st_size
    path.write_bytes(older)
    with pytest.raises(StoreError, match=f"overwrote .* copied to {path}.rescued-1"):
        await store.probe()
    assert await room_in(f"{path}.rescued-1") == Saved(4, b"final")


@posix
async def test_a_restored_backup_is_made_private(store, path):
    await store.close()
    path.chmod(0o644)
    store = await open_store(str(path), CAPACITY)
    assert [Path(f"{path}{suffix}").stat().st_mode & 0o777 for suffix in ("", "-wal", "-shm")] == [0o600] * 3
    await store.close()


def bytes_beside(path):
    return b"".join(file.read_bytes() for file in path.parent.iterdir())


@pytest.mark.parametrize("ending", ["close", "kick", "expiry"])
async def test_a_name_goes_from_the_files_with_its_owner(launch, path, ending):
    server = launch("--limit", f"unused_room_seconds={2 if ending == 'expiry' else 999}", store=path)
    host = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    guest = await Guest.enter(server.ws, "join", room=host.room, name="Zebedee")
    assert b"Zebedee" in bytes_beside(path)
    if ending == "close":
        await host.do("close")
    elif ending == "kick":
        await host.do("kick", member=guest.id)
    else:
        await asyncio.gather(host.vanish(), guest.vanish())
    await eventually(lambda: b"zebedee" not in bytes_beside(path).lower())


async def test_nothing_of_a_deleted_room_stays_between_the_rows_of_others(path):
    store, chance = await open_store(str(path), Capacity(1000, 1000)), random.Random(1)
    await asyncio.gather(*(store.save(new_room(f"R{room}")) for room in range(200)))
    joins = [
        Change(
            f"R{room}", 1, add=[(MEMBERS, str(chance.random()), b"<%d>" % room + b"x" * chance.randrange(80))]
        )
        for room in chance.choices(range(200), k=20_000)
    ]
    await asyncio.gather(*map(store.save, joins))
    await asyncio.gather(*(store.save(Change(f"R{room}", 1, delete=True)) for room in range(0, 200, 2)))
    assert {int(room) for room in re.findall(rb"<(\d+)>x", bytes_beside(path))} == set(range(1, 200, 2))
    await store.close()


@pytest.mark.parametrize("upkeep", ["wal_checkpoint(PASSIVE)", "wal_checkpoint(TRUNCATE)", "user_version"])
async def test_checkpoints_and_backups_are_no_fault(store, path, upkeep):
    for version in range(1, 40):  # Enough for SQLite to make checkpoints of its own.
        assert await store.save(Change("KXQTB", version, bytes([version]) * 300_000)) is SAVED
        if version % 5 == 0:
            with closing(sqlite3.connect(path)) as other, closing(sqlite3.connect(":memory:")) as backup:
                other.execute(f"PRAGMA {upkeep}")
                other.backup(backup)
    assert path.stat().st_size > 300_000


@pytest.mark.parametrize("index", ["sqlite_autoindex_rooms_1", "rooms_by_expiry"])
async def test_a_changed_byte_in_an_index_is_found_at_the_start(store, path, index):
    await store.close()
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [index]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    damaged = bytearray(path.read_bytes())
    damaged[page * size - 3] ^= 1
    path.write_bytes(damaged)
    with pytest.raises(StoreError, match=f"is damaged .*{index}"):
        await open_store(str(path), CAPACITY)
    assert path.read_bytes() == damaged


def test_a_commit_goes_through_the_drives_cache(path):
    with closing(SqliteFile(path)) as file:
        assert [file.writer.execute(f"PRAGMA {p}").fetchone() for p in ("fullfsync", "synchronous")] == [
            (1,),
            (2,),
        ]
