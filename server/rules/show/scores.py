"""A show's results: everyone who took part, with their points and rank. Each reveal writes them whole.

Who is in the room now has no bearing on them. Only the host's kick takes someone out.
"""

import heapq
from collections import Counter
from collections.abc import Container, Mapping

from msgspec import UNSET
from msgspec.structs import replace

from protocol.codes import DUET_HANDS
from protocol.messages import Score
from protocol.parts import Best
from protocol.people import Rank
from server.rules.document import Room
from server.rules.duets.table import Credit
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.records import Answers, Entry, Scoreboard
from server.rules.show.programme import guests_of, is_fair
from trick.card import CARDS

ON_THE_BOARD = 10
_MOST_LEADERS = 40
_MOST_ENTRIES = 50_000
FOR_THE_CARD, _FOR_THE_SUIT, _FOR_THE_COLOUR, FOR_HELPING = 10, 3, 1, 3
FOR_A_DUET = 5
_RED = "DH"


def points_for(guess: str, hidden: str) -> int:
    if guess == hidden:
        return FOR_THE_CARD
    if hidden not in CARDS:
        return 0
    if guess[-1] == hidden[-1]:
        return _FOR_THE_SUIT
    return _FOR_THE_COLOUR if (guess[-1] in _RED) == (hidden[-1] in _RED) else 0


def after_round(
    room: Room, hidden: str, earned: Mapping[str, int], facts: Facts
) -> tuple[Room, Scoreboard, Answers]:
    """The room, its results and this round's part in them, once this card has been turned over."""
    before, guesses = facts.scoreboard, facts.guesses
    worth = {card: 0 if room.round.overheard else points_for(card, hidden) for card in set(guesses.values())}
    points = {id: worth[card] for id, card in guesses.items()} | dict(earned)
    host = room.hosting.owner if room.hosting.acting else room.host
    newcomers = (
        member
        for member in facts.roster.values()
        if member.id not in before.entries and _took_part(member, host, points, facts)
    )
    entries = before.entries | {
        member.id: Entry(member.name, 0, 0, None, member.namesake, played=False)
        for member in sorted(newcomers, key=lambda member: member.place)
    }
    for id, entry in entries.items():
        if id in points:
            best = _better(entry.best, Best(room.round.number, points[id], guesses.get(id)))
            entries[id] = Entry(
                entry.name,
                entry.points + points[id],
                points[id],
                best,
                entry.namesake,
                True,
                entry.right_calls,
            )
        elif entry.gained:
            entries[id] = replace(entry, gained=0)
    if len(entries) > _MOST_ENTRIES:
        kept = set(heapq.nlargest(_MOST_ENTRIES, entries, key=lambda key: entries[key].points))
        entries = {id: entry for id, entry in entries.items() if id in kept}
    unranked = _unranked(room, entries, facts)
    scoreboard = replace(
        before, round=room.round.number, rounds=before.rounds + 1, entries=entries, unranked=unranked
    )
    answers = Answers(
        room.round.number, hidden, dict(guesses), {id: gained for id, gained in points.items() if gained}
    )
    return *_saved(room, scoreboard), answers


def after_duets(room: Room, kicked: Container[str], became: Mapping[str, str], facts: Facts) -> Outcome:
    """The room with the points of its tables counted. A scene in which nobody played can be played again."""
    assert room.programme
    before, right, people = facts.scoreboard, Counter[str](), {}
    for table in facts.tables.all.values():
        for credit in (
            *(Credit(each, 0) for each in (*table.people, *table.benched)),
            *table.credits.values(),
        ):
            # A kick that takes someone out of the results has already erased their entry.
            if (id := _last_seat(credit.member.id, became)) in before.entries or id not in kicked:
                right[id] += credit.right
                if id == credit.member.id or id not in people:
                    people[id] = facts.online.get(id, credit.member)
    if not any(table.played for table in facts.tables.all.values()):
        seen = tuple(at for at in room.programme.seen if at != room.programme.at)
        return Outcome(
            replace(room, duets=None, programme=replace(room.programme, seen=seen)), scene_ended=True
        )
    entries = {id: replace(entry, gained=0) for id, entry in before.entries.items()}
    for id, member in sorted(people.items(), key=lambda pair: pair[1].place):
        # Someone who changed tables may have been dealt more hands than the others.
        calls, entry = (
            min(right[id], DUET_HANDS),
            entries.get(id) or Entry(member.name, 0, 0, None, member.namesake),
        )
        gained = calls * FOR_A_DUET
        entries[id] = replace(
            entry,
            points=entry.points + gained,
            gained=gained,
            played=True,
            right_calls=(entry.right_calls or 0) + calls,
        )
    room, scoreboard = _saved(
        replace(room, duets=None), replace(before, entries=entries, unranked=_unranked(room, entries, facts))
    )
    return Outcome(room, scoreboard=scoreboard, scene_ended=True)


def set_aside(room: Room, facts: Facts) -> Outcome:
    """Every score at 0. The results so far, if there are any, become those of the last show."""
    last = facts.scoreboard if room.results.has_scores else None
    room = replace(
        room, results=replace(room.results, has_last_scores=room.results.has_last_scores or bool(last))
    )
    room, scoreboard = _saved(
        room, Scoreboard(room.results.serial, after_round=room.round.number, began=facts.now)
    )
    return Outcome(room, scoreboard=scoreboard, last_scores=last)


