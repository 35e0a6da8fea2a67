"""A programme's script, from the catalogue. A line names people and never a card."""

from collections.abc import Iterator, Sequence

from protocol.parts import ScriptLine
from server.rules.show.acts import ACTS
from trick.words import CATALOGUE

_ROUND = ("choosing", "arranging", "guessing", "reading", "called", "hit")


def line_of(act: str, moment: str, part: int, role: str) -> tuple[str | None, str | None]:
    """What to say, and what to do.

    The most particular entry wins: the act's before any act's, this part's before every part's, and the reader's
    own voice before the host's.
    """
    names = [
        f"{each}.{when}.{voice}"
        for each in (act, "any")
        for when in (f"{moment}{part + 1}", moment)
        for voice in (role, "host")
    ]
    say, direction = (
        next((key for name in names if (key := f"page.{group}.{name}") in CATALOGUE), None)
        for group in ("script", "directions")
    )
    return say, direction


def whole(acts: Sequence[str], role: str) -> Iterator[ScriptLine]:
    """For printing. An act that is played twice, or a line that several rounds share, is in it once."""
    beats: list[tuple[int | str, str, str, int]] = [("doors", "any", "doors", 0)]
    for place, act in enumerate(acts):
        scenes, dealt = ACTS[act].scenes, ACTS[act].options.get("picking") == "dealt"
        for at, scene in enumerate(scenes if act not in acts[:place] else ()):
            moments = _ROUND[dealt + bool(ACTS[act].prepare) :] if scene == "round" else (scene,)
            beats += [(place, act, moment, scenes[:at].count(scene)) for moment in moments]
    beats += [
        ("curtain", "any", "curtain", 0),
        ("mishaps", "any", "miss", 0),
        ("mishaps", "any", "cancelled", 0),
    ]
    said = set()
    for section, act, moment, part in beats:
        say, direction = line_of(act, moment, part, role)
        if say and (section, say) not in said:
            said.add((section, say))
            yield ScriptLine(section, moment, part, say, direction if moment == "title" else None)
