"""A learner's record in one drill of one method: what to bring back, the trend, and the ready mark."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from random import Random
from statistics import median
from typing import NamedTuple

from trick.learning.drills import Drill, Marking
from trick.words import Text, paragraph

_BLOCK = 10
_KEPT = 12 * _BLOCK
_JUDGED = 20
_NEEDED = 19
_REVIEWS = 2
_MOST_DUE = 12
_LONGEST_SECONDS = 600


class Answer(NamedTuple):
    right: bool
    seconds: float


@dataclass(frozen=True, slots=True)
class Record:
    """The latest answers, oldest first, and a kind of hand for each right answer still owed after a miss.

    Its fields are the saved format, in the terminal and in the browser.
    """

    answers: tuple[Answer, ...] = ()
    due: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not all(0 <= answer.seconds <= _LONGEST_SECONDS for answer in self.answers):
            raise ValueError(Text("teaching.standing.badSeconds", most=_LONGEST_SECONDS))

    def after(self, marking: Marking, seconds: float) -> "Record":
        """The record with one more answer. The oldest go a block at a time, so the trend keeps its shape."""
        answers = (*self.answers, Answer(marking.right, round(min(seconds, _LONGEST_SECONDS), 1)))
        while len(answers) > _KEPT:
            answers = answers[_BLOCK:]
        if marking.right:
            due = list(self.due)
            for kind in set(marking.kinds).intersection(due):
                due.remove(kind)
        else:
            due = [kind for kind in self.due if kind not in marking.kinds] + list(marking.kinds) * _REVIEWS
        return Record(answers, tuple(due[-_MOST_DUE:]))

    def next_kind(self, rng: Random) -> str | None:
        """The kind to deal: at once after a miss, then every other hand or so until it is mastered."""
        if not self.due:
            return None
        if self.answers and not self.answers[-1].right:
            return self.due[-1]
        return rng.choice(self.due) if rng.random() < 0.5 else None


@dataclass(frozen=True, slots=True)
class Score:
    """Some answers in brief. `seconds` is their median."""

    asked: int
    right: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a learner stands. `trend` has a score for each ten answers, oldest first."""

    ready: bool
    text: Text
    trend: tuple[Score, ...]


def score(answers: Sequence[Answer]) -> Score:
    """The score of at least one answer."""
    seconds = round(median(answer.seconds for answer in answers), 1)
    return Score(len(answers), sum(answer.right for answer in answers), seconds)


def standing(record: Record, drill: Drill) -> Standing:
    answers = record.answers
    trend = tuple(score(answers[at : at + _BLOCK]) for at in range(0, len(answers), _BLOCK))
    aim = Text("teaching.standing.aim", needed=_NEEDED, judged=_JUDGED, seconds=drill.pace)
    if not answers:
        return Standing(False, paragraph(Text("teaching.standing.none"), aim), trend)
    latest = score(answers[-_JUDGED:])
    ready = latest.asked == _JUDGED and latest.right >= _NEEDED and latest.seconds <= drill.pace
    verdict, judged = "ready" if ready else "notYet", "latest" if latest.asked < len(answers) else "all"
    figures = Text(f"teaching.standing.{drill.goal}.{verdict}.{judged}", **asdict(latest))
    return Standing(ready, figures if ready else paragraph(figures, aim), trend)
