"""Entering a room, changing seats and going. No one takes the magician's seat while there is a hand to know."""

from collections.abc import Mapping

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import BETWEEN_ROUNDS, SEAL_TO_REVEAL, CloseCode, ErrorCode, Part, Phase, Refusal, Role
from protocol.names import clean_name
from server.rules.document import FORMAT, Hosting, Room, Settings
from server.rules.member import BOTS, Member
from server.rules.outcome import NOTHING, Facts, Outcome, Removal
from server.rules.room import access, apprentices, guided, playing, volunteers
from server.rules.room.hosting import method_name, require_target
from server.rules.room.permissions import wrong_phase
from server.rules.round import moves
from server.rules.round.guiding import Aid
from server.rules.round.picking import PICKING
from server.rules.round.state import Performers
from server.rules.show import scores
from server.rules.show.scenes import require_playable, with_programme
from trick.methods import DEFAULT_METHOD
from trick.words import Text


def create(code: str, member_id: str, command: c.Create, facts: Facts) -> Outcome:
    if command.role == "stage":
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.stage_as_creator"))
    host = Member(member_id, clean_name(command.name), facts.now)
    method = method_name(DEFAULT_METHOD if command.method is None else command.method)
    room = Room(
        FORMAT, code, Settings(method, alone=command.alone), Hosting(host, secret=access.new_secret(facts))
    )
    room = _seated(room, host, command.role)
    for part in command.bots:
        if part == command.role:
            raise Refusal(ErrorCode.SEAT_TAKEN, Text("refusal.bot_in_own_seat"), role=part)
        room = _with_bot(room, part, on=True)
    outcome = with_programme(room, command.programme or (), facts)
    require_playable(outcome.room or room)
    return replace(outcome, admitted=host)


def join(room: Room, member_id: str, command: c.Join, now: float, namesake: int = 0) -> Outcome:
    invited, stage = access.is_hosts_secret(room, command.secret), command.role == "stage"
    if room.settings.alone:
        raise Refusal(ErrorCode.ROOM_LOCKED, Text("refusal.room_is_private"))
    if room.settings.locked and not (invited and stage):
        raise Refusal(ErrorCode.ROOM_LOCKED, Text("refusal.room_locked"))
    if command.role in ("magician", "assistant"):
        if room.settings.seats_locked:
            raise Refusal(ErrorCode.ROOM_LOCKED, Text("refusal.seats_locked"), role=command.role)
        if room.phase not in BETWEEN_ROUNDS:
            raise wrong_phase(room.phase, "refusal.when.join_as_performer")
    name = "Stage" if stage and command.name is None else clean_name(command.name)
    member = Member(
        member_id, name, now, room.round.number, stage, False, 0 if stage else namesake, room.phase
    )
    entered = access.with_partner(room, member) if invited and not stage else room
    _require_vacancy(entered, member, command.role)
    entered = _seated(entered, member, command.role)
    entered = apprentices.invited(entered, [member])
    return Outcome(None if entered is room else entered, admitted=member)


def make_room(room: Room, joining: Outcome, went: Mapping[str, float], facts: Facts) -> Outcome:
    """The same joining, in place of the longest-gone member who has no part. `went` has all who are offline."""
    absent = went.keys() - room.cast()
    if not absent:
        raise Refusal(ErrorCode.ROOM_FULL, Text("refusal.room_full"))
    dropped = facts.roster[min(absent, key=went.__getitem__)]
    # One who comes back just too late is told to reconnect, and then learns that the seat is gone.
    removal = _removal(room, dropped, CloseCode.RESTARTING)
    room = replace(unclaimed(joining.room or room, dropped), kicks=room.kicks + 1)
    return replace(joining, room=room, removed=removal)


def sit(room: Room, member: Member, command: c.Sit, _: Facts) -> Outcome:
    if command.role == "stage":
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.sit_as_stage"))
    if command.role == (room.seats.part(member) or "audience"):
        return NOTHING
    _require_vacancy(room, member, command.role)
    return Outcome(_seated(unseated(room, member), member, command.role), appointed=(member,))


