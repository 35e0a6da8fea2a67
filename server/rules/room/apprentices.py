"""The guest who is taught in private: choosing them, their briefing, and their refusal."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from protocol import commands as c
from protocol import parts
from protocol.codes import BETWEEN_ROUNDS, SEAL_TO_REVEAL, ErrorCode, Phase, Refusal
from server.rules.document import Apprentice, Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.round import guiding
from server.rules.round.state import Progress
from server.rules.show.programme import awaits_apprentice
from trick.learning.drills import DRILLS
from trick.learning.guide import Guide, magician_guide
from trick.method import Faces
from trick.methods import parse_method
from trick.words import Text

ROWS = 3
"""The first is read with the reasons beside it, and the last two without."""
_DECLINES_KEPT = 50


def is_sought(room: Room) -> bool:
    """Not from seal to reveal, when it is settled whose guesses count."""
    programme = room.programme
    if not programme or programme.apprentice or room.phase in SEAL_TO_REVEAL:
        return False
    return awaits_apprentice(programme)


def invited(room: Room, online: Iterable[Member]) -> Room:
    """The room with an apprentice if it needs one: the first to have arrived. Otherwise the same object."""
    if not (room.programme and is_sought(room)):
        return room
    declined = room.programme.declined
    free = (member for member in online if member.id not in declined and _is_free(room, member))
    first = min(free, key=lambda member: member.place, default=None)
    return _with(room, first) if first else room


def named(room: Room, member_id: str, facts: Facts) -> Room:
    member = facts.online.get(member_id)
    if not (room.programme and awaits_apprentice(room.programme)):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.apprentice.no_act"))
    if room.apprentice and room.apprentice.id == member_id:
        return room
    if not (member and _is_free(room, member)):
        code = ErrorCode.NOT_ALLOWED if member else ErrorCode.NO_SUCH_MEMBER
        raise Refusal(code, Text("refusal.apprentice.not_a_guest"), member=member_id)
    return _with(room, member)


def decline(room: Room, _: Member, __: c.Decline, ___: Facts) -> Outcome:
    """The crew may send it too, for an apprentice who has gone."""
    assert room.programme and room.apprentice
    declined = (*room.programme.declined, room.apprentice.id)[-_DECLINES_KEPT:]
    return Outcome(_with(replace(room, programme=replace(room.programme, declined=declined)), None))


def released(room: Room, member: Member) -> Room:
    """For someone who is a guest no longer."""
    return _with(room, None) if member == room.apprentice else room


def study(room: Room, _: Member, command: c.Study, __: Facts) -> Outcome:
    assert room.programme and room.programme.apprentice
    apprentice = room.programme.apprentice
    guide = _lesson(room.settings.method, apprentice.member.id, min(apprentice.rows, ROWS - 1))[1]
    progress = guiding.answered(guide, apprentice.progress, command.step, command.answer)
    if guide.after(progress.answers).ask:
        apprentice = replace(apprentice, progress=progress)
    else:
        rows = apprentice.rows + 1
        apprentice = replace(
            apprentice, rows=rows, progress=progress if rows == ROWS else Progress(progress.step)
        )
    return Outcome(replace(room, programme=replace(room.programme, apprentice=apprentice)))


def has_studied(room: Room, member: Member, command: c.Study, _: Facts) -> bool:
    apprentice = room.programme and room.programme.apprentice
    return bool(apprentice and apprentice.member == member and command.step < apprentice.progress.step)


def briefing(method: str, apprentice: Apprentice) -> parts.Guide | None:
    if apprentice.rows == ROWS:
        return None
    faces, guide = _lesson(method, apprentice.member.id, apprentice.rows)
    ask = guide.after(apprentice.progress.answers).ask
    rule = ask.rule if ask and not apprentice.rows else None
    why = parts.Explanation.saying(rule.text, rule.pictures) if rule else None
    more = {"row": faces, "rule": why, "rows": (apprentice.rows + 1, ROWS)}
    return guiding.view("briefing", guide, apprentice.progress, {"type": "study"}, **more)


@lru_cache(maxsize=64)
def _lesson(name: str, member_id: str, number: int) -> tuple[Faces, Guide]:
    """Dealt from a fixed seed, so that every node asks the same without its being saved."""
    method = parse_method(name)
    faces = DRILLS["magician"].deal(method, Random(f"{member_id} {number}")).faces
    return faces, magician_guide(method, faces)


def _is_free(room: Room, member: Member) -> bool:
    picking = room.phase not in BETWEEN_ROUNDS and member in room.round.pickers()
    return not (
        member.stage or picking or room.seats.part(member) or member in (room.host, room.hosting.owner)
    )


def _with(room: Room, member: Member | None) -> Room:
    """A round that is yet to be sealed becomes their practice, and nobody else's."""
    assert room.programme
    room = replace(room, programme=replace(room.programme, apprentice=Apprentice(member) if member else None))
    if room.phase is Phase.CHOOSING and not room.round.cast:
        return room.with_round(practising=member.id if member else None)
    return room
