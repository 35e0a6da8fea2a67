"""The commands for learning the trick, and the almanac puzzle. None of them needs a server."""

import typer

from client.terminal.learning.almanac import almanac
from client.terminal.learning.crib import crib
from client.terminal.learning.practice import practice


def register(app: typer.Typer) -> None:
    for command in (practice, crib, almanac):
        app.command()(command)
