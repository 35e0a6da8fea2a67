"""The fields of a `state` that few are sent: notices, a guide, a slip, and what the host and the crew know."""

from collections.abc import Container

import msgspec
from msgspec import Struct

from protocol.codes import PERFORMERS, SEAL_TO_CALL
from protocol.parts import Explanation, Guide, Notice
from protocol.people import Apprentice, SeatClaim
from server.rules.document import Programme, Room
from server.rules.member import Member
from server.rules.room import apprentices
from server.rules.room.notices import worded
from server.rules.room.permissions import Standing
from server.rules.round import guiding
from server.rules.round.diagnosis import slip_of
from server.rules.show.programme import awaits_apprentice, names_apprentice, place_of


class _Asides(Struct, gc=False):
    notices: tuple[Notice, ...]
    diagnosis: Explanation | None
    secret: str | None
    claims: tuple[SeatClaim, ...]
    guide: Guide | None
    apprentice: Apprentice | None


_encode = msgspec.json.Encoder().encode
_NO_ASIDES = _encode(_Asides((), None, None, (), None, None))[1:-1]


def sees_house(room: Room, member: Member) -> bool:
    """From seal to call a newcomer's name could spell out the card, so the magician's side is told of none."""
    return not (room.phase in SEAL_TO_CALL and (member.stage or member == room.performers.magician))


def asides_of(room: Room, one: Standing, guide: Guide | None, online: Container[str]) -> bytes:
    """As members of a JSON object."""
    diagnosis = slip_of(room.round) if one.role in PERFORMERS and room.phase == "revealed" else None
    apprentice = _apprentice(room, room.programme, one, online) if room.programme else None
    owner = one.host and not one.acting
    if not (one.notices or diagnosis or owner or guide or apprentice):
        return _NO_ASIDES
    notices = tuple([worded(room.notices[at]) for at in one.notices]) if one.notices else ()
    word, claims = (
        room.hosting.secret if owner else None,
        _claims(room, online) if owner and room.claims else (),
    )
    return _encode(_Asides(notices, diagnosis, word, claims, guide, apprentice))[1:-1]


def guide_of(room: Room, one: Standing) -> Guide | None:
    round, programme = room.round, room.programme
    if one.role in PERFORMERS:
        return guiding.turn_view(round, one.role, round=round.number) if one.aid.level == "guide" else None
    if not (one.apprentice and programme and programme.apprentice and awaits_apprentice(programme)):
        return None
    briefing = apprentices.briefing(room.settings.method, programme.apprentice)
    practises = one.practising and one.aid.level == "guide" and not one.sees_hand
    return briefing or (guiding.turn_view(round, "practice", round=round.number) if practises else None)


def _claims(room: Room, online: Container[str]) -> tuple[SeatClaim, ...]:
    """A name could spell out the card, so a host who may not see the house is told only of those with a part."""
    cast = None if room.host and sees_house(room, room.host) else room.cast()
    return tuple(
        SeatClaim(member.id, member.name, claim.asker.id, namesake=member.namesake)
        for claim in room.claims
        if (member := claim.member).id not in online and (cast is None or member.id in cast)
    )


def _apprentice(room: Room, programme: Programme, one: Standing, online: Container[str]) -> Apprentice | None:
    """The pace of a briefing could spell out the card, so the magician's side is not told of it then."""
    if not programme.apprentice or (one.role in ("magician", "stage") and room.phase in SEAL_TO_CALL):
        return None
    behind_the_scenes = (one.crew or one.apprentice) and place_of(programme).scene != "curtain"
    if not (behind_the_scenes or names_apprentice(programme)):
        return None
    member, rows = programme.apprentice.member, programme.apprentice.rows
    return Apprentice(
        member.id, member.name, member.id in online, rows, apprentices.ROWS, namesake=member.namesake
    )
