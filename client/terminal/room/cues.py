"""The crew's cue sheet: the one command that moves the show on, what it will do, and a line to say."""

from client.api import Client
from client.terminal.room.scenes import act_pitch, running_order
from protocol.codes import PERFORMERS, Phase
from protocol.messages import Show, State

_LEADS_TO = {
    "round": "to start the round",
    "scores": "for the scores",
    "clue": "to give a clue",
    "secret": "for the next step of the secret",
    "curtain": "for the curtain call",
}
_IN_SCENE = {
    "doors": "Welcome! Open the link and give your name. You will all be playing.",
    "scores": "Let us see who is on to us.",
    "clue": "You look as if you could use a clue. Try it on the evidence.",
    "curtain": "That is our show. A hand for our winners, and for yourselves!",
}


def is_crew(view: State) -> bool:
    return view.you.host or view.you.role in PERFORMERS


def cue_of(view: State) -> str | None:
    """The command that moves things on, if it is this viewer's to send and nobody is missing for it."""
    if view.missing or not (is_crew(view) or "proceed" in view.can):
        return None
    if view.show:
        return view.show.cue if view.show.cue in view.can else None
    waits_for_house = view.turn and view.turn.seat in ("givers", "house")
    return "proceed" if waits_for_house and "proceed" in view.can else None


async def take(client: Client, view: State, cue: str) -> None:
    """Send the cue as of this view, so that a second press does not move the show on twice."""
    match cue:
        case "next" if view.show:
            await client.next(step=view.show.step)
        case "start":
            await client.start()
        case "proceed":
            await client.proceed(round=view.round, phase=view.phase, hand_over=True)
        case "reveal":
            await client.reveal(round=view.round)


def effect(view: State, cue: str) -> str:
    """The end of a sentence that begins "Press Enter"."""
    match cue:
        case "next" if view.show:
            return _next_scene(view.show)
        case "start":
            return "to play this round"
        case "proceed" if view.phase == Phase.CHOOSING:
            return "to deal the cards still owed"
        case "proceed" if view.turn and view.turn.seat == "house" and not view.settings.house_calls:
            return "to close the guessing, before anyone reads the row aloud"
        case "proceed":
            return "to make the house's call" if view.settings.house_calls else "to have the call now"
    return "to turn the card over"


def line_to_say(view: State) -> str:
    """Patter for the crew of a show, or nothing."""
    line = _patter(view, view.show) if view.show and is_crew(view) else ""
    return f'Say: "{line}"' if line else ""


def _next_scene(show: Show) -> str:
    place = show.next
    if place and place.scene == "title":
        lead = "to begin with" if show.scene == "doors" else "for"
        return f"{lead} act {place.act + 1}, {running_order(show)[place.act]}"
    return _LEADS_TO.get(place.scene if place else "", "to go on")


def _patter(view: State, show: Show) -> str:
    if show.scene == "title":
        return " ".join(act_pitch(show.playing))
    if show.scene == "secret":
        return "Follow it on your own screen, and stop me if I lose you." if show.part == 0 else ""
    if show.scene != "round":
        return _IN_SCENE.get(show.scene, "")
    match view.phase:
        case Phase.CHOOSING if view.givers:
            return "Any card you like, and tell nobody."
        case Phase.CHOOSING if view.seats.volunteer and view.seats.volunteer.bot:
            return "This hand is dealt at random, so you can all play."
        case Phase.CHOOSING if view.settings.volunteer_hides:
            return "Any cards you like. Then you say which one we hide."
        case Phase.CHOOSING:
            return "Any cards you like. Make it hard for us."
        case Phase.ARRANGING:
            return "The hand is sealed. Nobody can change it now."
        case Phase.GUESSING if view.settings.house_calls:
            return "It is all yours. Use your crib, and name the card."
        case Phase.GUESSING if view.settings.hands_off and "proceed" not in view.can:
            return "No screen, no device. Read the cards aloud, from left to right."
        case Phase.GUESSING:
            return "One card is hidden. Lock in your guess."
        case Phase.CALLED:
            return "That is the call, and there is no taking it back. Shall we look?"
        case Phase.REVEALED if view.receipt and view.receipt.correct:
            return (
                "You did it. You are all magicians now."
                if view.receipt.called_by == "house"
                else "And there it is."
            )
        case Phase.REVEALED:
            return "So now you know that it is live."
    return "Let us take that one again."
