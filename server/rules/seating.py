"""Entering a room, changing seats and going. No one takes the magician's seat while there is a hand to know."""

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import BETWEEN_ROUNDS, ErrorCode, Part, Phase, Refusal, Role
from protocol.names import clean_name
from server.rules.hosting import method_name, require_target
from server.rules.model import BOTS, Facts, Member, Outcome, Room
from server.rules.moves import cancel
from server.rules.permissions import BEFORE_CALL, BETWEEN, require_phase
from trick.methods import DEFAULT_METHOD


def create(code: str, member_id: str, command: c.Create, now: float) -> Outcome:
    if command.role == "stage":
        raise Refusal(ErrorCode.NOT_ALLOWED, "A stage cannot host. Create the room as a person first.")
    host = Member(member_id, clean_name(command.name), now)
    room = Room(code, method_name(DEFAULT_METHOD if command.method is None else command.method), host)
    room = _seated(room, host, command.role)
    for part in command.bots:
        if part == command.role:
            message = f"You and a bot cannot both be the {part}. Leave out that bot, or take another role."
            raise Refusal(ErrorCode.SEAT_TAKEN, message, role=part)
        room = _with_bot(room, part, on=True)
    return Outcome(room, admitted=host)


def join(room: Room, member_id: str, command: c.Join, now: float) -> Outcome:
    if room.locked:
        raise Refusal(ErrorCode.ROOM_LOCKED, "This room is locked. Ask the host to unlock it.")
    if command.role in ("magician", "assistant"):
        if room.seats_locked:
            message = "The performers' seats are locked. Join the audience, or ask the host to unlock them."
            raise Refusal(ErrorCode.ROOM_LOCKED, message, role=command.role)
        require_phase(room, BETWEEN, f"joining as the {command.role}")
    stage = command.role == "stage"
    name = "Stage" if stage and command.name is None else clean_name(command.name)
    member = Member(member_id, name, now, room.round, stage)
    return Outcome(_seated(room, member, command.role), admitted=member)


def sit(room: Room, member: Member, command: c.Sit, _: Facts) -> Outcome:
    if command.role == "stage":
        raise Refusal(ErrorCode.NOT_ALLOWED, "A stage is a display of its own. Join again as one.")
    if command.role == room.role(member):
        return Outcome(room)
    return Outcome(_seated(_unseated(room, member), member, command.role))


def swap(room: Room, *_: object) -> Outcome:
    def moved(member: Member | None, part: Part) -> Member | None:
        return BOTS[part] if member and member.bot else member

    magician, assistant = moved(room.assistant, "magician"), moved(room.magician, "assistant")
    return Outcome(replace(room, magician=magician, assistant=assistant))


def bot(room: Room, _: Member, command: c.Bot, facts: Facts) -> Outcome:
    holder = None if command.role == "volunteer" else room.performer(command.role)
    person = holder if command.on and holder and not holder.bot else None
    if not person or person.id in facts.online:
        require_phase(room, BETWEEN, "switching a bot, unless it replaces a performer who is offline,")
        if person:
            raise _seat_taken(person, command.role)
    elif room.phase not in BETWEEN_ROUNDS:
        room = _remember_replaced(room, person)
    return Outcome(_with_bot(room, command.role, on=command.on))


def leave(room: Room, member: Member, _: c.Leave, facts: Facts) -> Outcome:
    if member == room.host:
        room = replace(room, host=None, host_away_since=facts.now)
    return Outcome(_without(room, member), removed=member.id)


def kick(room: Room, member: Member, command: c.Kick, facts: Facts) -> Outcome:
    target = require_target(command.member, facts)
    if target == member:
        raise Refusal(ErrorCode.NOT_ALLOWED, "You cannot kick yourself. Leave the room, or close it.")
    return Outcome(replace(_without(room, target), kicks=room.kicks + 1), removed=target.id)


def _seated(room: Room, member: Member, role: Role) -> Room:
    if role not in ("magician", "assistant"):
        return room
    holder = room.performer(role)
    if holder and not holder.bot:
        raise _seat_taken(holder, role)
    return replace(room, **{role: member})


def _unseated(room: Room, member: Member) -> Room:
    seats = {"magician": room.magician, "assistant": room.assistant, "volunteer": room.volunteer}
    freed = {seat: None for seat, holder in seats.items() if holder == member}
    return replace(room, **freed) if freed else room


def _without(room: Room, member: Member) -> Room:
    emptied = _unseated(room, member)
    return cancel(emptied).room if emptied is not room and room.phase in BEFORE_CALL.phases else emptied


def _with_bot(room: Room, part: Part, *, on: bool) -> Room:
    if part == "volunteer":
        return replace(room, volunteer_bot=on)
    return replace(room, **{part: BOTS[part]}) if on else _unseated(room, BOTS[part])


def _remember_replaced(room: Room, person: Member) -> Room:
    play = room.play
    if person == room.magician:
        play = replace(play, former_magicians=(*play.former_magicians, person.id))
    elif room.phase is not Phase.CHOOSING:
        play = replace(play, former_assistants=(*play.former_assistants, person.id))
    return replace(room, play=play)


def _seat_taken(holder: Member, role: str) -> Refusal:
    message = f"{holder.name} is already the {role}. Take another role, or ask the host to free the seat."
    return Refusal(ErrorCode.SEAT_TAKEN, message, role=role)
