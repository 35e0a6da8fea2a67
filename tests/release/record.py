"""Records what a release writes and says: `python -m tests.release.record FOLDER`.

Run it once for each release, into a new folder. Old folders are never changed.
"""

import asyncio
import json
import re
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from server.rules.document import Programme
from server.rules.show.evidence import evidence_of
from tests.harness.duets import duet_of, play_duet
from tests.harness.guest import HAND, PHASES, ROW, Guest, play, trio
from tests.harness.server import ServerProcess
from tests.web.troupe import NAMES, Troupe
from trick import METHODS
from trick.learning.guide import quiz

NO_EXPIRY = "unused_room_seconds=9e9,idle_room_seconds=9e9"
BY_THE_CLOCK = ("house", "guessed", "quizzed")
FOUR = ["KC", "3S", "2H", "9D"]
KEY = "0123456789abcdef" * 2
CHOICE = ["2H", "3D", "7S", "8C", "QH"]
QUIZZED = quiz(METHODS[0], evidence_of("classic", Programme(()))[-1][0], 0)[0].solve()[0]

# In `member` and `volunteer` a person stands for their id, and in `token` for their token. `join` and `peek`
# are for the latest room.
SCRIPT = [
    ("ada", "ping", {}),
    ("ada", "start", {}),
    ("ada", "create", {"name": "Ada", "role": "magician", "protocol": 2}),
    ("ada", "create", {"name": "", "role": "magician"}),
    ("ada", "create", {"name": "Ada", "role": "magician", "method": "sleight"}),
    ("ada", "create", {"name": "Ada", "role": "magician", "method": "classic", "protocol": 1}),
    ("ada", "start", {}),
    ("bo", "join", {"room": "AAAAA", "name": "Bo"}),
    ("bo", "join", {"name": "Bo", "role": "magician"}),
    ("bo", "join", {"name": "Bo", "role": "assistant"}),
    ("cy", "join", {"name": "Cy"}),
    ("di", "join", {"name": "Di"}),
    ("tv", "join", {"role": "stage"}),
    ("ada", "start", {"volunteer": "di"}),
    ("di", "pass", {"round": 1, "volunteer": "cy"}),
    ("cy", "choose", {"round": 1, "cards": HAND[:4]}),
    ("cy", "choose", {"round": 1, "cards": HAND}),
    ("cy", "choose", {"round": 1, "cards": HAND}),
    ("bo", "show", {"round": 1, "cards": ROW[::-1]}),
    ("bo", "hint", {"round": 1, "step": 3}),
    ("bo", "show", {"round": 1, "cards": ROW}),
    ("ada", "hint", {"round": 1, "step": 1}),
    ("di", "guess", {"round": 1, "card": "KS"}),
    ("di2", "resume", {"token": "di"}),
    ("bo", "call", {"round": 1, "card": "KS"}),
    ("ada", "call", {"round": 1, "crad": "KS"}),
    ("ada", "call", {"round": 1, "card": "king of spades"}),
    ("ada", "cancel", {"round": 1}),
    ("cy", "reveal", {"round": 1}),
    ("bo", "explain", {"round": 1, "step": 2}),
    ("cy", "react", {"emoji": "👏"}),
    ("ada", "members", {"query": "d"}),
    ("ada", "trust", {"member": "bo"}),
    ("bo", "ticket", {}),
    ("di2", "leave", {}),
    ("di3", "join", {"name": "Di"}),
    ("di3", "claim", {"member": "di"}),
    ("ada", "grant", {"member": "di3", "on": False}),
    ("ada", "swap", {}),
    ("ada", "configure", {"method": "four", "hands_off": True, "open_hand": True, "locked": True}),
    ("ed", "join", {"name": "Ed"}),
    ("ada", "start", {"volunteer": "cy"}),
    ("cy", "deal", {"round": 1}),
    ("cy", "choose", {"round": 2, "cards": FOUR}),
    ("ada", "show", {"round": 2, "cards": ["2H", "KC", "9D"], "down": ["2H", "9D"]}),
    ("cy", "call", {"round": 2, "card": "4S"}),
    ("bo", "reveal", {"round": 2}),
    ("cy", "history", {}),
    ("ada", "repertoire", {}),
    ("ada", "start", {"volunteer": "cy"}),
    ("cy", "deal", {"round": 3}),
    ("bo", "cancel", {"round": 3}),
    ("bo", "sit", {"role": "audience"}),
    ("ada", "bot", {"role": "magician", "on": True}),
    ("ada", "kick", {"member": "nobody"}),
    ("ada", "kick", {"member": "cy"}),
    ("ed", "resume", {"token": "cy"}),
    ("ada", "make_host", {"member": "bo"}),
    ("ada", "leave", {}),
    ("bo", "close", {}),
    ("flo", "create", {"name": "Flo", "role": "magician", "programme": "matinee"}),
    ("flo", "create", {"name": "Flo", "role": "magician", "programme": ["house", "choice", "four"]}),
    ("gus", "peek", {"role": "magician"}),
    ("gus", "peek", {"role": "assistant"}),
    ("gus", "join", {"name": "Gus", "role": "assistant"}),
    ("jo", "join", {"role": "stage", "key": KEY}),
    ("jo2", "join", {"role": "stage", "key": KEY}),
    ("jo3", "resume", {"token": "jo"}),
    ("jo4", "resume", {"token": "jo", "key": KEY, "reconnect": True}),
    ("jo3", "leave", {}),
    ("hal", "join", {"name": "Hal"}),
    ("ivy", "join", {"name": "Ivy"}),
    ("flo", "next", {"step": 9}),
    ("flo", "next", {"step": 0}),
    ("flo", "next", {"step": 0}),
    ("flo", "next", {"step": 1}),
    ("ivy", "give", {"round": 1, "card": "2C"}),
    *(("hal", "give", {"round": 1, "card": card}) for card in HAND),
    ("gus", "show", {"round": 1, "cards": ROW}),
    ("ivy", "guess", {"round": 1, "card": "2S"}),
    ("flo", "call", {"round": 1, "card": "KS"}),
    ("hal", "reveal", {"round": 1}),
    ("flo", "next", {"step": 2}),
    ("flo", "next", {"step": 3}),
    ("ivy", "choose", {"round": 2, "cards": CHOICE}),
    ("ivy", "choose", {"round": 2, "cards": CHOICE, "hidden": "2H"}),
    ("gus", "show", {"round": 2, "cards": ["7S", "QH", "3D", "8C"]}),
    ("flo", "call", {"round": 2, "card": "2H"}),
    ("flo", "reveal", {"round": 2}),
    ("flo", "next", {"step": 4, "to": "skip"}),
    ("flo", "next", {"step": 5, "to": "curtain"}),
    ("flo", "next", {"step": 6, "to": "back"}),
    ("flo", "configure", {"programme": [], "house_picks": False, "house_calls": True}),
    ("flo", "start", {"volunteer": "hal"}),
    ("hal", "choose", {"round": 3, "cards": HAND}),
    ("gus", "show", {"round": 3, "cards": ROW}),
    ("ivy", "guess", {"round": 3, "card": "KS"}),
    ("flo", "proceed", {"round": 3, "phase": "guessing"}),
    ("hal", "reveal", {"round": 3}),
    ("flo", "scores", {}),
    ("flo", "close", {}),
    ("kit", "create", {"name": "Kit", "role": "magician", "programme": ["secret", "duets", "apprentice"]}),
    ("lu", "join", {"name": "Lu", "role": "assistant"}),
    ("mo", "join", {"name": "Mo"}),
    ("ned", "join", {"name": "Ned"}),
    ("mo", "decline", {}),
    ("ned", "study", {"step": 0}),
    ("kit", "next", {"step": 0}),
    ("kit", "next", {"step": 1}),
    ("mo", "quiz", {"step": 2, "answer": QUIZZED}),
    ("kit", "mark", {"step": 2}),
    ("kit", "next", {"step": 2, "to": "skip"}),
    ("mo", "pair", {"table": 7}),
    ("kit", "configure", {"programme": [], "title": "Kit and Lu"}),
    ("lu", "guide", {"level": "guide"}),
    ("kit", "start", {"volunteer": "mo"}),
    ("mo", "choose", {"round": 1, "cards": HAND}),
    ("lu", "answer", {"round": 1, "step": 0, "answer": "7S KS"}),
    ("kit", "cancel", {"round": 1}),
    ("kit", "rotate", {}),
    ("kit", "close", {}),
]


