"""Coming back to a seat. Only a deliberate `resume` moves one, and the move is saved, so every node knows of it."""

import time
from typing import NamedTuple

from msgspec.structs import replace

from protocol.codes import ErrorCode, Phase, Refusal
from protocol.commands import Resume
from server.live import tokens
from server.live.repository import Repository
from server.live.room import ATTEMPTS, LiveRoom, contended
from server.rules.member import Member
from server.rules.outcome import Outcome
from server.rules.room import hosting
from server.rules.room.access import fingerprint, moved
from server.store.interface import Result, StoreError
from trick.words import Text


class Found(NamedTuple):
    member: Member
    token: str
    moves: int
    guess: str | None


async def find_seat(live: LiveRoom, repository: Repository, command: Resume) -> Found | None:
    """`None` if nothing is known of the token. Raises `Refusal` or `StoreError`."""
    code, token, holder = live.room.code, tokens.clean_token(command.token), tokens.holder_for(command.key)
    for _ in ATTEMPTS:
        room, version, member_id = live.room, live.version, tokens.member_id_of(token)
        member = await repository.member(code, member_id)
        if not member or live.closed:
            removed = await repository.removed(code, member_id)
            if not removed:
                return None
            if not removed.became:
                raise _seat_gone(removed.by)
            token = tokens.for_seat(token, removed.became)
            continue
        access, outcome, issued = await repository.access(code, member_id), Outcome(), token
        if fingerprint(token) not in (member_id, *access.tokens):
            issued = tokens.for_ticket(token, command.key)
            if fingerprint(issued) not in access.tokens:  # Otherwise this repeats the ticket's use.
                if fingerprint(token) != access.ticket or time.time() > access.expires:
                    raise Refusal(ErrorCode.BAD_TOKEN, Text("refusal.bad_ticket"), reason="ticket")
                access = replace(moved(access, holder, fingerprint(issued)), ticket="")
                # Of two who use it at once, only one can replace this version of the document.
                outcome = Outcome(room, access=(member_id, access))
        if command.reconnect and access.holder not in (None, holder, fingerprint(token)):
            raise seat_moved()
        if not command.reconnect and access.holder != holder:
            access = moved(access, holder)
            outcome = Outcome(access=(member_id, access), appointed=(member,))
        if member == room.hosting.owner:
            facts = live.facts()
            back = hosting.note_host(room, replace(facts, online={**facts.online, member_id: member}))
            outcome = replace(outcome, room=back)
        guess = None if room.phase is Phase.LOBBY else await repository.guess(room, member)
        kicks = live.room.kicks
        # A kick while we were reading may have been theirs.
        if await _save(live, version, outcome, holder) and room.kicks == kicks == live.room.kicks:
            return Found(member, issued, access.moves, guess)
    raise contended()


def seat_moved() -> Refusal:
    return Refusal(ErrorCode.SEAT_TAKEN, Text("refusal.seat_moved"), moved=True)


def _seat_gone(kicked_by: str | None) -> Refusal:
    if kicked_by is None:
        return Refusal(ErrorCode.BAD_TOKEN, Text("refusal.made_way"), reason="made_way")
    message = Text("refusal.kicked", name=kicked_by)
    return Refusal(ErrorCode.BAD_TOKEN, message, reason="kicked", by=kicked_by)


async def _save(live: LiveRoom, version: int, outcome: Outcome, holder: str) -> bool:
    """A client with no key cannot tell a move from a reconnection, so a store that cannot save does not stop it."""
    try:
        return await live.commit(version, outcome, time.time()) is Result.SAVED
    except StoreError:
        if holder or outcome.room:
            raise
        return True
