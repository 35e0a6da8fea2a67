"""Who is at the other end of a request, and whether they may open a socket."""

from collections import Counter
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from server.config import Config
from server.runtime.addresses import Addresses, is_loopback
from trick.words import Text

_DEFAULT_PORTS = {"http": 80, "https": 443}
_IPV6_HOUSEHOLD_PREFIX = 64
_FILES_FOR_REQUESTS = 32
"""Kept back from sockets, so that a full server can still say so."""


class Client(NamedTuple):
    address: str
    """Whom limits count a connection against."""
    on_loopback: bool
    """Whether it reached the server by an address that no other device could use."""


class Admission:
    def __init__(self, config: Config, addresses: Addresses, most_files: float) -> None:
        self._config = config
        self._addresses = addresses
        self._most_files = most_files
        self._most_sockets = min(config.limits.sockets, most_files - _FILES_FOR_REQUESTS)
        self._sockets = 0
        self._per_address: Counter[str] = Counter()

    def has_room_for(self, pending: int) -> bool:
        """Whether so many connections that are not WebSockets may be open."""
        return pending <= min(self._config.limits.pending_connections, self._most_files - self._sockets)

    def identify(self, peer: tuple[Any, ...] | None, headers: Headers) -> Client:
        """The address is the peer's or, behind trusted proxies, the last that one of them vouches for."""
        address = _parse_address(peer[0] if peer else "")
        hops = ",".join(headers.get_all("X-Forwarded-For")).split(",")
        while address and hops and any(address in proxies for proxies in self._config.trusted_proxies):
            if not (hop := _parse_address(hops.pop().strip())):
                break
            address = hop
        return Client(_household(address), is_loopback(_site(f"http://{_host(headers)}")[0]))

    def refusal(self, client: Client, headers: Headers) -> tuple[HTTPStatus, Text] | None:
        """Why a socket may not open, or `None` if it may."""
        if not all(self._is_ours(origin, _host(headers)) for origin in headers.get_all("Origin")):
            return HTTPStatus.FORBIDDEN, Text("http.foreign_origin")
        if self._sockets >= self._most_sockets:
            return HTTPStatus.SERVICE_UNAVAILABLE, Text("http.server_full")
        if self._per_address[client.address] >= self._config.limits.sockets_per_address:
            return HTTPStatus.TOO_MANY_REQUESTS, Text("http.too_many_sockets")
        return None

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


def _host(headers: Headers) -> str:
    return next(iter(headers.get_all("Host")), "")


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
