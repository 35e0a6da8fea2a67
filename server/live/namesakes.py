"""Numbers that tell apart the members of one room who share a name. Each costs the same in a room of any size."""

from collections.abc import Iterable

from server.rules.model import Member
from trick.spelling import fold


class Namesakes:
    def __init__(self) -> None:
        self.complete = False
        """Whether it has been told of the members who are offline."""
        self._names: dict[str, str] = {}
        self._sharing: dict[str, int] = {}
        self._highest: dict[str, int] = {}

    def load(self, members: Iterable[Member]) -> None:
        for member in members:
            self.add(member)
        self.complete = True

    def take(self, member_id: str, name: str) -> int:
        """A newcomer's number: 0 for a name that nobody has, and otherwise from 2 up."""
        self.remove(member_id)
        highest = self._highest.get(fold(name))
        namesake = highest + 1 if highest else 0
        self.add(Member(member_id, name, namesake=namesake))
        return namesake

    def add(self, member: Member) -> None:
        if not (member.stage or member.id in self._names):
            name = self._names[member.id] = fold(member.name)
            self._sharing[name] = self._sharing.get(name, 0) + 1
            self._highest[name] = max(self._highest.get(name, 1), member.namesake)

    def remove(self, member_id: str) -> None:
        if (name := self._names.pop(member_id, None)) is not None:
            self._sharing[name] -= 1
            if not self._sharing[name]:
                del self._sharing[name], self._highest[name]
