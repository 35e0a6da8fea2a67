"""How much of the server's time one socket, and one address, may take. The unit is one plain command."""

import math

from protocol.codes import ErrorCode, Refusal
from server.limits import Limits
from server.runtime.rate_limit import RateLimiter, TokenBucket
from trick.words import Text

_BURST_SECONDS = 4
_PEOPLE_A_UNIT = 250


class Budget:
    """What a command costs beyond one unit is charged to its address too, so that reconnecting gains nothing."""

    __slots__ = ("_address", "_by_address", "_own")

    def __init__(self, limits: Limits, by_address: RateLimiter, address: str) -> None:
        self._own = TokenBucket(limits.commands_per_second * _BURST_SECONDS, limits.commands_per_second)
        self._by_address = by_address
        self._address = address

    def take(self, cost: int) -> None:
        """Pay for a command in advance. Raises a `rate_limited` refusal."""
        if cost > 1 and (shared := self._by_address[self._address]).left() < 1:
            raise rate_limited("refusal.rate.commands", shared)
        if not self._own.take():
            raise rate_limited("refusal.rate.commands", self._own)
        if cost > 1:
            self._spend(cost - 1)

    def charge_for(self, people: int) -> None:
        """Pay afterwards for the people whom a command reached or looked up."""
        if people >= _PEOPLE_A_UNIT:
            self._spend(people // _PEOPLE_A_UNIT)

    def _spend(self, units: int) -> None:
        self._own.spend(units)
        self._by_address[self._address].spend(units)


def rate_limited(key: str, bucket: TokenBucket) -> Refusal:
    seconds = max(1, math.ceil(bucket.wait()))
    return Refusal(ErrorCode.RATE_LIMITED, Text(key, seconds=seconds), retry_after=seconds)
