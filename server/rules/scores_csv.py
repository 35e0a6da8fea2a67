"""Everyone's scores and guesses as CSV, a page at a time."""

import csv
import io
import unicodedata

from protocol.commands import Scores
from protocol.messages import Ok
from protocol.names import labelled
from server.rules.model import Facts, Member, Outcome, Room
from server.rules.scores import Ranking

_ROWS_A_PAGE = 400
"""Keeps a page under the size at which a slow reader is dropped."""


def page(_: Room, __: Member, command: Scores, facts: Facts) -> Outcome:
    scoreboard, rounds = facts.scoreboard, sorted(facts.answers, key=lambda answers: answers.round)
    entries, ranking = {**scoreboard.former, **scoreboard.entries}, Ranking(scoreboard)
    order = sorted(entries, key=lambda key: (-entries[key].points, entries[key].name, key))
    text = io.StringIO()
    # With the name first and in quotes, it stays one cell where a spreadsheet splits at semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    if not command.start:
        writer.writerow(
            ["name", "points", "rank", *(f"round {each.round} ({each.hidden})" for each in rounds)]
        )
    for id in order[command.start : command.start + _ROWS_A_PAGE]:
        score, guesses = (
            ranking.score(id) if id in facts.roster else None,
            (each.guesses.get(id) for each in rounds),
        )
        name = labelled(entries[id].name, entries[id].namesake)
        writer.writerow([_as_text(name), entries[id].points, score and score.rank, *guesses])
    return Outcome(reply=Ok(command.id, csv=text.getvalue(), total=len(order)))


def _as_text(name: str) -> str:
    """A spreadsheet reads a cell that begins with a sign or a digit as a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name)[0]
    return f"'{name}" if first.isascii() and not first.isalpha() else name
