"""What each viewer sees. A view lists what may be shown; it is never made by deleting from the room.

A `state` is four sets of fields: what everyone sees, what those who may see the hand see, what follows from a
viewer's standing, and what they are told aside. Each is encoded by itself and the JSON is joined, so most of it is
encoded once for all.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS, SEAL_TO_CALL
from protocol.messages import (
    Apprentice,
    Cue,
    Explanation,
    Giver,
    Guide,
    Notice,
    Rank,
    Seat,
    SeatClaim,
    Seats,
    Settings,
    Show,
    Spectator,
    State,
    Turn,
    You,
)
from protocol.receipt import Receipt
from server.rules.document import Room
from server.rules.member import Member
from server.rules.room import apprentices
from server.rules.room.moment import Moment, moment_of
from server.rules.room.notices import worded
from server.rules.room.permissions import GUESSER, NO_HEIRS, Heirs, Standing, standing_of
from server.rules.round import guiding
from server.rules.round.diagnosis import slip_of
from server.rules.round.state import Round
from server.rules.show.programme import awaits_apprentice, names_apprentice, place_of
from server.rules.show.view import crib_of, explained, secret_of, show_of
from server.rules.views.cue import cue_of
from server.rules.views.offers import Company, allowed, company_of, offers, warnings
from server.rules.views.situation import Situation, Viewer, situation_of, values_of
from trick.methods import parse_method

_NO_ROUND = Round()
_KINDS_KEPT = 32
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


class _Personal(Struct, tag_field="type", tag="state", gc=False):
    phase: str
    you: You
    settings: Settings
    method: str | None
    turn: Turn | None
    can: tuple[str, ...]
    offers: tuple[str, ...]
    leaving: tuple[str, ...]
    takeover_in: int | None
    cue: Cue


class _Asides(Struct, gc=False):
    notices: tuple[Notice, ...]
    diagnosis: Explanation | None
    secret: str | None
    claims: tuple[SeatClaim, ...]
    guide: Guide | None
    apprentice: Apprentice | None


_NO_SECRET = _encode(_Secret(None, None))[1:-1]
_NO_ASIDES = _encode(_Asides((), None, None, (), None, None))[1:-1]


def sees_house(room: Room, member: Member) -> bool:
    """From seal to call a newcomer's name could spell out the card, so the magician's side is told of none."""
    return not (room.phase in SEAL_TO_CALL and (member.stage or member == room.performers.magician))


class Views:
    """The views of one room at one moment."""

    __slots__ = (
        "_apprentice",
        "_claims",
        "_fields",
        "_personal",
        "_public",
        "_room",
        "_secret",
        "_situation",
        "company",
        "moment",
    )

    def __init__(self, room: Room, online: Mapping[str, Member]) -> None:
        phase, programme, seats = room.phase, room.programme, room.performers
        round, between = _NO_ROUND if phase == "lobby" else room.round, phase in BETWEEN_ROUNDS
        self.moment = moment = moment_of(room)
        self.company = company_of(room, online)
        self._situation = situation = situation_of(room, moment, self.company, online)
        self._personal = _personal_views(moment, self.company, situation)
        self._room = room
        self._claims = _claims(room, online) if room.claims else ()
        self._apprentice = _apprentice(room, online) if programme else None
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
        self._fields = public if self._apprentice else None
        self._public = _encode(public)[1:]

    def of(self, one: Standing) -> bytes:
        """A `state`, as JSON."""
        room, moment, public = self._room, self.moment, self._public
        guide = _guide(room, one) if one.apprentice or one.aid.level == "guide" else None
        kind = one, guide and guide.purpose
        if not (personal := self._personal.get(kind)):
            if len(self._personal) >= _KINDS_KEPT:
                self._personal.clear()
            personal = self._personal[kind] = _personal(
                one, moment, self.company, self._situation, guide.purpose if guide else None
            )
        secret = self._secret if one.sees_hand or moment.phase == "revealed" else _NO_SECRET
        diagnosis = slip_of(room.round) if one.role in PERFORMERS and moment.phase == "revealed" else None
        apprentice = self._apprentice if self._apprentice and self._knows_apprentice(one) else None
        asides, owner = _NO_ASIDES, one.host and not one.acting
        if one.notices or diagnosis or owner or guide or apprentice:
            notices = tuple([worded(room.notices[at]) for at in one.notices]) if one.notices else ()
            word, claims = (room.hosting.secret, self._claims) if owner else (None, ())
            asides = _encode(_Asides(notices, diagnosis, word, claims, guide, apprentice))[1:-1]
        if one.apprentice and self._fields and self._fields.show:
            show = replace(self._fields.show, crib=crib_of(room.settings.method))
            public = _encode(replace(self._fields, show=show))[1:]
        return b",".join((personal, secret, asides, public))

    def _knows_apprentice(self, one: Standing) -> bool:
        """The pace of a briefing could spell out the card, so the magician's side is not told of it then."""
        if one.role in ("magician", "stage") and self.moment.phase in SEAL_TO_CALL:
            return False
        programme = self._room.programme
        return one.crew or one.apprentice or bool(programme and names_apprentice(programme))


