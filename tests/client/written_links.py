"""Invitations as people and chat apps write them. The library, the page and the server are all held to these."""

L = "https://party.example/r/KXQTB"
TOKEN = "KXQTB.0123456789abcdef0123456789abcdef"

# What follows the code, and the role and the token that it gives.
ENDINGS = [
    *(
        (end, None, None)
        for end in (".", ")", "/", "/)", ">", '"', "”", "。", "）。", "%3E", "*", "_", "…", "'s")
    ),
    *(
        (end, None, None)
        for end in ("%20tonight", "今晚见", "&utm_source=chat", "?fbclid=a1", "?role=assistants")
    ),
    ("?role=assistant.", "assistant", None),
    ("?role=Assistant)", "assistant", None),
    ("?role=magician。快来", "magician", None),
    ("?utm_source=a&amp;role=assistant&amp;x=1", "assistant", None),
    ("?role=assistant?utm_source=a", "assistant", None),
    ("%3Frole%3Dassistant", "assistant", None),
    *(
        (end, "stage", None)
        for end in ("/stage.", "/stage)", "/stage/", "/STAGE", "/stage。快来", "/stage%3E")
    ),
    *((end, "stage", None) for end in ("/stage&utm=1", "/stage?lang=es.", "/stage%20now", "/stage_")),
    (f"#seat={TOKEN}.", None, TOKEN),
    (f"%23seat={TOKEN}", None, TOKEN),
    (f"?utm=1#seat={TOKEN}&amp;name=Cy)", None, TOKEN),
]
MESSAGES = [
    *((L + end, role, token) for end, role, token in ENDINGS),
    *(
        (text, None, None)
        for text in (f"Join us at {L} tonight", f"<{L}|Fifth Card>", f"[{L}]({L})", f"「{L}」")
    ),
    *((text, None, None) for text in (f"来吧{L}，八点", f"`{L}`", L.lower(), L.upper(), f"\u200e{L}\u200e")),
    ("Come to party.example/r/kxq-tb?role=assistant, Bo!", "assistant", None),
    (f"{L} and not ?role=assistant", None, None),
    (
        "https://mail.example/?url=https%3A%2F%2Fparty.example%2Fr%2FKXQTB%3Frole%3Dmagician&a=1",
        "magician",
        None,
    ),
]
CODES = ["kxq tb", "KXQ-TB.", "ＫＸＱＴＢ", "The room is KXQTB, see you there", "code:kxqtb"]
NO_ONE_ROOM = [
    f"{L} or {L[:-1]}C",
    "KXQTB or KXQTC",
    "See you all there tonight",
    "https://party.example/",
    "...",
]
