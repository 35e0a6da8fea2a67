"""Running `host` or `join` so that the same command, typed again after it got no answer, finds the same seat."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import NoReturn

import typer

from client import errors
from client.api import Client
from client.terminal.output import fail
from client.terminal.room.runner import Entering, can_prompt, run_in_room
from client.terminal.seats import Attempt

_NO_PASSWORD = "This server needs its host password. Put it in FIFTHCARD_HOST_PASSWORD, or add --password."


class _PasswordNeeded(Exception):
    pass


def run_host(create: Callable[..., Entering], attempt: Attempt, password: str | None) -> NoReturn:
    """Asks for the host password if the server wants one and none was given."""
    while True:
        with suppress(_PasswordNeeded):
            run_in_room(_keeping(create(password=password, key=attempt.key), attempt))
        if not can_prompt():
            fail(_NO_PASSWORD)
        password = typer.prompt("Host password", hide_input=True)


def run_join(join: Callable[..., Entering], attempt: Attempt, room: str | None) -> NoReturn:
    run_in_room(_keeping(join(key=attempt.key), attempt), room=room)


@asynccontextmanager
async def _keeping(entering: Entering, attempt: Attempt) -> AsyncIterator[Client]:
    async with AsyncExitStack() as stack:
        try:
            client = await stack.enter_async_context(entering)
        except (errors.Unreachable, errors.Unavailable, asyncio.CancelledError):
            attempt.keep()
            raise
        except errors.NotAllowed as refusal:
            if refusal.details.get("password") == "missing":
                raise _PasswordNeeded from None
            raise
        yield client
