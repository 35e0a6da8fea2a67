"""A programme's scenes, as everyone is told them: title cards, the evidence, clues, the secret, the curtain."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.align import Align
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from client.terminal.drawing import ACCENT, card_text
from client.terminal.language import captioned, t, wording
from client.terminal.room import scoring
from client.terminal.room.display import (
    QUIET,
    Output,
    explained,
    heading,
    listed,
    name_of,
    say,
)
from protocol.messages import Evidence, Explanation, Score, Show, State
from trick.deck import write_faces
from trick.words import CATALOGUE

_CARD_WIDTH = 66
_SECRET_STEPS = 7


def step_of(view: State) -> int | None:
    return view.show.step if view.show else None


def describe(view: State, old: State | None, score: Score | None) -> list[Output]:
    """The scene, if it is not the older view's."""
    show, before = view.show, old.show if old else None
    if not show:
        return (
            [say(captioned("page.backstage.programme.label", t("page.programme.kinds.plain.label")), ACCENT)]
            if before
            else []
        )
    if before and before.step == show.step:
        return []
    match show.scene:
        case "doors":
            acts = [t(f"act.{act}.name") for act in show.played_as or show.acts]
            return [
                heading(t("page.cueSheet.doors")),
                say(captioned("page.backstage.programme.label", listed(acts))),
            ]
        case "title":
            return [_title(show), *_for_act(show)]
        case "round" if not before:
            return [_title(show), *_for_act(show), *_clues(show)]
        case "clue":
            return [*_clues(show), *_evidence(show)]
        case "scores":
            return scoring.board(view)
        case "secret":
            return list(_secret(view, show))
        case "curtain":
            return list(_curtain(view, score))
    return []


def aids(show: Show) -> list[Output]:
    """All that the show has so far given the guests to guess with."""
    return [*_evidence(show), *_clues(show), *_crib(show)]


def _title_card(title: str, below: list[str]) -> Output:
    lines = [say(title, ACCENT), *map(say, ["", *below])]
    words = Text("\n", justify="center").join(line.words for line in lines)
    card = Panel(Align.center(words), box.DOUBLE, width=_CARD_WIDTH, padding=(1, 2), border_style=ACCENT)
    return say(" | ".join([title, *below]), frames=[Padding(card, (1, 0, 0, 0), expand=False)])


def _title(show: Show) -> Output:
    keys = (f"act.{show.playing}.{line}" for line in ("question", "answer"))
    return _title_card(act_title(show), [t(key) for key in keys if key in CATALOGUE])


def act_title(show: Show) -> str:
    name = t(f"act.{show.playing}.name")
    return t("page.cue.title.headline", act=show.act + 1, acts=len(show.acts), actName=name)


def _for_act(show: Show) -> list[Output]:
    return _evidence(show) if show.study == "evidence" else _crib(show) if show.study == "crib" else []


def _evidence(show: Show) -> list[Output]:
    return [heading(t("page.play.evidence")), *map(_exhibit, show.evidence)] if show.evidence else []


def _exhibit(evidence: Evidence) -> Output:
    source = t("page.stage.round", round=evidence.round) if evidence.round else t("page.method.example")
    hid, in_order = t("page.history.hid"), wording().in_order
    line = Text("  ")
    for card in evidence.row:
        face = card_text(card)
        line.append(" " * (3 - len(face))).append(face).append(" ")
    line.append(f" {hid} " + in_order(" " * (4 - len(evidence.hidden)))).append(card_text(evidence.hidden))
    line.append(f"  {source}", QUIET)
    return say(f"{write_faces(evidence.row)} {hid} {in_order(evidence.hidden)} ({source})", frames=[line])


def _clues(show: Show) -> list[Output]:
    return _numbered("page.game.clues", show.clues)


def _crib(show: Show) -> list[Output]:
    return _numbered("page.play.crib", show.crib)


def _numbered(title: str, steps: Sequence[Explanation]) -> list[Output]:
    outputs = [explained(f"{number}. ", step) for number, step in enumerate(steps, 1)]
    return [heading(t(title)), *outputs] if outputs else []


def _secret(view: State, show: Show) -> Iterator[Output]:
    yield heading(f"{t(view.cue.headline)} ({show.part + 1}/{_SECRET_STEPS})")
    if show.evidence and show.part == 0:
        yield _exhibit(show.evidence[-1])
    if view.explanation:
        yield explained("", view.explanation)


def _curtain(view: State, score: Score | None) -> Iterator[Output]:
    seats = {"magician": view.seats.magician, "assistant": view.seats.assistant}
    cast = [captioned(f"page.show.roles.{part}", name_of(seat)) for part, seat in seats.items() if seat]
    yield _title_card(t("page.cueSheet.curtain"), cast)
    yield from scoring.podium(view)
    if score:
        yield from scoring.evening(score)
    if view.you.role == "audience":
        yield say(captioned("page.reaction.👏", "/react"), QUIET)
        if view.show and view.show.told:
            yield say(captioned("page.entrance.learn", "fifthcard practice"), QUIET)
    if "scores" in view.can:
        yield say(captioned("page.backstage.scores.label", "/scores"), QUIET)
        yield say(captioned("page.cueSheet.another", "/programme"), QUIET)
