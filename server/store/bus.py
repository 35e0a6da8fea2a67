"""What nodes tell each other about a room, beside its document: who is online, and passing notes."""

from enum import StrEnum
from typing import NamedTuple

from server.store.interface import Saved


class Notice(NamedTuple):
    """`member` is online at `node`, or has gone if `data` is empty. With no member, `data` is a note."""

    member: str
    node: str
    data: bytes


class Verb(StrEnum):
    CLAIM = "claim"
    """The member is online here, whatever was said before."""
    KEEP = "keep"
    """The same, unless another node has claimed them."""
    RELEASE = "release"
    """The member has gone, unless another node has claimed them."""
    NOTE = "note"


class News(NamedTuple):
    saved: Saved
    """Its document is empty if the version is the one that the asker has."""
    cursor: int
    notices: list[Notice]
    """Those since the asker's cursor, in order; or, if `complete`, one for everyone who is online."""
    complete: bool
