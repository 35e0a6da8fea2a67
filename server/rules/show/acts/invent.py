"""Pairs agree on a code of their own, and try it."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    10,
    Emblem((None, None, None, None, "?"), "M-3 5Q-3 2-6-1A7 7 0 1 1 6-1Q3 2 3 5ZM-3 9H3"),
    scenes=("title", "duets", "scores"),
    options={"method": "own"},
    fair=True,
)
