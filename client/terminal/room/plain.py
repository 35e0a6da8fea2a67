"""Playing from a pipe: plain lines out, and one line in for each turn.

A line waits until it can be played, so a script can be written ahead of the show. In a programme nobody
knows which turns will be theirs, so there a turn or a cue that has no line of its own takes its default.
What is put to every guest, such as a duet, uses no line unless the script has joined in.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from client import errors
from client.session import TRY_LATER, Event
from client.terminal.language import captioned, sentences, t, worded
from client.terminal.output import escape, warn
from client.terminal.room import actions, duets, prompt, scenes, scoring, slash
from client.terminal.room.actions import Context, Quit
from client.terminal.room.display import Output, applause
from client.terminal.room.input_queue import InputQueue
from client.terminal.room.moves import (
    RECOVERABLE,
    WITH_DEFAULT,
    Move,
    finishing,
    is_optional,
    own_move,
    play,
)
from protocol.codes import BETWEEN_ROUNDS, DUET_HANDS
from protocol.messages import Duet, Duets, Guessed, House, State
from protocol.parts import Button
from trick.spelling import fold, split_cards

_RETRY_SECONDS = 1.0
PATIENCE_SECONDS = 20.0
"""How long a host's script waits for the guests before it takes a cue that cuts them short."""


class EndOfInput(Exception):
    """The input ended, and the room is waiting for this player."""


