"""Every limit of the server, with its default. Each is set well above real use."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from trick.words import quote

MAX_UNSENT_BYTES = 256 * 1024
"""A reader who is further behind than this is dropped."""
MAX_HEAD_BYTES = 16 * 1024
"""For a request's address and headers. Browsers send one or two KiB, and cookies add to that."""
MAX_HEADERS = 128
MAX_BODY_BYTES = 16 * 1024
"""The longest is a learner's record of drills."""
KEPT_RECEIPTS = 50

_HOUR = 3600


@dataclass(frozen=True)
class Limits:
    commands_per_second: float = 30
    heavy_commands_per_minute: float = 3000
    rooms_per_hour: float = 300
    wrong_codes_per_minute: float = 120
    wrong_passwords_per_minute: float = 10
    requests_per_minute: float = 3000
    sockets_per_address: float = 1000
    members_per_room: float = 10_000
    rooms: float = 20_000
    sockets: float = 20_000
    pending_connections: float = 2000
    first_frame_seconds: float = 15
    ping_seconds: float = 20
    unused_room_seconds: float = 7 * 24 * _HOUR
    idle_room_seconds: float = 7 * 24 * _HOUR
    host_away_seconds: float = 120
    abandoned_seconds: float = 900
    guessing_seconds: float = 60
    silence_seconds: float = 45
    ticket_seconds: float = 600
    tunnel_seconds: float = 30
    tunnel_dns_seconds: float = 6

    def lifted(self) -> "Limits":
        """Without the limits on rates, addresses and head counts."""
        return replace(self, **{f.name: math.inf for f in fields(self) if not f.name.endswith("_seconds")})

    def changed(self, settings: Iterable[str]) -> "Limits":
        """With settings such as `rooms=100`. Raises `ValueError`."""
        names = [field.name for field in fields(self)]
        values = {}
        for setting in settings:
            name, _, text = setting.partition("=")
            if name not in names:
                raise ValueError(f"{quote(name)} is not a limit. The limits are {', '.join(names)}.")
            try:
                values[name] = float(text)
            except ValueError:
                values[name] = 0
            if not 0 < values[name] < 1e10:
                raise ValueError(f"The limit {name} must be a positive number, not {quote(text)}.")
        return replace(self, **values)
