"""Adding a member to a live room, and making room in a full one."""

from msgspec.structs import replace

from protocol.codes import ErrorCode, Refusal, Role
from protocol.commands import Join
from server.live.repository import Repository
from server.live.room import ATTEMPTS, LiveRoom, contended
from server.rules import hosting, seating
from server.rules.model import Member, Outcome
from server.store.interface import Result
from trick.words import Text


async def admit(live: LiveRoom, repository: Repository, member_id: str, command: Join) -> Member | None:
    """The new member, or `None` if this repeats a `join` that was saved. Raises `Refusal` or `StoreError`."""
    if await _is_repeat(live, repository, member_id, command):
        return None
    namesakes = live.presence.namesakes
    if not namesakes.complete:
        async with live.making_room:
            if not namesakes.complete:
                namesakes.load(await repository.members(live.room.code))
    # The number is taken before the save, so that two who come at once do not share it.
    namesake = 0 if command.role == "stage" else namesakes.take(member_id, command.name or "")
    try:
        return await _save(live, repository, member_id, command, namesake)
    except BaseException as error:
        # The first may have been saved only just now, and have taken the very seat.
        if isinstance(error, Refusal) and await _is_repeat(live, repository, member_id, command):
            return None
        namesakes.remove(member_id)
        raise


def require_admissible(live: LiveRoom, role: Role, capacity: float) -> None:
    """Raises the `Refusal` that a newcomer with a good name would get."""
    _decide(live, "", Join(live.room.code, "Guest", role), 0)
    online = live.presence.online
    # Anyone else would make way.
    staying = len(online) + sum(not (each.bot or id in online) for id, each in live.room.cast().items())
    if staying >= capacity:
        raise Refusal(ErrorCode.ROOM_FULL, Text("refusal.room_full"))


async def _is_repeat(live: LiveRoom, repository: Repository, member_id: str, command: Join) -> bool:
    return bool(command.key and await repository.member(live.room.code, member_id))


async def _save(
    live: LiveRoom, repository: Repository, member_id: str, command: Join, namesake: int
) -> Member | None:
    for _ in ATTEMPTS:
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
