"""One guest has been taught in private, and is the magician."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    2,
    Emblem(("2S", "5D", "9C", "KH", "?"), "M-12-3L0-9L12-3L0 3ZM-6 0V6Q0 10 6 6V0M12-3V5"),
    options={"hands_off": False},
    cast="apprentice",
)
