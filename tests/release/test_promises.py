"""What was written against a release, or stored by one, works in every later one."""

import asyncio
import csv
import importlib
import json
import re
import shutil
from pathlib import Path

import pytest

from protocol.commands import COMMANDS
from tests.harness.duets import duet_of, play_duet
from tests.harness.guest import PHASES, Guest, play
from tests.harness.transcript import matches, replay
from tests.release.record import record_transcript
from tests.web.troupe import Troupe

RELEASES = sorted(Path(__file__).parent.glob("v*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

PUBLIC = {
    "trick": "METHODS Card CardError Method MethodError Row fifthCard fifth_card parse_card parse_method",
    "protocol": "BadReceipt CloseCode ErrorCode Explanation House Listing Phase Receipt Refusal Seat State Welcome "
    "ActName Best Evidence Giver Guessed Notice Place ProgrammeName Rank Score Show Spectator Turn "
    "Apprentice Choice Duet DuetHand Duets Guide GuideLevel Pair Partner Question Quizzed "
    "Button Cue Deadline Repertoire SeatClaim decode_receipt verify",
    "client": "Check Client Connectivity Event create errors join peek resume",
    "server": "",
}


@pytest.mark.parametrize("package", PUBLIC)
def test_the_public_names_change_only_on_purpose(package):
    module = importlib.import_module(package)
    assert sorted(module.__all__) == sorted(PUBLIC[package].split())
    assert all(hasattr(module, name) for name in module.__all__)


def without(value, fields):
    return {k: v for k, v in value.items() if k not in fields}


def latest_transcript():
    return (RELEASES[-1] / "transcript.txt").read_text(encoding="utf-8")


def holds(stored, view):
    """Whether a view has all that was stored. What its viewer is allowed and told is decided afresh."""
    return matches(without(stored, {"can", "offers", "cue", "values", "guide"}), view, {})


def guesses_in(table):
    """Each person's points, rank and guesses."""
    rows = csv.DictReader(table.splitlines())
    return [{title: cell for title, cell in row.items() if not title.endswith(" points")} for row in rows]


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda folder: folder.name)
async def test_its_duets_play_on_and_are_counted(release, launch, tmp_path, guests_go_home):
    server = launch(store=Path(shutil.copy(release / "rooms.sqlite", tmp_path)))
    members = json.loads((release / "duets.json").read_text(encoding="utf-8"))
    host, *guests = [await Guest.enter(server.ws, "resume", token=member["token"]) for member in members]
    for guest, member in zip(guests, members[1:], strict=True):
        await guest.until(lambda guest=guest: duet_of(guest))
        assert holds(member["state"], guest.state) and holds(member["duet"], duet_of(guest))
    assert guests[0].state["you"]["apprentice"]
    await asyncio.gather(*map(play_duet, guests))
    await host.do("next", step=2)
    assert [line["points"] for line in host.state["board"]] == [20] * 5


async def test_the_latest_transcript_replays(ws):
    names = await replay(ws, latest_transcript())
    assert {"$room1", "$token1", "$seal1", "$nonce1"} <= names.keys()


async def test_the_replay_notices_a_changed_field(ws):
    transcript = latest_transcript()
    with pytest.raises(AssertionError, match="hand_count"):
        await replay(ws, transcript.replace('"hand_size"', '"hand_count"'))


async def test_the_next_releases_transcript_will_have_every_command_accepted_and_replay(server, ws):
    transcript = await record_transcript(server)
    accepted = set(re.findall(r'< {"type": "(?:ok|welcome)", "id": (\d+)', transcript))
    sent = re.findall(r'> {"type": "(\w+)", "id": (\d+)', transcript)
    assert {name for name, id in sent if id in accepted} == COMMANDS.keys() - {"go_on"}, (
        "which needs a silence"
    )
    await replay(ws, transcript)


@each_release
async def test_its_store_opens_and_every_room_plays_on(release, launch, tmp_path, guests_go_home):
    server = launch(store=Path(shutil.copy(release / "rooms.sqlite", tmp_path)))
    rooms = json.loads((release / "rooms.json").read_text(encoding="utf-8"))
    assert [room["phase"] for room in rooms] == PHASES
    for room in rooms:
        guests = [await Guest.enter(server.ws, "resume", token=member["token"]) for member in room["members"]]
        for guest, member in zip(guests, room["members"], strict=True):
            await guest.do("ping")
            assert holds(member["state"], guest.state), guest.state
        assert matches(room["history"], (await guests[3].do("history"))["receipts"], {})
        await play(*guests[:3])
        receipt = guests[0].state["receipt"]
        assert receipt["correct"] and receipt["audience"]["correct"] == (room["phase"] in PHASES[3:])


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
async def test_its_show_keeps_its_place_and_scores_and_reaches_the_curtain(
    release, launch, tmp_path, guests_go_home
):
    server = launch(store=Path(shutil.copy(release / "rooms.sqlite", tmp_path)))
    show = json.loads((release / "show.json").read_text(encoding="utf-8"))
    guests = [await Guest.enter(server.ws, "resume", token=member["token"]) for member in show["members"]]
    for guest, member in zip(guests, show["members"], strict=True):
        await guest.do("ping")
        assert holds(member["state"], guest.state), guest.state
    troupe = Troupe(server.ws, *guests[:2])
    troupe.guests = guests[2:]
    await troupe.ada.do("cancel", round=troupe.ada.state["round"])
    assert guesses_in((await troupe.ada.do("scores"))["csv"]) == guesses_in(show["scores"])
    assert [scene async for scene in troupe.scenes()][-1] == "curtain"