async def record_store(server):
    """A room in each phase. Those past the lobby have a finished round behind them, and a guess where one fits."""
    rooms = []
    for phase in PHASES:
        players = await trio(server.ws)
        room = players[0].room
        spectator = await Guest.enter(server.ws, "join", room=room, name="Zoë 🎩")
        stage = await Guest.enter(server.ws, "join", room=room, role="stage")
        if phase != "lobby":
            await play(*players)
            await play(*players, min(phase, "guessing", key=PHASES.index))
            if players[0].state["phase"] == "guessing":
                await spectator.do("guess", round=2, card="KS")
            await play(*players, phase)
        members = []
        for guest in (*players, spectator, stage):
            await guest.reach(phase)
            members.append({"token": guest.welcome["token"], "state": guest.state})
        rooms.append(
            {"phase": phase, "members": members, "history": (await spectator.do("history"))["receipts"]}
        )
    return rooms


async def record_show(server):
    """A `party` that has reached a guessing round with scores and a clue behind it."""
    troupe = await Troupe.open(server.ws, programme="party")
    await troupe.admit(["Cy", "Zoë 🎩", "Sam", "Sam", "=Di"])
    async for scene in troupe.scenes():
        if scene == "crack-guessing-2":
            break
    members = []
    for guest in (troupe.ada, troupe.bo, *troupe.guests):
        await guest.do("ping")
        members.append({"token": guest.welcome["token"], "state": guest.state})
    return {"members": members, "scores": (await troupe.bo.do("scores"))["csv"]}


