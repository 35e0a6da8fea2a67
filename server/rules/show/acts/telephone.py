"""The magician looks at no screen, so it cannot be the computer."""

from server.rules.show.act import Act, Emblem

ACT = Act(
    2,
    Emblem(
        ("9C", "4H", "JS", "6D"),
        "M-7-10L-3-5L-5-2Q-3 3 2 5L5 3L10 7Q8 11 4 10Q-7 7-10-4Q-11-8-7-10ZM2-5Q4.5-4.5 5-2M3-10Q9-9 10-3",
    ),
    options={"hands_off": True},
    understudy="choice",
)
