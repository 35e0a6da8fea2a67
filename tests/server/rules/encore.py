"""An act that no client has heard of: the house picks, and then the house calls."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    2,
    Emblem(("AS", None, "?")),
    scenes=("title", "round", "scores"),
    options={"method": "four", "picking": "house", "house_calls": True},
)
SENTENCES = {
    "act.encore.name": "All by yourselves",
    "act.encore.question": "Who needs us?",
    "act.encore.answer": "You pick, and you call.",
    "page.script.encore.title.host": "We shall just watch.",
}