async def record_duets(server):
    """Five guests in duets, each table one hand in, and an apprentice who has yet to perform."""
    host = await Guest.enter(
        server.ws, "create", name="Ada", role="audience", programme=["duets", "apprentice"]
    )
    guests = [await Guest.enter(server.ws, "join", room=host.room, name=name) for name in NAMES[:5]]
    await guests[0].do("study", step=0)
    for step in range(2):
        await host.do("next", step=step)
    await asyncio.gather(*(play_duet(guest, hands=1) for guest in guests))
    members = []
    for guest in (host, *guests):
        await guest.do("ping")
        members.append({"token": guest.welcome["token"], "state": guest.state, "duet": duet_of(guest)})
    return members


async def record_transcript(server):
    guests, listening, lines, host = {}, {}, [], None
    for number, (who, kind, fields) in enumerate(SCRIPT, 1000):
        if who not in guests:
            guests[who] = listening[who] = await Guest.open(server.ws)
        host = guests[who] if kind == "create" else host
        command = {"type": kind, "id": number} | ({"room": host.room} if kind in ("join", "peek") else {})
        for key, value in fields.items():
            field = "token" if key == "token" else "member"
            command[key] = guests[value].welcome[field] if str(value) in guests else value
        lines.append(f"{who} > {json.dumps(command, ensure_ascii=False)}")
        await guests[who].socket.send(json.dumps(command))
        await guests[who].until(lambda g=guests[who], n=number: any(f.get("id") == n for f in g.frames))
        for name, guest in list(listening.items()):
            with suppress(ConnectionClosed):
                await guest.do("ping")
            frames, guest.frames = guest.frames, []
            # The reply to that ping is no part of the story.
            heard = [f for f in frames if f["type"] not in BY_THE_CLOCK and f.get("id", number) == number]
            lines += [f"{name} < {json.dumps(loosened(frame), ensure_ascii=False)}" for frame in heard]
            if guest.socket.close_code:
                lines.append(f"{name} closed {listening.pop(name).socket.close_code}")
    return with_placeholders("\n".join(lines) + "\n")


def loosened(value):
    """Without the wording and the lists of commands, which may change, and the hand that is dealt at random."""
    if not isinstance(value, dict):
        return value
    free = {
        "message",
        "text",
        "pictures",
        "key",
        "values",
        "can",
        "repeatable",
        "offers",
        "secret",
        "ticket",
        "cue",
        "guide",
        "quiz",
        "repertoire",
        *(["hand"] if value.get("round") == 3 and value.get("hand") else []),
    }
    return {key: "*" if key in free else loosened(field) for key, field in value.items()}


def with_placeholders(text):
    for key in ("token", "member", "room", "seal", "nonce"):
        values = dict.fromkeys(re.findall(rf'"{key}": "(?!AAAAA|nobody|bot-)([^"$]+)"', text))
        for number, value in enumerate(values, 1):
            text = text.replace(f'"{value}"', f'"${key}{number}"')
    return text


async def record(folder, server):
    (folder / "transcript.txt").write_text(await record_transcript(server), encoding="utf-8")
    rooms = ",\n".join(json.dumps(room, ensure_ascii=False) for room in await record_store(server))
    (folder / "rooms.json").write_text(f"[\n{rooms}\n]\n", encoding="utf-8")
    show = json.dumps(await record_show(server), ensure_ascii=False)
    (folder / "show.json").write_text(f"{show}\n", encoding="utf-8")
    duets = json.dumps(await record_duets(server), ensure_ascii=False)
    (folder / "duets.json").write_text(f"{duets}\n", encoding="utf-8")
    # The loop stands still meanwhile, so this takes as long as the server waits for its sockets.
    server.stop()
    shutil.copyfile(server.store, folder / "rooms.sqlite")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir()  # It must be new, so that no release's recording is overwritten.
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(
            record(Path(sys.argv[1]), ServerProcess(Path(scratch) / "s", "--limit", NO_EXPIRY).start())
        )
