"""Who is online in one room, on any node. An arrival or a departure costs the same in a room of any size."""

from bisect import bisect_left, insort
from collections import OrderedDict
from collections.abc import Iterable, Mapping

from protocol.messages import House
from protocol.people import Spectator
from server.live.namesakes import Namesakes
from server.rules.document import Room
from server.rules.member import Member

NAMED_IN_HOUSE = 50
_DEPARTURES_KEPT = 10_000


class Presence:
    def __init__(self) -> None:
        self.online: dict[str, Member] = {}
        self.namesakes = Namesakes()
        self._people: list[tuple[float, str, Spectator]] = []
        """Everyone online but the stages, in order of arrival."""
        self._went: OrderedDict[str, float] = OrderedDict()

    def add(self, member: Member) -> bool:
        """Whether this is news."""
        if member.id in self.online:
            return False
        self.online[member.id] = member
        self.namesakes.add(member)
        self._went.pop(member.id, None)
        if not member.stage:
            insort(self._people, (*member.place, member.named))
        return True

    def remove(self, member_id: str, now: float) -> bool:
        """Whether this is news."""
        news = member_id in self.online
        if news:
            self._take_offline(member_id)
            self._went[member_id] = now
            if len(self._went) > _DEPARTURES_KEPT:
                self._went.popitem(last=False)
        return news

    def forget(self, member_id: str) -> None:
        """For someone who is no longer a member."""
        self._went.pop(member_id, None)
        self._take_offline(member_id)

    def _take_offline(self, member_id: str) -> None:
        member = self.online.pop(member_id, None)
        if member and not member.stage:
            del self._people[bisect_left(self._people, member.place)]

    def went(self, members: Iterable[Member]) -> dict[str, float]:
        """When each offline member was last seen. Failing a record of that, it is when they arrived."""
        return {m.id: self._went.get(m.id, m.arrived) for m in members if m.id not in self.online}

    def house(self, room: Room, reactions: Mapping[str, int]) -> House:
        performers = {m.id for m in (room.seats.magician, room.seats.assistant) if m and m.id in self.online}
        first = [named for _, id, named in self._people[: NAMED_IN_HOUSE + 2] if id not in performers]
        return House(len(self._people) - len(performers), tuple(first[:NAMED_IN_HOUSE]), dict(reactions))
