"""Addresses and invitations, as people and chat apps write them. `web/lib/links.js` reads them alike."""

import ipaddress
import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import SplitResult, quote, unquote, urlsplit

from client.errors import BadLink
from protocol.codes import ROLES, Role
from protocol.names import CODE_LENGTH, CODE_LETTERS
from trick.words import Text

DEFAULT_SERVER = "http://127.0.0.1:8765"

_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_HOST = r"(?:[^\s/@<>()|]+@)?(?:\[[0-9a-f:.]+(?:%[\w.-]+)?\]|[\w.-]+)(?::\d+)?"
_BEFORE_CODE = re.compile(
    rf"(?P<server>(?:(?:https?|wss?)://|(?<![\w/:.@%-])){_HOST}(?:/[^\s/?#<>()\[\]|\"]*)*)/r/", re.IGNORECASE
)
_LETTER, _GAP = f"[{CODE_LETTERS}]", "[ \u00ad\u200b-\u2015\u2060\ufeff-]?"
# A whole code, or else the word that stands in its place, for the server to refuse.
_CODE = re.compile(
    rf"(?:{_LETTER}{_GAP}){{{CODE_LENGTH - 1}}}{_LETTER}(?!-?[a-z0-9])|(?:[^\W_]|-)*", re.IGNORECASE
)
_STAGE = re.compile(r"/stage(?![a-z0-9])", re.IGNORECASE)
_ROLE = re.compile(r"[?&;]role=([a-z]+(?:-[a-z0-9]+)*)", re.IGNORECASE)
_SEAT = re.compile(r"#seat=([a-z0-9]+(?:\.[a-z0-9-]*[a-z0-9])?)", re.IGNORECASE)
_SECRET = re.compile(r"#secret=([0-9a-f]+)", re.IGNORECASE)
_PASSWORD = re.compile(r"#password=(\S+)")
# What clings to an address that is copied out of a chat or a sentence.
_WRAPPING = "<>\"'`*“”‘’«»「」『』（）().,;!?。，、！？ \t\r\n\u00a0\u200b\u200e\u200f\ufeff"
_LONGEST_TYPED_CODE = 8
_LONGEST_TEXT = 4000
_EXAMPLE = f"{DEFAULT_SERVER}/r/KXQTB"


@dataclass(frozen=True, slots=True)
class Link:
    """`server` is an http or https address with no final slash.

    A `token`, or a ticket, makes it a link to one seat. A `secret` is the host's word for a partner, and a
    `password` the server's for a host.
    """

    server: str
    room: str | None = None
    role: Role | None = None
    token: str | None = field(default=None, repr=False)
    secret: str | None = field(default=None, repr=False)
    password: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        if self.room is None:
            return self.server
        role = {None: "", "stage": "/stage"}.get(self.role, f"?role={self.role}")
        private = (
            f"#seat={quote(self.token)}" if self.token else f"#secret={self.secret}" if self.secret else ""
        )
        return f"{self.server}/r/{self.room}{role}{private}"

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
    text = text.strip(_WRAPPING)
    password = next(map(unquote, _PASSWORD.findall(text)), None)
    return _only(_links_in(text)) or Link(_server(text).removesuffix("/ws"), password=password)


def parse_invitation(text: str) -> Link:
    """The link to a room in some text, or the bare code of a room on this machine's server. Raises `BadLink`."""
    if link := _only(_links_in(text) or [Link(DEFAULT_SERVER, code) for code in _bare_codes(text)]):
        return link
    raise BadLink(Text("terminal.link.noRoom", server=parse_server(text).server, example=_EXAMPLE))


def _links_in(text: str) -> list[Link]:
    if len(text) > _LONGEST_TEXT:
        raise BadLink(Text("terminal.link.tooLong", limit=_LONGEST_TEXT, example=_EXAMPLE))
    if not _BEFORE_CODE.search(text):  # A mail filter may have wrapped it in a link of its own.
        text = unquote(text)
    links = (_read(_server(found["server"]), text[found.end() :]) for found in _BEFORE_CODE.finditer(text))
    return [link for link in links if link.room]


def _read(server: str, written: str) -> Link:
    """`written` is what follows `/r/`, with whatever clings to it."""
    text = unicodedata.normalize("NFKC", unquote(written))
    code = _CODE.match(text)
    assert code
    rest = re.split(r"\s", text[code.end() :])[0]
    asked = ["stage"] if _STAGE.match(rest) else _ROLE.findall(rest.lower())[:1]
    role = next((role for role in ROLES if role in asked), None)
    return Link(
        server, _letters(code[0]), role, *(next(iter(part.findall(rest)), None) for part in (_SEAT, _SECRET))
    )


def _bare_codes(text: str) -> list[str]:
    """A code has no vowels, so it stands out in a sentence. A short text is taken for one in any case."""
    if re.search(r"\w\.\w|:\d|/", text):  # An address.
        return []
    words = map(_letters, re.split(r"[^A-Za-z0-9-]+", unicodedata.normalize("NFKC", text)))
    codes = [word for word in words if re.fullmatch(f"{_LETTER}{{{CODE_LENGTH}}}", word)]
    return codes or ([_letters(text)] if 0 < len(_letters(text)) <= _LONGEST_TYPED_CODE else [])


def _only(links: list[Link]) -> Link | None:
    if len(rooms := sorted({link.room or "" for link in links})) > 1:
        raise BadLink(Text("terminal.link.several", rooms=rooms))
    return links[0] if links else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()


def _server(text: str) -> str:
    parts = _split(text)
    return f"{_SCHEMES[parts.scheme]}://{parts.netloc}{parts.path.rstrip('/')}"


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
    raise BadLink(Text("terminal.link.noAddress", text=text.partition("#")[0], example=_EXAMPLE))


def _ip_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
