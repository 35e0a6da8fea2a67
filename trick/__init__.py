"""Cards and the methods of the five-card trick. No I/O. Only the names in `__all__` are public."""

from trick.card import Card
from trick.classroom import fifth_card, fifthCard, parse_card
from trick.errors import CardError, MethodError
from trick.method import Method, Row
from trick.methods import METHODS, parse_method

__all__ = [
    "METHODS",
    "Card",
    "CardError",
    "Method",
    "MethodError",
    "Row",
    "fifthCard",
    "fifth_card",
    "parse_card",
    "parse_method",
]