class PlainPlayer:
    """Tells each event in order, and after each one plays whatever lines it allows."""

    def __init__(self, context: Context, queue: InputQueue) -> None:
        self._context = context
        self._client = context.client
        self._queue = queue
        self._events: deque[Event] = deque()
        self._status: list[str] = []
        self._prompted: object = None
        self._mid_round = False
        self._deadline: tuple[tuple[int, str], float] | None = None

    async def run(self, opening: list[Output]) -> None:
        """Play until the room ends. Raises `Quit` once the script is played out, or `EndOfInput`."""
        _print(opening)
        listening = asyncio.create_task(self._listen())
        try:
            while self._events or not listening.done():
                self._queue.changed.clear()
                if self._events:
                    self._tell(self._events.popleft())
                while self._context.narrator.view and await self._act(self._context.shown()):
                    self._prompt([])
                if not self._events and not listening.done():
                    await self._queue.changed.wait()
            listening.result()
        finally:
            listening.cancel()
            await asyncio.gather(listening, return_exceptions=True)

    async def _listen(self) -> None:
        try:
            async for event in self._client.events(scores=True, deadlines=True, duets=True, quizzes=True):
                self._events.append(event)
                self._queue.changed.set()
        finally:
            self._queue.changed.set()

    def _tell(self, event: Event) -> None:
        news = self._context.narrator.tell(event)
        _print(news)
        if isinstance(event, House) and event.reactions:
            print(escape(captioned("terminal.reactions", applause(event.reactions))))
        if isinstance(event, Guessed) and (self._client.view.show or self._client.view.settings.house_calls):
            print(scoring.progress(event))
        if isinstance(event, Duets):
            print(duets.count(event))
        if isinstance(event, State | Duet):
            self._prompt(news)

    def _prompt(self, news: list[Output]) -> None:
        """Print what is now asked, less the lines that have been said already."""
        _print(self._context.news())
        view = self._context.shown()
        moment = scenes.step_of(view), view.guide and view.guide.send
        told = self._status if moment == self._prompted else []
        guess = self._context.turns.guess_in(view)
        lines = prompt.draw(view, guess, _asked_of(view), _button(view), "terminal.emptyLine")
        self._prompted, self._status = moment, [line.words.plain for line in lines]
        for line in self._status:
            if line not in told and not any(each.words.plain.startswith(line) for each in news):
                print(line)

    async def _act(self, view: State) -> bool:
        """Do the next thing that the script allows in this view, and say whether there was one."""
        lines, now = self._queue.lines, self._context.turns.now()
        current = _moment(view) == _moment(now)
        move = _asked_of(view) if current else None
        if view.phase in BETWEEN_ROUNDS:
            self._mid_round = False
        if self._client.ended:
            return False
        if current and self._declines(view):
            await self._attempt(self._client.decline)
            return False
        no_line, empty = self._has_no_line_for(view), bool(lines) and not lines[0].strip()
        if current and (finish := finishing(view)) and (empty or no_line):
            return await self._confirm(view, finish)
        if is_optional(view) and (no_line or not lines or (empty and _button(view))):
            move = None
        if move is Move.REVEAL and not view.you.volunteer:
            # A magician's script holds only calls, whoever the volunteer is.
            await self._attempt(lambda: self._client.reveal(round=view.round))
            return False
        if view.show and move and no_line:
            if move in WITH_DEFAULT:
                await self._attempt(lambda: play(self._client, view, move, ""))
                return False
            if view.you.volunteer:  # The crew can enter the magician's call.
                return False
        if lines and slash.is_slash(lines[0]) and (move or self._is_due(lines[0], view, current)):
            line = self._queue.take()
            await self._attempt(lambda: slash.run(self._context, line))
            return True
        if view.show and view.show.scene == "curtain":
            return current and self._wind_up(view)
        if not view.show and self._is_finished(view):
            raise Quit
        if move:
            return await self._move(view, move)
        if not (current and view.you.host):
            return False
        if button := _button(now):
            return await self._take_cue(now, button)
        if not view.show and "start" in now.can and (lines or not view.round):
            await self._attempt(self._start)
        return False

    async def _confirm(self, view: State, button: Button) -> bool:
        """An empty line says yes. So does a script that is over, or whose next line is for later."""
        if asked := bool(self._queue.lines) and not self._queue.lines[0].strip():
            self._queue.take()
        await self._attempt(lambda: actions.press(self._context, button, view))
        return asked

    def _declines(self, view: State) -> bool:
        """Whether this is the apprentice, whose script was written for a guest."""
        lines = self._queue.lines
        if self._context.turns.guided or not (view.you.apprentice and "decline" in view.can):
            return False
        return bool(lines or self._queue.ended) and not any(fold(line).startswith("/guide") for line in lines)

    def _is_due(self, line: str, view: State, current: bool) -> bool:
        command = slash.find(line)
        if command is None or command.phases is None:
            return not self._mid_round
        if view.show and command.name == "/guess":
            return current and "guess" in view.can and not self._context.turns.guess_in(view)
        if view.show and command.name == "/pair":
            return current and "pair" in view.can
        if view.show and command.name == "/scores":
            return view.show.scene == "curtain"
        # Only a receipt is still worth acting on once the room has moved past it.
        return view.phase in command.phases and (current or view.receipt is not None)

    def _has_no_line_for(self, view: State) -> bool:
        """Whether the script is over, or its next line is a command that waits for a later moment."""
        lines = self._queue.lines
        if not lines:
            return self._queue.ended
        command = slash.find(lines[0])
        return bool(command and command.phases) and not self._is_due(lines[0], view, current=True)

    def _wind_up(self, view: State) -> bool:
        """At the curtain, drop a line that never had its turn, if a command behind it can still be run."""
        lines = self._queue.lines
        if any(slash.is_slash(line) and self._is_due(line, view, current=True) for line in lines):
            self._queue.take()
            return True
        if lines or self._queue.ended:
            raise Quit
        return False

    async def _take_cue(self, view: State, button: Button) -> bool:
        """An empty line takes the cue. So does a script that is over, or whose next line is for later."""
        queue = self._queue
        if asked := bool(queue.lines) and not queue.lines[0].strip():
            queue.take()
        elif not (queue.lines or queue.ended) or self._waits_for_guests(view):
            return False
        await self._attempt(lambda: self._client.press(button, view))
        return asked

    def _waits_for_guests(self, view: State) -> bool:
        """Whether others still have time for their move. If so, the script is woken when it is up."""
        house, guessed = self._context.narrator.house, self._context.narrator.guessed
        # The magician hears nothing of the house during a round, so their count may be old.
        alone = house and view.you.role != "magician" and house.count <= (view.you.role == "audience")
        if view.show and view.show.scene == "duets" and not alone:
            counts = self._context.narrator.duets
            return not counts or any(
                pair.played < DUET_HANDS and len(pair.players) > 1 and not pair.stuck
                for pair in counts.tables
            )
        if not view.turn or alone or (guessed and guessed.count >= guessed.of):
            return False
        loop, moment = asyncio.get_running_loop(), (view.round, view.phase)
        if not self._deadline or self._deadline[0] != moment:
            self._deadline = moment, loop.time() + PATIENCE_SECONDS
        if waiting := loop.time() < self._deadline[1]:
            loop.call_at(self._deadline[1], self._queue.changed.set)
        return waiting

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
            raise EndOfInput(t("terminal.inputEnded"))
        line = queue.take() if queue.lines else ""
        self._mid_round = self._mid_round or not is_optional(view)
        if split_cards(line) or move in WITH_DEFAULT:
            await self._attempt(lambda: self._context.turns.play(view, move, line))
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
                warn(sentences(worded(refusal), t("terminal.retrying")))
                await asyncio.sleep(_RETRY_SECONDS)
            except (*RECOVERABLE, errors.Closed) as error:
                return None if error is self._client.ended else warn(worded(error))


def _asked_of(view: State) -> Move | None:
    """In a show the magician is asked for a call that the volunteer could enter, who may be a script too."""
    calls = view.show and view.you.role == "magician" and view.turn and view.turn.command == Move.CALL
    return own_move(view) or (Move.CALL if calls else None)


def _moment(view: State) -> object:
    return view.round, view.phase, view.you, view.turn, scenes.step_of(view), view.guide and view.guide.send


def _button(view: State) -> Button | None:
    """What a host's empty line presses. Outside a show, rounds start and cards turn by the script's own lines."""
    wanted = (view.show.cue, "mark") if view.show else ("proceed",)
    offered = filter(None, (view.cue.button, *view.cue.others) if view.you.host else ())
    return next((button for button in offered if button.send and button.send["type"] in wanted), None)


def _print(outputs: list[Output]) -> None:
    for output in outputs:
        if output.words:
            print(output.words.plain)
