"""Someone in a room, and the bots. A member is stored as JSON, so its fields are part of the store's format."""

from msgspec import Struct

from protocol.codes import PARTS, Part, Phase
from protocol.names import labelled
from protocol.people import Spectator


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    """Someone who entered a room. None of this changes: the room says who holds which seat."""

    id: str
    name: str
    arrived: float = 0
    arrived_in_round: int = 0
    stage: bool = False
    bot: bool = False
    namesake: int = 0
    arrived_in_phase: Phase = Phase.LOBBY

    @property
    def label(self) -> str:
        return labelled(self.name, self.namesake)

    @property
    def place(self) -> tuple[float, str]:
        """Sorts members in order of arrival."""
        return self.arrived, self.id

    @property
    def named(self) -> Spectator:
        return Spectator(self.id, self.name, namesake=self.namesake)


BOTS: dict[Part, Member] = {part: Member(f"bot-{part}", f"{part.title()} bot", bot=True) for part in PARTS}
HOUSE = Member("house", "The house")
"""Receipts name it so in every language. Clients go by `called_by`."""
