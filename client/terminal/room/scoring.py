"""The audience's game in words and drawings: the guesses, the winners, the board and the podium."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from client.terminal.drawing import ACCENT, card_text
from client.terminal.room.display import GOOD, Output, heading, listed, name_of, say
from protocol.messages import Guessed, Rank, Score, State
from trick.working import counted

_MOST_BARS, _LONGEST_BAR = 5, 24
_PLACES, _MOST_ON_A_STEP, _STEP_WIDTH = 3, 12, 20


def progress(guessed: Guessed) -> str:
    return f"{guessed.count} of {guessed.of} {'has' if guessed.count == 1 else 'have'} guessed"


def spread(view: State) -> Iterator[Output]:
    """The cards that were guessed most."""
    ranked = sorted((view.spread or {}).items(), key=lambda pair: -pair[1])
    if not ranked:
        return
    top, others = ranked[:_MOST_BARS], sum(count for _, count in ranked[_MOST_BARS:])
    bars = [Text("The guesses:")]
    for card, count in top:
        bar = "#" * max(1, count * _LONGEST_BAR // max(top[0][1], _LONGEST_BAR // 3))
        bars.append(Text.assemble(" " * (5 - len(card)), card_text(card), (f" {bar} ", ACCENT), str(count)))
    words = [f"{count} for {card}" for card, count in top]
    if others:
        words.append(f"{others} for other cards")
        bars.append(Text(f"  and {words[-1]}"))
    yield say(f"The guesses: {listed(words)}.", frames=[Group(*bars)])


def winners(view: State) -> Iterator[Output]:
    # Outside a programme, a stage names nobody but those in seats.
    if view.winners and view.receipt and (view.show or view.you.role != "stage"):
        names = [name_of(winner) for winner in view.winners]
        yield say(f"Well guessed, {listed(names, view.receipt.audience.correct - len(names))}!", GOOD)


def standing(score: Score) -> str:
    place = "" if score.rank is None else f", {_ordinal(score.rank)} of {score.of}"
    return counted(score.points, "point") + place


def own_score(score: Score, view: State | None = None) -> Output:
    """With what was gained, if that was in the view's round."""
    if not view or view.round != score.round:
        return say(f"You have {standing(score)}.", "bold")
    gain = f"You gain {counted(score.gained, 'point')}." if score.gained else "No points this time."
    return say(f"{gain} You have {standing(score)}.", GOOD if score.gained else "bold")


def evening(score: Score) -> Iterator[Output]:
    yield say(f"You finish with {standing(score)}.", "bold")
    if best := score.best:
        deed = f"guessing {best.guess}" if best.guess else "helping"
        yield say(f"Your best moment: {counted(best.gained, 'point')} for {deed} in round {best.round}.")


def board(view: State) -> list[Output]:
    lines = [
        say(f"{_ordinal(rank.rank):>4} {rank.points:>4}  {name_of(rank)}", ACCENT if rank.rank == 1 else "")
        for rank in view.board or ()
    ]
    return [heading("The scores"), *(lines or [say("Nobody has a score yet.")])]


def podium(view: State) -> Iterator[Output]:
    """The first three places, raised from the lowest to the winner's. No place is won with no points."""
    placed = [rank for rank in view.board or () if rank.rank <= _PLACES and rank.points]
    steps = [list(tied) for _, tied in groupby(placed, lambda rank: rank.rank)]
    if steps:
        more = {1: view.leaders - len(steps[0])}
        words = [
            f"{_ordinal(tied[0].rank)}, {listed([name_of(rank) for rank in tied], more.get(tied[0].rank, 0))}, "
            f"with {counted(tied[0].points, 'point')}."
            for tied in steps
        ]
        frames = [_draw_podium(steps, unnamed, view.leaders) for unnamed in reversed(range(len(steps) + 1))]
        yield say(f"The podium: {' '.join(words)}", frames=frames)


def _draw_podium(steps: Sequence[Sequence[Rank]], unnamed: int, leaders: int) -> RenderableType:
    """The winner's step is in the middle. The first `unnamed` steps have nobody on them yet."""
    grid, cells = Table.grid(), []
    for at in (at for at in (1, 0, 2) if at < len(steps)):
        tied, style = steps[at], ACCENT if at == 0 else "none"
        names = [name_of(rank) for rank in tied[:_MOST_ON_A_STEP]]
        if (more := (len(tied) if at else leaders) - len(names)) > 0:
            names.append(f"and {more} more")
        people = [say("?" if at < unnamed else name, style).words for name in names]
        label = Text(f"{_ordinal(tied[0].rank)}\n{counted(tied[0].points, 'point')}", style, justify="center")
        grid.add_column(width=_STEP_WIDTH, justify="center", vertical="bottom", no_wrap=True)
        cells.append(
            Group(*people, Panel(label, box.SQUARE, height=4 + 2 * (_PLACES - 1 - at), border_style=style))
        )
    grid.add_row(*cells)
    return grid


def _ordinal(number: int) -> str:
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
