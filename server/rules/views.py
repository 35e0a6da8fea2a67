"""What each viewer sees. A view lists what may be shown; it is never made by deleting from the room.

A `state` is four sets of fields: what everyone sees, what those who may see the hand do, what follows from a
viewer's standing, and what they are told aside. Each is encoded by itself and the JSON is joined, so most of it is
encoded once for all.
"""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS, SEAL_TO_CALL
from protocol.messages import (
    Explanation,
    Giver,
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
from server.rules.commands import allowed
from server.rules.model import Member, Play, Room
from server.rules.notices import worded
from server.rules.offers import Company, company_of, offers, warnings
from server.rules.permissions import GUESSER, NO_HEIRS, Heirs, Standing, in_crew, standing_of
from server.rules.programme import Moment, moment_of
from server.rules.show_view import explained, secret_of, show_of
from server.rules.turns import turn_of, waits_for_parts
from trick.learning.diagnosis import diagnose_call
from trick.method import Row
from trick.methods import parse_method

_NO_PLAY = Play()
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


class _Asides(Struct, gc=False):
    notices: tuple[Notice, ...]
    diagnosis: Explanation | None
    secret: str | None
    claims: tuple[SeatClaim, ...]


_NO_SECRET = _encode(_Secret(None, None))[1:-1]
_NO_ASIDES = _encode(_Asides((), None, None, ()))[1:-1]


def sees_house(room: Room, member: Member) -> bool:
    """From seal to call a newcomer's name could spell out the card, so the magician's side is told of none."""
    return not (room.phase in SEAL_TO_CALL and (member.stage or member == room.magician))


class Views:
    """The views of one room at one moment."""

    __slots__ = (
        "_claims",
        "_diagnosis",
        "_givers",
        "_public",
        "_room",
        "_secret",
        "_turn",
        "company",
        "moment",
    )

    def __init__(self, room: Room, online: Mapping[str, Member]) -> None:
        phase, programme = room.phase, room.programme
        play, between = _NO_PLAY if phase == "lobby" else room.play, phase in BETWEEN_ROUNDS
        self.moment = moment = moment_of(room)
        self.company = company_of(room, online)
        missing = self.company.missing
        self._room = room
        self._claims = _claims(room, online) if room.claims else ()
        self._diagnosis = _diagnosis(room, play)
        self._turn = (turn[0], turn[2]) if (turn := turn_of(room, moment)) else None
        self._givers = givers = play.givers
        self._secret = _encode(_Secret(play.hand, play.hidden))[1:-1] if play.hand else _NO_SECRET
        host, magician, assistant, volunteer = [
            Seat(
                m.id,
                m.name,
                m.bot,
                m.bot or m.id in online,
                namesake=m.namesake,
                partner=m.id in room.partners,
            )
            if m
            else None
            for m in (room.host, room.magician, room.assistant, room.volunteer)
        ]
        public = _Public(
            room=room.code,
            round=room.round,
            host=host,
            seats=Seats(magician, assistant, volunteer),
            seal=play.seal,
            row=play.row.faces if play.row else None,
            call=play.call,
            called_by=play.called_by or None,
            receipt=play.receipt,
            explanation=_explanation(room, play, moment) if programme or play.explain_step else None,
            missing=() if missing and programme and not waits_for_parts(programme) else missing,
            show=show_of(room, programme, moment) if programme else None,
            givers=None
            if givers is None
            else tuple(
                Giver(g.member.id, g.member.name, g.owes, namesake=g.member.namesake)
                for g in givers
                if not g.gone
            ),
            spread=play.spread,
            winners=play.winners if play.receipt else None,
            board=room.board if between else None,
            leaders=room.leaders if between else 0,
        )
        self._public = _encode(public)[1:]

    def of(self, one: Standing) -> bytes:
        """A `state`, as JSON."""
        moment = self.moment
        if one.giver is None or not self._givers:
            personal = _personal_in_any_room(one, moment, self._turn, self.company)
        else:
            giver = self._givers[one.giver]
            personal = _personal(one, moment, self._turn, self.company, giver.owes, giver.gave)
        secret = self._secret if one.sees_hand or moment.phase == "revealed" else _NO_SECRET
        asides, diagnosis = _NO_ASIDES, self._diagnosis if one.role in PERFORMERS else None
        owner = one.host and not one.acting
        if one.notices or diagnosis or owner:
            notices = tuple(worded(self._room.notices[at]) for at in one.notices)
            hosts = (self._room.secret, self._claims) if owner else (None, ())
            asides = _encode(_Asides(notices, diagnosis, *hosts))[1:-1]
        return b",".join((personal, secret, asides, self._public))


def view(room: Room, member: Member, online: Mapping[str, Member], heirs: Heirs = NO_HEIRS) -> State:
    """Just what this member would be sent."""
    views = Views(room, online)
    return msgspec.json.decode(views.of(standing_of(room, member, views.moment, heirs)), type=State)


def _claims(room: Room, online: Mapping[str, Member]) -> tuple[SeatClaim, ...]:
    """A name could spell out the card, so a host who may not see the house is told only of those with a part."""
    cast = None if room.host and sees_house(room, room.host) else room.cast()
    return tuple(
        SeatClaim(member.id, member.name, claim.asker.id, namesake=member.namesake)
        for claim in room.claims
        if (member := claim.member).id not in online and (cast is None or member.id in cast)
    )


def _explanation(room: Room, play: Play, moment: Moment) -> Explanation | None:
    if room.programme and moment.scene == "secret":
        return secret_of(room, room.programme)
    if play.explain_step and play.row:
        shown = explained(parse_method(play.method), play.row, play.explain_step - 1)
        return replace(shown, method=play.method, overall=play.explain_step)
    return None


def _diagnosis(room: Room, play: Play) -> Explanation | None:
    """Why the call may have missed, for a pair who are practising: the bot dealt, so nobody is being fooled."""
    receipt = play.receipt
    if not receipt or receipt.correct or room.programme or not play.row:
        return None
    practising = "volunteer" in receipt.bots and receipt.called_by != "house"
    return _diagnosed(play.method, play.row, receipt.call) if practising else None


@lru_cache(maxsize=256)
def _diagnosed(method: str, row: Row, call: str) -> Explanation:
    text = diagnose_call(parse_method(method), row, call).text
    return Explanation(str(text), key=text.key, values=text.values)


def _personal(
    one: Standing,
    moment: Moment,
    turn: tuple[str, str] | None,
    company: Company,
    owes: int = 0,
    gave: tuple[str, ...] = (),
) -> bytes:
    method, can = parse_method(moment.method), allowed(one, moment, company)
    holds = {
        one.role: True,
        "volunteer": one.volunteer,
        "host": one.host,
        "givers": one.owes,
        "house": GUESSER.includes(one, moment),
    }
    ranked = (
        not one.host or one.acting or (company.host_plays if one.role == "audience" else not moment.scene)
    )
    personal = _Personal(
        phase=moment.phase,
        you=You(one.role, one.host, one.volunteer, owes, gave, one.acting, one.late, ranked, one.claim),
        settings=Settings(
            deck=method.deck.name,
            hand_size=method.hand_size,
            hands_off=moment.hands_off,
            open_hand=moment.open_hand,
            locked=moment.locked,
            seats_locked=moment.seats_locked,
            face_down=method.face_down,
            volunteer_bot=moment.volunteer_bot,
            house_picks=moment.house_picks,
            house_calls=moment.house_calls,
            volunteer_hides=method.volunteer_hides,
        ),
        method=moment.method if in_crew(one) else None,
        turn=Turn(*turn, holds.get(turn[0], False)) if turn else None,
        can=can,
        offers=offers(one, moment, company, can),
        leaving=warnings(one, company),
        takeover_in=one.heir_in,
    )
    return _encode(personal)[:-1]


_personal_in_any_room = lru_cache(maxsize=4096)(_personal)
