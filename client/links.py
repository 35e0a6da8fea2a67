"""Servers' addresses and invitation links, as people paste them."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlsplit

from client.errors import BadLink
from protocol.codes import ROLES, Role
from protocol.names import clean_code
from trick import errors

DEFAULT_SERVER = "http://127.0.0.1:8765"

_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_ROOM_PATH = re.compile(r"(?P<root>.*)/r/(?P<room>[^/]+)(?P<stage>/stage)?", re.IGNORECASE)
# What clings to a link that is copied out of a chat or a sentence.
_WRAPPING = "<>\"'“”‘’().,;! \t\r\n\u00a0\u200b\ufeff"
_EXAMPLE = f"A link looks like {DEFAULT_SERVER}/r/KXQTB."


@dataclass(frozen=True, slots=True)
class Link:
    """`server` is an http or https address with no final slash. A `token` makes it a link to one seat."""

    server: str
    room: str | None = None
    role: Role | None = None
    token: str | None = None

    def __str__(self) -> str:
        if self.room is None:
            return self.server
        role = {None: "", "stage": "/stage"}.get(self.role, f"?role={self.role}")
        return f"{self.server}/r/{self.room}{role}" + (f"#seat={quote(self.token)}" if self.token else "")

    @property
    def socket(self) -> str:
        return f"ws{self.server.removeprefix('http')}/ws"

    @property
    def loopback(self) -> bool:
        """Whether the address only means something on this machine."""
        host = urlsplit(self.server).hostname or ""
        if address := _ip_address(host):
            return address.is_loopback or address.is_unspecified
        return host.rstrip(".").rpartition(".")[2] == "localhost"


def parse_server(text: str) -> Link:
    """An address of a server or of anything on it, with or without its scheme. Raises `BadLink`."""
    parts = _split(text.strip(_WRAPPING))
    origin, path = f"{_SCHEMES[parts.scheme]}://{parts.netloc}", parts.path.rstrip("/")
    found = _ROOM_PATH.fullmatch(path)
    if not found:
        return Link(origin + path.removesuffix("/ws"))
    asked = ["stage"] if found["stage"] else parse_qs(parts.query).get("role", [])
    role = next((role for role in ROLES if role in asked), None)
    token = next(iter(parse_qs(parts.fragment).get("seat", [])), None)
    return Link(origin + found["root"], clean_code(unquote(found["room"])), role, token)


def parse_invitation(text: str) -> Link:
    """A link to a room, or the bare code of a room on this machine's server. Raises `BadLink`."""
    code = clean_code(text.strip(_WRAPPING))
    link = Link(DEFAULT_SERVER, code) if code.isalpha() else parse_server(text)
    if not link.room:
        raise BadLink(f"{link.server} names no room. Ask the host for the invitation. {_EXAMPLE}")
    return link


def _split(text: str) -> SplitResult:
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        port, host = parts.port, parts.hostname or ""
        host.encode("idna")
        if host and " " not in host and (not parts.scheme or parts.scheme in _SCHEMES):
            # A bare public name is behind TLS, but an address or a port is the server itself.
            direct = port or _ip_address(host) or "." not in host
            return parts._replace(scheme=parts.scheme or ("http" if direct else "https"))
    except ValueError:
        pass
    raise BadLink(f"{errors.quote(text.partition('#')[0])} is not a web address. {_EXAMPLE}")


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
