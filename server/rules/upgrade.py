"""Migration from store format 1, which 1.0.0 and 1.1.0 wrote."""

from typing import Any

import msgspec
from msgspec.structs import replace

from server.rules.document import FORMAT, Room
from server.rules.records import Scoreboard
from server.rules.show.acts import SOLO_PROGRAMMES
from server.rules.show.programme import options_of, places
from server.rules.show.scores import with_board


def document(flat: dict[str, Any]) -> Room:
    """Format 1 had every field at the top. Each part takes those that it has names for."""
    play = flat.get("play", {})
    parts = {
        "format": FORMAT,
        "settings": flat,
        "seats": flat,
        "hosting": {**flat, "away_since": flat.get("host_away_since")},
        "results": {**flat, "serial": flat.get("scoring", 0)},
        "round": {**flat, **play, "number": flat.get("round", 0)},
    }
    room = msgspec.convert(flat | parts, Room)
    options = replace(options_of(room), method=play.get("method", ""))
    room = room.with_round(options=options)
    if not (programme := room.programme):
        return room
    # No list of the scenes that had been played was kept, so every round that is behind counts as one.
    behind = enumerate(places(programme.acts)[: programme.at + (programme.played == programme.at)])
    seen = (0, *(at for at, place in behind if place.scene == "round"))
    solo = programme.acts == SOLO_PROGRAMMES["demo"] and room.seats.is_bot("magician")
    return replace(room, programme=replace(programme, seen=seen, solo=solo))


def scoreboard(stored: Scoreboard) -> Scoreboard:
    """Those who left were taken out of the ranking."""
    return replace(stored, entries=stored.entries | stored.former, former={}) if stored.former else stored


def ranked(room: Room, results: Scoreboard) -> Room:
    """The document's board lacked them too."""
    lacking = results.entries and not room.results.has_scores and results.serial == room.results.serial
    return with_board(room, results) if lacking else room
