"""A room's phase, with the settings that are in force there. Read a setting from here, never from the room."""

from msgspec import Struct

from protocol.codes import BETWEEN_ROUNDS, Phase
from server.rules.document import Room
from server.rules.round.calling import calling, is_aloud
from server.rules.round.state import Options, Turn
from server.rules.round.turn import turn_of
from server.rules.show.programme import awaits_apprentice, is_before_duets, options_of, place_of


class Moment(Struct, frozen=True, gc=False):
    phase: Phase
    scene: str | None
    options: Options
    locked: bool
    seats_locked: bool
    volunteer_bot: bool
    turn: tuple[str, str] | None
    """The seat that is awaited, and the command."""
    aloud: bool
    bot_magician: bool
    guessing_closed: bool
    pairing: bool
    """Whether duets are about to begin, or are being played."""
    wants_apprentice: bool
    """Whether an apprentice's round is to come."""
    has_apprentice: bool

    @property
    def awaits_crowd(self) -> bool:
        """Whether the round waits for several guests, and so for whoever says that it has waited enough."""
        return self.turn is not None and self.turn[1] in ("give", "guess")


def moment_of(room: Room) -> Moment:
    round, settings, performers, turn = room.round, room.settings, room.performers, awaited(room)
    options = options_of(room) if round.phase in BETWEEN_ROUNDS else round.options
    return Moment(
        round.phase,
        place_of(room.programme).scene if room.programme else None,
        options,
        settings.locked,
        settings.seats_locked,
        settings.volunteer_bot or options.picking == "dealt",
        turn and (turn[0], turn[2]),
        is_aloud(options, performers),
        performers.is_bot("magician"),
        round.phase == "guessing" and not calling(options, performers).takes_guesses(round),
        room.programme is not None and (room.duets is not None or is_before_duets(room.programme)),
        room.programme is not None and awaits_apprentice(room.programme),
        room.apprentice is not None,
    )


def awaited(room: Room) -> Turn | None:
    """The round's turn. In a programme no bot turns the card over, since that is the crew's moment."""
    turn = turn_of(room.round, room.performers)
    if not turn or turn[2] != "reveal" or (turn[1] and not (turn[1].bot and room.programme)):
        return turn
    assistant = room.performers.assistant
    if room.host or not assistant or assistant.bot:
        return "host", None, "reveal"
    return "assistant", assistant, "reveal"
