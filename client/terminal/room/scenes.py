"""A programme's scenes, as everyone is told them: title cards, the evidence, clues, the secret, the curtain."""

from collections.abc import Iterator

from rich import box
from rich.align import Align
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from client.terminal.drawing import ACCENT, card_text
from client.terminal.room import scoring
from client.terminal.room.display import (
    QUIET,
    Output,
    explained,
    heading,
    is_unnamed_bot,
    listed,
    name_of,
    say,
)
from protocol.messages import Evidence, Score, Show, State
from trick.deck import write_faces
from trick.words import CATALOGUE

_CARD_WIDTH = 66
_SECRET_STEPS = 7
_SIDES = (*["The assistant"] * 3, *["The magician"] * 3)


def act_name(act: str) -> str:
    """An act that a newer server added goes by its name on the wire."""
    return CATALOGUE.get(f"act.{act}.name", act)


def running_order(show: Show) -> list[str]:
    """The acts' names, as this cast will play them."""
    return [act_name(act) for act in show.played_as or show.acts]


def act_pitch(act: str) -> list[str]:
    return list(filter(None, (CATALOGUE.get(f"act.{act}.{line}") for line in ("question", "answer"))))


def step_of(view: State) -> int | None:
    return view.show.step if view.show else None


def describe(view: State, old: State | None, score: Score | None) -> list[Output]:
    """The scene, if it is not the older view's."""
    show, before = view.show, old.show if old else None
    if not show:
        return [say("The programme is over. The room plays single rounds again.", ACCENT)] if before else []
    if before and before.step == show.step:
        return []
    match show.scene:
        case "doors":
            return [
                heading("The doors are open"),
                say(f"The programme: {listed(running_order(show))}."),
            ]
        case "title":
            return [_title(show), *_for_act(show)]
        case "round" if not before:
            return [_title(show), *_for_act(show), *_clues(show)]
        case "clue":
            return [heading("A clue"), *_clues(show)[show.part if before else 0 :], *_evidence(show)]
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


def _title_card(above: str, title: str, below: list[str]) -> Output:
    lines = [say(above, QUIET), say(title, ACCENT), *map(say, ["", *below])]
    words = Text("\n", justify="center").join(line.words for line in lines)
    card = Panel(Align.center(words), box.DOUBLE, width=_CARD_WIDTH, padding=(1, 2), border_style=ACCENT)
    return say(f"{above}: {title}. {' '.join(below)}", frames=[Padding(card, (1, 0, 0, 0), expand=False)])


def _title(show: Show) -> Output:
    return _title_card(
        f"Act {show.act + 1} of {len(show.acts)}", act_name(show.playing), act_pitch(show.playing)
    )


def _for_act(show: Show) -> list[Output]:
    return {"crack": _evidence, "finale": _crib}.get(show.playing, lambda _: [])(show)


def _evidence(show: Show) -> list[Output]:
    lead = [say("The evidence: each row, and the card that it hid.", "bold")] if show.evidence else []
    return [*lead, *map(_exhibit, show.evidence)]


def _exhibit(evidence: Evidence) -> Output:
    source = "an example" if evidence.round is None else f"round {evidence.round}"
    line = Text("  ")
    for card in evidence.row:
        face = card_text(card)
        line.append(" " * (3 - len(face))).append(face).append(" ")
    line.append(" hid " + " " * (4 - len(evidence.hidden))).append(card_text(evidence.hidden))
    line.append(f"  {source}", QUIET)
    return say(f"{write_faces(evidence.row)} hid {evidence.hidden} ({source})", frames=[line])


def _clues(show: Show) -> list[Output]:
    return [explained(f"Clue {number}: ", clue) for number, clue in enumerate(show.clues, 1)]


def _crib(show: Show) -> list[Output]:
    return [explained(f"Crib {number}: ", step) for number, step in enumerate(show.crib, 1)]


def _secret(view: State, show: Show) -> Iterator[Output]:
    side = _SIDES[show.part] if show.part < len(_SIDES) else "Why it always works"
    yield heading(f"The secret, {show.part + 1} of {_SECRET_STEPS}: {side.lower()}")
    if show.evidence and show.part == 0:
        yield _exhibit(show.evidence[-1])
    if view.explanation:
        yield explained("", view.explanation)
    if show.part == _SECRET_STEPS - 1:
        yield say("To play with it, open /why on this server in a browser.", QUIET)


def _curtain(view: State, score: Score | None) -> Iterator[Output]:
    seats = {"magician": view.seats.magician, "assistant": view.seats.assistant}
    cast = [
        f"{'a bot' if is_unnamed_bot(seat) else name_of(seat)} as the {part}"
        for part, seat in seats.items()
        if seat
    ]
    yield _title_card("Curtain", "Thank you, and good night", [f"With {listed(cast)}."] if cast else [])
    yield from scoring.podium(view)
    if score:
        yield from scoring.evening(score)
    if view.you.role == "audience":
        told = bool(view.show and view.show.told)
        yield say("/react applauds." + " To learn the trick yourself: fifthcard practice" * told, QUIET)
