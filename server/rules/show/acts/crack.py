"""The guests get the evidence, three rounds and two clues."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    7,
    Emblem(("8D", "3S", "QH", "5C", "?"), "M-10-3A7 7 0 1 0 4-3A7 7 0 1 0-10-3M2 2L10 10"),
    scenes=("title", "round", "scores", "clue", "round", "scores", "clue", "round", "scores"),
    options={"picking": "dealt"},
    tells=True,
    study="evidence",
)
