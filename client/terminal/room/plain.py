"""Playing from a pipe: plain lines out, and one line in for each turn.

A line waits until it can be played, so a script can be written ahead of the show.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from client import errors
from client.session import TRY_LATER, Event
from client.terminal.output import escape, warn
from client.terminal.room import slash
from client.terminal.room.actions import Context, Quit
from client.terminal.room.display import Output, applause
from client.terminal.room.input_queue import InputQueue
from client.terminal.room.turns import RECOVERABLE, Move, instruction, own_move, play, waiting_for
from protocol.codes import BETWEEN_ROUNDS
from protocol.messages import House, State
from trick.spelling import split_cards

_RETRY_SECONDS = 1.0


class EndOfInput(Exception):
    """The input ended, and the room is waiting for this player."""


class PlainPlayer:
    """Tells each event in order, and after each one plays whatever lines it allows."""

    def __init__(self, context: Context, queue: InputQueue) -> None:
        self._context = context
        self._client = context.client
        self._queue = queue
        self._events: deque[Event] = deque()
        self._status = ""
        self._mid_round = False

    async def run(self, opening: list[Output]) -> None:
        """Play until the room ends. Raises `Quit` once the script is played out, or `EndOfInput`."""
        _print(opening)
        listening = asyncio.create_task(self._listen())
        try:
            while self._events or not listening.done():
                self._queue.changed.clear()
                if self._events:
                    self._tell(self._events.popleft())
                while (view := self._context.narrator.view) and await self._act(view):
                    pass
                if not self._events and not listening.done():
                    await self._queue.changed.wait()
            listening.result()
        finally:
            listening.cancel()
            await asyncio.gather(listening, return_exceptions=True)

    async def _listen(self) -> None:
        try:
            async for event in self._client.events():
                self._events.append(event)
                self._queue.changed.set()
        finally:
            self._queue.changed.set()

    def _tell(self, event: Event) -> None:
        _print(self._context.narrator.tell(event))
        if isinstance(event, House) and event.reactions:
            print(escape(f"Reactions: {applause(event.reactions)}"))
        if isinstance(event, State):
            move = own_move(event)
            status = (
                f"Your turn: {instruction(event, move, 'give an empty line')}" if move else waiting_for(event)
            )
            if status != self._status:
                print(escape(status))
            self._status = status

    async def _act(self, view: State) -> bool:
        """Do the next thing that the script allows in this view, and say whether there was one."""
        lines, now = self._queue.lines, self._client.view
        current = (view.round, view.phase, view.you, view.turn) == (now.round, now.phase, now.you, now.turn)
        move = own_move(view) if current else None
        if view.phase in BETWEEN_ROUNDS:
            self._mid_round = False
        if self._client.ended:
            return False
        if move is Move.REVEAL and not view.you.volunteer:
            # A magician's script holds only calls, whoever the volunteer is.
            await self._attempt(lambda: self._client.reveal(round=view.round))
            return False
        if lines and slash.is_slash(lines[0]) and (move or self._is_due(lines[0], view, current)):
            line = self._queue.take()
            await self._attempt(lambda: slash.run(self._context, line))
            return True
        if self._is_finished(view):
            raise Quit
        if move:
            return await self._move(view, move)
        if current and view.you.host and "start" in now.can and (lines or not view.round):
            await self._attempt(self._start)
        return False

    def _is_due(self, line: str, view: State, current: bool) -> bool:
        command = slash.find(line)
        if command is None or command.phases is None:
            return not self._mid_round
        # Only a receipt is still worth acting on once the room has moved past it.
        return view.phase in command.phases and (current or view.receipt is not None)

    def _is_finished(self, view: State) -> bool:
        """Whether no line is left to play, after at least one round and with none half played."""
        may_volunteer = view.you.role == "audience"
        if not self._queue.ended or any(may_volunteer or split_cards(line) for line in self._queue.lines):
            return False
        if view.phase in BETWEEN_ROUNDS:
            return view.round > 0
        return not self._mid_round and self._context.narrator.receipt is not None

    async def _move(self, view: State, move: Move) -> bool:
        queue = self._queue
        if not queue.lines and not queue.ended:
            return False
        if not queue.lines and move is not Move.REVEAL:
            raise EndOfInput("It is your turn, but the input has ended.")
        line = queue.take() if queue.lines else ""
        self._mid_round = True
        if split_cards(line) or move in (Move.CHOOSE, Move.REVEAL):
            await self._attempt(lambda: play(self._client, view, move, line))
        return True

    async def _start(self) -> None:
        """If somebody has just gone, the next view says who is missing."""
        with suppress(errors.NotReady):
            await self._client.start()

    async def _attempt(self, action: Callable[[], Awaitable[list[Output] | None]]) -> None:
        """A refusal uses up its line, unless the server only said to try later."""
        while True:
            try:
                return _print(await action() or [])
            except TRY_LATER as refusal:
                warn(f"{refusal} Trying again.")
                await asyncio.sleep(_RETRY_SECONDS)
            except (*RECOVERABLE, errors.Closed) as error:
                return None if error is self._client.ended else warn(str(error))


def _print(outputs: list[Output]) -> None:
    for output in outputs:
        if output.words:
            print(output.words.plain)
