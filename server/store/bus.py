"""What nodes that share a store tell each other about a room: who is online, and passing events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from server.store.saved import Saved


class Notice(NamedTuple):
    """`member` is online at `node`, or has gone if `data` is empty. With no member, `data` is an event."""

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
    """An event, which is passed on and changes nobody's presence."""


class News(NamedTuple):
    saved: Saved
    """Its document is empty if the version is the one that the caller has."""
    cursor: int
    notices: list[Notice]
    """Those since the caller's cursor, in order; or, if `complete`, one for everyone who is online."""
    complete: bool


class Bus(ABC):
    """Any method may raise `StoreError`, and works again once the fault is gone."""

    node: str
    """This process's name among the nodes."""

    @abstractmethod
    async def exchange(
        self, code: str, version: int, cursor: int | None, posts: Iterable[tuple[Verb, Notice]]
    ) -> News | None:
        """Post some notices and read all that is new, in one step. `None` if the room is gone."""

    @abstractmethod
    async def stamps(self, codes: Sequence[str]) -> list[tuple[int, ...]]:
        """Each room's version and cursor."""

    @abstractmethod
    async def beat(self, nodes: set[str]) -> set[str]:
        """Say that this node is alive, and learn which of those others have stopped saying so."""

    @abstractmethod
    async def listen(self, on_change: Callable[[str], None]) -> None:
        """Pass on the code of each room that another node changes, until cancelled. Some may be missed."""