def view(room: Room, member: Member, online: Mapping[str, Member], heirs: Heirs = NO_HEIRS) -> State:
    """Just what this member would be sent."""
    views = Views(room, online)
    return msgspec.json.decode(views.of(standing_of(room, member, views.moment, heirs)), type=State)


def _givers(round: Round) -> tuple[Giver, ...]:
    here = (giver for giver in round.givers or () if not giver.gone)
    return tuple(
        Giver(each.member.id, each.member.name, each.owes, namesake=each.member.namesake) for each in here
    )


def _claims(room: Room, online: Mapping[str, Member]) -> tuple[SeatClaim, ...]:
    """A name could spell out the card, so a host who may not see the house is told only of those with a part."""
    cast = None if room.host and sees_house(room, room.host) else room.cast()
    return tuple(
        SeatClaim(member.id, member.name, claim.asker.id, namesake=member.namesake)
        for claim in room.claims
        if (member := claim.member).id not in online and (cast is None or member.id in cast)
    )


def _explanation(room: Room, round: Round, moment: Moment) -> Explanation | None:
    if room.programme and moment.scene == "secret":
        return secret_of(room, room.programme)
    if round.explain_step and round.row:
        shown = explained(parse_method(round.options.method), round.row, round.explain_step - 1)
        return replace(shown, method=round.options.method, overall=round.explain_step)
    return None


def _apprentice(room: Room, online: Mapping[str, Member]) -> Apprentice | None:
    """At the curtain, only one who has a bow to take."""
    if not ((programme := room.programme) and (apprentice := programme.apprentice)):
        return None
    if place_of(programme).scene == "curtain" and not names_apprentice(programme):
        return None
    member, rows = apprentice.member, apprentice.rows
    return Apprentice(
        member.id, member.name, member.id in online, rows, apprentices.ROWS, namesake=member.namesake
    )


def _guide(room: Room, one: Standing) -> Guide | None:
    round, programme = room.round, room.programme
    if one.role in PERFORMERS:
        return guiding.turn_view(round, one.role, round=round.number) if one.aid.level == "guide" else None
    if not (one.apprentice and programme and programme.apprentice and awaits_apprentice(programme)):
        return None
    briefing = apprentices.briefing(room.settings.method, programme.apprentice)
    practises = one.practising and one.aid.level == "guide" and not one.sees_hand
    return briefing or (guiding.turn_view(round, "practice", round=round.number) if practises else None)


@lru_cache(maxsize=512)
def _personal_views(*_: Moment | Company | Situation) -> dict[object, bytes]:
    """They are the same in any room, so most are found ready."""
    return {}


def _personal(
    one: Standing, moment: Moment, company: Company, situation: Situation, guide: str | None
) -> bytes:
    method, turn, can = parse_method(moment.options.method), moment.turn, allowed(one, moment, company)
    holds = {
        one.role: True,
        "volunteer": one.volunteer,
        "host": one.host,
        "givers": one.owes > 0,
        "house": GUESSER.includes(one, moment),
    }
    ranked = (
        not one.host or one.acting or (company.host_plays if one.role == "audience" else not moment.scene)
    )
    viewer = Viewer(
        one, bool(turn and holds.get(turn[0])), ranked, can, offers(one, moment, company, can), guide
    )
    personal = _Personal(
        phase=moment.phase,
        you=You(
            one.role,
            one.host,
            one.volunteer,
            one.owes,
            one.gave,
            one.acting,
            one.late,
            ranked,
            one.claim,
            one.apprentice,
            one.crew,
            one.aid.level if method.has_code else "off",
        ),
        settings=Settings(
            deck=method.deck.name,
            hand_size=method.hand_size,
            hands_off=moment.options.hands_off,
            open_hand=moment.options.open_hand,
            locked=moment.locked,
            seats_locked=moment.seats_locked,
            face_down=method.face_down,
            volunteer_bot=moment.volunteer_bot,
            house_picks=moment.options.picking == "house",
            house_calls=moment.options.house_calls,
            volunteer_hides=method.volunteer_hides,
        ),
        method=moment.options.method
        if (one.crew or one.role in PERFORMERS) and not moment.options.secret
        else None,
        turn=Turn(*turn, viewer.on_turn) if turn else None,
        can=can,
        offers=viewer.offers,
        leaving=warnings(one, company),
        takeover_in=one.heir_in,
        cue=cue_of(viewer, moment, situation),
    )
    return _encode(personal)[:-1]
