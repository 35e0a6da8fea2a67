"""The audience's game in words and drawings: the guesses, the winners, the board and the podium."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from client.terminal.drawing import ACCENT, card_text
from client.terminal.language import captioned, t, wording
from client.terminal.room.display import GOOD, Output, heading, listed, name_of, say
from protocol.messages import Guessed, Score, State
from protocol.people import Rank

_MOST_BARS, _LONGEST_BAR = 5, 24
_PLACES, _MOST_ON_A_STEP, _STEP_WIDTH = 3, 12, 20


def progress(guessed: Guessed) -> str:
    return t("page.play.guessed", count=guessed.count, of=guessed.of)


def spread(view: State) -> Iterator[Output]:
    """The cards that were guessed most."""
    ranked = sorted((view.spread or {}).items(), key=lambda pair: -pair[1])
    if not ranked:
        return
    top, others = ranked[:_MOST_BARS], sum(count for _, count in ranked[_MOST_BARS:])
    bars = [Text(t("page.play.spread"))]
    for card, count in top:
        bar = "#" * max(1, count * _LONGEST_BAR // max(top[0][1], _LONGEST_BAR // 3))
        bars.append(Text.assemble(" " * (5 - len(card)), card_text(card), (f" {bar} ", ACCENT), str(count)))
    if others:
        bars.append(Text(f"  {t('page.show.more', count=others)}"))
    words = listed([wording().in_order(f"{card} x{count}") for card, count in top], others)
    yield say(captioned("page.play.spread", words), frames=[Group(*bars)])


def winners(view: State) -> Iterator[Output]:
    # Outside a programme, a stage names nobody but those in seats.
    if view.winners and view.receipt and (view.show or view.you.role != "stage"):
        names = [name_of(winner) for winner in view.winners]
        yield say(
            t("page.play.winners", names=[listed(names, view.receipt.audience.correct - len(names))]), GOOD
        )


def standing(score: Score, gain: str = "") -> str:
    place = [] if score.rank is None else [t("page.play.rank", rank=score.rank, of=score.of)]
    return " | ".join([_points(score.points) + gain, *place])


def own_score(score: Score, view: State | None = None) -> Output:
    """With what was gained, if that was in the view's round."""
    gain = f" (+{score.gained})" if view and view.round == score.round else ""
    return say(
        captioned("page.play.standing", standing(score, gain)), GOOD if gain and score.gained else "bold"
    )


def evening(score: Score) -> Iterator[Output]:
    yield say(captioned("page.souvenir.title", standing(score)), "bold")
    if best := score.best:
        yield say(t("terminal.best", points=_points(best.gained), round=best.round))


def board(view: State) -> list[Output]:
    lines = [
        say(f"{rank.rank:>3}. {rank.points:>4}  {name_of(rank)}", ACCENT if rank.rank == 1 else "")
        for rank in view.board or ()
    ]
    return [heading(t("page.game.scores")), *(lines or [say(t("page.game.noScores"))])]


def podium(view: State) -> Iterator[Output]:
    """The first three places, raised from the lowest to the winner's. No place is won with no points."""
    placed = [rank for rank in view.board or () if rank.rank <= _PLACES and rank.points]
    steps = [list(tied) for _, tied in groupby(placed, lambda rank: rank.rank)]
    if steps:
        words = [_name_step(tied, view.leaders) for tied in steps]
        frames = [_draw_podium(steps, unnamed, view.leaders) for unnamed in reversed(range(len(steps) + 1))]
        yield say(captioned("page.game.podium", " | ".join(words)), frames=frames)


def _name_step(tied: Sequence[Rank], leaders: int) -> str:
    names = listed([*map(name_of, tied)], leaders - len(tied) if tied[0].rank == 1 else 0)
    return f"{tied[0].rank}. {names} ({_points(tied[0].points)})"


def _draw_podium(steps: Sequence[Sequence[Rank]], unnamed: int, leaders: int) -> RenderableType:
    """The winner's step is in the middle. The first `unnamed` steps have nobody on them yet."""
    grid, cells, in_order = Table.grid(), [], wording().in_order
    for at in (at for at in (1, 0, 2) if at < len(steps)):
        tied, style = steps[at], ACCENT if at == 0 else "none"
        names = [name_of(rank) for rank in tied[:_MOST_ON_A_STEP]]
        if (more := (len(tied) if at else leaders) - len(names)) > 0:
            names.append(t("page.show.more", count=more))
        people = [say("?" if at < unnamed else in_order(name), style).words for name in names]
        label = Text(
            f"{tied[0].rank}\n{in_order(_points(tied[0].points))}{in_order('')}", style, justify="center"
        )
        grid.add_column(width=_STEP_WIDTH, justify="center", vertical="bottom", no_wrap=True)
        cells.append(
            Group(*people, Panel(label, box.SQUARE, height=4 + 2 * (_PLACES - 1 - at), border_style=style))
        )
    grid.add_row(*cells)
    return grid


def _points(count: int) -> str:
    return t("page.game.points", count=count)
