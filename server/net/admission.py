"""Who is at the other end of a request, and whether they may open a socket."""

from collections import Counter
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Response

from server.config import Config
from server.net.socket import Socket
from server.runtime.addresses import Addresses, is_loopback

_DEFAULT_PORTS = {"http": 80, "https": 443}
_IPV6_HOUSEHOLD_PREFIX = 64


class Door:
    def __init__(self, config: Config, addresses: Addresses, most_sockets: float) -> None:
        self.sockets: set[Socket] = set()
        self._config = config
        self._addresses = addresses
        self._most_sockets = most_sockets
        self._per_address: Counter[str] = Counter()

    def address_of(self, socket: Socket, headers: Headers) -> str:
        """The peer or, behind trusted proxies, the last address that one of them vouches for."""
        address = _parse_address((socket.remote_address or ("",))[0])
        hops = ",".join(headers.get_all("X-Forwarded-For")).split(",")
        while address and hops and any(address in proxies for proxies in self._config.trusted_proxies):
            if not (hop := _parse_address(hops.pop().strip())):
                break
            address = hop
        if isinstance(address, IPv6Address):
            return str(ip_network((int(address), _IPV6_HOUSEHOLD_PREFIX), strict=False))
        return str(address)

    def refusal(self, socket: Socket, headers: Headers) -> Response | None:
        """The answer for a socket that may not open, or `None` for one that may."""
        host = next(iter(headers.get_all("Host")), "")
        socket.address = self.address_of(socket, headers)
        socket.on_loopback = is_loopback(_site(f"http://{host}")[0])
        if not all(self._is_ours(origin, host) for origin in headers.get_all("Origin")):
            advice = "Behind a proxy, pass on the Host header or set --public-url."
            return socket.respond(HTTPStatus.FORBIDDEN, f"That page is from another site. {advice}\n")
        if len(self.sockets) >= self._most_sockets:
            return socket.respond(HTTPStatus.SERVICE_UNAVAILABLE, "This server is full. Try again later.\n")
        if self._per_address[socket.address] >= self._config.limits.sockets_per_address:
            message = "Too many sockets are open from your address. Close some and try again.\n"
            return socket.respond(HTTPStatus.TOO_MANY_REQUESTS, message)
        return None

    def came_in(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self._per_address[socket.address] += 1

    def went_out(self, socket: Socket) -> None:
        self.sockets.remove(socket)
        self._per_address[socket.address] -= 1
        if not self._per_address[socket.address]:
            del self._per_address[socket.address]

    def _is_ours(self, origin: str, host: str) -> bool:
        ours = (f"{origin.partition('://')[0]}://{host}", self._addresses.public or "")
        return _site(origin)[1] is not None and _site(origin) in map(_site, ours)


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
