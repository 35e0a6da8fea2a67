"""Playing at a terminal. News scrolls above a prompt that keeps half-typed text and gives the turn."""

import asyncio
from collections import Counter
from contextlib import suppress

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import RenderableType
from rich.text import Text

from client.errors import Closed
from client.session import Connectivity, Event
from client.terminal.drawing import ACCENT
from client.terminal.language import sentences, t, worded
from client.terminal.output import make_console
from client.terminal.reading import fault_in
from client.terminal.room import actions, duets, guiding, prompt, scenes, scoring, slash
from client.terminal.room.actions import Context, Quit
from client.terminal.room.display import BAD, QUIET, Output, applause, say
from client.terminal.room.moves import RECOVERABLE, InputError, Move, finishing, is_quiz, own_move
from protocol.codes import PERFORMERS
from protocol.messages import House, State
from trick.spelling import fold

_FRAME_SECONDS = 0.35


class InteractivePlayer:
    def __init__(self, context: Context) -> None:
        self._context = context
        context.asks = context.turns.joins_in = True
        self._client = context.client
        self._console = make_console()
        self._shown = context.shown()
        self._online = True
        self._telling = False
        self._reactions: Counter[str] = Counter()
        self._interrupted: object = None
        """What answers the question that drawings have since pushed up the screen."""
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
        async for event in self._client.events(scores=True, deadlines=True, duets=True, quizzes=True):
            self._telling = True
            asked = self._shown.guide if self._context.narrator.view else None
            for output in self._context.narrator.tell(event):
                if output.frames and asked:
                    self._interrupted = asked.send
                await self._animate(output)
            self._telling = False
            self._track(event)
            self._refresh()

    def _refresh(self) -> None:
        self._print(*self._context.news())
        self._shown = self._context.shown()
        self._prompt.app.invalidate()

    async def _animate(self, output: Output) -> None:
        for self._frame in output.frames[:-1]:
            if output.during not in (None, self._client.view.phase):
                break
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
            case State() if event.phase != self._shown.phase:
                self._reactions.clear()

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
                except RECOVERABLE as error:
                    self._print(say(worded(error), BAD))
            if not self._telling:
                self._refresh()

    async def _execute(self, line: str, shown: State) -> list[Output]:
        if fault := fault_in(line):
            raise InputError(fault)
        if slash.is_slash(line):
            return await slash.run(self._context, line)
        if command := slash.find(f"/{line.strip()}"):
            raise InputError(t("terminal.line.meant", command=command.name))
        # Enter answers what was on the screen, so that a second press cannot start a round over the reveal.
        turns, typed = self._context.turns, bool(line.strip())
        view = turns.now() if typed else shown
        move = own_move(view)
        if move and (typed or not (finishing(view) or move is Move.ANSWER)):
            return await turns.play(view, move, line)
        if not typed:
            if move is Move.ANSWER and not is_quiz(view):
                return []
            button = prompt.cue_of(view, turns.guess_in(view)).button
            if button and button.send:
                await actions.press(self._context, button, view)
            elif button and view.missing:
                raise InputError(
                    sentences(*(t(f"refusal.missing.{each}") for each in (*view.missing, "advice")))
                )
        elif "call" in view.can and view.you.role == "magician":
            return await turns.play(view, Move.CALL, line)
        elif "guess" in (*view.can, *shown.can):
            return await actions.guess(self._context, line)
        elif fold(line) in prompt.choices(view, turns.guess_in(view)):
            raise InputError(t("terminal.line.meant", command=f"/do {fold(line)}"))
        else:
            raise InputError(sentences(t("terminal.line.notYourTurn"), t("terminal.line.help")))
        return []

    def _print(self, *outputs: Output) -> None:
        for output in outputs:
            if output.frames and (output.words or not self._console.options.ascii_only):
                self._console.print(output.frames[-1])
            elif output.words:
                # The terminal wraps a long link without breaking it.
                self._console.print(output.words, soft_wrap="://" in output.words.plain)

    def _message(self) -> ANSI:
        with self._console.capture() as capture:
            lines = [Text(), self._footer(), *(line.words for line in self._cue())]
            self._console.print(self._frame or Text("\n").join(lines))
            self._console.print("> ", style=ACCENT, end="")
        return ANSI(capture.get())

    def _footer(self) -> Text:
        narrator, show = self._context.narrator, self._shown.show
        score = narrator.score
        parts = [
            t("page.show.room", room=self._shown.room),
            scenes.act_title(show) if show and show.scene not in ("doors", "curtain") else "",
            self._count(),
            t("page.learn.method", name=self._shown.method) * (self._shown.you.role in PERFORMERS),
            scoring.standing(score) if score else "",
            "/save" * bool(self._shown.receipt and not show and self._shown.you.role != "stage"),
            "/evidence" * bool(show and show.study),
            "/pairs" * bool(narrator.duets and narrator.duets.tables),
            "/help",
            applause(self._reactions),
        ]
        return say(" | ".join(filter(None, parts)), QUIET).words

    def _count(self) -> str:
        narrator = self._context.narrator
        if narrator.duets:
            return duets.count(narrator.duets)
        if narrator.quizzed:
            return t("page.stage.answers", tries=narrator.quizzed.count)
        if narrator.guessed:
            return scoring.progress(narrator.guessed)
        return t("page.show.watching", count=narrator.house.count) if narrator.house else ""

    def _cue(self) -> list[Output]:
        if not self._online:
            return [say(t("terminal.offline"), "bold")]
        view, guide = self._shown, self._shown.guide
        guess = self._context.turns.guess_in(view)
        button, recap = prompt.cue_of(view, guess).button, []
        if guide and guide.question and guide.send == self._interrupted:
            recap = guiding.recap(guide, guide.question)
        return prompt.draw(view, guess, own_move(view), button, "terminal.enter", *recap)
