"""What a viewer is given to say: the programme's script, or a performer's patter."""

from itertools import count, takewhile

from server.rules.room.moment import Moment
from server.rules.show.script import line_of
from server.rules.views.situation import Beat, Situation, Viewer, key
from trick.words import CATALOGUE


def lines_of(viewer: Viewer, moment: Moment, situation: Situation) -> tuple[str | None, str | None]:
    """A line and a direction. The script is the host's, and the performers take it over if the host drops out."""
    one, beat = viewer.one, situation.beat
    if not beat:
        return _patter(one.role, moment, situation), None
    if one.apprentice and one.role == "magician":
        return _patter(one.role, moment, situation), None
    if not one.crew or beat.solo:
        return None, None
    # The finale's last lines credit the house, which a magician can forestall.
    calls = (
        situation.called_by != "house" if situation.called_by else moment.turn and moment.turn[1] == "call"
    )
    act = "any" if not beat.interval and moment.options.house_calls and calls else beat.act
    say, direction = line_of(act, _moment(moment, situation, beat), beat.part, one.role)
    if situation.host and not one.host:
        usual = (
            moment.scene == "round" and moment.options.picking == "volunteer" and not situation.bot_volunteer
        )
        say = _patter(one.role, moment, situation) if usual else None
    return say, direction


def _moment(moment: Moment, situation: Situation, beat: Beat) -> str:
    if beat.interval == "title":
        return "untold" if beat.untold else "encore" if beat.encore else "title"
    if beat.asking:
        return "asking"
    if beat.interval or beat.cue == "start":
        return beat.interval or "cancelled"
    if moment.phase == "revealed":
        return "hit" if situation.correct else "miss"
    if moment.phase == "choosing" and situation.bot_volunteer:
        return "arranging"  # A bot deals faster than a line can be said.
    read = moment.phase == "guessing" and moment.aloud and not moment.awaits_crowd
    return "reading" if read and key(f"script.{beat.act}.reading.host") else moment.phase


def _patter(role: str, moment: Moment, situation: Situation) -> str | None:
    """Rounds take a moment's lines in turn. None of them hints at the method."""
    when = str(moment.phase)
    if when == "revealed":
        if situation.recast:
            return None  # The bow belongs to those who performed.
        when = "hit" if situation.correct else "miss"
    elif when == "guessing" and moment.aloud:
        when = "beforeReading" if moment.awaits_crowd else "reading"
    lines = list(takewhile(bool, (key(f"patter.{role}.{when}.{number}") for number in count(1))))
    if moment.options.picking == "house":
        lines = [line for line in lines if "{{volunteer}}" not in CATALOGUE[str(line)]]
    return lines[situation.rotation % len(lines)] if lines and not situation.explaining else None
