"""A guide is a script of questions, replayed from the answers so far. Those answers are its whole state."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from trick.errors import CardError
from trick.method import Faces, Row
from trick.words import Text
from trick.working import Picture, Step


@dataclass(frozen=True)
class Choice:
    """A button, which sends `value`. It shows its `label` or its `cards`, or else the value."""

    value: str
    label: Text | None = None
    cards: Faces = ()


@dataclass(frozen=True)
class Ask:
    """One question. Its text and pictures are enough to answer it, and do not give the answer.

    - `cards`: `count` of `cards`, in any order.
    - `order`: `count` of `cards`, in order.
    - `row`: a row of `count` of `cards`, with those that lie face down in parentheses.
    - `choice`: one of `choices`.

    `hint` tells how, and the answer. `rule` says why, for a briefing.
    """

    text: Text
    wants: Literal["cards", "order", "row", "choice"]
    cards: tuple[str, ...]
    count: int
    choices: tuple[Choice, ...]
    pictures: tuple[Picture, ...]
    hint: Step
    rule: Step | None


@dataclass(frozen=True)
class Position:
    """Question `number` of `of`, from 1. After the last, `ask` is `None`, and there is a `row` or a `card`."""

    ask: Ask | None
    number: int
    of: int
    row: Row | None = None
    card: str | None = None


class Slip(Exception):
    """A wrong answer. `args[0]` is a `Text` that names the slip without giving the answer."""


@dataclass(frozen=True)
class Question:
    """An `ask` with its marking. `read` puts what was typed in canonical form, or raises `CardError`.

    `slip` is `None` for a right answer, of which `answer` is one.
    """

    ask: Ask
    answer: str
    read: Callable[[str], str]
    slip: Callable[[str], Text | None]


Script = Generator[tuple[int, Question], str, Row | str]
"""Yields each question with the step of the working, 0 to 2, that explains it, and is sent the answer."""


@dataclass(frozen=True)
class Walk:
    """A script played to its end: each question with its step and its answer, and what they come to."""

    steps: tuple[int, ...]
    questions: tuple[Question, ...]
    answers: tuple[str, ...]
    outcome: Row | str


class Guide:
    """Takes `answers` as `accept` returned them, in order."""

    def __init__(self, script: Callable[[], Script], length: int | None = None) -> None:
        """With the number of its questions, where that is always the same, no more are made than are asked."""
        self._script = script
        self._length = length

    def after(self, answers: Sequence[str]) -> Position:
        reached, total = (
            _reach(self._script, tuple(answers)),
            self._length or len(self.walk(answers).questions),
        )
        if isinstance(reached, Question):
            return Position(reached.ask, len(answers) + 1, total)
        if isinstance(reached, Row):
            return Position(None, total, total, row=reached)
        return Position(None, total, total, card=reached)

    def accept(self, answers: Sequence[str], answer: str) -> str:
        """The next answer in canonical form. Raises `Slip` if it is wrong, and `CardError` if it is none."""
        question = _reach(self._script, tuple(answers))
        if not isinstance(question, Question):
            raise CardError(Text("guide.finished"), answer)
        given = question.read(answer)
        if slip := question.slip(given):
            raise Slip(slip)
        return given

    def solve(self) -> list[str]:
        """One list of right answers."""
        return list(self.walk(()).answers)

    def walk(self, answers: Sequence[str]) -> Walk:
        """The way to the end that begins with these answers."""
        usual = _walk(self._script, ())
        return (
            usual if usual.answers[: len(answers)] == tuple(answers) else _walk(self._script, tuple(answers))
        )


@lru_cache(maxsize=2048)
def _reach(script: Callable[[], Script], answers: tuple[str, ...]) -> Question | Row | str:
    """The question after these answers, or what they come to."""
    running = script()
    try:
        _, question = next(running)
        for answer in answers:
            _, question = running.send(answer)
    except StopIteration as end:
        return cast(Row | str, end.value)
    return question


@lru_cache(maxsize=256)
def _walk(script: Callable[[], Script], given: tuple[str, ...]) -> Walk:
    running, steps, questions, answers = script(), [], [], list(given)
    try:
        step, question = next(running)
        while True:
            steps.append(step)
            questions.append(question)
            if len(answers) < len(questions):
                answers.append(question.answer)
            step, question = running.send(answers[len(questions) - 1])
    except StopIteration as end:
        return Walk(tuple(steps), tuple(questions), tuple(answers), end.value)
