"""What the library raises: a `protocol.Refusal` when the server says no, else a `Disconnected`."""

from protocol.codes import CloseCode, ErrorCode, Refusal
from protocol.messages import Error
from trick.words import Text

__all__ = [
    "BadCards",
    "BadLink",
    "BadMessage",
    "BadMethod",
    "BadName",
    "BadToken",
    "Closed",
    "Disconnected",
    "Kicked",
    "NoSuchMember",
    "NoSuchRoom",
    "NotAllowed",
    "NotJoined",
    "NotReady",
    "RateLimited",
    "Replaced",
    "RoomClosed",
    "RoomFull",
    "RoomLocked",
    "SeatTaken",
    "StaleRound",
    "Unanswered",
    "Unavailable",
    "Unreachable",
    "Unsupported",
    "WrongPhase",
    "WrongRow",
]


class BadLink(ValueError):
    """Text is not a server's address or an invitation link."""


class Disconnected(Exception):
    """The connection failed or ended. The message tells a person what to do next."""


class Unreachable(Disconnected):
    """No Fifth Card server answered on entering."""


class Unanswered(Disconnected):
    """The connection dropped under a command that is not safe to repeat. The view shows if it took effect."""


class Closed(Disconnected):
    """The client has stopped for good."""


class Replaced(Closed):
    """The seat was resumed somewhere else."""


class Kicked(Closed):
    """The host removed this member."""


class RoomClosed(Closed):
    """The host closed the room."""


class BadMessage(Refusal):
    """The command has the wrong shape, or is too long."""


class Unsupported(Refusal):
    """The server speaks another version of the protocol."""


class BadName(Refusal):
    """The name is empty, too long or holds a control character."""


class BadCards(Refusal):
    """A card is unknown, repeated or not in the hand, or the count is wrong."""


class BadMethod(Refusal):
    """The text does not describe a method."""


class NoSuchRoom(Refusal):
    """No room has that code."""


class BadToken(Refusal):
    """The seat is gone: its member left or was removed, or the room closed or expired."""


class RoomLocked(Refusal):
    """The room admits nobody new, or nobody to that seat."""


class RoomFull(Refusal):
    """The room or the server has no space."""


class SeatTaken(Refusal):
    """Another person holds that seat."""


class NotJoined(Refusal):
    """The socket has not entered a room."""


class NotAllowed(Refusal):
    """The command is not for this member."""


class NoSuchMember(Refusal):
    """Nobody in the room has that id."""


class WrongPhase(Refusal):
    """The command is not for this moment."""


class StaleRound(Refusal):
    """The move is for another round than the latest."""


class NotReady(Refusal):
    """The round lacks a performer or a volunteer."""


class WrongRow(Refusal):
    """The row does not give the card that was held back."""


class RateLimited(Refusal):
    """Too much, too fast. Try again later."""


class Unavailable(Refusal):
    """The server could not save. Try again later."""


_REFUSALS: dict[str, type[Refusal]] = {code: globals()[code.title().replace("_", "")] for code in ErrorCode}
"""Each code has the class of its name."""
_ENDINGS: dict[int | None, tuple[type[Closed], str]] = {
    CloseCode.LEFT: (Closed, Text("terminal.ended.left")),
    CloseCode.REPLACED: (Replaced, Text("refusal.seat_moved")),
    CloseCode.KICKED: (Kicked, Text("terminal.ended.kicked")),
    CloseCode.ROOM_CLOSED: (RoomClosed, Text("terminal.ended.closed")),
}


def refusal_for(error: Error) -> Refusal:
    """The exception for an `error` reply: a plain `Refusal` if the code is unknown."""
    refusal = _REFUSALS.get(error.code, Refusal)(error.code, error.message, **error.details)
    refusal.key, refusal.values = error.key, error.values
    return refusal


def ending_for(close_code: int | None) -> Closed | None:
    """The exception for a final close, or `None` for a close after which a client reconnects."""
    if close_code not in _ENDINGS:
        return None
    kind, message = _ENDINGS[close_code]
    return kind(message)
