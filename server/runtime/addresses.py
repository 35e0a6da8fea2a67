"""The addresses at which this server can be reached. They come from listing interfaces, never from a probe."""

import re
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path

import ifaddr

_LOOPBACK_OF_WILDCARD = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}

# Linux and macOS give an adapter's name, and Windows its maker's description.
_HARDWARE = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|ethernet", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(utun|tun|tap|wg|zt|ppp|ipsec|gpd|bridge)|tailscale|proton|nordlynx|mullvad|zerotier|wireguard|vpn|tunnel"
    r"|virtual",
    re.IGNORECASE,
)
_THIS_MACHINE_ONLY = re.compile(
    r"^(docker|podman|cni|br-|veth|virbr|lx[cd]br|vmnet|vmenet|vbox)|virtualbox|vmware virtual",
    re.IGNORECASE,
)
_SHARED_ADDRESS_SPACE = ip_network("100.64.0.0/10")
_CONTAINER_NETWORKS = (ip_network("172.16.0.0/12"), ip_network("10.88.0.0/15"))
"""Where Docker and Podman put a container, unless it shares its host's network."""
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))


@dataclass
class Addresses:
    local: str = ""
    """For a browser on this machine."""
    lan: tuple[str, ...] = ()
    """For other devices on the same network, the likeliest first."""
    public: str | None = None
    capacity: int | None = None
    """How many screens the public address can carry, if it has a limit of its own."""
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
    """Wi-Fi and Ethernet, then what we cannot place, and last VPNs and bridges, which few guests can reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            name = adapter.nice_name
            if isinstance(address, IPv6Address) == ipv6 and _others_can_reach(name, address):
                virtual = _VIRTUAL.search(name) or address in _SHARED_ADDRESS_SPACE or ip.network_prefix == 32
                at_home = str(address).startswith("192.168.")
                ranked.append((bool(virtual), not _HARDWARE.search(name), not at_home, str(address)))
    return [address for *_, address in sorted(ranked)]


def _others_can_reach(adapter: str, address: IPv4Address | IPv6Address) -> bool:
    if address.is_loopback or address.is_link_local or _THIS_MACHINE_ONLY.search(adapter):
        return False
    inside = re.fullmatch(r"eth\d+", adapter) and any(address in each for each in _CONTAINER_NETWORKS)
    return not (inside and any(mark.exists() for mark in _CONTAINER_MARKS))
