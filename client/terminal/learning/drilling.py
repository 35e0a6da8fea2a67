"""A run of one drill: question, answer, marking, and at the end the trend."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from random import Random

from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from client.terminal.drawing import ACCENT, draw_cards
from client.terminal.language import sentences, t, worded, wording
from client.terminal.learning.asking import Asker, Stopped
from client.terminal.learning.progress_file import ProgressFile
from trick.learning.drills import Drill, Marking
from trick.learning.progress import Score, standing
from trick.method import Method, Row


@dataclass(frozen=True)
class Drilling:
    method: Method
    drill: Drill
    progress: ProgressFile
    console: Console
    rng: Random

    def introduce(self) -> None:
        self.console.print(Text(f"\n{worded(self.drill.title)}, {self.method.name}", ACCENT))

    def run(self, questions: int | None) -> None:
        """Ask so many questions, or go on until the learner stops."""
        asker = Asker(self.console)
        self.console.print(t("terminal.practice.stop", command=f"fifthcard crib --method {self.method.name}"))
        with suppress(Stopped):
            for number in range(1, questions + 1) if questions else count(1):
                self._ask(asker, number)
        self.console.print()

    def report(self) -> None:
        now = standing(self.progress.record(self.method.name, self.drill.name), self.drill)
        if now.trend:
            self.console.print(_trend(now.trend, "#" if self.console.options.ascii_only else "█"))
        self.console.print(Text(worded(now.text), ACCENT if now.ready else ""))

    def _ask(self, asker: Asker, number: int) -> None:
        record = self.progress.record(self.method.name, self.drill.name)
        row = self.drill.deal(self.method, self.rng, record.next_kind(self.rng))
        self._show_question(row, number)
        asked = time.monotonic()
        marking = asker.ask(lambda line: self.drill.mark(self.method, row, line))
        seconds = time.monotonic() - asked
        self._show_marking(marking, seconds)
        after = self.progress.update(self.method.name, self.drill.name, lambda r: r.after(marking, seconds))
        now = standing(after, self.drill)
        if now.ready and not standing(record, self.drill).ready:
            self.console.print(Text(worded(now.text), ACCENT))
        if asker.at_keyboard and not marking.right:
            # The next question's clock must not run while the working is read.
            self.console.print(t("terminal.practice.next"))
            asker.line()

    def _show_question(self, row: Row, number: int) -> None:
        question = self.drill.ask(self.method, row)
        self.console.print(Text.assemble((f"\n{number}. ", ACCENT), worded(question.text)))
        if question.wants == "row":
            down = t("terminal.turn.faceDown") * self.method.face_down
            self.console.print(sentences(t("terminal.practice.row"), down))
        labels = (
            t("terminal.label.hidden") if card and card == question.hidden else "" for card in question.cards
        )
        self.console.print(draw_cards(question.cards, labels))

    def _show_marking(self, marking: Marking, seconds: float) -> None:
        lead = t(
            "terminal.practice.right" if marking.right else "terminal.practice.miss",
            seconds=round(seconds, 1),
        )
        line = Text(sentences(lead, worded(marking.text)))
        line.stylize("bold green" if marking.right else "bold red", 0, len(lead))
        self.console.print(line)
        for step in () if marking.right else marking.working:
            self.console.print(Padding.indent(Text(worded(step.text)), 2))


def _trend(scores: Sequence[Score], block: str) -> Table:
    oldest, right, median = (
        wording().in_order(t(f"terminal.trend.{name}")) for name in ("oldest", "right", "median")
    )
    table = Table(
        oldest, Column(right, justify="right"), Column(median, justify="right"), box=None, pad_edge=False
    )
    for score in scores:
        bar = Text.assemble((block * score.right, ACCENT), ("." * (score.asked - score.right), "dim"))
        table.add_row(bar, f"{score.right}/{score.asked}", f"{score.seconds:.1f} s")
    return table
