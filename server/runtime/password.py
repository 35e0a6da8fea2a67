"""The host password: the one that was given or, for a public server, one that is made once and kept."""

import secrets
from typing import NamedTuple
from urllib.parse import quote

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class HostPassword(NamedTuple):
    text: str
    kept_in: str | None = None
    """Where the store keeps it, if the server made it."""
    new: bool = False
    """Whether it was made at this start."""

    def link(self, base: str) -> str:
        """A browser sends no fragment to any server, so it is in no proxy's log."""
        return f"{base}/#password={quote(self.text, safe='', errors='surrogateescape')}"


def make_password() -> str:
    """Nearly 80 bits, in characters that can be read out and typed on a phone."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(4))
