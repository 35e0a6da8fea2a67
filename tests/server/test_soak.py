"""Rooms play on while sockets are cut and the server is killed. No acknowledged move is lost or made twice."""

import asyncio
import random
from contextlib import suppress

import pytest
from websockets.exceptions import WebSocketException

from tests.harness.guest import PHASES, Guest, trio
from tests.harness.waiting import eventually
from trick import parse_method

CLASSIC = parse_method("classic")
MOVES_BETWEEN_KILLS = 4


class Party:
    """Three players who repeat each move until it is answered, and remember what was acknowledged."""

    def __init__(self, server, players, seed):
        self.server, self.players, self.chance = server, list(players), random.Random(seed)
        self.acknowledged = (0, 0)
        self.moves = 0
        self.rounds = []

    async def play(self, stop):
        while not stop.is_set():
            number = len(self.rounds) + 1
            hand = CLASSIC.hand(self.chance.sample(CLASSIC.deck.cards, 5))
            dealt = self.chance.random() < 0.5
            await self.move(0, number, "choosing", "start")
            fields = {} if dealt else {"cards": hand}
            state = await self.move(
                2, number, "arranging", "deal" if dealt else "choose", round=number, **fields
            )
            assert dealt or tuple(state["hand"]) == hand
            row = CLASSIC.encode(state["hand"])
            await self.move(1, number, "guessing", "show", round=number, cards=row.cards)
            await self.move(0, number, "called", "call", round=number, card=row.hidden)
            await self.move(2, number, "revealed", "reveal", round=number)
            self.rounds.append((number, state["seal"], state["hand"], True))

    async def move(self, seat, number, phase, command, **fields):
        async def answered():
            with suppress(OSError, WebSocketException):
                player = await self.connected(seat)
                if command == "start":
                    await self.connected(2)
                    if player.state["round"] == number:
                        return True
                if self.chance.random() < 0.1:
                    asyncio.get_running_loop().call_later(
                        self.chance.random() / 200, player.socket.transport.abort
                    )
                reply = await player.ask(command, **fields)
                # Unlike a move, `start` is refused if it went through already, or if the volunteer is cut off.
                assert reply["type"] == "ok" or command == "start", reply
                return reply["type"] == "ok"

        await eventually(answered, f"an answer to {command}", seconds=60)
        state = self.players[seat].state
        assert (state["round"], state["phase"]) == (number, phase)
        self.acknowledged = (number, PHASES.index(phase))
        self.moves += 1
        return state

    async def connected(self, seat):
        if self.players[seat].socket.transport.is_closing():
            self.players[seat] = player = await self.players[seat].again(self.server.ws)
            assert (player.state["round"], PHASES.index(player.state["phase"])) >= self.acknowledged
        return self.players[seat]

    async def check_history(self):
        guest = await Guest.enter(self.server.ws, "join", room=self.players[0].room, name="Auditor")
        kept = [
            (r["round"], r["seal"], r["hand"], r["correct"]) for r in (await guest.do("history"))["receipts"]
        ]
        assert kept == self.rounds[-50:] and guest.state["phase"] == "revealed"


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("rooms", "kills"), [(10, 3), pytest.param(50, 20, marks=pytest.mark.slow)])
async def test_soak(launch, rooms, kills):
    server = launch("--no-limits")
    parties = [Party(server, await trio(server.ws), seed) for seed in range(rooms)]
    stop = asyncio.Event()
    async with asyncio.TaskGroup() as group:
        for party in parties:
            group.create_task(party.play(stop))
        for _ in range(kills):
            goal = sum(party.moves for party in parties) + rooms * MOVES_BETWEEN_KILLS
            await eventually(lambda goal=goal: sum(party.moves for party in parties) >= goal, seconds=60)
            server.kill()
            await asyncio.to_thread(server.start)
        stop.set()
    for party in parties:
        await party.check_history()
