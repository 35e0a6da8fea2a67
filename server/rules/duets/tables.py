"""All the tables of one scene, and who is at which."""

from server.rules.duets.table import Table
from server.rules.member import Member


class Tables:
    __slots__ = ("all", "known", "seats")

    def __init__(self) -> None:
        self.all: dict[str, Table] = {}
        self.seats: dict[str, tuple[str, ...]] = {}
        """The key of each member's table. One who has moved has two until news of both has come."""
        self.known: set[str] = set()
        """Everyone who has had one."""

    def of(self, member_id: str) -> Table | None:
        keys = self.seats.get(member_id)
        return self.all[keys[-1]] if keys else None

    def put(self, table: Table) -> set[Member]:
        """Gives those whom the change concerns."""
        old = self.all.get(table.key)
        before, now = {*old.people, *old.benched} if old else set(), {*table.people, *table.benched}
        self.all[table.key] = table
        for member in before - now:
            if others := tuple(key for key in self.seats.pop(member.id) if key != table.key):
                self.seats[member.id] = others
        for member in now - before:
            self.seats[member.id] = (*self.seats.get(member.id, ()), table.key)
            self.known.add(member.id)
        return before | now
