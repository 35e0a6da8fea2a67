"""What is measured. Each workload takes a fresh target and returns figures by name, the unit included."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

from bench.party import Party
from bench.targets import Target

Figures = dict[str, float]
_MOVES_A_ROUND = 5


async def _microseconds_each(target: Target, count: int, *work: Awaitable[object]) -> float:
    """The target's CPU time while some work is done, one piece after another."""
    before = target.cpu()
    for piece in work:
        await piece
    return (target.cpu() - before) / count * 1e6


@asynccontextmanager
async def _parties(target: Target, count: int) -> AsyncIterator[list[Party]]:
    parties = await asyncio.gather(*(Party(target, seed).gather() for seed in range(count)))
    for party in parties:
        await party.settle()
    yield parties
    for party in parties:
        party.go_home()


async def _cost_of_a_move(target: Target, parties: list[Party], rounds: int) -> float:
    moves = rounds * _MOVES_A_ROUND
    return await _microseconds_each(
        target, moves * len(parties), asyncio.gather(*(p.play(moves) for p in parties))
    )


async def _cost_in_turns(target: Target, parties: list[Party], turns: int, rounds_each: int) -> float:
    costs = []
    for _ in range(turns):
        await target.pass_turn()
        costs.append(await _cost_of_a_move(target, parties, rounds_each))
    await target.pass_turn()
    return statistics.mean(costs)


async def small_rooms(target: Target) -> Figures:
    """500 rooms of 3, each moving as soon as all three have seen its last move."""
    async with _parties(target, 500) as parties:
        await _cost_of_a_move(target, parties, 1)
        return {"CPU a move (µs)": await _cost_in_turns(target, parties, 20, 2)}


async def paced(target: Target) -> Figures:
    """500 rooms of 3 at 1,000 moves a second in all, timed from when a move is due until all three see it."""
    delays: list[float] = []

    async def play(party: Party, first: float) -> None:
        for number in range(20):
            due = first + number / 2
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())  # The loop's timers can fire up to a millisecond early.
            await party.move()
            delays.append((time.perf_counter() - due) * 1000)

    async with _parties(target, 500) as parties:
        start = time.perf_counter() + 0.1
        cpu = await _microseconds_each(
            target,
            10_000,
            asyncio.gather(*(play(party, start + n / 1000) for n, party in enumerate(parties))),
        )
    percentiles = statistics.quantiles(delays, n=100)
    return {
        "CPU a move (µs)": cpu,
        "median latency (ms)": percentiles[49],
        "p99 latency (ms)": percentiles[98],
    }


async def big_room(target: Target) -> Figures:
    """One room of 5,000, who all connect at once."""
    async with _parties(target, 1) as (party,):
        empty = target.memory()
        admitting = await _microseconds_each(target, 5000, party.admit_spectators(5000), party.settle())
        move = await _cost_in_turns(target, [party], 10, 1)
        memory = (target.memory() - empty) / 5000 / 1024
    return {"CPU a move (µs)": move, "CPU to admit one (µs)": admitting, "memory a socket (KiB)": memory}


async def scoring(target: Target) -> Figures:
    """In one room of 5,000 who all guess, a reveal beside the four other moves of the same rounds."""
    others, reveals = [], []
    async with _parties(target, 1) as (party,):
        await party.admit_spectators(5000)
        await party.settle()
        for _ in range(5):
            others.append(await _microseconds_each(target, 3, party.play(3)))
            await party.all_spectators_guess()
            others.append(await _microseconds_each(target, 1, party.move()))
            reveals.append(await _microseconds_each(target, 1, party.move(), party.hear_scores()))
    move, reveal = statistics.median(others), statistics.median(reveals)
    return {"an ordinary move (µs)": move, "a reveal (µs)": reveal, "reveal / move (%)": 100 * reveal / move}


async def crowd(target: Target, size: int, first_round: int) -> Figures:
    """What each thing that a crowd does costs, with the `house` that it causes."""
    async with _parties(target, 1) as (party,):
        await party.play((first_round - 1) * _MOVES_A_ROUND)
        await target.pass_turn()
        join = await _microseconds_each(target, size, party.admit_spectators(size), party.settle())
        move = await _cost_in_turns(target, [party], 5, 1) / len(party.people)
        guesses, reactions = zip(*[await _play_along(target, party, size) for _ in range(5)], strict=True)
    return {
        "a move, for each viewer (µs)": move,
        "a join (µs)": join,
        "a guess (µs)": statistics.mean(guesses),
        "a reaction (µs)": statistics.mean(reactions),
    }


async def _play_along(target: Target, party: Party, size: int) -> tuple[float, float]:
    """The cost of a guess and of a reaction, in a round where every spectator makes one of each."""
    await party.play(3)
    await asyncio.sleep(0.1)  # The reply to the last move must not be counted as one to a guess.
    await target.pass_turn()
    guessing = party.all_spectators_send(type="guess", round=party.round, card="KS")
    guess = await _microseconds_each(target, size, guessing)
    await party.play(2)
    await asyncio.sleep(0.1 + size / 2000)  # Nor the `house` that follows a call as one for a reaction.
    await target.pass_turn()
    reacting = party.all_spectators_send(type="react", emoji="👏")
    reaction = await _microseconds_each(target, size, reacting, party.hear_house())
    await target.pass_turn()
    return guess, reaction


async def long_night(target: Target) -> Figures:
    """20 rooms of 3 play 500 rounds."""
    async with _parties(target, 20) as parties:
        early, _, late = [await _cost_in_turns(target, parties, 10, rounds) for rounds in (4, 42, 4)]
    return {"CPU a move, rounds 1 to 40 (µs)": early, "CPU a move, rounds 461 to 500 (µs)": late}


async def restart(target: Target) -> Figures:
    """The server is killed under a room of 5,000, who all resume at once and then see a round."""
    async with _parties(target, 1) as (party,):
        await party.admit_spectators(5000)
        target.restart()
        began = time.perf_counter()
        await party.resume_all()
        seconds = time.perf_counter() - began
        await party.settle()
        await party.play(_MOVES_A_ROUND)
        return {"back in": len(party.people), "until the last is in (s)": seconds}


CHURN_FLAGS = ("--metrics", "--limit", "unused_room_seconds=2,idle_room_seconds=2")


async def churn(target: Target) -> Figures:
    """10,000 rooms are made, played for a round and abandoned, 500 at a time, each lot after the last expires."""
    assert target.server
    figures = {}
    for made in range(500, 10_001, 500):
        async with _parties(target, 500) as parties:
            await _cost_of_a_move(target, parties, 1)
        while b"fifthcard_rooms 0.0" not in target.server.get("/metrics").body:
            await asyncio.sleep(0.2)
        if made in (2000, 10_000):
            files = target.server.store.parent.iterdir()
            figures[f"memory after {made} rooms (MiB)"] = target.memory() / 2**20
            figures[f"files after {made} rooms (MiB)"] = sum(file.stat().st_size for file in files) / 2**20
    return figures
