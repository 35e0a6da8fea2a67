"""What earlier releases stored, in today's terms."""

from msgspec.structs import replace

from server.rules.model import Room, Scoreboard
from server.rules.programme import places
from server.rules.scores import with_board


def scoreboard(stored: Scoreboard) -> Scoreboard:
    """1.1.0 took those who left out of the ranking."""
    return replace(stored, entries=stored.entries | stored.former, former={}) if stored.former else stored


def room(stored: Room, results: Scoreboard) -> Room:
    """1.1.0 kept no list of the scenes that had been played, so every round that is behind counts as one."""
    if results.entries and not stored.has_scores and results.serial == stored.scoring:
        stored = with_board(replace(stored, has_scores=True), results)
    programme = stored.programme
    if programme and not programme.seen:
        behind = enumerate(places(programme.acts)[: programme.at + (programme.played == programme.at)])
        seen = (0, *(at for at, place in behind if place.scene == "round"))
        stored = replace(stored, programme=replace(programme, seen=seen))
    return stored
