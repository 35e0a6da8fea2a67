"""Three steps of the assistant's, three of the magician's, and why it always works."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    3,
    Emblem(("JC", "2D", "9H", "6S", "AH"), "M-12 0A4.5 4.5 0 1 0-3 0A4.5 4.5 0 1 0-12 0M-3 0H12V5M7 0V4"),
    scenes=("title", *["secret"] * 7),
    tells=True,
)
