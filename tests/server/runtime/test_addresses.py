"""Which of this computer's addresses goes in an invitation."""

import ifaddr
import pytest

from server.runtime import addresses
from server.runtime.addresses import Addresses

HOTSPOT, OFFICE = "172.20.10.3", "10.0.0.23"


@pytest.fixture
def invited_to(monkeypatch, tmp_path):
    def invited_to(interfaces, in_container=False):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(addresses, "_CONTAINER_MARKS", [tmp_path] if in_container else [])
        found = Addresses()
        found.listening_on("0.0.0.0", 8765)
        link = found.invitation("KXQTB", on_loopback=True)
        return link and link.removeprefix("http://").removesuffix(":8765/r/KXQTB")

    return invited_to


@pytest.mark.parametrize(
    ("other", "address"),
    [
        ("tailscale0", "100.101.5.6"),
        ("proton0", "10.2.0.2"),
        ("bridge100", "192.168.64.1"),
        ("utun4", "192.168.9.2"),
        ("some-new-vpn0", "192.168.9.2"),
        ("corp0", "192.168.9.2"),
        ("docker0", "172.17.0.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("TAP-Windows Adapter V9", "10.0.0.2"),
    ],
)
@pytest.mark.parametrize(
    ("hardware", "wanted"), [("wlp3s0", HOTSPOT), ("en0", OFFICE), ("Intel(R) Wi-Fi 6 AX201 160MHz", OFFICE)]
)
def test_wifi_and_ethernet_come_first(invited_to, other, address, hardware, wanted):
    assert invited_to({"lo": "127.0.0.1", other: address, hardware: wanted}) == wanted


def test_a_vpn_is_better_than_nothing_and_a_docker_bridge_is_not(invited_to):
    assert invited_to({"docker0": "172.17.0.1", "tailscale0": "100.101.5.6"}) == "100.101.5.6"
    assert invited_to({"docker0": "172.17.0.1"}) is None


def test_a_containers_own_address_is_never_offered(invited_to):
    assert invited_to({"eth0": "172.17.0.2"}, in_container=True) is None
    assert invited_to({"eth0": "172.17.0.2"}) == "172.17.0.2"
    assert invited_to({"eth0": "192.168.1.9"}, in_container=True) == "192.168.1.9"
