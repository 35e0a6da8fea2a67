"""`almanac`: the puzzle, a calendar that solves it, and the answer."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from client.terminal.drawing import ACCENT
from client.terminal.options import JsonOption
from client.terminal.output import make_console
from trick.almanac import PUZZLE, calendar, sixes, solutions
from trick.card import RANKS


def almanac(
    every: Annotated[bool, typer.Option("--all", help="List every sequence that obeys the rules.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Solve Susan Denham's puzzle of a deck that counts down the year.

    \b
    Example:
      fifthcard almanac --all
    """
    sequences = solutions()
    days = sixes(sequences)
    if as_json:
        print(json.dumps({"solutions": sequences, "sixes": [f"{day:%m-%d}" for day in days]}))
        return
    console = make_console()
    console.print(Text("The almanac puzzle", ACCENT))
    console.print(f"From Susan Denham's Enigma 1455, New Scientist, 2007.\n\n{PUZZLE}\n")
    console.print(_calendar(sequences[0]))
    if every:
        _list_sequences(console, sequences)
    *earlier, last = map(_date, days)
    where = "the first is the calendar above" if every else "this is the first, and --all lists the rest"
    console.print(f"\n{len(sequences)} sequences obey the rules; {where}.")
    console.print(Text(f"In all of them the sixes go on {', '.join(earlier)} and {last}.", ACCENT))


def _calendar(values: Sequence[int]) -> Table:
    columns = Column("Sunday", justify="right"), "Card", Column("Points left", justify="right"), "Allowed as"
    table = Table(*columns, box=None, pad_edge=False)
    for sunday in calendar(values):
        cells = _date(sunday.day), RANKS[sunday.value - 1], str(sunday.left), sunday.reason
        table.add_row(*cells, style=ACCENT if sunday.value == 6 else None)
    return table


def _list_sequences(console: Console, sequences: Sequence[Sequence[int]]) -> None:
    console.print()
    for number, values in enumerate(sequences, 1):
        console.print(f"{number:2}. {' '.join(map(str, values))}", soft_wrap=True)


def _date(day: date) -> str:
    return f"{day.day} {day:%B}"
