"""Asking a learner for answers, at a keyboard or from a pipe."""

import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

from rich.console import Console

from client.terminal.language import worded
from client.terminal.output import escape, warn
from client.terminal.reading import fault_in, read_lines
from trick.errors import CardError
from trick.spelling import fold

_T = TypeVar("_T")
_LEAVING = frozenset({"q", "quit", "exit"})
_PROMPT = "> "


class Stopped(Exception):
    """The learner typed `q`, pressed Ctrl-C or Ctrl-D, or the input ran out."""


class Asker:
    def __init__(self, console: Console) -> None:
        self.at_keyboard = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        self._lines = _typed_lines() if self.at_keyboard else _echoed_lines(console)

    def ask(self, read: Callable[[str], _T]) -> _T:
        """What `read` makes of the next line that it does not refuse. A typing slip is not a miss."""
        while True:
            line = self.line()
            try:
                if fold(line):
                    return read(line)
            except CardError as error:
                warn(worded(error))

    def line(self) -> str:
        try:
            line = next(self._lines)
        except (StopIteration, EOFError, KeyboardInterrupt):
            raise Stopped from None
        if fold(line) in _LEAVING:
            raise Stopped
        return line


def _typed_lines() -> Iterator[str]:
    from prompt_toolkit import PromptSession

    session: PromptSession[str] = PromptSession(_PROMPT)
    while True:
        line = session.prompt()
        if fault := fault_in(line):
            warn(fault)
        else:
            yield line


def _echoed_lines(console: Console) -> Iterator[str]:
    for line in read_lines():
        console.print(_PROMPT + escape(line))
        yield line
