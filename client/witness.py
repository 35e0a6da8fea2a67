"""A client's own check of a receipt. It trusts what it saw during the round, never what it is told after."""

from dataclasses import dataclass, field

from protocol.messages import State
from protocol.receipt import BadReceipt, Receipt, verify
from trick.method import Row
from trick.words import Text

_ROUNDS_KEPT = 100
_EVIDENCE = ("seal", "row", "call")


@dataclass(frozen=True, slots=True)
class Check:
    """A receipt is sound and agrees with all that the client saw. `str` says so in a sentence.

    `missed` lists those of `seal`, `row` and `call` that it came too late to see: the seal before the call,
    the others before the reveal.
    """

    missed: tuple[str, ...]

    def __str__(self) -> str:
        if not self.missed:
            return "The hand matches the seal that you saw before the call, and the row and call are as seen."
        unseen = " or ".join(filter(None, (", ".join(self.missed[:-1]), self.missed[-1])))
        return f"The hand matches its seal, but you came too late to see the {unseen}."


@dataclass
class _Seen:
    """Every value that one round's views gave for each field, and the fields that came in time."""

    values: set[tuple[str, object]] = field(default_factory=set)
    in_time: set[str] = field(default_factory=set)
    gave: set[str] = field(default_factory=set)
    receipt: Receipt | None = None


class Witness:
    """Remembers what the latest rounds looked like."""

    def __init__(self) -> None:
        self._rounds: dict[int, _Seen] = {}

    def see(self, view: State) -> None:
        seen = self._rounds.setdefault(view.round, _Seen())
        seen.receipt = view.receipt or seen.receipt
        hand = view.hand and frozenset(view.hand)
        shown: dict[str, object] = {"room": view.room, "round": view.round, "seal": view.seal, "hand": hand}
        shown |= {"row": view.row, "call": view.call, "hidden": view.hidden}
        seen.gave.update(view.you.gave)
        if seen.receipt:
            # The reveal may turn up the row's face-down cards.
            del shown["row"]
        seen.values.update((name, value) for name, value in shown.items() if value)
        if not seen.receipt:
            called = "call" in seen.in_time or view.call
            seen.in_time.update(name for name in _EVIDENCE if shown[name] and not (name == "seal" and called))
        if len(self._rounds) > _ROUNDS_KEPT:
            del self._rounds[next(iter(self._rounds))]

    def check(self, receipt: Receipt) -> Check:
        """Raises `BadReceipt` if the receipt is not sound, or contradicts a view."""
        verify(receipt)
        # A receipt answers for the round in which it was shown, whatever number it carries. It is known by
        # its seal, since a removed guest's name is taken out of it.
        latest_first = reversed(self._rounds.values())
        shown_in = (seen for seen in latest_first if seen.receipt and seen.receipt.seal == receipt.seal)
        seen = next(shown_in, self._rounds.get(receipt.round, _Seen()))
        claims = {
            "room": receipt.room,
            "seal": receipt.seal,
            "hand": frozenset(receipt.hand),
            "row": Row(receipt.row, receipt.hidden, receipt.down).faces,
            "call": receipt.call,
            "hidden": receipt.hidden,
            "round": receipt.round,
        }
        for name, claim in claims.items():
            if any(value != claim for about, value in seen.values if about == name):
                raise BadReceipt(Text("terminal.receipt.unseen", part=Text(f"terminal.receipt.part.{name}")))
        if lost := seen.gave.difference(receipt.hand):
            raise BadReceipt(Text("terminal.receipt.lacks", cards=sorted(lost)))
        return Check(tuple(name for name in _EVIDENCE if name not in seen.in_time))