def erased(outcome: Outcome, member: Member, facts: Facts) -> Outcome:
    """The same outcome, with someone taken out of this show's results and the last's."""
    assert outcome.room
    if member.id in facts.last_scores.entries:
        outcome = replace(outcome, last_scores=_without(facts.last_scores, member))
    if member.id not in facts.scoreboard.entries:
        return outcome
    assert outcome.room
    room, scoreboard = _saved(outcome.room, _without(facts.scoreboard, member))
    return replace(outcome, room=room, scoreboard=scoreboard)


def merged(outcome: Outcome, asker: Member, member: Member, facts: Facts) -> Outcome:
    """The same outcome, with what the asker has earned given to the member whom they turned out to be."""
    assert outcome.room
    before = facts.scoreboard
    if not (new := before.entries.get(asker.id)):
        return outcome
    old = before.entries.get(member.id) or Entry(member.name, 0, 0, None, member.namesake, played=False)
    entry = replace(
        old,
        points=old.points + new.points,
        gained=old.gained + new.gained,
        best=_better(old.best, new.best),
        played=old.played or new.played,
        right_calls=old.right_calls if new.right_calls is None else (old.right_calls or 0) + new.right_calls,
    )
    aliases = {was: member.id if now == asker.id else now for was, now in before.aliases.items()}
    entries = _without(before, asker).entries | {member.id: entry}
    room, scoreboard = _saved(
        outcome.room, replace(before, entries=entries, aliases=aliases | {asker.id: member.id})
    )
    return replace(outcome, room=room, scoreboard=scoreboard)


def with_board(room: Room, scoreboard: Scoreboard) -> Room:
    """The room with the top of these results. Those who tie stand in order of arrival."""
    ranked = [pair for pair in scoreboard.entries.items() if _is_ranked(scoreboard, *pair)]
    top = max((entry.points for _, entry in ranked), default=0)
    leaders = sum(entry.points == top for _, entry in ranked)
    lines = max(ON_THE_BOARD, min(leaders, _MOST_LEADERS))
    board: list[Rank] = []
    for place, (id, entry) in enumerate(heapq.nlargest(lines, ranked, key=lambda pair: pair[1].points), 1):
        rank = board[-1].rank if board and board[-1].points == entry.points else place
        board.append(Rank(id, entry.name, entry.points, rank, namesake=entry.namesake))
    played = bool(scoreboard.rounds or scoreboard.entries)
    results = replace(
        room.results, serial=scoreboard.serial, board=tuple(board), leaders=leaders, has_scores=played
    )
    return replace(room, results=results)


class Ranking:
    """The ranks of one scoreboard."""

    __slots__ = ("_of", "_ranks", "_scoreboard")

    def __init__(self, scoreboard: Scoreboard) -> None:
        self._scoreboard = scoreboard
        self._ranks: dict[int, int] = {}
        self._of = 0
        level = Counter([e.points for id, e in scoreboard.entries.items() if _is_ranked(scoreboard, id, e)])
        for points in sorted(level, reverse=True):
            self._ranks[points] = self._of + 1
            self._of += level[points]

    def score(self, member_id: str) -> Score | None:
        """`None` for someone who has neither guessed nor helped."""
        scoreboard = self._scoreboard
        if not (entry := scoreboard.entries.get(member_id)) or not entry.played:
            return None
        rank = None if member_id == scoreboard.unranked else self._ranks[entry.points]
        calls = UNSET if entry.right_calls is None else entry.right_calls
        return Score(scoreboard.round, entry.gained, entry.points, rank, self._of, entry.best, calls)


def _last_seat(id: str, became: Mapping[str, str]) -> str:
    """A seat that was claimed may have claimed another in its turn."""
    passed = set()
    while id in became and id not in passed:
        passed.add(id)
        id = became[id]
    return id


def _unranked(room: Room, entries: Mapping[str, Entry], facts: Facts) -> str | None:
    """A host who runs a programme for others, and knows what they do not."""
    host = room.hosting.owner if room.hosting.acting else room.host
    if not room.programme or is_fair(room.programme):
        return None
    rivals = [id for id, entry in entries.items() if entry.played] + [
        g.id for g in guests_of(room, facts.online)
    ]
    if all(host and id == host.id for id in rivals):
        return None
    return host.id if host else facts.scoreboard.unranked


def _took_part(member: Member, host: Member | None, points: Mapping[str, int], facts: Facts) -> bool:
    """Someone who came for an earlier show, and has not been back, did not."""
    if member.id in points:
        return True
    here = member.arrived >= facts.scoreboard.began or member.id in facts.online
    return here and not member.stage and member != host


def _is_ranked(scoreboard: Scoreboard, id: str, entry: Entry) -> bool:
    return entry.played and id != scoreboard.unranked


def _better(old: Best | None, new: Best | None) -> Best | None:
    """On a tie a guess makes the better story."""
    if not (new and new.gained):
        return old
    return new if not old or (new.gained, bool(new.guess)) > (old.gained, bool(old.guess)) else old


def _without(scoreboard: Scoreboard, member: Member) -> Scoreboard:
    return replace(scoreboard, entries={id: e for id, e in scoreboard.entries.items() if id != member.id})


def _saved(room: Room, scoreboard: Scoreboard) -> tuple[Room, Scoreboard]:
    scoreboard = replace(scoreboard, serial=scoreboard.serial + 1)
    return with_board(room, scoreboard), scoreboard
