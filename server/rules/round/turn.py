"""The move that a round is waiting for, and a bot's way of making it."""

from protocol.commands import Call, Command, Deal, Reveal, Show
from server.rules.round.calling import calling
from server.rules.round.state import Performers, Round, Turn


def turn_of(round: Round, performers: Performers) -> Turn | None:
    phase, volunteer = round.phase, round.volunteer
    if phase == "choosing":
        return ("givers", None, "give") if round.givers else ("volunteer", volunteer, "choose")
    if phase == "arranging":
        return "assistant", performers.assistant, "show"
    if phase == "guessing":
        return calling(round.options, performers).turn(round, performers)
    if phase != "called":
        return None
    if (not volunteer or volunteer.bot) and performers.magician and not performers.magician.bot:
        return "magician", performers.magician, "reveal"
    return "volunteer", volunteer, "reveal"


def bots_move(round: Round, command: str) -> Command:
    """A bot magician reads the faces of the row, as a person would have to."""
    if command == "show":
        row = round.method.encode(round.hand, hidden=round.hidden)
        return Show(row.cards, row.down, round=round.number)
    if command == "call" and round.row:
        return Call(round.method.decode(round.row.faces), round=round.number)
    return Deal(round.number) if command == "choose" else Reveal(round.number)
