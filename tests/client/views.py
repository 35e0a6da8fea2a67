"""Views and receipts of one round, made by hand for tests that need no server."""

from msgspec.structs import replace

from protocol.receipt import Receipt, Tally, seal_of
from tests.harness.guest import PHASES
from tests.server.rules.table import Table

HAND = ("3D", "7S", "8C", "QH", "KS")
ROW = ("7S", "QH", "8C", "3D")


def receipt(round=1, hand=HAND, nonce="5b" * 16, room="KXQTB", **changes):
    sound = Receipt(
        version=1, room=room, round=round, deck="standard", seal=seal_of(room, round, hand, nonce),
        nonce=nonce, hand=hand, row=ROW, down=(), hidden="KS", call="KS", correct=True, called_by="magician",
        volunteer="Cy", hints=0, bots=(), open_hand=False, audience=Tally(0, 0),
    )  # fmt: skip
    return replace(sound, **changes)


def view(phase="lobby", **changes):
    """What the magician sees in a phase of round 1."""
    step = PHASES.index(phase)
    seen = replace(
        Table(host="magician").reach(phase).view("magician"),
        seal=receipt().seal if step >= 2 else None,
        receipt=receipt() if step >= 5 else None,
    )
    return replace(seen, **changes)
