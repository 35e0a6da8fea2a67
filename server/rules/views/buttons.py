"""The buttons that a viewer is offered: the one that moves things on, and the ways out when someone is stuck."""

from collections.abc import Iterator

from protocol.codes import BETWEEN_ROUNDS, PERFORMERS
from protocol.parts import Button
from server.rules.room.moment import Moment
from server.rules.round.guiding import Aid
from server.rules.show.acts import ACTS
from server.rules.views.situation import Beat, Situation, Viewer, key

_START, _NEXT, _REVEAL = {"type": "start"}, {"type": "next", "step": None}, {"type": "reveal", "round": None}
_PROCEED = {"type": "proceed", "round": None, "phase": None, "hand_over": True}


def buttons_of(
    viewer: Viewer, moment: Moment, situation: Situation, guessed: bool
) -> tuple[Button | None, tuple[Button, ...]]:
    beat = situation.beat
    if beat and beat.solo and viewer.one.host:
        return _solo_button(moment, beat, guessed), tuple(_solo_others(viewer, moment, beat, guessed))
    others = tuple(_others(viewer, moment, situation))
    if beat and viewer.one.crew:
        return _show_button(viewer, moment, situation, beat), others
    return _plain_button(viewer, moment, situation), others


def aid_buttons(aid: Aid, **where: int) -> Iterator[Button]:
    """The guide can always be had. Less of it is offered once it has been earned."""
    if level := aid.fades_to:
        yield Button(f"page.move.aid.{level}", {"type": "guide", "level": level, **where})
    if aid.level != "guide":
        yield Button("page.move.aid.guide", {"type": "guide", "level": "guide", **where})


def ahead_of(beat: Beat | None) -> str | None:
    """What comes next. At the title of an act with one round, the button has said all there is to say of it."""
    if not beat or not beat.next:
        return None
    if beat.next.scene not in ("title", "curtain") and (beat.next.scene != "round" or beat.next.part):
        return f"page.cueSheet.ahead.{beat.next.scene}"
    return f"page.cueSheet.{'firstAct' if beat.interval == 'doors' else 'lastAct' if beat.last_act else 'nextAct'}"


def _plain_button(viewer: Viewer, moment: Moment, situation: Situation) -> Button | None:
    if moment.phase in BETWEEN_ROUNDS and viewer.one.crew:
        alone = viewer.one.volunteer and moment.bot_magician and situation.bot_assistant
        label = "start" if moment.phase == "lobby" else "again" if alone else "nextRound"
        return Button(f"page.move.{label}", _START if "start" in viewer.can else None)
    if "proceed" in viewer.can and moment.awaits_crowd:
        return _hurry(moment)
    return Button("page.move.reveal", _REVEAL) if "reveal" in viewer.can else None


def _hurry(moment: Moment) -> Button:
    if moment.phase == "choosing":
        label = "dealRest"
    else:
        label = "houseCalls" if moment.options.house_calls else "closeGuessing" if moment.aloud else "callNow"
    return Button(f"page.cueSheet.{label}", _PROCEED, hasty=True)


def _show_button(viewer: Viewer, moment: Moment, situation: Situation, beat: Beat) -> Button:
    if beat.interval == "curtain":
        return Button("page.cue.curtain.headline")
    if situation.missing:
        return Button(f"page.cueSheet.missing.{situation.missing[0]}")
    match beat.cue:
        case "reveal":
            return Button("page.move.reveal", _REVEAL)
        case "start":
            return Button("page.cueSheet.to.round" if beat.interval else "page.cueSheet.replay", _START)
        case "proceed":
            return _hurry(moment)
        case "next" if beat.asking:
            return Button("page.cueSheet.mark", {"type": "mark", "step": None})
        case "next" if beat.interval == "duets":
            return Button("page.cueSheet.to.scores", _NEXT, hasty=True)
        case "next" if beat.next:
            return Button(
                "page.move.start" if beat.interval == "doors" else f"page.cueSheet.to.{beat.next.scene}",
                _NEXT,
            )
    if viewer.on_turn:
        return Button("page.cueSheet.yourTurn")
    if moment.phase == "choosing" and situation.bot_volunteer:
        return Button("page.cueSheet.dealing")
    aloud = moment.options.hands_off and moment.phase == "guessing"
    return Button("page.cueSheet.waitingForCall" if aloud else "page.cueSheet.waitingFor")


