"""The wire as typed values, and the receipt check. No I/O. Only the names in `__all__` are public."""

from protocol.codec import decode_receipt
from protocol.codes import CloseCode, ErrorCode, Phase, Refusal
from protocol.messages import Explanation, House, Listing, Seat, State, Welcome
from protocol.receipt import BadReceipt, Receipt, verify

__all__ = [
    "BadReceipt",
    "CloseCode",
    "ErrorCode",
    "Explanation",
    "House",
    "Listing",
    "Phase",
    "Receipt",
    "Refusal",
    "Seat",
    "State",
    "Welcome",
    "decode_receipt",
    "verify",
]
