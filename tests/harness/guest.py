"""A client that knows only the wire, and keeps every frame."""

import asyncio
import itertools
import json
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.harness.waiting import PATIENCE

HAND = ["KS", "7S", "QH", "8C", "3D"]
ROW = ["7S", "QH", "8C", "3D"]
PHASES = ["lobby", "choosing", "arranging", "guessing", "called", "revealed"]

everyone = set()
"""The guests whose sockets are open, for the end of the test."""


class Guest:
    def __init__(self, socket):
        self.socket = socket
        self.texts = []
        self.frames = []
        self.state = {}
        self.house = {}
        self.welcome = {}
        self._ids = itertools.count(1)
        self._replies = {}
        self._changed = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())
        everyone.add(self)

    @classmethod
    async def open(cls, url, **options):
        return cls(await connect(url, proxy=None, open_timeout=PATIENCE, **options))

    @classmethod
    async def enter(cls, url, command, /, **fields):
        guest = await cls.open(url)
        await guest.do(command, **fields)
        return guest

    @property
    def id(self):
        return self.welcome["member"]

    @property
    def room(self):
        return self.welcome["room"]

    async def again(self, url):
        """The same member on a new socket."""
        return await Guest.enter(url, "resume", token=self.welcome["token"])

    async def ask(self, command, /, **fields):
        """The reply, whatever it is. Raises `ConnectionClosed` if none comes."""
        id = next(self._ids)
        await self.socket.send(json.dumps({"type": command, "id": id, **fields}))
        await self.until(lambda: id in self._replies, f"a reply to {command}")
        return self._replies.pop(id)

    async def do(self, command, /, **fields):
        reply = await self.ask(command, **fields)
        assert reply["type"] != "error", f"{command} was refused: {reply}"
        return reply

    async def refused(self, code, command, /, **fields):
        reply = await self.ask(command, **fields)
        assert reply.get("code") == code, f"{command}: wanted {code}, got {reply}"
        return reply

    async def reach(self, phase):
        await self.until(lambda: self.state.get("phase") == phase, f"the phase {phase}")
        return self.state

    async def until(self, holds, what="a condition", seconds=PATIENCE):
        try:
            async with asyncio.timeout(seconds):
                while not holds():
                    if self._listening.done():
                        raise self.socket.protocol.close_exc
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"waited {seconds} s for {what}; the last state was {self.state}") from None

    async def closed(self):
        """The code that the server closed with."""
        await asyncio.wait_for(asyncio.shield(self._listening), PATIENCE)
        return self.socket.close_code

    async def vanish(self):
        """Cut the connection without a word."""
        self.socket.transport.abort()
        await self.closed()

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self.texts.append(text)
                self.frames.append(frame := json.loads(text))
                if frame["type"] in ("state", "house", "welcome"):
                    setattr(self, frame["type"], frame)
                if "id" in frame:
                    self._replies[frame["id"]] = frame
                self._changed.set()
        everyone.discard(self)
        self._changed.set()


async def trio(*urls, **fields):
    """A new room's magician, who hosts, its assistant and its volunteer, spread over the servers given."""
    first, second, third = itertools.islice(itertools.cycle(urls), 3)
    magician = await Guest.enter(first, "create", name="Ada", role="magician", **fields)
    assistant = await Guest.enter(second, "join", room=magician.room, name="Bo", role="assistant")
    return magician, assistant, await Guest.enter(third, "join", room=magician.room, name="Cy")


async def play(magician, assistant, volunteer, until="revealed"):
    """Go on with HAND and ROW from the magician's phase until another."""
    while (phase := magician.state["phase"]) != until:
        number = magician.state["round"]
        match phase:
            case "lobby" | "revealed":
                await magician.do("start", volunteer=volunteer.id)
            case "choosing":
                await volunteer.do("choose", round=number, cards=HAND)
            case "arranging":
                await assistant.do("show", round=number, cards=ROW)
            case "guessing":
                await magician.do("call", round=number, card="KS")
            case "called":
                await volunteer.do("reveal", round=number)
        await magician.until(lambda phase=phase: magician.state["phase"] != phase, f"the phase after {phase}")
    for guest in (assistant, volunteer):
        await guest.reach(until)
