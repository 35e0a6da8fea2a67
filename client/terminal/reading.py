"""Reading lines and small files, in linear time and bounded memory whatever they hold."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO, cast

from client.terminal.language import t, worded
from client.terminal.output import warn
from protocol.text import NOT_TEXT, decode_text

MAX_LINE_CHARACTERS = 10_000
MEBIBYTE = 1 << 20

_STANDARD_INPUT = 0
_DOS_END_OF_FILE = "\x1a"
_MARK_BYTES = 3

Refuse = Callable[[str], object]


class TooLarge(Exception):
    """A file is past its limit, which the message states."""


def read_whole(file: BinaryIO, name: object, mebibytes: int) -> bytes:
    """Raises `TooLarge` without reading the rest."""
    content = file.read(mebibytes * MEBIBYTE + 1)
    if len(content) > mebibytes * MEBIBYTE:
        raise TooLarge(t("terminal.file.tooLarge", path=name, limit=mebibytes))
    return content


def fault_in(line: str) -> str | None:
    """Why a line is not worth parsing, if it is not."""
    if "\ufffd" in line or "\0" in line:
        return worded(NOT_TEXT)
    if len(line) > MAX_LINE_CHARACTERS:
        return t("terminal.line.tooLong", limit=MAX_LINE_CHARACTERS)
    return None


def read_lines(refuse: Refuse = warn) -> Iterator[str]:
    return (line for _, line in read_numbered_lines(refuse))


def read_numbered_lines(refuse: Refuse) -> Iterator[tuple[int, str]]:
    """The lines of standard input, each as soon as it arrives. `refuse` is told of those that are left out."""
    if sys.stdin is None:
        return
    # `sys.stdin` itself would abort the exit if a thread were still waiting in it.
    with open(_STANDARD_INPUT, encoding=sys.stdin.encoding, errors="replace", closefd=False) as stdin:
        typed = iter(partial(stdin.readline, MAX_LINE_CHARACTERS), "")
        text = typed if stdin.isatty() else piped_text(cast(io.BufferedIOBase, stdin.buffer))
        for number, line in enumerate(split_lines(text), 1):
            if not (fault := fault_in(line)):
                yield number, line
                continue
            refuse(t("terminal.line.number", number=number, rest=fault))
            if number == 1 and "\0" in line:  # UTF-32, or not text at all. Every line would be refused.
                return


def piped_text(stream: io.BufferedIOBase) -> Iterator[str]:
    # A program may wait for the answer to an opening line that is shorter than the decoder waits for.
    while 0 < len(head := stream.readline(_MARK_BYTES)) < _MARK_BYTES:
        yield from decode_text([head], "replace")
    yield from decode_text(chain([head], iter(stream.read1, b"")), "replace")


def split_lines(text: Iterable[str]) -> Iterator[str]:
    """Lines without their endings. Of one that is too long, the start is given at once and the rest dropped."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    line: str | None = ""
    for piece in chain(text, [None]):
        for at, part in enumerate(newlines.decode(piece or "", final=piece is None).split("\n")):
            if at:
                if line is not None:
                    yield line
                line = ""
            if line is not None and len(line := line + part) > MAX_LINE_CHARACTERS:
                yield line
                line = None
    if line and (line := line.rstrip(_DOS_END_OF_FILE)):
        yield line
