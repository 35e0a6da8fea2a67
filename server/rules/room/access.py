"""The secrets that lead to a seat, and the host's word. A token or a ticket is stored only as its fingerprint.

A token is `CODE.SECRET`, whose fingerprint is its member's id. One that was issued for an existing seat, and a
ticket, is `CODE.SECRET-MEMBER`, and its fingerprint must be in that member's `Access`.
"""

import base64
import hashlib
import hmac

from msgspec.structs import replace

from protocol import commands as c
from protocol.codes import ErrorCode, Refusal
from protocol.messages import Ok
from server.rules.document import Room
from server.rules.member import Member
from server.rules.outcome import Facts, Outcome
from server.rules.records import Access
from trick.words import Text

_TOKENS_KEPT = 4
_PARTNERS_KEPT = 8


def fingerprint(token: str) -> str:
    """100 bits of the SHA-256 of its secret part: public, and no help in finding the token."""
    digest = hashlib.sha256(token.partition("-")[0].encode()).digest()
    return base64.b32encode(digest[:15])[:20].decode().lower()


def new_secret(facts: Facts) -> str:
    return facts.chance.randbytes(16).hex()


def ticket(room: Room, member: Member, command: c.Ticket, facts: Facts) -> Outcome:
    issued, seconds = f"{room.code}.{new_secret(facts)}-{member.id}", facts.limits.ticket_seconds
    access = replace(facts.access[member.id], ticket=fingerprint(issued), expires=facts.now + seconds)
    return Outcome(reply=Ok(command.id, ticket=issued, seconds=seconds), access=(member.id, access))


def moved(access: Access, holder: str, *tokens: str) -> Access:
    """The seat on another device, which may have tokens of its own."""
    kept = (*access.tokens, *tokens)[-_TOKENS_KEPT:]
    return replace(access, holder=holder, moves=access.moves + 1, tokens=kept)


def is_hosts_secret(room: Room, secret: str | None) -> bool:
    return bool(secret and room.hosting.secret) and hmac.compare_digest(
        (secret or "").strip().lower().encode(), room.hosting.secret.encode()
    )


def with_partner(room: Room, member: Member) -> Room:
    others = (id for id in room.hosting.partners if id != member.id)
    return room.with_hosting(partners=(*others, member.id)[-_PARTNERS_KEPT:])


def without_partner(room: Room, member: Member, facts: Facts) -> Room:
    """The secret changes too, since they may have it."""
    if member.id not in room.hosting.partners:
        return room
    others = tuple(id for id in room.hosting.partners if id != member.id)
    return room.with_hosting(partners=others, secret=new_secret(facts))


def trust(room: Room, _: Member, command: c.Trust, facts: Facts) -> Outcome:
    target = room.cast().get(command.member)
    if not target or target.bot or not room.seats.part(target):
        raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.partner_performs"))
    if command.on == (target.id in room.hosting.partners):
        return Outcome()
    return Outcome(with_partner(room, target) if command.on else without_partner(room, target, facts))
