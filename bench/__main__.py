"""Runs the workloads and prints a table for each: `python -m bench [--runs N] [--no-redis] [TABLE...]`."""

import argparse
import asyncio
import gc
import os
import statistics
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

import uvloop

from bench import duets, hogs, page, workloads
from bench.targets import CORES, Target, running
from server.runtime.process import raise_file_limit

_PATIENCE_SECONDS = 300

_Measure = Callable[[Target], Awaitable[workloads.Figures]]


class Column(NamedTuple):
    kind: str
    measure: _Measure
    flags: tuple[str, ...] = ()


def _on(measure: _Measure, *kinds: str) -> dict[str, Column]:
    return {kind: Column(kind, measure) for kind in kinds}


def _crowds(kind: str) -> dict[str, Column]:
    return {
        f"{size:,} from round {first}": Column(kind, partial(workloads.crowd, size=size, first_round=first))
        for size, first in ((500, 1), (5000, 1), (500, 500))
    }


TABLES = {
    "link-to-seat": {
        "first visit": Column("sqlite", partial(page.link_to_seat, visits=1)),
        "in Arabic": Column("sqlite", partial(page.link_to_seat, visits=1, locale="ar")),
        "second visit": Column("sqlite", partial(page.link_to_seat, visits=2)),
    },
    "small-rooms": _on(workloads.small_rooms, "relay", "sqlite", "redis"),
    "big-room": _on(workloads.big_room, "relay", "sqlite", "redis"),
    "scoring": _on(workloads.scoring, "sqlite", "redis"),
    "paced": _on(workloads.paced, "relay", "sqlite", "redis"),
    "crowd": _crowds("sqlite"),
    "crowd-redis": _crowds("redis"),
    "duets": {
        f"{pairs:,} pairs": Column("sqlite", partial(duets.duets, pairs=pairs)) for pairs in (20, 1000)
    },
    "long-night": _on(workloads.long_night, "relay", "sqlite", "redis"),
    "hogs": _on(hogs.hogs, "sqlite"),
    "restart": _on(workloads.restart, "sqlite", "redis"),
    "churn": {"sqlite": Column("sqlite", workloads.churn, workloads.CHURN_FLAGS)},
}


async def run_once(columns: list[Column]) -> list[workloads.Figures]:
    """Start a fresh target for each column, and have them take turns."""

    async def measure(column: Column, target: Target) -> workloads.Figures:
        async with target.turn:
            return await column.measure(target)

    gc.collect()
    turn = asyncio.Lock()
    with ExitStack() as stack:
        targets = [stack.enter_context(running(column.kind, turn, *column.flags)) for column in columns]
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await asyncio.gather(*map(measure, columns, targets))


def report(headings: list[str], runs: list[list[workloads.Figures]]) -> None:
    """The median of each figure, and the median and range of its ratio to the first column of the same run."""
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for figure in runs[0][0]:
        cells = []
        for column in range(len(runs[0])):
            cells.append(f"{statistics.median(run[column][figure] for run in runs):,.1f}")
            if column:
                ratios = sorted(run[column][figure] / run[0][figure] for run in runs)
                cells[-1] += f" = {statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"| {figure} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("names", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-redis", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(TABLES):
        parser.error(f"{', '.join(unknown)}: the tables are {', '.join(TABLES)}")
    if len(CORES) < 2 or raise_file_limit() < 15_100:
        parser.error("this needs two cores and a limit of 16,000 open files")
    os.sched_setaffinity(0, CORES[:1])
    gc.disable()  # A pause in the load generator would count as the server's latency.
    for name in arguments.names or TABLES:
        table = {
            heading: column
            for heading, column in TABLES[name].items()
            if not (column.kind == "redis" and arguments.no_redis)
        }
        if table:
            report([name, *table], [uvloop.run(run_once([*table.values()])) for _ in range(arguments.runs)])


main()
