"""All the tables of one scene, and who is at which."""

from server.rules.duets.table import Table
from server.rules.member import Member


class Tables:
    __slots__ = ("all", "known", "seats")

    def __init__(self) -> None:
        self.all: dict[str, Table] = {}
        self.seats: dict[str, str] = {}
        """The key of each member's table."""
        self.known: set[str] = set()
        """Everyone who has had one."""

    def of(self, member_id: str) -> Table | None:
        return self.all.get(self.seats.get(member_id, ""))

    def put(self, table: Table) -> set[Member]:
        """Gives those whom the change concerns."""
        old = self.all.get(table.key)
        before, now = {*old.people, *old.benched} if old else set(), {*table.people, *table.benched}
        for member in before - now:
            if self.seats.get(member.id) == table.key:
                del self.seats[member.id]
        self.all[table.key] = table
        self.seats |= {member.id: table.key for member in now}
        self.known.update(member.id for member in now)
        return before | now
