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
from protocol.messages import Score, State
from protocol.parts import Evidence, Explanation, Show
from trick.deck import write_faces
from trick.methods import parse_method
from trick.words import CATALOGUE

_CARD_WIDTH = 66
_SECRET_STEPS = 7


def step_of(view: State) -> int | None:
    return view.show.step if view.show else None


def is_asking(show: Show | None) -> bool:
    """Whether a step's question is open, and so its explanation is held back."""
    return bool(show and show.quiz and not (show.marked or show.solo))


def describe(view: State, old: State | None, score: Score | None) -> list[Output]:
    """The scene, if it is not the older view's. The answer to a question that was left open comes first."""
    outputs = _scene(view, old, score)
    if old and old.explanation and is_asking(old.show) and step_of(old) != step_of(view):
        return [explained("", old.explanation), *outputs]
    return outputs


def _scene(view: State, old: State | None, score: Score | None) -> list[Output]:
    show, before = view.show, old.show if old else None
    if not show:
        return (
            [say(captioned("page.backstage.programme.label", t("page.programme.kinds.plain.label")), ACCENT)]
            if before
            else []
        )
    if before and before.step == show.step:
        return _within(view, show, before)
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
        case "round" if before:
            return _within(view, show, before)
        case "clue":
            return [*_clues(show), *_evidence(show)]
        case "scores":
            return [*_numbered("page.cue.recap.headline", show.changed), *scoring.board(view)]
        case "secret":
            return list(_secret(view, show))
        case "curtain":
            return list(_curtain(view, score))
    return []


def _within(view: State, show: Show, before: Show) -> list[Output]:
    """The answer to a step's question, or the evidence that a round brings with it."""
    if view.explanation and is_asking(before) and not is_asking(show):
        return [explained("", view.explanation)]
    return _for_act(show) if show.evidence != before.evidence and not view.receipt else []


def pocket_crib(view: State) -> list[Output]:
    """For someone who is told the method, or else whatever crib the show has given them."""
    if not view.method:
        return _crib(view.show) if view.show else []
    steps = parse_method(view.method).pocket_crib()
    return _numbered("page.play.crib", [Explanation.saying(step.text, step.pictures) for step in steps])


def aids(show: Show) -> list[Output]:
    """All that the show has so far given the guests to guess with."""
    return [*_evidence(show), *_clues(show), *_crib(show)]


def title_card(title: str, below: list[str]) -> Output:
    lines = [say(title, ACCENT), *map(say, ["", *below] if below else ())]
    words = Text("\n", justify="center").join(line.words for line in lines)
    card = Panel(Align.center(words), box.DOUBLE, width=_CARD_WIDTH, padding=(1, 2), border_style=ACCENT)
    return say(" | ".join([title, *below]), frames=[Padding(card, (1, 0, 0, 0), expand=False)])


def _title(show: Show) -> Output:
    keys = (f"act.{show.playing}.{line}" for line in ("question", "answer"))
    return title_card(act_title(show), [t(key) for key in keys if key in CATALOGUE])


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
    if view.explanation and not is_asking(show):
        yield explained("", view.explanation)


def _curtain(view: State, score: Score | None) -> Iterator[Output]:
    seats = {"magician": view.seats.magician, "assistant": view.seats.assistant}
    cast = [captioned(f"page.show.roles.{part}", name_of(seat)) for part, seat in seats.items() if seat]
    if view.apprentice:
        cast.insert(0, captioned("page.show.someone.apprentice", name_of(view.apprentice)))
    yield title_card(t("page.cueSheet.curtain"), [view.title, *cast] if view.title else cast)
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
