"""Numbers that tell apart the people in one room whose names look alike. Each costs the same in any room."""

from collections.abc import Iterable
from itertools import islice

from protocol.names import labelled
from server.rules.member import BOTS, HOUSE, Member
from server.rules.room.names import looks

_LOOKED_AT = 20


class Namesakes:
    """No two labels that it gives out can be mistaken for each other, or for a bot's."""

    def __init__(self) -> None:
        self.complete = False
        """Whether it has been told of those who are offline, or have left and are in the results."""
        self._people: dict[str, Member] = {}
        self._by_label: dict[str, str] = {}
        self._by_name: dict[str, dict[str, Member]] = {}
        self._free_from: dict[str, int] = {}
        """For a name, the number below which all are taken."""

    def load(self, people: Iterable[Member]) -> None:
        for person in people:
            self.add(person)
        self.complete = True

    def take(self, member_id: str, name: str) -> int:
        """A newcomer's number: 0 for a name that nobody has, and otherwise the lowest that is free, from 2 up."""
        self.remove(member_id)
        key = min(looks(name))
        number = self._free_from.get(key, 0)
        while any(look in self._by_label or look in _RESERVED for look in looks(labelled(name, number))):
            number = max(number + 1, 2)
        if number:
            self._free_from[key] = number
        self.add(Member(member_id, name, namesake=number))
        return number

    def add(self, person: Member) -> None:
        if not (person.stage or person.id in self._people):
            self._people[person.id] = person
            self._by_label |= dict.fromkeys(looks(person.label), person.id)
            for look in looks(person.name):
                self._by_name.setdefault(look, {})[person.id] = person

    def remove(self, member_id: str) -> None:
        if not (person := self._people.pop(member_id, None)):
            return
        for look in looks(person.label):
            if self._by_label.get(look) == member_id:
                del self._by_label[look]
        for look in looks(person.name):
            self._free_from.pop(look, None)
            del self._by_name[look][member_id]
            if not self._by_name[look]:
                del self._by_name[look]

    def called(self, name: str) -> list[Member]:
        """The first few who have this name, or are shown by it."""
        found: dict[str, Member] = {}
        for look in sorted(looks(name)):
            found |= dict(islice(self._by_name.get(look, {}).items(), _LOOKED_AT))
            if id := self._by_label.get(look):
                found[id] = self._people[id]
        return sorted(found.values(), key=lambda person: person.namesake)


_RESERVED = frozenset().union(*(looks(each.name) for each in (HOUSE, *BOTS.values())))
