"""The wire as typed values, and the receipt check. No I/O. Only the names in `__all__` are public."""

from protocol.codec import decode_receipt
from protocol.codes import CloseCode, ErrorCode, Phase, Refusal
from protocol.messages import (
    Best,
    Deadline,
    Evidence,
    Explanation,
    Giver,
    Guessed,
    House,
    Listing,
    Notice,
    Place,
    Rank,
    Score,
    Seat,
    SeatClaim,
    Show,
    Spectator,
    State,
    Turn,
    Welcome,
)
from protocol.programmes import ActName, ProgrammeName
from protocol.receipt import BadReceipt, Receipt, verify

__all__ = [
    "ActName",
    "BadReceipt",
    "Best",
    "CloseCode",
    "Deadline",
    "ErrorCode",
    "Evidence",
    "Explanation",
    "Giver",
    "Guessed",
    "House",
    "Listing",
    "Notice",
    "Phase",
    "Place",
    "ProgrammeName",
    "Rank",
    "Receipt",
    "Refusal",
    "Score",
    "Seat",
    "SeatClaim",
    "Show",
    "Spectator",
    "State",
    "Turn",
    "Welcome",
    "decode_receipt",
    "verify",
]
