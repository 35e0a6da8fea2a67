"""What each viewer sees. A view lists what may be shown; it is never made by deleting from the room."""

from collections.abc import Container

from msgspec import Struct

from protocol.codes import SEAL_TO_CALL, Phase
from protocol.messages import Explanation, Seat, Seats, Settings, State, You
from server.rules.model import Member, Play, Room
from trick.methods import parse_method
from trick.working import Working

_NO_PLAY = Play()


class Sight(Struct, frozen=True, gc=False):
    """All that a view may depend on, beside the room. Viewers with one sight share one view."""

    role: str
    host: bool
    volunteer: bool
    hand: bool


def sees_hand(room: Room, member: Member) -> bool:
    """Whether this member is sent the hand before the reveal."""
    if member == room.magician or member.stage or member.id in room.play.former_magicians:
        return False
    was_there = member.arrived_in_round < room.round
    return member in (room.assistant, room.volunteer) or (room.open_hand and was_there)


def sees_house(room: Room, member: Member) -> bool:
    """From seal to call a newcomer's name could spell out the card, so the magician's side is told of none."""
    return not (room.phase in SEAL_TO_CALL and (member.stage or member == room.magician))


def sight_of(room: Room, member: Member) -> Sight:
    hand = room.phase is Phase.REVEALED or (room.phase is not Phase.LOBBY and sees_hand(room, member))
    return Sight(room.role(member), member == room.host, member == room.volunteer, hand)


def explanation(working: Working, step: int) -> Explanation:
    return Explanation(working[step - 1].text, step, working[step - 1].pictures)


class Views:
    """The views of one room at one moment."""

    def __init__(self, room: Room, online: Container[str]) -> None:
        self._room = room
        self._play = play = _NO_PLAY if room.phase is Phase.LOBBY else room.play
        self._host = _seat(room.host, online)
        self._seats = Seats(
            _seat(room.magician, online), _seat(room.assistant, online), _seat(room.volunteer, online)
        )
        self._settings = _settings(room)
        self._explanation = None
        if play.explain_step and play.row:
            working = parse_method(play.method).assistant_working(play.row)
            self._explanation = explanation(working, play.explain_step)

    def of(self, sight: Sight) -> State:
        room, play = self._room, self._play
        return State(
            room=room.code,
            phase=room.phase,
            round=room.round,
            you=You(sight.role, sight.host, sight.volunteer),
            host=self._host,
            seats=self._seats,
            settings=self._settings,
            method=room.method if sight.host or sight.role in ("magician", "assistant") else None,
            seal=play.seal,
            hand=play.hand if sight.hand and play.hand else None,
            row=play.row.faces if play.row else None,
            call=play.call,
            receipt=play.receipt,
            explanation=self._explanation,
        )


def view(room: Room, member: Member, online: Container[str]) -> State:
    return Views(room, online).of(sight_of(room, member))


def _seat(member: Member | None, online: Container[str]) -> Seat | None:
    return Seat(member.id, member.name, member.bot, member.bot or member.id in online) if member else None


def _settings(room: Room) -> Settings:
    method = parse_method(room.method)
    return Settings(
        deck=method.deck.name,
        hand_size=method.hand_size,
        hands_off=room.hands_off,
        open_hand=room.open_hand,
        locked=room.locked,
        seats_locked=room.seats_locked,
        face_down=method.face_down,
        volunteer_bot=room.volunteer_bot,
    )
