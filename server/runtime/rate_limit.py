"""Token buckets."""

import time


class TokenBucket:
    """Up to `burst` actions at once, refilled at `per_second`."""

    __slots__ = ("_burst", "_checked", "_left", "_per_second")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = max(burst, 1)
        self._per_second = per_second
        self._checked = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        if self._left < self._burst and now > self._checked:
            self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        return self._left

    def take(self) -> bool:
        """Spend one action, if there is one."""
        allowed = self.left() >= 1
        self._left -= allowed
        return allowed

    def spend(self, actions: float) -> None:
        """Spend actions that have been taken already, even if that leaves a debt."""
        self._left = self.left() - actions

    def wait(self) -> float:
        """Seconds until the next action is allowed."""
        return max(0, 1 - self.left()) / self._per_second

    def is_full(self) -> bool:
        return self.left() >= self._burst


class RateLimiter(dict[str, TokenBucket]):
    """So many actions in a period for each address."""

    def __init__(self, actions: float, seconds: float) -> None:
        self._actions = actions
        self._seconds = seconds

    def __missing__(self, address: str) -> TokenBucket:
        bucket = self[address] = TokenBucket(self._actions, self._actions / self._seconds)
        return bucket

    def prune(self) -> None:
        """Forget the addresses that have nothing to be remembered for."""
        for address in [address for address, bucket in self.items() if bucket.is_full()]:
            del self[address]
