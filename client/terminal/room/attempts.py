"""Running `host` or `join` so that the same command, typed again after it got no answer, finds the same seat."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NoReturn

import typer

from client import errors
from client.api import Client
from client.terminal.language import t, worded
from client.terminal.output import fail, warn
from client.terminal.room.runner import Entering, can_prompt, run_in_room
from client.terminal.seats import Attempt


class _PasswordNeeded(Exception):
    pass


def run_host(
    create: Callable[..., Entering], attempt: Attempt, password: str | None, *, guided: bool
) -> NoReturn:
    """Asks for the host password, until it is right, if the server wants one and none was given."""
    given = bool(password)
    while True:
        try:
            run_in_room(_keeping(create(password=password, key=attempt.key), attempt), guided=guided)
        except _PasswordNeeded as refusal:
            if given or not can_prompt():
                fail(str(refusal) if given else t("terminal.noPassword"))
            if password:
                warn(str(refusal))
        password = typer.prompt(t("page.entrance.password.label"), hide_input=True)


def run_join(join: Callable[..., Entering], attempt: Attempt, room: str | None, *, guided: bool) -> NoReturn:
    run_in_room(_keeping(join(key=attempt.key), attempt), room=room, guided=guided)


@asynccontextmanager
async def _keeping(entering: Entering, attempt: Attempt) -> AsyncIterator[Client]:
    async with AsyncExitStack() as stack:
        try:
            client = await stack.enter_async_context(entering)
        except (errors.Unreachable, errors.Unavailable, asyncio.CancelledError):
            attempt.keep()
            raise
        except errors.NotAllowed as refusal:
            if "password" in refusal.details:
                raise _PasswordNeeded(worded(refusal)) from None
            raise
        yield client
