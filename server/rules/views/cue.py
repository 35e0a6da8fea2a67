"""Whose turn it is and what to do: said to the one whose turn it is, and about them to everyone else."""

from protocol.codes import PERFORMERS
from protocol.parts import Cue
from server.rules.room.moment import Moment
from server.rules.show.acts import ACTS
from server.rules.views.buttons import ahead_of, buttons_of
from server.rules.views.script import lines_of
from server.rules.views.situation import Beat, Situation, Viewer, key
from trick.methods import parse_method

_Choice = tuple[str, str | None]
"""A group of `page.cue` that has a headline, and a detail to prefer to its own."""
_SIDES = ("assistant", "magician", "why")


def cue_of(viewer: Viewer, moment: Moment, situation: Situation) -> Cue:
    """A guess is not in the view, so one who may have guessed is sent both cues."""

    def cue(guessed: bool, after: Cue | None) -> Cue:
        name, instead = _choose(viewer, moment, situation, guessed)
        return Cue(
            f"page.cue.{name}.headline",
            key(instead, f"cue.{name}.detail"),
            *lines_of(viewer, moment, situation),
            *buttons_of(viewer, moment, situation, guessed),
            ahead_of(situation.beat) if viewer.one.crew else None,
            after,
        )

    return cue(False, cue(True, None) if "guess" in viewer.can else None)


def _choose(viewer: Viewer, moment: Moment, situation: Situation, guessed: bool) -> _Choice:
    one, beat, by_house = viewer.one, situation.beat, situation.called_by == "house"
    if viewer.guide in ("briefing", "practice") and not (guessed and viewer.guide == "practice"):
        announced = beat and beat.interval == "title" and beat.apprentice != "nobody"
        return viewer.guide, "cue.yourMoment" if announced else None
    if viewer.guide and not guessed:
        return f"guided.{viewer.guide}", None
    if beat and beat.interval:
        return _between_rounds(viewer, moment, situation, beat)
    if moment.phase == "lobby":
        return _waiting(viewer, moment, situation, called_off=not one.newcomer)
    if situation.explaining:
        return "explaining", None
    if moment.phase == "revealed":
        verdict = "hit" if situation.correct else "miss"
        recast = f"show.nextPart.{one.role}" if situation.recast else None
        if moment.options.secret:
            return verdict, "cue.mysteryHit"
        return verdict, f"cue.house{verdict.title()}" if by_house else recast
    if moment.phase == "called":
        name = "buildUp" if one.role in PERFORMERS or viewer.on_turn else "called"
        sole = one.volunteer and moment.options.picking == "volunteer"
        return "turnIt" if sole else name, "cue.houseCalled" if by_house and not viewer.on_turn else None
    name = _before_call(viewer, moment, situation, guessed)
    seat = moment.turn and moment.turn[0]
    # A magician who is looking away holds nobody up by being offline.
    if situation.awaited == "offline" and not (moment.options.hands_off and seat == "magician"):
        return name, "show.awaitedOffline"
    if situation.bot_assistant and key(f"cue.noReader.{name}"):
        return name, f"cue.noReader.{name}" if name == "relay" or seat != "volunteer" else None
    chosen = parse_method(moment.options.method).volunteer_hides and not (beat and situation.bot_volunteer)
    if chosen and key(f"cue.hiding.{name}"):
        return name, f"cue.hiding.{name}"
    return name, f"cue.onStage.{name}" if one.role == "stage" else None


def _between_rounds(viewer: Viewer, moment: Moment, situation: Situation, beat: Beat) -> _Choice:
    match beat.interval:
        case "doors" if viewer.one.apprentice:
            return "briefed", None
        case "title" if viewer.one.apprentice and beat.apprentice != "nobody":
            return "title", "cue.yourMoment"
        case "secret" if beat.asking and not beat.solo:
            return "quiz", "cue.quiz.onStage" if viewer.one.role == "stage" else None
        case "doors" if viewer.one.role != "stage":
            return _waiting(viewer, moment, situation, called_off=False)
        case "title" if viewer.one.seat:
            return "title", f"cue.prepare.{beat.act}"
        case "title":
            return "title", "cue.untold" if beat.untold else f"cue.ahead.{beat.act}"
        case "clue":
            return "secondClue" if beat.part else "firstClue", None
        case "secret":
            return f"secret.{_SIDES[beat.part // 3]}", None
        case "scores" if ACTS[beat.act].recap and moment.phase == "revealed":
            return "recap", None
        case "scores" if "duets" in ACTS[beat.act].scenes:
            return "scores", "cue.duetScores"
        case "scores" if parse_method(moment.options.method).deck.name == "numbered":
            return "scores", "cue.numberedScores"
    return str(beat.interval), None


def _waiting(viewer: Viewer, moment: Moment, situation: Situation, *, called_off: bool) -> _Choice:
    if viewer.one.role == "stage":
        return "interval" if called_off else "stageLobby", None
    if not viewer.one.crew:
        name = "calledOff" if called_off else "waitForStart"
        if not situation.beat and any(f"sit:{part}" in viewer.offers for part in situation.missing):
            return name, "cue.seatFree"
        return name, f"cue.{name}.detailNoHost" if situation.host is None else None
    if situation.missing:
        return f"need.{situation.missing[0]}", None
    return "ready", "cue.locked" if moment.locked else None


def _before_call(viewer: Viewer, moment: Moment, situation: Situation, guessed: bool) -> str:
    assert moment.turn
    one, beat, command = viewer.one, situation.beat, moment.turn[1]
    playing = viewer.plays_along or one.role == "stage"
    aloud = moment.options.hands_off and not moment.bot_magician
    if command == "guess" and moment.options.house_calls:
        return "houseGuessed" if guessed else "houseGuess" if playing else "houseThinking"
    if aloud and one.role == "magician":
        return "turnAway"
    if command == "guess":
        closes = "proceed" in viewer.can and not playing
        return "guessedFirst" if guessed else "closeGuessing" if closes else "guessFirst"
    if command == "give":
        if one.owes:
            return "giveSome" if one.owes > 1 else "giveAnother" if one.gave else "giveOne"
        return "gave" if one.gave else "giving"
    if command == "choose":
        return "dealing" if beat and situation.bot_volunteer else "pick" if viewer.on_turn else "picking"
    if command == "show":
        return "arrange" if viewer.on_turn else "arranging"
    if viewer.on_turn:
        return "relay" if aloud else "call"
    if aloud:
        return "readAloud" if one.role == "assistant" else "listening"
    if guessed:
        return "guessed"
    if moment.options.secret and (playing or "guess" in viewer.can):
        return "mystery"
    if playing and beat and ACTS[beat.act].study == "evidence":
        return "crack"
    if "guess" in viewer.can:
        return "guess" if viewer.plays_along else "guestsGuess"
    return "straightFace" if one.sees_hand else "thinking"
