"""The three ways into a room. Leaving the `async with` block disconnects, and keeps the seat."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from client.api import Client, Programme, for_wire
from client.connection import Connection, ask
from client.links import Link, parse_invitation, parse_server
from client.session import Session
from protocol.codes import Part, Role
from protocol.commands import Create, Entry, Join, Peek, Resume


def create(
    server: str,
    name: str,
    role: Role,
    *,
    method: str | None = None,
    bots: Iterable[Part] = (),
    programme: Programme | None = None,
    password: str | None = None,
    key: str | None = None,
) -> AbstractAsyncContextManager[Client]:
    """Make a room and be its host. `key` is as for `join`.

    `password` is the server's host password, unless the address carries it. It is sent only if the server asks.
    """
    link, acts = parse_server(server), for_wire(programme)
    return _enter(
        link, Create(name, role, method, tuple(bots), acts, link.password or password, key=key or new_key())
    )


def join(
    link: str, name: str | None = None, role: Role | None = None, *, key: str | None = None
) -> AbstractAsyncContextManager[Client]:
    """Enter by an invitation link, in the role that it names or else as audience. A stage needs no name.

    A link to a seat, given alone, resumes that seat. A later call with the same `key`, a random secret of 32 to
    128 characters, leads to the same seat.
    """
    invitation = parse_invitation(link)
    if invitation.token and name is None and role is None:
        return resume(invitation.server, invitation.token)
    role = role or invitation.role or "audience"
    return _enter(
        invitation, Join(invitation.room or "", name, role, invitation.secret, key=key or new_key())
    )


def resume(server: str, token: str) -> AbstractAsyncContextManager[Client]:
    """Come back to the seat that the token in a `Client.welcome` belongs to."""
    return _enter(parse_server(server), Resume(token, key=new_key()))


async def peek(link: str, role: Role | None = None) -> None:
    """Raise whatever `join` would, such as `NoSuchRoom` or `RoomLocked`, and take no seat."""
    invitation = parse_invitation(link)
    await ask(
        invitation, Peek(invitation.room or "", role or invitation.role or "audience", invitation.secret)
    )


def new_key() -> str:
    return secrets.token_hex(16)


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
