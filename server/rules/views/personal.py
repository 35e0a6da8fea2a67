"""The fields of a `state` that follow from a standing. They name nobody and no card, so rooms share them."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from protocol.codes import PERFORMERS
from protocol.parts import Cue, Settings, Turn, You
from server.rules.room.moment import Moment
from server.rules.room.permissions import GUESSER, Standing
from server.rules.views.cue import cue_of
from server.rules.views.offers import Company, allowed, offers, warnings
from server.rules.views.situation import Situation, Viewer
from trick.methods import parse_method

_KINDS_KEPT = 32
_encode = msgspec.json.Encoder().encode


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


class Personal:
    """Those of one moment, as the opening of a JSON object."""

    __slots__ = ("_company", "_made", "_moment", "_situation")

    def __init__(self, moment: Moment, company: Company, situation: Situation) -> None:
        self._moment, self._company, self._situation = moment, company, situation
        self._made: dict[tuple[Standing, str | None], bytes] = {}

    def of(self, one: Standing, guide: str | None) -> bytes:
        """`guide` is the purpose of the one that is before them."""
        if not (made := self._made.get(kind := (one, guide))):
            if len(self._made) >= _KINDS_KEPT:
                self._made.clear()
            made = self._made[kind] = _personal(one, self._moment, self._company, self._situation, guide)
        return made


personal_for = lru_cache(maxsize=512)(Personal)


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
