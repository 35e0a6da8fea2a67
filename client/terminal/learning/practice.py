"""`practice`: its options, and the choice between a drill, the trend and the sound check.

The drills load only when it runs, so that other commands start quickly.
"""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from client.terminal.language import t, worded
from client.terminal.options import CodedMethodOption, LanguageOption
from client.terminal.output import make_console, warn
from trick.errors import MethodError
from trick.method import Method
from trick.methods import METHODS

_Role = Annotated[
    str,
    typer.Option(
        "--role",
        "--drill",
        metavar="ROLE",
        help="magician or assistant, or a sub-skill alone: order (an order as a number) or clock.",
    ),
]
_Count = Annotated[int | None, typer.Option("--count", min=1, metavar="N", help="Stop after N questions.")]
_SoundCheck = Annotated[
    bool, typer.Option("--sound-check", help="Find out which convention you really use, in about 8 rows.")
]
_Trend = Annotated[bool, typer.Option("--trend", help="Show your progress in each drill, and ask nothing.")]
_Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Shuffle the same way every time.")]
_Progress = Annotated[
    Path | None,
    typer.Option("--progress", metavar="FILE", help="Keep progress here, not in your data folder."),
]


def practice(
    role: _Role = "magician",
    method: CodedMethodOption = METHODS[0],
    count: _Count = None,
    sound_check: _SoundCheck = False,
    trend: _Trend = False,
    seed: _Seed = None,
    progress: _Progress = None,
    language: LanguageOption = None,
) -> None:
    """Drill either role, offline. A miss is explained, and that kind of hand comes back sooner.

    \b
    Examples:
      fifthcard practice --role assistant
      fifthcard practice --drill clock --count 10
      fifthcard practice --sound-check
    """
    from client.terminal.learning.drilling import Drilling
    from client.terminal.learning.progress_file import ProgressFile, default_path
    from trick.learning.drills import drills_for, find_drill

    if sound_check and trend:
        raise typer.BadParameter(t("terminal.practice.notBoth"))
    if sound_check:
        raise typer.Exit(0 if _agrees(method) else 1)
    try:
        drills = drills_for(method) if trend else [find_drill(method, role)]
    except MethodError as error:
        raise typer.BadParameter(worded(error), param_hint="--role") from None
    records, console = ProgressFile(progress or default_path(), warn), make_console()
    for drill in drills:
        drilling = Drilling(method, drill, records, console, Random(seed))
        drilling.introduce()
        if not trend:
            drilling.run(count)
        drilling.report()


def _agrees(method: Method) -> bool:
    from client.terminal.learning.checking import check_sound

    try:
        return check_sound(method, make_console()).verdict == "same"
    except MethodError as error:
        raise typer.BadParameter(worded(error), param_hint="--method") from None
