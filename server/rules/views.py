"""What each viewer sees. A view lists what may be shown; it is never made by deleting from the room."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from protocol.codes import BETWEEN_ROUNDS, SEAL_TO_CALL
from protocol.messages import Explanation, Giver, Seat, Seats, Settings, State, Turn, You
from server.rules.commands import allowed
from server.rules.model import Member, Play, Room
from server.rules.permissions import GUESSER, NO_HEIRS, Heirs, Standing, in_crew, standing_of
from server.rules.programme import Moment, moment_of
from server.rules.show_view import secret_of, show_of
from server.rules.turns import missing_parts, turn_of, waits_for_parts
from trick.methods import parse_method

_NO_PLAY = Play()


def sees_house(room: Room, member: Member) -> bool:
    """From seal to call a newcomer's name could spell out the card, so the magician's side is told of none."""
    return not (room.phase in SEAL_TO_CALL and (member.stage or member == room.magician))


class Views:
    """The views of one room at one moment."""

    __slots__ = (
        "_between", "_explanation", "_givers", "_host", "_play", "_room", "_row", "_seats", "_show", "_turn",
        "missing", "moment",
    )  # fmt: skip

    def __init__(self, room: Room, online: Mapping[str, Member]) -> None:
        self.moment = moment = moment_of(room)
        self._between = room.phase in BETWEEN_ROUNDS
        self.missing = missing_parts(room, online) if self._between else ()
        self._room = room
        self._play = play = _NO_PLAY if room.phase == "lobby" else room.play
        self._row = play.row.faces if play.row else None
        self._turn = (turn[0], turn[2]) if (turn := turn_of(room, moment)) else None
        self._host, magician, assistant, volunteer = [
            Seat(member.id, member.name, member.bot, member.bot or member.id in online) if member else None
            for member in (room.host, room.magician, room.assistant, room.volunteer)
        ]
        self._seats = Seats(magician, assistant, volunteer)
        self._show = show_of(room, room.programme, moment) if room.programme else None
        self._givers = self._explanation = None
        if play.givers is not None:
            self._givers = tuple(Giver(g.member.id, g.member.name, g.owes) for g in play.givers if not g.gone)
        if room.programme and moment.scene == "secret":
            self._explanation = secret_of(room, room.programme)
        elif play.explain_step and play.row:
            working = parse_method(play.method).assistant_working(play.row)
            self._explanation = Explanation.of(working, play.explain_step)

    def of(self, one: Standing) -> State:
        room, play, missing = self._room, self._play, self.missing
        phase, you, settings, method, sees_hand, turn, can = _by_standing(
            one, self.moment, self._turn, not missing
        )
        if one.giver is not None and play.givers:
            you = You(
                one.role, one.host, one.volunteer, play.givers[one.giver].owes, play.givers[one.giver].gave
            )
        # In the order of its fields: by keyword, this call takes a good part of a move's time.
        return State(
            room.code,
            phase,
            room.round,
            you,
            self._host,
            self._seats,
            settings,
            method,
            play.seal,
            play.hand if sees_hand and play.hand else None,
            self._row,
            play.call,
            play.receipt,
            self._explanation,
            turn,
            can,
            () if missing and room.programme and not waits_for_parts(room.programme) else missing,
            self._show,
            play.hidden if sees_hand else None,
            self._givers,
            play.spread,
            play.winners if play.receipt else None,
            room.board if self._between else None,
            play.called_by or None,
        )


def view(room: Room, member: Member, online: Mapping[str, Member], heirs: Heirs = NO_HEIRS) -> State:
    views = Views(room, online)
    return views.of(standing_of(room, member, views.moment, heirs))


class _Shared(NamedTuple):
    """The part of a view that is the same in every room, for one standing at one moment."""

    phase: str
    you: You
    settings: Settings
    method: str | None
    sees_hand: bool
    turn: Turn | None
    can: tuple[str, ...]


@lru_cache(maxsize=4096)
def _by_standing(one: Standing, moment: Moment, turn: tuple[str, str] | None, ready: bool) -> _Shared:
    method = parse_method(moment.method)
    holds = {
        one.role: True,
        "volunteer": one.volunteer,
        "host": one.host,
        "givers": one.owes,
        "house": GUESSER.includes(one, moment),
    }
    return _Shared(
        phase=moment.phase.value,
        you=You(one.role, one.host, one.volunteer),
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
        sees_hand=one.sees_hand or moment.phase == "revealed",
        turn=Turn(*turn, holds.get(turn[0], False)) if turn else None,
        can=allowed(one, moment, ready),
    )