def swap(room: Room, *_: object) -> Outcome:
    def moved(member: Member | None, part: Part) -> Member | None:
        if not (member and member.bot):
            return member
        return BOTS[part] if member in BOTS.values() else replace(BOTS[part], name=member.name)

    magician, assistant = moved(room.seats.assistant, "magician"), moved(room.seats.magician, "assistant")
    return Outcome(replace(room, seats=Performers(magician, assistant)))


def rotate(room: Room, member: Member, _: c.Rotate, facts: Facts) -> Outcome:
    """The volunteer assists, the assistant performs, and the magician is the next volunteer."""
    seats, volunteer = room.seats, room.round.volunteer
    if not volunteer or volunteer.bot or seats.part(volunteer):
        # A magician whom a bot replaced was barred only from that round's hand.
        guests = volunteers.guests_in_turn(room.with_round(former_magicians=()), facts.online)
        volunteer = next(iter(guests), None)
    if not volunteer:
        raise Refusal(ErrorCode.NOT_READY, Text("refusal.no_other_volunteer"), missing=["volunteer"])
    # Where one friend is guided, the next is likely to want it too.
    if volunteer.id not in room.aids and any(id in room.aids for _, id in seats.people()):
        room = guided.with_aid(room, volunteer, Aid("guide"))
    room = apprentices.released(swap(room).room or room, volunteer)
    room = room.with_round(volunteer=None, movers={**room.round.movers, "rotate": member.id})
    last_turn = (seats.magician.arrived, "") if seats.magician and not seats.magician.bot else room.last_turn
    return Outcome(
        replace(room, seats=replace(room.seats, assistant=volunteer), last_turn=last_turn),
        appointed=(volunteer,),
    )


def has_rotated(room: Room, _: Member, command: c.Rotate, __: Facts) -> bool:
    return command.round is not None and (command.round < room.round.number or "rotate" in room.round.movers)


def bot(room: Room, _: Member, command: c.Bot, facts: Facts) -> Outcome:
    holder = None if command.role == "volunteer" else room.seats.holder(command.role)
    if command.name is not None:
        if command.role == "volunteer" or not command.on:
            raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.stage_name"))
        # A name that was given during a round could spell out the card.
        if room.phase not in BETWEEN_ROUNDS:
            raise wrong_phase(room.phase, "refusal.when.between_rounds")
    person = holder if command.on and holder and not holder.bot else None
    if not person or person.id in facts.online:
        if room.phase not in BETWEEN_ROUNDS:
            raise wrong_phase(room.phase, "refusal.when.switch_bot")
        if person:
            raise _seat_taken(person, command.role)
    elif room.phase not in BETWEEN_ROUNDS:
        room = replace(room, round=moves.stand_in(room.round, room.performers, person))
    room = _with_bot(room, command.role, on=command.on, name=command.name)
    require_playable(room)
    return Outcome(room)


def leave(room: Room, member: Member, _: c.Leave, facts: Facts) -> Outcome:
    removal = _removal(room, member, CloseCode.LEFT)
    if member.id not in room.cast() and not room.claim_by(member.id):
        return Outcome(removed=removal)
    if member == room.host:
        room = room.with_hosting(host=None, away_since=facts.now)
    elif member == room.hosting.owner:
        room = room.with_hosting(owner=None)
    return replace(_without(room, member, facts), removed=removal)


def kick(room: Room, member: Member, command: c.Kick, facts: Facts) -> Outcome:
    """An acting host who has nobody's word can end a guest's seat, but cannot take them out of the results."""
    trusted = not room.hosting.acting or member.id in room.hosting.partners
    target = require_target(command.member, facts, or_departed=trusted)
    if target == member:
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.kick_self"))
    if room.hosting.acting and (target == room.hosting.owner or target.id in room.hosting.partners):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.who.owner"))
    removal = _removal(room, target, CloseCode.KICKED)
    room = replace(access.without_partner(room, target, facts), kicks=room.kicks + 1)
    outcome = replace(_without(room, target, facts), removed=removal)
    if not trusted:
        return outcome
    removal = replace(removal, withdraws_guess=True, attended=False)
    return scores.erased(_unnamed(replace(outcome, removed=removal), target, facts), target, facts)


