"""What each viewer sees. A view lists what may be shown; it is never made by deleting from the room."""

from collections.abc import Container, Mapping
from functools import lru_cache

from protocol.codes import BETWEEN_ROUNDS, SEAL_TO_CALL
from protocol.messages import Explanation, Seat, Seats, Settings, State, Turn, You
from server.rules.commands import allowed
from server.rules.model import Member, Play, Room
from server.rules.permissions import NO_HEIRS, Heirs, Standing, in_crew, standing_of
from server.rules.turns import missing_parts, turn_of
from trick.methods import parse_method

_NO_PLAY = Play()


def sees_house(room: Room, member: Member) -> bool:
    """From seal to call a newcomer's name could spell out the card, so the magician's side is told of none."""
    return not (room.phase in SEAL_TO_CALL and (member.stage or member == room.magician))


class Views:
    """The views of one room at one moment."""

    __slots__ = ("_explanation", "_host", "_play", "_room", "_row", "_seats", "_settings", "_turn", "missing")

    def __init__(self, room: Room, online: Mapping[str, Member]) -> None:
        self.missing = missing_parts(room, online) if room.phase in BETWEEN_ROUNDS else ()
        self._room = room
        self._play = play = _NO_PLAY if room.phase == "lobby" else room.play
        self._row = play.row.faces if play.row else None
        self._turn = turn_of(room)
        self._host, magician, assistant, volunteer = _seats(room, online)
        self._seats = Seats(magician, assistant, volunteer)
        self._settings = _settings(
            room.method, room.hands_off, room.open_hand, room.locked, room.seats_locked, room.volunteer_bot
        )
        self._explanation = None
        if play.explain_step and play.row:
            working = parse_method(play.method).assistant_working(play.row)
            self._explanation = Explanation.of(working, play.explain_step)

    def of(self, one: Standing) -> State:
        room, play, turn = self._room, self._play, None
        if self._turn:
            seat, _, command = self._turn
            turn = Turn(seat, command, one.volunteer if seat == "volunteer" else one.role == seat)
        return State(
            room=room.code,
            phase=room.phase,
            round=room.round,
            you=You(one.role, one.host, one.volunteer),
            host=self._host,
            seats=self._seats,
            settings=self._settings,
            method=room.method if in_crew(one) else None,
            seal=play.seal,
            hand=play.hand if play.hand and (one.sees_hand or room.phase == "revealed") else None,
            row=self._row,
            call=play.call,
            receipt=play.receipt,
            explanation=self._explanation,
            turn=turn,
            can=allowed(one, not self.missing),
            missing=self.missing,
        )


def view(room: Room, member: Member, online: Mapping[str, Member], heirs: Heirs = NO_HEIRS) -> State:
    return Views(room, online).of(standing_of(room, member, heirs))


def _seats(room: Room, online: Container[str]) -> list[Seat | None]:
    return [
        Seat(member.id, member.name, member.bot, member.bot or member.id in online) if member else None
        for member in (room.host, room.magician, room.assistant, room.volunteer)
    ]


@lru_cache(maxsize=256)
def _settings(
    name: str, hands_off: bool, open_hand: bool, locked: bool, seats_locked: bool, volunteer_bot: bool
) -> Settings:
    method = parse_method(name)
    return Settings(
        deck=method.deck.name,
        hand_size=method.hand_size,
        hands_off=hands_off,
        open_hand=open_hand,
        locked=locked,
        seats_locked=seats_locked,
        face_down=method.face_down,
        volunteer_bot=volunteer_bot,
    )
