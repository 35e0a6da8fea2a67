"""Room codes and members' tokens. A member's id is a hash of their token, so no token is ever stored."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from itertools import count

from protocol.names import CODE_LENGTH, CODE_LETTERS
from server.rules.room.access import fingerprint

# Slurs, obscenities and marks of hatred as they read without vowels, in English and other European languages.
_OFFENSIVE = re.compile(
    "BSTRD|BTCH|CCK|CHNK|CNT|CRP|DCK|DMN|DKS|FCK|FCX|FDP|FGG|FGT|FK|FTZ|HDP|HRN|HTR|JZZ|KKK|KNT|KRW|MFR|MRCN|MRD|"
    "NGG|NGR|NGZ|NSD|NTM|NZ|PHK|PNS|PRCK|PRN|PSS|PTN|RPD|RPST|RTRD|SCHS|SCK|SHT|SMN|SPC|SPK|SPZ|STF|SX|TRN|TTS|"
    "TWT|VGN|WHR|WNK|WTB|WTF|XXX"
)


def new_code() -> str:
    return next(codes_for(secrets.token_hex(16)))


def codes_for(key: str) -> Iterator[str]:
    """The codes to try for a new room, in an order that any node works out alike from the creator's key."""
    for attempt in count():
        number, base = int(_digest("code", attempt, key), 16), len(CODE_LETTERS)
        code = "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))
        if not _OFFENSIVE.search(code):
            yield code


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and not text.strip(CODE_LETTERS)


def new_token(code: str) -> str:
    return f"{code}.{secrets.token_hex(16)}"


def token_for(code: str, key: str | None) -> str:
    """The same key always gives the same token, which is what makes entering safe to repeat."""
    return f"{code}.{_digest('token', code, key)}" if key else new_token(code)


def holder_for(key: str | None) -> str:
    """What is stored of the device that has a seat. Those that send no key are not told apart."""
    return _digest("holder", key) if key else ""


def clean_token(text: str) -> str:
    """In its own case again, whatever was done to the link that it came in."""
    code, dot, secret = text.strip().partition(".")
    return code.upper() + dot + secret.lower()


def code_of(token: str) -> str:
    return token.partition(".")[0]


def member_id_of(token: str) -> str:
    return token.partition("-")[2] or fingerprint(token)


def for_seat(token: str, member_id: str) -> str:
    """The same secret, as a token for this member's seat."""
    return f"{token.partition('-')[0]}-{member_id}"


def for_ticket(ticket: str, key: str | None) -> str:
    """The token that a ticket is exchanged for. One key always gives the same, so that can be repeated."""
    return for_seat(token_for(code_of(ticket), key and f"{key}|{ticket}"), member_id_of(ticket))


def _digest(*parts: object) -> str:
    return hashlib.sha256("|".join(map(str, parts)).encode()).hexdigest()[:32]
