"""From entering a room to exiting: it saves the seat, picks the player, and gives the exit status."""

import asyncio
import sys
from contextlib import AbstractAsyncContextManager, suppress
from typing import NoReturn

import typer

from client import errors
from client.api import Client
from client.terminal import seats
from client.terminal.language import t, worded
from client.terminal.output import escape, make_console, warn
from client.terminal.room import invitation
from client.terminal.room.actions import Context, Quit
from client.terminal.room.display import QUIET, READER, Output, say
from client.terminal.room.input_queue import InputQueue
from client.terminal.room.plain import EndOfInput, PlainPlayer
from protocol.codes import Refusal
from protocol.names import labelled

Entering = AbstractAsyncContextManager[Client]


def run_in_room(
    entering: Entering, saved: seats.SavedSeat | None = None, room: str | None = None, *, guided: bool = False
) -> NoReturn:
    """Enter, play and exit. `saved` is the seat, if this device has it, and `room` the one to join."""
    raise typer.Exit(asyncio.run(_Runner(saved, room).run(entering, guided)))


def can_prompt() -> bool:
    terminals = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return terminals and not make_console().is_dumb_terminal


async def _ask_for_guide(context: Context) -> None:
    if context.turns.guided and "guide" in context.client.view.can:
        with suppress(Refusal):
            await context.client.guide()


class _Runner:
    def __init__(self, saved: seats.SavedSeat | None, room: str | None) -> None:
        self._room = room
        self._saved = saved

    async def run(self, entering: Entering, guided: bool) -> int:
        queue = None if can_prompt() else InputQueue()
        try:
            async with entering as client:
                READER.set(client.welcome)
                context = Context(client)
                context.turns.guided = context.turns.joins_in = guided
                await _ask_for_guide(context)
                following = asyncio.create_task(self._follow(context))
                try:
                    await self._play(context, queue)
                finally:
                    following.cancel()
        except (Refusal, errors.Disconnected, EndOfInput) as error:
            if isinstance(error, errors.BadToken | errors.Kicked):
                self._forget()
            warn(worded(error))
            if isinstance(error, errors.SeatTaken | errors.RoomLocked) and seats.has_any(self._room):
                warn(t("terminal.seat.here", command=f"fifthcard resume {self._room}"))
            elif isinstance(error, errors.SeatTaken) and "role" in error.details:
                warn(t("terminal.claim.seat"))
            return 1
        return int(context.narrator.check_failed)

    async def _follow(self, context: Context) -> None:
        """A claim that is granted brings a new token, with the next welcome. A guest may be given a part."""
        client, could = context.client, "guide" in context.client.view.can
        with suppress(Refusal, errors.Disconnected, OSError):
            async for _ in client.events():
                if self._saved and self._saved.token != client.welcome.token:
                    self._saved = seats.renew(self._saved, client.welcome.token)
                before, could = could, "guide" in client.view.can
                if not before:
                    await _ask_for_guide(context)

    async def _play(self, context: Context, queue: InputQueue | None) -> None:
        opening = self._opening(context.client)
        try:
            if queue:
                await PlainPlayer(context, queue).run(opening)
            else:
                from client.terminal.room.interactive import InteractivePlayer

                await InteractivePlayer(context).run(opening)
        except (Quit, EndOfInput, asyncio.CancelledError) as reason:
            if self._saved:
                print(t("terminal.seat.kept", command=f"fifthcard resume {self._saved.label}"))
            if not isinstance(reason, Quit):
                raise
        else:
            self._forget()
            print(escape(worded(context.client.ended or "")))

    def _opening(self, client: Client) -> list[Output]:
        you = client.view.you
        code = invitation.qr_code(client) if you.role == "stage" else []
        links = invitation.links(client) if you.host or you.role == "stage" else []
        name, number = client.welcome.name, client.welcome.namesake
        namesake = say(t("page.show.namesake", name=name, label=labelled(name, number)))
        claim = say(t("terminal.claim.offer"))
        absent = bool(client.welcome.absent)
        return [*code, *links, self._resume_hint(client), *[namesake] * bool(number), *[claim] * absent]

    def _resume_hint(self, client: Client) -> Output:
        """Saved and shown on entering, since a terminal that is closed gives no chance later."""
        view, welcome = client.view, client.welcome
        try:
            self._saved = self._saved or seats.remember(
                view.room, client.server, welcome.token, view.you.role
            )
        except OSError as error:
            return say(t("terminal.seat.unsaved", reason=str(error)), "bold")
        return say(t("terminal.seat.saved", command=f"fifthcard resume {self._saved.label}"), QUIET)

    def _forget(self) -> None:
        if self._saved:
            seats.forget(self._saved)
