"""Playing at a terminal. News scrolls above a prompt that keeps half-typed text and gives the turn."""

import asyncio
from collections import Counter
from contextlib import suppress

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import RenderableType
from rich.text import Text

from client.errors import Closed, NotReady
from client.session import Connectivity, Event
from client.terminal.drawing import ACCENT
from client.terminal.output import make_console
from client.terminal.reading import fault_in
from client.terminal.room import actions, cues, scoring, slash
from client.terminal.room.actions import Context, Quit
from client.terminal.room.display import BAD, QUIET, Output, applause, say
from client.terminal.room.turns import (
    RECOVERABLE,
    InputError,
    Move,
    example_card,
    instruction,
    may_call_for_house,
    own_move,
    play,
    waiting_for,
)
from protocol.codes import PERFORMERS
from protocol.messages import House, State

_FRAME_SECONDS = 0.35
_BOT_ADVICE = "The host can type /bot ROLE on."


class InteractivePlayer:
    def __init__(self, context: Context) -> None:
        self._context = context
        context.asks = True
        self._client = context.client
        self._console = make_console()
        self._shown = self._client.view
        self._online = True
        self._reactions: Counter[str] = Counter()
        self._frame: RenderableType | None = None
        self._lines: asyncio.Queue[tuple[str, State]] = asyncio.Queue()
        self._prompt: PromptSession[str] = PromptSession(
            self._message,
            completer=WordCompleter([command.name for command in slash.SLASHES], sentence=True),
            complete_while_typing=False,
            reserve_space_for_menu=0,
            erase_when_done=True,
        )

    async def run(self, opening: list[Output]) -> None:
        """Play until the room ends. Raises `Quit` when the person goes."""
        self._print(*opening)
        with patch_stdout(raw=True):
            tasks = [
                asyncio.create_task(job) for job in (self._listen(), self._read(), self._execute_lines())
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> None:
        async for event in self._client.events(scores=True, deadlines=True):
            for output in self._context.narrator.tell(event):
                await self._animate(output)
            self._track(event)
            self._prompt.app.invalidate()

    async def _animate(self, output: Output) -> None:
        for self._frame in output.frames[:-1]:
            self._prompt.app.invalidate()
            await asyncio.sleep(_FRAME_SECONDS)
        self._frame = None
        self._print(output)

    def _track(self, event: Event) -> None:
        match event:
            case Connectivity():
                self._online = event.online
            case House():
                self._reactions.update(event.reactions)
            case State():
                if event.phase != self._shown.phase:
                    self._reactions.clear()
                self._shown = event

    async def _read(self) -> None:
        try:
            while True:
                line = await self._prompt.prompt_async(handle_sigint=False)
                self._lines.put_nowait((line, self._shown))
                if line.strip():
                    self._print(say(f"> {line}", QUIET))
        except (KeyboardInterrupt, EOFError):
            raise Quit from None

    async def _execute_lines(self) -> None:
        while True:
            line, shown = await self._lines.get()
            with suppress(Closed):
                try:
                    self._print(*await self._execute(line, shown))
                except NotReady as refusal:
                    self._print(say(f"{refusal} {_BOT_ADVICE}", BAD))
                except RECOVERABLE as error:
                    self._print(say(str(error), BAD))
            self._prompt.app.invalidate()

    async def _execute(self, line: str, shown: State) -> list[Output]:
        if fault := fault_in(line):
            raise InputError(fault)
        if slash.is_slash(line):
            return await slash.run(self._context, line)
        # Enter answers what was on the screen, so that a second press cannot start a round over the reveal.
        view = self._client.view if line.strip() else shown
        if move := own_move(view):
            await play(self._client, view, move, line)
        elif not line.strip():
            await self._press_enter(view)
        elif may_call_for_house(view):
            await play(self._client, view, Move.CALL, line)
        elif "guess" in (*view.can, *shown.can):
            return await actions.guess(self._context, line)
        else:
            raise InputError(f"It is not your turn. {waiting_for(view)} /help lists the commands.")
        return []

    async def _press_enter(self, view: State) -> None:
        if cue := cues.cue_of(view):
            await cues.take(self._client, view, cue)
        elif "start" in view.can:
            await self._client.start()
        elif "reveal" in view.can:
            await self._client.reveal(round=view.round)
        elif view.missing:
            raise InputError(f"{waiting_for(view)} {_BOT_ADVICE}")

    def _print(self, *outputs: Output) -> None:
        for output in outputs:
            if output.frames and (output.words or not self._console.options.ascii_only):
                self._console.print(output.frames[-1])
            elif output.words:
                # The terminal wraps a long link without breaking it.
                self._console.print(output.words, soft_wrap="://" in output.words.plain)

    def _message(self) -> ANSI:
        with self._console.capture() as capture:
            lines = [Text(), self._footer(), *self._beside_the_cue(), self._status().words]
            self._console.print(self._frame or Text("\n").join(lines))
            self._console.print("> ", style=ACCENT, end="")
        return ANSI(capture.get())

    def _footer(self) -> Text:
        narrator, show = self._context.narrator, self._shown.show
        house, score, guessed = narrator.house, narrator.score, narrator.guessed
        parts = [
            f"Room {self._shown.room}",
            f"Act {show.act + 1} of {len(show.acts)}"
            if show and show.scene not in ("doors", "curtain")
            else "",
            scoring.progress(guessed) if guessed else f"{house.count} in the audience" if house else "",
            f"Method: {self._shown.method}" * (self._shown.you.role in PERFORMERS),
            scoring.standing(score) if score else "",
            "/help",
            applause(self._reactions),
        ]
        return say(" | ".join(filter(None, parts)), QUIET).words

    def _beside_the_cue(self) -> list[Text]:
        """A line to say, and whom the cue would cut short."""
        view = self._shown
        waiting = view.turn and cues.cue_of(view) and not own_move(view)
        lines = [say(cues.line_to_say(view), "italic"), say(waiting_for(view) if waiting else "")]
        return [line.words for line in lines if line.words]

    def _status(self) -> Output:
        view = self._shown
        if not self._online:
            return say(
                "Reconnecting. Your seat is kept, and what you type is sent once you are back.", "bold"
            )
        if move := own_move(view):
            return say(
                f"Your turn: {instruction(view, move, 'press Enter')}{_hint_offer(view, move)}", ACCENT
            )
        may_guess = "guess" in view.can and self._context.guessed_in != view.round
        if cue := cues.cue_of(view):
            guess = "Type a card to play along. " * may_guess
            press = "Or press" if view.turn and not may_guess else "Press"
            return say(f"{guess}{press} Enter {cues.effect(view, cue)}.", ACCENT)
        if view.show and view.show.scene == "curtain" and "scores" in view.can:
            return say("The show is over. /scores saves the scores, and /programme puts on another.", ACCENT)
        if may_guess and (view.show or view.settings.house_calls):
            aids = " /evidence helps." * bool(view.show and view.show.evidence)
            return say(f"Which card is hidden? Type your guess, such as {example_card(view)}.{aids}", ACCENT)
        if "start" in view.can:
            return say(
                f"Press Enter to start a round.{' /save keeps the receipt.' * bool(view.receipt)}", ACCENT
            )
        offer = ""
        if may_guess:
            offer = " Type a card to play along."
        elif "reveal" in view.can:
            offer = " Or press Enter to do it yourself."
        elif view.receipt and view.you.role != "stage" and not view.show:
            offer = " /save keeps the receipt."
        return say(waiting_for(view) + offer)


def _hint_offer(view: State, move: Move) -> str:
    if "hint" not in view.can:
        return ""
    return " /hint helps, but the receipt will say so." if move is Move.CALL else " /hint helps."
