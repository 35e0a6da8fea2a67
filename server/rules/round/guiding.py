"""Guided turns: a performer's way through the live hand, and how much help they still want.

The magician's guide is worked out from the faces of the row alone.
"""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from protocol import commands as c
from protocol import parts
from protocol.codes import ErrorCode, GuideLevel, Refusal
from server.rules.member import Member
from server.rules.round import moves
from server.rules.round.state import Performers, Progress, Round
from trick.learning.guide import Guide, Slip, assistant_guide, magician_guide
from trick.words import Text

_CLEAN_TURNS_TO_FADE = 2
_FADES_TO: dict[str, GuideLevel] = {"guide": "crib", "crib": "off"}


class Aid(Struct, frozen=True, gc=False):
    """The help that someone has, and how many turns running they have made no slip with it."""

    level: GuideLevel = "off"
    clean: int = 0

    @property
    def fades_to(self) -> GuideLevel | None:
        return _FADES_TO.get(self.level) if self.clean >= _CLEAN_TURNS_TO_FADE else None


GUIDED, UNAIDED = Aid("guide"), Aid()


def guide_for(round: Round, part: str) -> Guide | None:
    """`None` unless it is that part's turn. Anyone but the assistant reads the row."""
    if part == "assistant":
        return assistant_guide(round.method, round.hand, round.hidden) if round.phase == "arranging" else None
    return magician_guide(round.method, round.row.faces) if round.row and round.phase == "guessing" else None


def answered(guide: Guide, progress: Progress, step: int, answer: str | None) -> Progress:
    """A wrong answer is noted, and loses nothing. No answer asks for the hint."""
    if step != progress.step or not guide.after(progress.answers).ask:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.question_to_come"))
    if answer is None:
        return replace(progress, hinted=True, clean=False)
    try:
        accepted = guide.accept(progress.answers, answer)
    except Slip as slip:
        return replace(progress, slip=parts.Explanation.saying(slip.args[0]), clean=False)
    return Progress(step + 1, (*progress.answers, accepted), clean=progress.clean)


def answer(round: Round, member: Member, part: str, command: c.Answer) -> Round:
    """The assistant's last answer is the row, so it is shown."""
    if not (guide := guide_for(round, part)):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.who.on_turn"))
    progress = answered(guide, round.guides.get(part, Progress()), command.step, command.answer)
    round = replace(round, guides={**round.guides, part: progress})
    row = guide.after(progress.answers).row
    return moves.show(round, member, c.Show(row.cards, row.down, round=round.number)) if row else round


def has_answered(round: Round, part: str, command: c.Answer) -> bool:
    return command.step < round.guides.get(part, Progress()).step


def taken_up(round: Round, performers: Performers, aids: Mapping[str, Aid]) -> Round:
    """The round with a note of each performer who had the guide before them, whether they used it or not."""
    guided = {part: Progress() for part, id in performers.people() if aids.get(id, UNAIDED).level == "guide"}
    return replace(round, guides=guided | round.guides) if guided and round.method.has_code else round


def after_turn(round: Round, performers: Performers, aids: Mapping[str, Aid]) -> dict[str, Aid]:
    """Everyone's aids once the card has been turned over."""
    aids = dict(aids)
    for part, id in performers.people():
        if id in aids and round.receipt:
            clean = round.guides.get(part, Progress()).clean and (
                part == "assistant" or round.receipt.correct
            )
            aids[id] = Aid(aids[id].level, aids[id].clean + 1 if clean else 0)
    return aids


def view(purpose: str, guide: Guide, progress: Progress, send: dict[str, Any], **more: Any) -> parts.Guide:
    position = guide.after(progress.answers)
    if not (ask := position.ask):
        return parts.Guide(purpose, position.number, position.of, card=position.card, **more)
    choices = (
        parts.Choice(each.value, each.label.words if each.label else None, each.cards) for each in ask.choices
    )
    return parts.Guide(
        purpose,
        position.number,
        position.of,
        parts.Question(
            parts.Explanation.saying(ask.text, ask.pictures), ask.wants, ask.cards, ask.count, tuple(choices)
        ),
        {**send, "step": progress.step},
        progress.slip,
        parts.Explanation.saying(ask.hint.text, ask.hint.pictures) if progress.hinted else None,
        **more,
    )


def turn_view(round: Round, part: str, /, **where: int) -> parts.Guide | None:
    """`where` is the `round` or the `duet` that the commands are for."""
    if not (round.hand and round.method.has_code and (guide := guide_for(round, part))):
        return None
    send = {"type": "answer", **where}
    shown = view(part, guide, round.guides.get(part, Progress()), send, row=round.row and round.row.faces)
    if not shown.card:
        return shown
    move = "call" if part == "magician" else "guess"
    return replace(
        shown, finish=parts.Button(f"page.move.confirm.{move}", {"type": move, **where, "card": shown.card})
    )
