"""A show's results as CSV. Each row's points are the sum of its columns of points."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from protocol.commands import Scores
from protocol.names import labelled
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.records import Answers, Scoreboard
from server.rules.show.scores import FOR_A_DUET, Ranking, points_for

_NOT_TEXT = re.compile(r"[=+\-@']|[\W\d_]*\d(?:[\W\d_]|e[+-]?\d|[ap]m$)*$", re.IGNORECASE)
"""What a spreadsheet reads as a formula, a number, a date or a time."""


def export(_: Room, __: Member, command: Scores, facts: Facts) -> Outcome:
    """The header, and then a line for each person. Later pages come from the same export."""
    if command.start:
        return Outcome()
    results = facts.last_scores if command.show == "last" else facts.scoreboard
    kept = (each for each in facts.answers if results.after_round < each.round <= results.round)
    rounds = sorted(kept, key=lambda each: each.round)
    played = [_by_person(each, results) for each in rounds]
    entries, ranking = results.entries, Ranking(results)
    earlier = {
        id: entry.points - FOR_A_DUET * (entry.right_calls or 0) - sum(points[id] for _, points in played)
        for id, entry in entries.items()
    }
    has_earlier, has_duets = (
        any(earlier.values()),
        any(entry.right_calls is not None for entry in entries.values()),
    )
    header = ["name", "points", "rank"]
    for number, each in enumerate(rounds, max(results.rounds - len(rounds), 0) + 1):
        header += [f"round {number} ({each.hidden})", f"round {number} points"]
    header += ["right calls", "duet points"] * has_duets
    lines = [
        command.separator.join(f'"{title}"' for title in header + ["earlier points"] * has_earlier) + "\r\n"
    ]
    for id in sorted(entries, key=lambda key: (-entries[key].points, not entries[key].played)):
        entry, score = entries[id], ranking.score(id)
        cells: list[object] = [entry.points, score and score.rank]
        for answers, points in played:
            cells += [answers.get(id), points[id]]
        cells += [entry.right_calls, FOR_A_DUET * (entry.right_calls or 0)] * has_duets
        name = _as_text(labelled(entry.name, entry.namesake))
        lines.append(_line(name, cells + [earlier[id]] * has_earlier, command.separator))
    return Outcome(export=lines)


def _by_person(round: Answers, results: Scoreboard) -> tuple[dict[str, str], Counter[str]]:
    """What each did in a round, and what it earned."""
    earned = round.points
    if earned is None:
        earned = {id: points_for(card, round.hidden) for id, card in round.guesses.items()}
    points: Counter[str] = Counter()
    for id, gained in earned.items():
        points[results.aliases.get(id, id)] += gained
    answers = {**dict.fromkeys(earned, "helped"), **round.guesses}
    return {results.aliases.get(id, id): answer for id, answer in answers.items()}, points


def _line(name: str, cells: Iterable[object], separator: str) -> str:
    """The name is always in quotes, so no spreadsheet splits it, whichever separator it expects."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator=separator).writerow([name])
    csv.writer(text, delimiter=separator).writerow(cells)
    return text.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name
