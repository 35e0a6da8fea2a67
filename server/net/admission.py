"""Who is at the other end of a request, and whether they may open a socket."""

from collections import Counter
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from server.config import Config
from server.log import limit_met, warn
from server.net.messages import Request
from server.runtime.addresses import Addresses, is_loopback
from trick.words import Text

_DEFAULT_PORTS = {"http": 80, "https": 443}
_IPV6_HOUSEHOLD_PREFIX = 64
_FILES_FOR_REQUESTS = 32
"""Kept back from sockets, so that a full server can still say so."""
_PROXY_HEADERS = frozenset(
    (
        "forwarded",
        "via",
        "x-forwarded-for",
        "x-forwarded-host",
        "x-forwarded-proto",
        "x-real-ip",
        "cf-connecting-ip",
    )
)


class Client(NamedTuple):
    address: str
    """Whom limits count a connection against."""
    on_loopback: bool
    """Whether it reached the server by an address that no other device could use."""
    inside: bool = False
    """Whether it came straight from this machine or a private network: by no proxy, tunnel or public address."""


class Admission:
    def __init__(self, config: Config, addresses: Addresses, most_files: float) -> None:
        self._config = config
        self._addresses = addresses
        self._most_files = most_files
        self._sockets = 0
        self._per_address: Counter[str] = Counter()

    def has_room_for(self, pending: int, *, quietly: bool) -> bool:
        """Whether so many connections that are not WebSockets may be open."""
        crowded, no_files = (
            pending > self._config.limits.pending_connections,
            pending + self._sockets > self._most_files,
        )
        if crowded and not quietly:
            limit_met("pending_connections")
        elif no_files and not quietly:
            _out_of_files()
        return not (crowded or no_files)

    def identify(self, peer: tuple[Any, ...] | None, request: Request) -> Client:
        """The address is the peer's or, behind trusted proxies, the last that one of them vouches for."""
        address = _parse_address(peer[0] if peer else "")
        host = request.header("host")
        relayed = self._is_public(host) or not _PROXY_HEADERS.isdisjoint(request.headers)
        inside = bool(address and not relayed and not _is_global(address))
        hops = request.header("x-forwarded-for").split(",")
        while address and hops and any(address in proxies for proxies in self._config.trusted_proxies):
            if not (hop := _parse_address(hops.pop().strip())):
                break
            address = hop
        return Client(_household(address), is_loopback(_site(f"http://{host}")[0]), inside)

    def refusal(self, client: Client, request: Request) -> tuple[HTTPStatus, Text] | None:
        """Why a socket may not open, or `None` if it may."""
        if "origin" in request.headers and not self._is_ours(
            request.header("origin"), request.header("host")
        ):
            return HTTPStatus.FORBIDDEN, Text("http.foreign_origin")
        if self._per_address[client.address] >= self._config.limits.sockets_per_address:
            limit_met("sockets_per_address")
            return HTTPStatus.TOO_MANY_REQUESTS, Text("http.too_many_sockets")
        if self._sockets >= self._config.limits.sockets:
            limit_met("sockets")
        elif self._sockets >= self._most_files - _FILES_FOR_REQUESTS:
            _out_of_files()
        else:
            return None
        return HTTPStatus.SERVICE_UNAVAILABLE, Text("http.server_full")

    def opened(self, client: Client) -> None:
        self._sockets += 1
        self._per_address[client.address] += 1

    def closed(self, client: Client) -> None:
        self._sockets -= 1
        self._per_address[client.address] -= 1
        if not self._per_address[client.address]:
            del self._per_address[client.address]

    def _is_ours(self, origin: str, host: str) -> bool:
        ours = (f"{origin.partition('://')[0]}://{host}", self._addresses.public or "")
        return _site(origin)[1] is not None and _site(origin) in map(_site, ours)

    def _is_public(self, host: str) -> bool:
        public = self._addresses.public
        return bool(public and _site(f"{public.partition('://')[0]}://{host}") == _site(public))


def _out_of_files() -> None:
    warn(
        "files",
        "The system's limit on open files was met. Raise it with ulimit -n, or systemd's LimitNOFILE.",
    )


@lru_cache(maxsize=1024)
def _is_global(address: IPv4Address | IPv6Address) -> bool:
    return address.is_global


@lru_cache(maxsize=1024)
def _household(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), _IPV6_HOUSEHOLD_PREFIX), strict=False))
    return str(address)


@lru_cache(maxsize=256)
def _site(url: str) -> tuple[str, int | None]:
    """The host and the port, which is `None` for anything but a web address."""
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in _DEFAULT_PORTS:
            return parts.hostname, parts.port or _DEFAULT_PORTS[parts.scheme]
    except ValueError:
        pass
    return "", None


@lru_cache(maxsize=1024)
def _parse_address(text: str) -> IPv4Address | IPv6Address | None:
    """An address, which some proxies write with its port."""
    for candidate in (text, _site(f"http://{text}")[0]):
        try:
            address = ip_address(candidate)
        except ValueError:
            continue
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None
