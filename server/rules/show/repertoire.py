"""What a host chooses a programme from."""

from protocol import commands as c
from protocol.codes import MOST_ACTS
from protocol.messages import Ok
from protocol.parts import ActListing, Explanation, Repertoire
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.show import script
from server.rules.show.acts import ACTS, PROGRAMMES, RECOMMENDED
from server.rules.show.programme import played_as
from server.rules.show.scenes import why_unplayable


def repertoire(room: Room, member: Member, command: c.Repertoire, _: Facts) -> Outcome:
    acts = {}
    for name, act in ACTS.items():
        reason = why_unplayable(room, name)
        unplayable = Explanation.saying(reason) if reason else None
        acts[name] = ActListing(act.minutes, act.tells, act.method_to_know, unplayable)
    running = [played_as(room, act) for act in room.programme.acts] if room.programme else []
    lines = tuple(script.whole(running, room.role(member))) if running else ()
    return Outcome(
        reply=Ok(command.id, repertoire=Repertoire(acts, PROGRAMMES, MOST_ACTS, lines, RECOMMENDED))
    )
