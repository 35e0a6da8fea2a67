"""What every round of one room reads from the store, kept until a save touches it."""

from collections.abc import Mapping

from server.rules.member import Member
from server.rules.outcome import Facts, Outcome, Read


class ReadCache:
    """It must hear of every save, so a node that shares its store has none."""

    __slots__ = ("_departures", "_roster", "_unguessed")

    def __init__(self) -> None:
        self._unguessed = False
        self._roster: Mapping[str, Member] | None = None
        self._departures = True
        """Whether the roster may have people who left, and whom the next round drops."""

    def fill(self, what: Read, facts: Facts) -> bool:
        """False if it has to be read."""
        if what is Read.ROSTER and self._roster:
            facts.roster = self._roster
            return True
        return what is Read.GUESSES and self._unguessed

    def keep(self, what: Read, facts: Facts) -> None:
        if what is Read.ROSTER:  # Those who are online are in memory already.
            self._roster = {id: facts.online.get(id, member) for id, member in facts.roster.items()}

    def saved(self, outcome: Outcome) -> None:
        if outcome.round_began:
            self._unguessed = True
            if self._departures:
                self._roster, self._departures = None, False
        if outcome.guess:
            self._unguessed = False
        if outcome.admitted or outcome.restored or outcome.removed:
            self._roster, self._departures = None, True
