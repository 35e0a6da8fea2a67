"""The yardstick: sends each member of a room a 600-byte view for each move, with no rules, replies or storage."""

import asyncio
import sys
from collections import defaultdict
from contextlib import suppress

import msgspec
import uvloop
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

rooms: defaultdict[str, set[ServerConnection]] = defaultdict(set)


def view(code: str, move: str) -> bytes:
    return msgspec.json.encode({"type": "state", "room": code, "move": move, "rest": "x" * 545})


async def relay(socket: ServerConnection) -> None:
    code = msgspec.json.decode(await socket.recv())["room"]
    rooms[code].add(socket)
    broadcast([socket], view(code, "join"), text=True)
    with suppress(ConnectionClosed):
        async for frame in socket:
            broadcast(rooms[code], view(code, msgspec.json.decode(frame)["type"]), text=True)
    rooms[code].discard(socket)


async def main(port: int) -> None:
    async with serve(relay, "127.0.0.1", port, compression=None, backlog=4096):
        await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
