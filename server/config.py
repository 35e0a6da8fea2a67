"""How one server was asked to run."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

from server.limits import Limits


class StartError(Exception):
    """The server cannot start. The message is for the person who started it."""


@dataclass(frozen=True)
class Config:
    host: str
    port: int
    store: str
    public_url: str | None
    share: bool
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    metrics: bool
    bot_pause: float
    limits: Limits
    open_browser: bool = False
    host_password: str | None = field(default=None, repr=False)
    make_host_password: bool = False
    disposable_rooms: bool = False
