"""1.0.0, taken from its commit: its library and terminal against today's server, and its server against ours."""

import asyncio
import csv
import io
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import client
from tests.harness.guest import play, trio
from tests.harness.server import ServerProcess, environment
from tests.harness.waiting import PATIENCE, eventually
from trick import parse_method

COMMIT = "fc31d22"
HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def old_source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("1.0.0")
    archive = ["git", "archive", "--format=zip", COMMIT, "client", "protocol", "server", "trick"]
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(archive, cwd=HERE.parents[1]))).extractall(folder)
    return folder


@pytest.fixture(scope="module")
def old_guest(old_source):
    """The command that runs a program of `old_guest.py`. Its own folder is first on its path, and is 1.0.0."""
    return [sys.executable, "-E", shutil.copy(HERE / "old_guest.py", old_source)]


def old_module(source, name):
    """The command that runs a module of 1.0.0 as a program."""
    run = f"import runpy, sys; sys.path.insert(0, {str(source)!r}); runpy.run_module({name!r}, run_name='__main__')"
    return [sys.executable, "-c", run]


def test_it_plays_a_plain_round(server, old_guest):
    output = subprocess.check_output([*old_guest, "plain_round", server.url], timeout=PATIENCE)
    assert list(map(json.loads, output.splitlines())) == [{"round": 1, "correct": True, "missed": []}] * 3


async def test_its_terminal_counts_each_half_of_an_explanation(server, old_source, tmp_path, guests_go_home):
    ada, _, _ = players = await trio(server.ws)
    await play(*players)
    await ada.do("explain", round=1, step=4)
    old = await asyncio.create_subprocess_exec(
        *old_module(old_source, "client.terminal"),
        *("join", f"{server.url}/r/{ada.room}", "--name", "Old"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment(HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path)),
    )
    try:
        told = await asyncio.wait_for(old.stdout.readuntil(b" of 3: "), PATIENCE)
    finally:
        await ada.do("close")
        await asyncio.wait_for(old.communicate(), PATIENCE)
    assert told.endswith(b"How it was done, step 1 of 3: ")


async def test_our_library_outlasts_a_return_to_its_server_and_needs_no_password_there(launch, old_source):
    server = await asyncio.to_thread(launch)
    async with client.create(server.url, "Ada", "magician") as ada:
        await asyncio.to_thread(server.stop)
        server.command = old_module(old_source, "server")
        await asyncio.to_thread(server.start)
        await eventually(lambda: not ada.view.can)
        await ada.bot("assistant")
    async with client.create(server.url, "Bo", "magician", password="for another server") as bo:
        assert bo.view.you.host


@pytest.mark.slow
async def test_it_watches_volunteers_and_guesses_through_a_party(server, old_guest):
    async with client.create(server.url, "Ada", "magician", bots=["assistant"], programme="party") as ada:
        old = await asyncio.create_subprocess_exec(
            *old_guest, "guest", ada.invitation, stdout=subprocess.PIPE
        )
        try:
            await eventually(lambda: not ada.view.missing)
            while ada.view.show.scene != "curtain":
                await perform(ada)
            receipts, (_, scores) = await ada.history(), csv.reader(io.StringIO(await ada.scores()))
        finally:
            await ada.close()
            output, _ = await asyncio.wait_for(old.communicate(), PATIENCE)
    assert old.returncode == 0
    checked = [(report["round"], report["correct"]) for report in map(json.loads, output.splitlines())]
    assert checked == [(round, True) for round in range(1, 8)]
    assert [receipt.volunteer for receipt in receipts[:3]] == ["Old"] * 3
    assert receipts[-1].called_by == "house"
    assert scores == ["Old", str(3 * 3 + 4 * 10), "1", *(receipt.hidden for receipt in receipts[3:])]


async def perform(ada):
    """The magician's next move, once the guest has had its own."""
    view = ada.view
    if view.phase == "guessing" and view.seats.volunteer.bot:
        # A magician is not told who has guessed, but a stage is.
        async with client.join(ada.invitation, role="stage") as stage:
            await eventually(lambda: stage.guessed and stage.guessed.count)
    if view.show.cue == "next":
        await ada.next()
    elif view.show.cue == "proceed":
        await ada.proceed()
    elif view.phase == "guessing":
        await ada.call(parse_method(view.method).decode(view.row))
    elif view.phase == "called" and view.turn.yours:
        await ada.reveal()
    await eventually(lambda: ada.view is not view)


@pytest.mark.parametrize("flags", [(), ("--programme", "party")])
def test_our_terminal_says_that_its_server_is_too_old(old_source, tmp_path, flags):
    server = ServerProcess(tmp_path / "rooms.sqlite", command=old_module(old_source, "server")).start()
    try:
        host = [sys.executable, "-m", "client.terminal", "host", server.url, "--name", "Ada", *flags]
        env = environment(HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path))
        result = subprocess.run(host, input=b"", capture_output=True, env=env, timeout=PATIENCE, check=False)
    finally:
        server.kill()
    assert result.returncode == 1 and b"This server is too old" in result.stderr
