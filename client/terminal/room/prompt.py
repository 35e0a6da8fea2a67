"""The server's cue as lines of text, with how to type what it asks for."""

from functools import partial

from client.terminal.drawing import ACCENT
from client.terminal.language import captioned, sentences, t
from client.terminal.room.display import QUIET, Output, name_of, say
from client.terminal.room.moves import Move, example, finishing, instruction, is_quiz
from protocol.messages import State
from protocol.names import labelled
from protocol.parts import Button, Cue

_NAMES = ("magician", "assistant", "volunteer", "host", "awaited")
_BY_DEFAULT = {Move.CHOOSE: "page.move.deal", Move.GIVE: "page.move.deal", Move.REVEAL: "page.move.reveal"}


def cue_of(view: State, guess: str | None) -> Cue:
    return view.cue.guessed if guess and view.cue.guessed else view.cue


def choices(view: State, guess: str | None) -> dict[str, Button]:
    """By their numbers for `/do`. The guide is always on offer, so it comes after the choices of the moment."""
    others = sorted(cue_of(view, guess).others, key=lambda each: (each.send or {}).get("type") == "guide")
    return {str(number): other for number, other in enumerate(others, 1)}


def _phrase(view: State, guess: str | None, key: str | None) -> str:
    """A key of the cue, filled in from the view."""
    seats = (view.seats.magician, view.seats.assistant, view.seats.volunteer, view.host)
    known_as = {labelled(seat.name, seat.namesake): name_of(seat) for seat in seats if seat}
    names = {name: known_as[value] for name in _NAMES if (value := str(view.values.get(name))) in known_as}
    return t(key, **view.values | names | {"guess": guess, "owes": view.you.owes}) if key else ""


def draw(
    view: State, guess: str | None, move: Move | None, button: Button | None, press: str, *recap: Output
) -> list[Output]:
    """What is happening, and what to type. An empty line, whose name is the key `press`, presses `button`."""
    cue = cue_of(view, guess)
    words = partial(_phrase, view, guess)

    lines = [
        say(words(cue.headline), "bold"),
        say(words(cue.detail)),
        say(
            t("terminal.say", line=words(cue.say))
            if cue.say and not (view.guide and view.guide.number > 1)
            else "",
            "italic",
        ),
        say(words(cue.direction), QUIET),
        *recap,
    ]
    if finish := finishing(view):
        lines.append(say(captioned(press, words(finish.label)), ACCENT))
    elif move:
        lines.append(say(sentences(instruction(view, move), _hint_offer(view, move)), ACCENT))
        lines.append(say(captioned(press, t(_BY_DEFAULT[move])) if move in _BY_DEFAULT else "", ACCENT))
    elif "guess" in view.can and not guess:
        lines.append(say(t("terminal.turn.guess", example=example(view, 1)), ACCENT))
    elif "pair" in view.can and view.show and view.show.scene == "title" and not view.you.crew:
        lines.append(say(t("terminal.duet.friend"), ACCENT))
    if not finish and (not move or is_quiz(view)):
        if button and button.send:
            lines += [say(words(cue.ahead), QUIET), say(captioned(press, words(button.label)), ACCENT)]
        elif view.show and cue.button and not cue.button.send and cue.button.label != cue.headline:
            lines.append(say(words(cue.button.label), QUIET))
    others = [f"/do {number}  {words(other.label)}" for number, other in choices(view, guess).items()]
    return [line for line in (*lines, say(" | ".join(others), QUIET)) if line.words]


def _hint_offer(view: State, move: Move) -> str:
    if move is Move.ANSWER:
        return t("terminal.turn.hint") * (not is_quiz(view))
    if "hint" not in view.can:
        return ""
    return sentences(t("terminal.turn.hint"), t("page.move.hintWarning") * (move is Move.CALL))