def unclaimed(room: Room, member: Member) -> Room:
    """The room without any claim by this member or on them."""
    kept = tuple(each for each in room.claims if member.id not in (each.asker.id, each.member.id))
    return room if kept == room.claims else replace(room, claims=kept)


def _removal(room: Room, member: Member, close_code: CloseCode) -> Removal:
    sealed = room.phase in SEAL_TO_REVEAL and not (member.stage or room.round.is_late(member))
    gave = room.phase is Phase.CHOOSING and member.id in PICKING[room.round.options.picking].helpers(
        room.round
    )
    return Removal(member, close_code, withdraws_guess=room.phase is Phase.GUESSING, attended=sealed or gave)


def _unnamed(outcome: Outcome, member: Member, facts: Facts) -> Outcome:
    """The same outcome, with a name taken out of the round, its notices and the receipts."""
    assert outcome.room
    room = replace(outcome.room, round=moves.unnamed(outcome.room.round, member))
    notices = tuple(
        told for told in room.notices if member.id not in (told.by.id, told.about and told.about.id)
    )
    receipts = sorted(facts.receipts, key=lambda receipt: receipt.round)
    numbered = enumerate(receipts, room.results.receipts - len(receipts) + 1)
    amended = {at: new for at, old in numbered if (new := moves.unnamed_receipt(old, member)) != old}
    return replace(outcome, room=replace(room, notices=notices), amended=amended)


def _require_vacancy(room: Room, member: Member, role: Role) -> None:
    """In a programme, a guest who took a bot's seat would stop the show."""
    holder = room.seats.holder(role) if role in ("magician", "assistant") else None
    welcome = (
        member in (room.host, room.seats.magician, room.seats.assistant) or member.id in room.hosting.partners
    )
    if room.programme and holder and not welcome:
        raise _seat_taken(holder, role)


def _seated(room: Room, member: Member, role: Role) -> Room:
    if role not in ("magician", "assistant"):
        return room
    holder = room.seats.holder(role)
    if holder and not holder.bot:
        raise _seat_taken(holder, role)
    return replace(room, seats=replace(room.seats, **{role: member}))


def unseated(room: Room, member: Member) -> Room:
    room = apprentices.released(room, member)
    if room.round.cast and member == room.round.cast.magician:
        room = room.with_round(cast=replace(room.round.cast, magician=None))
    if part := room.seats.part(member):
        room = replace(room, seats=replace(room.seats, **{part: None}))
    return room.with_round(volunteer=None) if member == room.round.volunteer else room


def _without(room: Room, member: Member, facts: Facts) -> Outcome:
    outcome = playing.without(room, member, facts)
    return replace(outcome, room=unclaimed(unseated(outcome.room or room, member), member))


def _with_bot(room: Room, part: Part, *, on: bool, name: str | None = None) -> Room:
    if part == "volunteer":
        return replace(room, settings=replace(room.settings, volunteer_bot=on))
    holder = room.seats.holder(part)
    seated = holder if holder and holder.bot else BOTS[part]
    if name is not None:
        seated = replace(seated, name=clean_name(name)) if name.strip() else BOTS[part]
    return replace(room, seats=replace(room.seats, **{part: seated})) if on else unseated(room, seated)


def _seat_taken(holder: Member, role: str) -> Refusal:
    words = (
        Text("refusal.seat_taken.bot")
        if holder.bot
        else Text(f"refusal.seat_taken.{role}", name=holder.label)
    )
    return Refusal(ErrorCode.SEAT_TAKEN, words, role=role)
