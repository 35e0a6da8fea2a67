"""The asyncio client library. Only the names in `__all__` are public.

They load on first use, so that the offline commands under `client.terminal` start without network code.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Check", "Client", "Connectivity", "Event", "create", "errors", "join", "peek", "resume"]

if TYPE_CHECKING:
    from client import errors
    from client.api import Client
    from client.entry import create, join, peek, resume
    from client.session import Connectivity, Event
    from client.witness import Check
else:
    _HOMES = {
        "Check": "witness",
        "Client": "api",
        "Connectivity": "session",
        "Event": "session",
        "create": "entry",
        "join": "entry",
        "peek": "entry",
        "resume": "entry",
    }

    def __getattr__(name: str) -> object:
        if name == "errors":
            return import_module("client.errors")
        if name in _HOMES:
            return getattr(import_module(f"client.{_HOMES[name]}"), name)
        raise AttributeError(f"module 'client' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
