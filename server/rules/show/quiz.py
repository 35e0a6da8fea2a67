"""The question that every phone is asked before each step of the secret. It earns nothing."""

from msgspec.structs import replace

from protocol import commands as c
from protocol import parts
from protocol.codes import ErrorCode, Refusal
from protocol.messages import Ok
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.round import guiding
from server.rules.round.state import Progress
from server.rules.show.evidence import evidence_of
from server.rules.show.programme import place_of
from server.rules.show.scenes import is_past
from trick.learning.guide import Guide, Slip, quiz
from trick.methods import parse_method
from trick.words import Text

_MAGICIANS_STEPS = range(3, 6)


def view(room: Room) -> parts.Guide:
    """The row would answer the assistant's questions, so it comes only with the magician's."""
    assert room.programme
    guide, answers = _question(room)
    row, _ = evidence_of(room.settings.method, room.programme)[-1]
    shown = row.faces if place_of(room.programme).part in _MAGICIANS_STEPS else None
    return guiding.view("quiz", guide, Progress(room.steps - 1, answers), {"type": "quiz"}, row=shown)


def answer(room: Room, member: Member, command: c.Quiz, facts: Facts) -> Outcome:
    """Only a member's first try is counted, and only while the question is open."""
    assert room.programme
    if command.step != room.steps - 1:
        raise Refusal(ErrorCode.WRONG_PHASE, Text("refusal.question_gone"), phase=room.phase)
    guide, answers = _question(room)
    try:
        guide.accept(answers, command.answer)
        reply = Ok(command.id, right=True)
    except Slip as slip:
        reply = Ok(command.id, parts.Explanation.saying(slip.args[0]), right=False)
    counts = not (facts.has_tried or room.programme.marked)
    return Outcome(reply=reply, tried=(member.id, bool(reply.right)) if counts else None)


def mark(room: Room, *_: object) -> Outcome:
    assert room.programme
    return Outcome(replace(room, programme=replace(room.programme, marked=True)))


def is_marked(room: Room, member: Member, command: c.Mark, facts: Facts) -> bool:
    return is_past(room, member, command, facts) or bool(room.programme and room.programme.marked)


def _question(room: Room) -> tuple[Guide, tuple[str, ...]]:
    assert room.programme
    method = room.settings.method
    return quiz(
        parse_method(method), evidence_of(method, room.programme)[-1][0], place_of(room.programme).part
    )
