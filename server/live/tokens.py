"""Room codes and members' tokens. A member's id is a hash of their token, so no token is ever stored."""

import base64
import hashlib
import secrets

from protocol.names import CODE_LENGTH, CODE_LETTERS


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and not text.strip(CODE_LETTERS)


def new_token(code: str) -> str:
    return f"{code}.{secrets.token_hex(16)}"


def code_of(token: str) -> str:
    return token.partition(".")[0]


def member_id_of(token: str) -> str:
    """100 bits of the token's SHA-256: public, and no help in finding the token."""
    return base64.b32encode(hashlib.sha256(token.encode()).digest()[:15])[:20].decode().lower()
