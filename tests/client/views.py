"""Views and receipts of one round, made by hand for tests that need no server."""

from msgspec.structs import replace

from protocol.messages import Seat, Seats, Settings, State, You
from protocol.receipt import Receipt, Tally, seal_of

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
    ada, bo, cy = (Seat(name.lower(), name, bot=False, online=True) for name in ("Ada", "Bo", "Cy"))
    step = ("lobby", "choosing", "arranging", "guessing", "called", "revealed").index(phase)
    seen = State(
        room="KXQTB",
        phase=phase,
        round=min(step, 1),
        you=You("magician", host=True, volunteer=False),
        host=ada,
        seats=Seats(ada, bo, cy if step else None),
        settings=Settings("standard", 5, hands_off=False, open_hand=False, locked=False, seats_locked=False),
        method="classic",
        seal=receipt().seal if step >= 2 else None,
        hand=HAND if step >= 5 else None,
        row=ROW if step >= 3 else None,
        call="KS" if step >= 4 else None,
        receipt=receipt() if step >= 5 else None,
        explanation=None,
    )
    return replace(seen, **changes)
