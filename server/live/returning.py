"""Coming back to a seat. Only a deliberate `resume` moves one, and the move is saved, so every node knows of it."""

from protocol.codes import ErrorCode, Phase, Refusal
from server.live import tokens
from server.live.repository import Removed, Repository
from server.live.room import ATTEMPTS, LiveRoom, contended
from server.rules.model import Member
from server.store.interface import Result, StoreError
from trick.words import Text


async def find_seat(
    live: LiveRoom, repository: Repository, member_id: str, key: str | None, *, deliberate: bool
) -> tuple[Member, str | None] | None:
    """The member and their guess, or `None` if there is none. Raises `Refusal` or `StoreError`."""
    code, holder = live.room.code, tokens.holder_for(key)
    for _ in ATTEMPTS:
        kicks, version = live.room.kicks, live.version
        member = await repository.member(code, member_id)
        if not member or live.closed:
            return None
        guess = None if live.room.phase is Phase.LOBBY else await repository.guess(code, member_id)
        held_by = await repository.holder(code, member_id)
        if not deliberate and held_by not in (None, holder):
            raise Refusal(ErrorCode.SEAT_TAKEN, Text("refusal.seat_moved"), moved=True)
        if deliberate and held_by != holder and not await _move(repository, code, version, member_id, holder):
            await live.sync.refresh()
        elif kicks == live.room.kicks:  # Otherwise it may have been theirs, while we were reading.
            return member, guess
    raise contended()


def seat_gone(removed: Removed | None) -> Refusal:
    """Only a token that was a member's is told why, so that made-up ones cannot be used to find rooms."""
    if not removed:
        return Refusal(ErrorCode.BAD_TOKEN, Text("refusal.bad_token"))
    if removed.by is None:
        return Refusal(ErrorCode.BAD_TOKEN, Text("refusal.made_way"), reason="made_way")
    message = Text("refusal.kicked", name=removed.by)
    return Refusal(ErrorCode.BAD_TOKEN, message, reason="kicked", by=removed.by)


async def _move(repository: Repository, code: str, version: int, member_id: str, holder: str) -> bool:
    """A client with no key cannot tell a move from a reconnection, so a store that cannot save does not stop it."""
    try:
        return await repository.save_holder(code, version, member_id, holder) is Result.SAVED
    except StoreError:
        if holder:
            raise
        return True
