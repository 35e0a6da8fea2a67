"""The guests have the crib, and their vote is the call."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    2.5,
    Emblem(("10H", "JH", "QH", "KH", "?"), "M-12 9H12M-7 9L-8-9H8L7 9M-7 3H7"),
    options={"picking": "dealt", "house_calls": True},
    tells=True,
    study="crib",
)
