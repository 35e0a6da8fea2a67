"""A room as a store returns it, from a load or over the bus."""

from typing import NamedTuple


class Saved(NamedTuple):
    version: int
    document: bytes
