"""Every guest performs, in pairs."""

from server.rules.show.act import Act, Emblem

PAIR = "M-9-4A3 3 0 1 0-3-4A3 3 0 1 0-9-4M3-4A3 3 0 1 0 9-4A3 3 0 1 0 3-4M-12 8Q-6-3 0 8Q6-3 12 8"
ACT = Act(
    6, Emblem(("KH", "QH", "KS", "QS"), PAIR), scenes=("title", "duets", "scores"), tells=True, fair=True
)
