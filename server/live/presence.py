"""Who is online in one room, on any node. An arrival or a departure costs the same in a room of any size."""

from bisect import bisect_left, insort
from collections.abc import Mapping

from protocol.messages import House, Spectator
from server.rules.model import Member, Room

NAMED_IN_HOUSE = 50


class Presence:
    def __init__(self) -> None:
        self.online: dict[str, Member] = {}
        self._people: list[tuple[float, str, Spectator]] = []
        """Everyone online but the stages, in order of arrival."""

    def add(self, member: Member) -> bool:
        """Whether this is news."""
        if member.id in self.online:
            return False
        self.online[member.id] = member
        if not member.stage:
            insort(self._people, (*member.place, Spectator(member.id, member.name)))
        return True

    def remove(self, member_id: str) -> bool:
        """Whether this is news."""
        member = self.online.pop(member_id, None)
        if member and not member.stage:
            del self._people[bisect_left(self._people, member.place)]
        return member is not None

    def house(self, room: Room, reactions: Mapping[str, int]) -> House:
        performers = {m.id for m in (room.magician, room.assistant) if m and m.id in self.online}
        first = [named for _, id, named in self._people[: NAMED_IN_HOUSE + 2] if id not in performers]
        return House(len(self._people) - len(performers), tuple(first[:NAMED_IN_HOUSE]), dict(reactions))
