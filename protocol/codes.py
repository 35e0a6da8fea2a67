"""The wire's fixed words and numbers. Clients must tolerate phases and codes that are not listed here."""

from enum import IntEnum, StrEnum
from typing import Any, Literal, get_args

from trick.words import Text

PROTOCOL_VERSION = 1
MAX_COMMAND_BYTES = 4096
MOST_ACTS = 20
DUET_HANDS = 4
MOST_LISTED = 500
"""Keeps the answer to `members` under the size at which a slow reader is dropped."""

Role = Literal["magician", "assistant", "audience", "stage"]
Part = Literal["magician", "assistant", "volunteer"]
"""What someone does in a round, and so what a bot can do."""
Performer = Literal["magician", "assistant"]
ActName = Literal[
    "opener",
    "house",
    "telephone",
    "choice",
    "four",
    "big",
    "crack",
    "secret",
    "finale",
    "apprentice",
    "duets",
    "invent",
    "mystery",
]
ProgrammeName = Literal["short", "party", "gala", "class", "surprise", "rematch", "workshop"]
"""These two are hints for an editor. A server may have more, which `repertoire` lists."""
GuideLevel = Literal["guide", "crib", "off"]
Emoji = Literal["👏", "😮", "🤯", "😂", "🤔", "🎉"]

ROLES: tuple[Role, ...] = get_args(Role)
PARTS: tuple[Part, ...] = get_args(Part)
PERFORMERS: tuple[Performer, ...] = get_args(Performer)
EMOJI: tuple[Emoji, ...] = get_args(Emoji)


class Phase(StrEnum):
    LOBBY = "lobby"
    CHOOSING = "choosing"
    ARRANGING = "arranging"
    GUESSING = "guessing"
    CALLED = "called"
    REVEALED = "revealed"


BETWEEN_ROUNDS = frozenset({Phase.LOBBY, Phase.REVEALED})
SEAL_TO_CALL = frozenset({Phase.ARRANGING, Phase.GUESSING})
SEAL_TO_REVEAL = SEAL_TO_CALL | {Phase.CALLED}
BEFORE_CALL = SEAL_TO_CALL | {Phase.CHOOSING}


class ErrorCode(StrEnum):
    BAD_MESSAGE = "bad_message"
    UNSUPPORTED = "unsupported"
    BAD_NAME = "bad_name"
    BAD_CARDS = "bad_cards"
    BAD_METHOD = "bad_method"
    NO_SUCH_ROOM = "no_such_room"
    BAD_TOKEN = "bad_token"
    ROOM_LOCKED = "room_locked"
    ROOM_FULL = "room_full"
    SEAT_TAKEN = "seat_taken"
    NOT_JOINED = "not_joined"
    NOT_ALLOWED = "not_allowed"
    NO_SUCH_MEMBER = "no_such_member"
    WRONG_PHASE = "wrong_phase"
    STALE_ROUND = "stale_round"
    NOT_READY = "not_ready"
    WRONG_ROW = "wrong_row"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"


class CloseCode(IntEnum):
    LEFT = 1000
    SILENT = 1008
    TOO_BIG = 1009
    RESTARTING = 1012
    REPLACED = 4001
    KICKED = 4002
    ROOM_CLOSED = 4003


class Refusal(Exception):
    """A command was refused, and changed nothing. The message tells a person what to do next.

    `key` and `values` give the message in the catalogue's terms. They are empty for one that is not from there.
    """

    def __init__(self, code: str, message: str, /, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = str(message)
        self.details = details
        self.key = message.key if isinstance(message, Text) else ""
        self.values: dict[str, Any] = message.values if isinstance(message, Text) else {}
