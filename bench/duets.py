"""Duets: what it takes to pair a crowd, and what a move at one table costs as the tables multiply."""

import asyncio
import time

from bench.caller import DUET, OK, Caller, Ears
from bench.targets import Target
from bench.workloads import Figures
from protocol.codes import DUET_HANDS
from trick import parse_method

_CLASSIC = parse_method("classic")
_PAIRS_THAT_PLAY = 20
_SCENES = 5


async def duets(target: Target, pairs: int) -> Figures:
    """In each of several scenes the same number of pairs play, with the guide on, while the rest sit and wait."""
    ears, hosts_ears = Ears(), Ears()
    create = {"type": "create", "name": "Ada", "role": "audience", "programme": ["duets"] * _SCENES}
    host = await Caller.welcomed(target.port, hosts_ears, **create)
    code = host.welcome["room"]
    joining = (
        Caller.welcomed(target.port, Ears(ears), type="join", room=code, name=f"Guest {n}")
        for n in range(2 * pairs)
    )
    guests = await asyncio.gather(*joining)
    pairing, cpu, step = [], 0.0, 0

    async def press() -> None:
        nonlocal step
        answered = hosts_ears.expect(OK, 1)
        host.send(type="next", step=step)
        step += 1
        await answered

    for _ in range(_SCENES):
        await press()
        await asyncio.sleep(1)  # The crowd's `house` and the title must not count as pairing.
        await target.pass_turn()
        seated, began = ears.expect(DUET, len(guests)), time.perf_counter()
        await press()
        await seated
        pairing.append(time.perf_counter() - began)
        by_id = {guest.welcome["member"]: guest for guest in guests}
        firsts = [guest for guest in guests if guest.latest(DUET)["part"] == "assistant"][:_PAIRS_THAT_PLAY]
        before = target.cpu()
        await asyncio.gather(*(_play(each, by_id[each.latest(DUET)["partner"]["member"]]) for each in firsts))
        cpu += target.cpu() - before
        await target.pass_turn()
        await press()
    for person in (host, *guests):
        person.transport.abort()
    moves = _SCENES * _PAIRS_THAT_PLAY * DUET_HANDS * 2
    return {"pairing, the slowest of five (ms)": max(pairing) * 1000, "CPU a move (µs)": cpu / moves * 1e6}


async def _play(assistant: Caller, magician: Caller) -> None:
    for number in range(1, DUET_HANDS + 1):
        row = _CLASSIC.encode(assistant.latest(DUET)["hand"])
        for mover, move in (
            (assistant, {"type": "show", "cards": row.cards}),
            (magician, {"type": "call", "card": row.hidden}),
        ):
            seen = [each.ears.expect(DUET, 1) for each in (assistant, magician)]
            mover.send(duet=number, **move)
            await asyncio.gather(*seen)
        assistant, magician = magician, assistant
