"""The addresses at which this server can be reached. They come from listing interfaces, never from a probe."""

from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, ip_address

import ifaddr

_LOOPBACK_OF_WILDCARD = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "wg", "vethernet")


@dataclass
class Addresses:
    local: str = ""
    """For a browser on this machine."""
    lan: tuple[str, ...] = ()
    """For other devices on the same network, the likeliest first."""
    public: str | None = None
    everywhere: bool = False
    """Whether the server listens on every interface."""

    def listening_on(self, host: str, port: int) -> None:
        self.everywhere = host in _LOOPBACK_OF_WILDCARD
        self.local = _url(_LOOPBACK_OF_WILDCARD.get(host, host), port)
        if self.everywhere:
            self.lan = tuple(_url(address, port) for address in _interface_addresses(ipv6=host == "::"))
        elif not is_loopback(host):
            self.lan = (self.local,)

    def for_others(self, *, on_loopback: bool) -> str | None:
        """The address to pass on, unless the one that the client itself used is as good as any that we know."""
        return self.public or (self.lan[0] if self.lan and on_loopback else None)

    def invitation(self, code: str, *, on_loopback: bool) -> str | None:
        """A room's link at the address `for_others`."""
        base = self.for_others(on_loopback=on_loopback)
        return f"{base}/r/{code}" if base else None


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _interface_addresses(*, ipv6: bool) -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = (
            adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS) or "virtual" in adapter.nice_name.lower()
        )
        for ip in adapter.ips:
            address = ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            if isinstance(address, IPv4Address) != ipv6 and not (
                address.is_loopback or address.is_link_local
            ):
                ranked.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(ranked)]
