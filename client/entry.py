"""The three ways into a room. Leaving the `async with` block disconnects, and keeps the seat."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from client.api import Client, for_wire
from client.connection import Connection
from client.links import Link, parse_invitation, parse_server
from client.session import Session
from protocol.codes import Part, Role
from protocol.commands import Create, Entry, Join, Resume
from protocol.programmes import ActName, ProgrammeName


def create(
    server: str,
    name: str,
    role: Role,
    *,
    method: str | None = None,
    bots: Iterable[Part] = (),
    programme: ProgrammeName | Iterable[ActName] | None = None,
) -> AbstractAsyncContextManager[Client]:
    """Make a room and be its host."""
    return _enter(parse_server(server), Create(name, role, method, tuple(bots), for_wire(programme)))


def join(link: str, name: str | None = None, role: Role | None = None) -> AbstractAsyncContextManager[Client]:
    """Enter by an invitation link, in the role that it names or else as audience. A stage needs no name."""
    invitation = parse_invitation(link)
    return _enter(invitation, Join(invitation.room or "", name, role or invitation.role or "audience"))


def resume(server: str, token: str) -> AbstractAsyncContextManager[Client]:
    """Come back to the seat that the token in a `Client.welcome` belongs to."""
    return _enter(parse_server(server), Resume(token))


@asynccontextmanager
async def _enter(link: Link, entry: Entry) -> AsyncIterator[Client]:
    connection = Connection(link, Session(entry))
    running = asyncio.create_task(connection.run())
    try:
        await connection.entered()
        yield Client(connection)
    finally:
        running.cancel()
        await asyncio.wait([running])
        if not running.cancelled():
            running.result()
