"""How long a bystander's `ping` waits while one client takes all it can, and what memory stays behind."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from bench.caller import OK, WELCOME, Caller, Ears, client_frame
from bench.party import Party
from bench.targets import Target
from bench.workloads import Figures

_WATCH_SECONDS = 3
_Hog = Callable[[Target], Awaitable[list[asyncio.Transport]]]


def _frames(count: int, payload: bytes, opcode: int = 0x81) -> bytes:
    return client_frame(opcode, payload) * count


async def _flood(target: Target, sockets: int, data: bytes) -> list[asyncio.Transport]:
    ears = Ears()
    opened = ears.expect(OK, sockets)
    callers = await asyncio.gather(*(Caller.enter(target.port, ears, type="ping") for _ in range(sockets)))
    await opened
    return [_write_and_stop_reading(caller, data) for caller in callers]


def _write_and_stop_reading(caller: Caller, data: bytes) -> asyncio.Transport:
    caller.transport.pause_reading()
    caller.transport.write(data)
    return caller.transport


async def _raw(target: Target, connections: int, data: bytes) -> list[asyncio.Transport]:
    transports = []
    for _ in range(connections):
        transport, _ = await asyncio.get_running_loop().create_connection(
            asyncio.Protocol, "127.0.0.1", target.port
        )
        transport.write(data)
        transports.append(transport)
    return transports


async def _room(target: Target, rounds: int, spectators: int) -> Party:
    party = await Party(target, 0).gather()
    await party.play(5 * rounds)
    if spectators:
        await party.admit_spectators(spectators)
    await party.settle()
    return party


async def _worst_wait(target: Target, work: Awaitable[list[asyncio.Transport]]) -> float:
    """The longest wait in milliseconds, from when the hog begins until a while after it has sent everything."""
    ears = Ears()
    seated = ears.expect(WELCOME, 1)
    bystander = await Caller.enter(target.port, ears, type="create", name="Di", role="magician")
    await seated
    hog, worst, until = asyncio.ensure_future(work), 0.0, None
    while until is None or time.perf_counter() < until:
        answered, began = ears.expect(OK, 1), time.perf_counter()
        bystander.send(type="ping")
        await answered
        worst = max(worst, time.perf_counter() - began)
        await asyncio.sleep(0.04)
        until = until or (time.perf_counter() + _WATCH_SECONDS if hog.done() else None)
    for transport in (*hog.result(), bystander.transport):
        transport.abort()
    return worst * 1000


async def _sends(caller: Caller, data: bytes) -> list[asyncio.Transport]:
    return [_write_and_stop_reading(caller, data)]


async def hogs(target: Target) -> Figures:
    ping, figures, before = b'{"type":"ping"}', {}, target.memory()
    head = b"GET / HTTP/1.1\r\n" + (b"X: " + b"x" * 8000 + b"\r\n") * 112
    floods: dict[str, _Hog] = {
        "one socket sends 20,000 pings": lambda t: _flood(t, 1, _frames(20_000, ping)),
        "one sends 200,000 WebSocket pings": lambda t: _flood(t, 1, _frames(200_000, b"", 0x89)),
        "500 send 2,000 pings each": lambda t: _flood(t, 500, _frames(2000, ping)),
        "500 send 900 KiB of headers": lambda t: _raw(t, 500, head),
        "1,500 leave 15 KiB of headers unfinished": lambda t: _raw(t, 1500, head[:15_000]),
        "500 ask for a sound check": lambda t: _raw(t, 500, b"GET /api/sound-check HTTP/1.1\r\n\r\n"),
    }
    for name, hog in floods.items():
        figures[f"{name} (ms)"] = await _worst_wait(target, hog(target))
    await asyncio.sleep(1)
    figures["memory kept after all those (MiB)"] = (target.memory() - before) / 2**20

    party = await _room(target, 50, 0)
    history = _sends(party.people[2], _frames(1000, b'{"type":"history"}'))
    figures["1,000 history after 50 rounds (ms)"] = await _worst_wait(target, history)
    party.go_home()
    party = await _room(target, 0, 5000)
    party.people[1].send(type="leave")
    for person in party.people[3:]:
        person.transport.pause_reading()
    members = _sends(party.people[0], _frames(100, b'{"type":"members","query":"zz"}'))
    figures["100 members in a room of 5,000 (ms)"] = await _worst_wait(target, members)
    hop = _frames(1, b'{"type":"sit","role":"assistant"}') + _frames(1, b'{"type":"sit","role":"audience"}')
    figures["40 changes of seat in that room (ms)"] = await _worst_wait(
        target, _sends(party.people[2], hop * 20)
    )
    party.go_home()
    return figures
