"""Lines of input as people really save them: UTF-8, UTF-16 or UTF-32, with any line ending."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from typing import cast

UNREADABLE = "\ufffd"
"""What stands in a line for bytes that are not Unicode."""

_DOS_END_OF_FILE = "\x1a"


def read_lines(stream: io.BufferedIOBase | None = None) -> Iterator[str]:
    """The lines of a stream, or of standard input, each as soon as it arrives and without its ending."""
    if stream is None and sys.stdin is None:
        return
    stream = stream or cast(io.BufferedIOBase, sys.stdin.buffer)
    rest = ""
    for text in _decode(stream):
        *lines, rest = (rest + text).split("\n")
        yield from lines
    if rest := rest.rstrip(_DOS_END_OF_FILE):
        yield rest


def _decode(stream: io.BufferedIOBase) -> Iterator[str]:
    chunk = stream.read1()
    # JSON's test suits any text that begins with a byte-order mark or with ASCII.
    characters = codecs.getincrementaldecoder(json.detect_encoding(chunk))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.read1()
    yield decoder.decode(b"", final=True)