def _others(viewer: Viewer, moment: Moment, situation: Situation) -> Iterator[Button]:
    one, beat = viewer.one, situation.beat
    if (
        beat
        and not beat.interval
        and moment.phase == "revealed"
        and not situation.correct
        and "start" in viewer.can
    ):
        yield Button("page.cueSheet.replay", _START)
    resting = beat and beat.interval != "doors" and (beat.interval == "curtain" or ACTS[beat.act].fair)
    if "guide" in viewer.can and one.role in PERFORMERS and moment.phase != "called" and not resting:
        yield from aid_buttons(one.aid)
    # Beside another act, or a row to practise on, its button would seem to turn down only that.
    asked = viewer.guide == "briefing" or (beat and (beat.interval == "doors" or beat.apprentice != "nobody"))
    if "decline" in viewer.can and one.apprentice and asked:
        yield Button("page.move.decline", {"type": "decline"})
    if beat and one.crew and "pair" in viewer.can:
        yield Button("page.move.playToo", {"type": "pair"})
    if beat and one.crew and (beat.apprentice == "offline" or "apprentice" in situation.missing):
        if "decline" in viewer.can:
            yield Button("page.cueSheet.anotherApprentice", {"type": "decline"})
        if "next:skip" in viewer.offers:
            yield Button("page.cueSheet.go.skip", {**_NEXT, "to": "skip"})
        if "cancel" in viewer.can:
            yield Button("page.cueSheet.callOff", {"type": "cancel", "round": None})
    if situation.friends and not beat and "rotate" in viewer.can:
        yield Button("page.move.rotate", {"type": "rotate", "round": None})
    for part in situation.missing[: 1 if beat else None]:
        if f"sit:{part}" in viewer.offers and not one.seat:
            yield Button(f"page.move.sit.{part}", {"type": "sit", "role": part})
        if f"bot:{part}" in viewer.offers:
            yield Button(f"page.move.addBot.{part}", {"type": "bot", "role": part, "on": True})
    if moment.phase == "revealed" and one.role in PERFORMERS and moment.volunteer_bot and not beat:
        yield Button("page.move.swap", {"type": "swap"})
    if moment.turn and one.crew and situation.awaited in ("online", "offline"):
        seat, command = moment.turn
        if "pass" in viewer.can and not one.volunteer:
            yield Button("page.move.pass", {"type": "pass", "round": None})
        unheard = command == "call" and moment.options.hands_off
        if f"bot:{seat}" in viewer.offers and command != "reveal" and not unheard:
            yield Button("page.move.standIn.label", {"type": "bot", "role": seat, "on": True})


def _solo_button(moment: Moment, beat: Beat, guessed: bool) -> Button | None:
    """For a visitor who is the whole audience, each button says what they want next."""
    match beat.cue:
        case "reveal":
            return Button("page.move.reveal", _REVEAL)
        case "start":
            return Button("page.move.again", _START)
        case "proceed" if guessed:
            return Button(
                "page.solo.ownCall" if moment.options.house_calls else "page.solo.hearCall", _PROCEED
            )
        case "next" if beat.next:
            scene = {None: "round", "doors": "title"}.get(beat.interval, beat.interval)
            last = (
                f"solo.{beat.act}.last"
                if beat.next.scene in ("title", "curtain") and scene != "title"
                else None
            )
            label = key(last, f"solo.{beat.act}.{scene}") or f"page.cueSheet.to.{beat.next.scene}"
            return Button(label, _NEXT, "page.solo.spoiler" if beat.spoils else None)
    return None


def _solo_others(viewer: Viewer, moment: Moment, beat: Beat, guessed: bool) -> Iterator[Button]:
    if beat.cue == "proceed" and not guessed:
        yield Button("page.solo.noGuess", _PROCEED)
    if beat.cue != "next":
        return
    puzzling = ACTS[beat.act].study == "evidence"
    if "start" in viewer.can and not puzzling:
        yield Button("page.move.again", _START)
    if beat.spoils:
        yield Button("page.solo.keepMystery", {**_NEXT, "to": "curtain"})
    if puzzling and beat.interval != "title" and not beat.last_act:
        yield Button("page.solo.giveUp", {**_NEXT, "to": "skip"})
    if moment.scene == "secret":
        yield Button("page.move.stepBack", {**_NEXT, "to": "back"})
