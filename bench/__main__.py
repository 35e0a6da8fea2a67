"""Runs the workloads and prints a table for each: `python -m bench [--runs N] [--no-redis] [WORKLOAD...]`."""

import argparse
import asyncio
import gc
import os
import statistics
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import uvloop

from bench import workloads
from bench.targets import CORES, Target, running
from server.process import raise_file_limit

_PATIENCE_SECONDS = 300


class Workload(NamedTuple):
    measure: Callable[[Target], Awaitable[workloads.Figures]]
    kinds: tuple[str, ...] = ("sqlite", "redis")
    flags: tuple[str, ...] = ()


_WITH_RELAY = ("relay", "sqlite", "redis")
WORKLOADS = {
    "small-rooms": Workload(workloads.small_rooms, _WITH_RELAY),
    "big-room": Workload(workloads.big_room, _WITH_RELAY),
    "paced": Workload(workloads.paced, _WITH_RELAY),
    "crowd-500": Workload(partial(workloads.crowd, spectators=500, first_round=1)),
    "crowd-5000": Workload(partial(workloads.crowd, spectators=5000, first_round=1)),
    "crowd-500-round-500": Workload(partial(workloads.crowd, spectators=500, first_round=500)),
    "long-night": Workload(workloads.long_night, ("sqlite",)),
    "restart": Workload(workloads.restart),
    "churn": Workload(workloads.churn, ("sqlite",), workloads.CHURN_FLAGS),
}


def run_once(workload: Workload, kind: str) -> workloads.Figures:
    async def measure(target: Target) -> workloads.Figures:
        return await asyncio.wait_for(workload.measure(target), _PATIENCE_SECONDS)

    gc.collect()
    with running(kind, *workload.flags) as target:
        return uvloop.run(measure(target))


def report(name: str, runs: list[dict[str, workloads.Figures]]) -> None:
    """The median of each figure, and of its ratio to the relay's in the same run."""
    kinds = list(runs[0])
    print(f"\n| {name} | {' | '.join(kinds)} |\n|---|{'---|' * len(kinds)}")
    for figure in runs[0][kinds[0]]:
        cells = []
        for kind in kinds:
            cells.append(f"{statistics.median(run[kind][figure] for run in runs):,.1f}")
            if "relay" in kinds and kind != "relay":
                ratios = sorted(run[kind][figure] / run["relay"][figure] for run in runs)
                cells[-1] += f" = {statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"| {figure} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-redis", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(WORKLOADS):
        parser.error(f"{', '.join(unknown)}: the workloads are {', '.join(WORKLOADS)}")
    if len(CORES) < 2 or raise_file_limit() < 5100:
        parser.error("this needs two cores and a limit of more than 5,000 open files")
    os.sched_setaffinity(0, CORES[:1])
    gc.disable()  # A pause in the load generator would count as the server's latency.
    for name in arguments.names or WORKLOADS:
        workload = WORKLOADS[name]
        kinds = [kind for kind in workload.kinds if not (kind == "redis" and arguments.no_redis)]
        report(name, [{kind: run_once(workload, kind) for kind in kinds} for _ in range(arguments.runs)])


main()
