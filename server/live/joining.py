"""Adding a member to a live room, and making room in a full one."""

from msgspec.structs import replace

from protocol.codes import ErrorCode, Refusal
from protocol.commands import Join, Peek
from protocol.names import clean_name
from protocol.people import Spectator
from server.live.repository import Repository
from server.live.room import ATTEMPTS, LiveRoom, contended
from server.rules.member import Member
from server.rules.outcome import Outcome
from server.rules.room import claims, hosting, seating
from server.store.interface import Result
from trick.words import Text


async def admit(live: LiveRoom, repository: Repository, member_id: str, command: Join) -> Member | None:
    """The new member, or `None` if this repeats a `join` that was saved. Raises `Refusal` or `StoreError`."""
    if await _is_repeat(live, repository, member_id, command):
        return None
    await _learn_names(live, repository)
    try:
        return await _save(live, repository, member_id, command)
    except BaseException as error:
        # The first may have been saved only just now, and have taken the very seat.
        if isinstance(error, Refusal) and await _is_repeat(live, repository, member_id, command):
            return None
        live.presence.namesakes.remove(member_id)
        raise


async def absent_namesakes(live: LiveRoom, repository: Repository, member: Member) -> tuple[Spectator, ...]:
    """Whom a newcomer to the audience may ask to be."""
    if not member.namesake or live.room.role(member) != "audience":
        return ()
    await _learn_names(live, repository)
    room, facts = live.room, live.facts()
    hosts = {each.id for each in (room.host, room.hosting.owner) if each}
    return tuple(
        other.named
        for other in live.presence.namesakes.called(member.name)
        if other.id not in hosts and claims.may_claim(room, member, other, facts)
    )


def require_admissible(live: LiveRoom, command: Peek, capacity: float) -> None:
    """Raises the `Refusal` that a newcomer with a good name would get."""
    _decide(live, "", Join(live.room.code, "Guest", command.role, command.secret), 0)
    online = live.presence.online
    # Anyone else would make way.
    staying = len(online) + sum(not (each.bot or id in online) for id, each in live.room.cast().items())
    if staying >= capacity:
        raise Refusal(ErrorCode.ROOM_FULL, Text("refusal.room_full"))


async def _is_repeat(live: LiveRoom, repository: Repository, member_id: str, command: Join) -> bool:
    return bool(command.key and await repository.member(live.room.code, member_id))


async def _learn_names(live: LiveRoom, repository: Repository) -> None:
    namesakes = live.presence.namesakes
    if not namesakes.complete:
        async with live.making_room:
            if not namesakes.complete:
                entries = live.facts().scoreboard.entries.items()
                scored = [Member(id, entry.name, namesake=entry.namesake) for id, entry in entries]
                namesakes.load([*(await repository.roster(live.room.code)).values(), *scored])


async def _save(live: LiveRoom, repository: Repository, member_id: str, command: Join) -> Member | None:
    for _ in ATTEMPTS:
        # The number is taken before the save, so that two who come at once do not share it.
        namesakes = live.presence.namesakes
        namesake = 0 if command.role == "stage" else namesakes.take(member_id, clean_name(command.name))
        version, now, outcome = _decide(live, member_id, command, namesake)
        result = await live.commit(version, outcome, now)
        if result is Result.FULL:
            # In line, since each reads all the members, and they would all pick the same one to drop.
            async with live.making_room:
                members = await repository.members(live.room.code)
                version, now, outcome = _decide(live, member_id, command, namesake)
                facts = replace(live.facts(), roster={member.id: member for member in members})
                outcome = seating.make_room(live.room, outcome, live.presence.went(members), facts)
                result = await live.commit(version, outcome, now)
        if result is Result.SAVED:
            assert outcome.admitted
            return outcome.admitted
        if await _is_repeat(live, repository, member_id, command):
            return None
        if live.sync.shared:  # Another node may have given out the same number.
            namesakes.remove(member_id)
            namesakes.load(await repository.members(live.room.code))
    raise contended()


def _decide(live: LiveRoom, member_id: str, command: Join, namesake: int) -> tuple[int, float, Outcome]:
    live.require_open()
    facts = live.facts()
    # After a crash nobody has noted the host's absence yet, and a newcomer must come after that.
    room = hosting.note_host(live.room, facts)
    outcome = seating.join(room, member_id, command, facts.now, namesake)
    if room is not live.room and not outcome.room:
        outcome = Outcome(room, admitted=outcome.admitted)
    return live.version, facts.now, outcome
