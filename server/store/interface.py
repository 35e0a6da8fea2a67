"""What every store guarantees. One contract suite holds SQLite and Redis to it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Sequence
from enum import Enum, StrEnum
from typing import NamedTuple

from msgspec import Struct

from server.store.bus import Bus
from server.store.saved import Saved

__all__ = ["FORMAT_VERSION", "Capacity", "Change", "Collection", "Result", "Saved", "Store", "StoreError"]

FORMAT_VERSION = 2
"""Covers the layout of a store and the documents in it. An older store is marked with it when it is opened, and
each of its documents is migrated when it is read."""


class StoreError(Exception):
    """The store cannot be used just now. The message is for the operator, and holds no secret."""


class Collection(StrEnum):
    """A room's small keyed records, which stay out of its document."""

    MEMBERS = "members"
    GUESSES = "guesses"
    RECEIPTS = "receipts"
    ANSWERS = "answers"
    CROWD = "crowd"
    """Records that each cover the whole crowd, and are replaced whole."""
    HOLDERS = "holders"
    """For each seat that has been moved, the device that took it last."""
    REMOVALS = "removals"
    """Why the latest members to be removed are gone."""
    LATE_GUESSES = "late_guesses"
    """The guesses of those who joined after the seal."""
    DEPARTED = "departed"
    """Members who have left since the seal, kept until the next round."""
    TABLES = "tables"
    PLACES = "places"
    """Those that have been booked for the duets."""
    TRIES = "tries"
    """Whether each member answered the scene's question right."""
    LABELS = "labels"
    """The names in use, so that two nodes cannot give out one."""


class Capacity(NamedTuple):
    rooms: float
    members: float


class Change(Struct, frozen=True):
    """Everything that one command writes. It is applied whole or not at all."""

    code: str
    version: int
    """The version that the change was worked out from; 0 for a new room."""
    document: bytes | None = None
    """Replaces the document and raises the version by one. `None` leaves both."""
    expires: float | None = None
    """When the room may be deleted, in seconds since the epoch. A new room must give it."""
    add: Sequence[tuple[Collection, str, bytes]] = ()
    """Records are written once: a key that is already there is a conflict."""
    drop: Sequence[tuple[Collection, str]] = ()
    clear: Sequence[Collection] = ()
    """Never the members, who are counted one by one."""
    needs: Sequence[str] = ()
    """Members whose records must still be there."""
    delete: bool = False
    """Deletes the room with all its records."""
    put: Sequence[tuple[Collection, str, bytes]] = ()
    """Records that replace any of the same key. Never the members."""
    expect: Sequence[tuple[Collection, str, bytes]] = ()
    """Records that must still be just so."""


class Result(Enum):
    SAVED = "saved"
    CONFLICT = "conflict"
    """The room is no longer as the change assumed. Load it and decide again."""
    FULL = "full"
    """One more room, or member, would exceed the capacity. A member who is dropped makes room for one."""


class Store(ABC):
    """Any method may raise `StoreError`, and works again once the fault is gone. Reads see only what is saved."""

    bus: Bus | None = None
    """Set if other nodes may write to this store too."""

    @abstractmethod
    async def load(self, code: str) -> Saved | None: ...

    @abstractmethod
    def save(self, change: Change) -> Awaitable[Result]:
        """Of changes that replace one version, at most one is saved. `SAVED` outlives this process.

        The change is queued by the call itself, and goes ahead even if nobody waits for the result.
        """

    @abstractmethod
    async def get(self, code: str, collection: Collection, key: str) -> bytes | None: ...

    @abstractmethod
    async def get_all(self, code: str, collection: Collection) -> dict[str, bytes]: ...

    @abstractmethod
    async def count_rooms(self) -> int: ...

    @abstractmethod
    async def expire(self, now: float) -> None:
        """Delete rooms whose time has passed. Called regularly, so it need not get through them all."""

    @abstractmethod
    async def keep_password(self, new: str) -> tuple[str, str]:
        """The host password that is kept here, which is `new` if there was none, and where to find it."""

    @abstractmethod
    async def probe(self) -> None:
        """Make a real write, and check whatever else a save depends on."""

    @abstractmethod
    async def close(self) -> None: ...
