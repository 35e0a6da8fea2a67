"""The guests give a card each, so the volunteer cannot have been in on it."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    1.5, Emblem((None,) * 5, "M-11 0L0-11L11 0M-8-2V10H-2.5V3H2.5V10H8V-2"), options={"picking": "house"}
)
