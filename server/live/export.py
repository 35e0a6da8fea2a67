"""The CSV that one socket is fetching. Its pages are of one moment, whatever happens between them."""

from collections.abc import Sequence

from protocol.codes import ErrorCode, Refusal
from protocol.commands import Scores
from protocol.messages import Ok
from trick.words import Text

_ROWS_A_PAGE = 400
"""Keeps a page under the size at which a slow reader is dropped."""


def page(lines: Sequence[str], command: Scores) -> Ok:
    """`lines` begins with the header. It is empty if this socket has not asked for the first page."""
    if not lines:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.scores_restart"), restart=True)
    first = command.start + 1
    rows = lines[first if command.start else 0 : first + _ROWS_A_PAGE]
    return Ok(command.id, csv="".join(rows), total=len(lines) - 1)
