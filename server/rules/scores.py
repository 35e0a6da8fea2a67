"""Points and ranks. All the scores of a room are one record, so a reveal writes them in one go."""

import heapq
from collections import Counter
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from protocol.messages import Best, Rank, Score
from server.rules.model import Entry, Facts, Member, Outcome, Room, Scoreboard
from server.rules.programme import guests_of
from trick.card import CARDS

ON_THE_BOARD = 10
_FOR_THE_CARD, _FOR_THE_SUIT, _FOR_THE_COLOUR, _FOR_HELPING = 10, 3, 1, 3
_RED = "DH"
_FORMER_KEPT = 1000
_NO_SCORE = Entry("", 0, 0, None)


def points_for(guess: str, hidden: str) -> int:
    if guess == hidden:
        return _FOR_THE_CARD
    if hidden not in CARDS:
        return 0
    if guess[-1] == hidden[-1]:
        return _FOR_THE_SUIT
    return _FOR_THE_COLOUR if (guess[-1] in _RED) == (hidden[-1] in _RED) else 0


def after_round(room: Room, hidden: str, helpers: Collection[str], facts: Facts) -> tuple[Room, Scoreboard]:
    """The room and its scores once this card has been turned over."""
    before, roster, guesses = facts.scoreboard, facts.roster, facts.guesses
    worth = {card: points_for(card, hidden) for card in set(guesses.values())}
    entries = {}
    for id in {**before.entries, **guesses, **dict.fromkeys(helpers)}:
        if member := roster.get(id):
            old, guess = before.entries.get(id, _NO_SCORE), guesses.get(id)
            gained = worth[guess] if guess else _FOR_HELPING * (id in helpers)
            # On a tie a guess makes the better story.
            better = gained > 0 and (
                not old.best or (gained, bool(guess)) > (old.best.gained, bool(old.best.guess))
            )
            best = Best(room.round, gained, guess) if better else old.best
            entries[id] = Entry(member.name, old.points + gained, gained, best, member.namesake)
    unranked = None
    if room.programme and room.host and room.host.id in entries:
        alone = len(entries) == 1 and guests_of(room, facts.online) in ([], [room.host])
        unranked = None if alone else room.host.id
    return _publish(room, replace(_keeping(before, entries), round=room.round, unranked=unranked))


def is_on_board(room: Room, member: Member) -> bool:
    return any(line.member == member.id for line in room.board)


def without(outcome: Outcome, member: Member, facts: Facts, *, kicked: bool) -> Outcome:
    """The same outcome, with someone taken off the board. Others who have left since the reveal go too."""
    assert outcome.room
    before = facts.scoreboard
    if member.id not in before.entries:
        return outcome
    entries = {id: entry for id, entry in before.entries.items() if id in facts.roster and id != member.id}
    scoreboard, room = _keeping(before, entries), outcome.room
    if kicked:
        scoreboard.former.pop(member.id, None)
        winners = tuple(winner for winner in room.play.winners if winner.member != member.id)
        room = replace(room, play=replace(room.play, winners=winners))
    room, scoreboard = _publish(room, scoreboard)
    return replace(outcome, room=room, scoreboard=scoreboard)


class Ranking:
    """The ranks of one scoreboard."""

    __slots__ = ("_of", "_ranks", "_scoreboard")

    def __init__(self, scoreboard: Scoreboard) -> None:
        self._scoreboard = scoreboard
        self._ranks: dict[int, int] = {}
        self._of = 0
        level = Counter(
            [entry.points for id, entry in scoreboard.entries.items() if id != scoreboard.unranked]
        )
        for points in sorted(level, reverse=True):
            self._ranks[points] = self._of + 1
            self._of += level[points]

    def score(self, member_id: str) -> Score | None:
        scoreboard = self._scoreboard
        if not (entry := scoreboard.entries.get(member_id)):
            return None
        rank = None if member_id == scoreboard.unranked else self._ranks[entry.points]
        return Score(scoreboard.round, entry.gained, entry.points, rank, self._of, entry.best)


def _keeping(before: Scoreboard, entries: dict[str, Entry]) -> Scoreboard:
    """The next scoreboard, in which whoever is not among these entries has left."""
    left: Mapping[str, Entry] = {id: entry for id, entry in before.entries.items() if id not in entries}
    former = dict([*before.former.items(), *left.items()][-_FORMER_KEPT:])
    return replace(before, serial=before.serial + 1, entries=entries, former=former)


def _publish(room: Room, scoreboard: Scoreboard) -> tuple[Room, Scoreboard]:
    ranked = [(-e.points, e.name, id) for id, e in scoreboard.entries.items() if id != scoreboard.unranked]
    board: list[Rank] = []
    for place, (debt, name, id) in enumerate(heapq.nsmallest(ON_THE_BOARD, ranked), 1):
        rank = board[-1].rank if board and board[-1].points == -debt else place
        board.append(Rank(id, name, -debt, rank, namesake=scoreboard.entries[id].namesake))
    return replace(room, board=tuple(board), scoring=scoreboard.serial), scoreboard
