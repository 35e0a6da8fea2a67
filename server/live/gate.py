"""What an address must get past to find a room or make one: the limits on guessing, and the host password."""

import hashlib
import hmac
import unicodedata

from protocol.codes import ErrorCode, Refusal
from protocol.names import CODE_LENGTH
from server.config import Config
from server.live.budget import rate_limited
from server.runtime.rate_limit import RateLimiter
from trick.words import Text


class Gate:
    """An address that has guessed too often waits even when it is right, or the answer would still tell it so."""

    def __init__(self, config: Config) -> None:
        self._password = _fingerprint(config.host_password) if config.host_password else None
        self._new_rooms = RateLimiter(config.limits.rooms_per_hour, 3600)
        self._wrong_codes = RateLimiter(config.limits.wrong_codes_per_minute, 60)
        self._wrong_passwords = RateLimiter(config.limits.wrong_passwords_per_minute, 60)
        self._stale_links = RateLimiter(1, 60)

    def allow_code(self, address: str) -> None:
        """Raises a `rate_limited` refusal."""
        _require_tries(self._wrong_codes, address, "refusal.rate.codes")

    def wrong_code(self, address: str, code: str, *, peeking: bool) -> Refusal:
        """Count a wrong code, and give its refusal. A crowd that peeks by one stale link makes one guess."""
        if not peeking or self._stale_links[f"{address} {code[: CODE_LENGTH * 2]}"].take():
            self._wrong_codes[address].take()
        message = Text("refusal.no_such_room", code=code, length=CODE_LENGTH)
        return Refusal(ErrorCode.NO_SUCH_ROOM, message, room=code)

    def seat_unknown(self, address: str, code: str, *, room_exists: bool) -> Refusal:
        """Saying that a room is gone answers a guess at its code, so it counts as one and has the same limit."""
        bucket = self._wrong_codes.get(address)
        if room_exists or (bucket and bucket.left() < 1):
            return Refusal(ErrorCode.BAD_TOKEN, Text("refusal.bad_token"))
        self.wrong_code(address, code, peeking=True)
        return Refusal(ErrorCode.BAD_TOKEN, Text("refusal.room_gone"), reason="closed")

    def allow_host(self, address: str, password: str | None) -> None:
        """Raises a `not_allowed` or `rate_limited` refusal."""
        if not self._password:
            return
        if not password:
            raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.password.missing"), password="missing")
        _require_tries(self._wrong_passwords, address, "refusal.rate.passwords")
        if not hmac.compare_digest(_fingerprint(password), self._password):
            self._wrong_passwords[address].take()
            raise Refusal(ErrorCode.NOT_ALLOWED, Text("refusal.password.wrong"), password="wrong")

    def count_room(self, address: str) -> None:
        """Raises a `rate_limited` refusal."""
        if not (bucket := self._new_rooms[address]).take():
            raise rate_limited("refusal.rate.rooms", bucket)

    def prune(self) -> None:
        for limiter in (self._new_rooms, self._wrong_codes, self._wrong_passwords, self._stale_links):
            limiter.prune()


def _require_tries(limiter: RateLimiter, address: str, words: str) -> None:
    if (bucket := limiter.get(address)) and bucket.left() < 1:
        raise rate_limited(words, bucket)


def _fingerprint(password: str) -> bytes:
    """Of one length, so that every comparison takes as long. Keyboards differ in accents and spaces."""
    typed = unicodedata.normalize("NFC", password.strip())
    return hashlib.sha256(typed.encode(errors="surrogatepass")).digest()
