"""Guided turns in the room's own round."""

from msgspec.structs import replace

from protocol import commands as c
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import NOTHING, Facts, Outcome
from server.rules.round import guiding
from server.rules.round.guiding import Aid

_AIDS_KEPT = 8


def guide(room: Room, member: Member, command: c.Guide, _: Facts) -> Outcome:
    return (
        NOTHING
        if room.aid(member).level == command.level
        else Outcome(with_aid(room, member, Aid(command.level)))
    )


def with_aid(room: Room, member: Member, aid: Aid) -> Room:
    others = [pair for pair in room.aids.items() if pair[0] != member.id]
    return replace(room, aids=dict([*others, (member.id, aid)][-_AIDS_KEPT:]))


def answer(room: Room, member: Member, command: c.Answer, _: Facts) -> Outcome:
    return Outcome(replace(room, round=guiding.answer(room.round, member, _part(room, member), command)))


def has_answered(room: Room, member: Member, command: c.Answer, _: Facts) -> bool:
    return guiding.has_answered(room.round, _part(room, member), command)


def _part(room: Room, member: Member) -> str:
    return "practice" if member.id == room.round.practising else room.role(member)
