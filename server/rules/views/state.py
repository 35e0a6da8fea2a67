"""What each viewer sees. A view lists what may be shown; it is never made by deleting from the room.

A `state` is four sets of fields: what everyone sees, what those who may see the hand see, what follows from a
viewer's standing, and what they are told aside. Each is encoded by itself and the JSON is joined, so most of it is
encoded once for all.
"""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from protocol.codes import BETWEEN_ROUNDS
from protocol.messages import State
from protocol.parts import Explanation, Show
from protocol.people import Giver, Rank, Seat, Seats, Spectator
from protocol.receipt import Receipt
from server.rules.document import Room
from server.rules.member import Member
from server.rules.room.moment import Moment, moment_of
from server.rules.room.permissions import NO_HEIRS, Heirs, Standing, standing_of
from server.rules.round.state import Round
from server.rules.show.view import crib_of, explained, secret_of, show_of
from server.rules.views.asides import asides_of, guide_of
from server.rules.views.offers import company_of
from server.rules.views.personal import personal_for
from server.rules.views.situation import situation_of, values_of
from trick.methods import parse_method

_NO_ROUND = Round()
_encode = msgspec.json.Encoder().encode


class _Public(Struct, gc=False):
    room: str
    round: int
    host: Seat | None
    seats: Seats
    seal: str | None
    row: tuple[str | None, ...] | None
    call: str | None
    called_by: str | None
    receipt: Receipt | None
    explanation: Explanation | None
    missing: tuple[str, ...]
    show: Show | None
    givers: tuple[Giver, ...] | None
    spread: dict[str, int] | None
    winners: tuple[Spectator, ...] | None
    board: tuple[Rank, ...] | None
    leaders: int
    values: dict[str, Any]
    title: str | None


class _Secret(Struct, gc=False):
    hand: tuple[str, ...] | None
    hidden: str | None


_NO_SECRET = _encode(_Secret(None, None))[1:-1]


class Views:
    """The views of one room at one moment."""

    __slots__ = (
        "_fields",
        "_online",
        "_personal",
        "_public",
        "_room",
        "_secret",
        "company",
        "moment",
        "situation",
    )

    def __init__(self, room: Room, online: Mapping[str, Member]) -> None:
        phase, programme, seats = room.phase, room.programme, room.performers
        round, between = _NO_ROUND if phase == "lobby" else room.round, phase in BETWEEN_ROUNDS
        self.moment = moment = moment_of(room)
        self.company = company_of(room, online)
        self.situation = situation = situation_of(room, moment, self.company, online)
        self._personal = personal_for(moment, self.company, situation)
        self._room, self._online = room, online
        self._secret = _encode(_Secret(round.hand, round.hidden))[1:-1] if round.hand else _NO_SECRET
        partners = room.hosting.partners
        host, magician, assistant, volunteer = [
            Seat(m.id, m.name, m.bot, m.bot or m.id in online, namesake=m.namesake, partner=m.id in partners)
            if m
            else None
            for m in (room.hosting.host, seats.magician, seats.assistant, round.volunteer)
        ]
        public = _Public(
            room=room.code,
            round=room.round.number,
            host=host,
            seats=Seats(magician, assistant, volunteer),
            seal=round.seal,
            row=round.row.faces if round.row else None,
            call=round.call,
            called_by=round.called_by or None,
            receipt=round.receipt,
            explanation=_explanation(room, round, moment) if situation.explaining else None,
            missing=situation.missing,
            show=show_of(room, programme, situation.beat.cue) if programme and situation.beat else None,
            givers=None if round.givers is None else _givers(round),
            spread=round.spread,
            winners=round.winners if round.receipt else None,
            board=room.results.board if between else None,
            leaders=room.results.leaders if between else 0,
            values=values_of(room, round, moment, situation),
            title=room.settings.title or None,
        )
        self._fields = public if programme and programme.apprentice else None
        self._public = _encode(public)[1:]

    def of(self, one: Standing) -> bytes:
        """A `state`, as JSON."""
        room, public = self._room, self._public
        guide = guide_of(room, one) if one.apprentice or one.aid.level == "guide" else None
        personal = self._personal.of(one, guide.purpose if guide else None)
        secret = self._secret if one.sees_hand or self.moment.phase == "revealed" else _NO_SECRET
        if one.apprentice and self._fields and self._fields.show:
            show = replace(self._fields.show, crib=crib_of(room.settings.method))
            public = _encode(replace(self._fields, show=show))[1:]
        return b",".join((personal, secret, asides_of(room, one, guide, self._online), public))


def view(room: Room, member: Member, online: Mapping[str, Member], heirs: Heirs = NO_HEIRS) -> State:
    """Just what this member would be sent."""
    views = Views(room, online)
    return msgspec.json.decode(views.of(standing_of(room, member, views.moment, heirs)), type=State)


def _givers(round: Round) -> tuple[Giver, ...]:
    here = (giver for giver in round.givers or () if not giver.gone)
    return tuple(
        Giver(each.member.id, each.member.name, each.owes, namesake=each.member.namesake) for each in here
    )


def _explanation(room: Room, round: Round, moment: Moment) -> Explanation | None:
    if room.programme and moment.scene == "secret":
        return secret_of(room, room.programme)
    if round.explain_step and round.row:
        shown = explained(parse_method(round.options.method), round.row, round.explain_step - 1)
        return replace(shown, method=round.options.method, overall=round.explain_step)
    return None
