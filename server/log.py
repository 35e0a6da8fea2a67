"""The server's log, which never holds a hand, a nonce or a token."""

import logging
import time
import traceback
from typing import Any

log = logging.getLogger("fifthcard")

_QUIET_SECONDS = 10
_last_logged: dict[str, float] = {}


class _RedactingFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802 - logging's name
        """Where it happened and of what kind, without the exception's message, which could quote a card."""
        kind, _, trace = ei
        return "".join([*traceback.format_tb(trace), kind.__name__])


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    # Never DEBUG: at that level websockets logs every frame.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])


def warn(kind: str, message: object) -> None:
    if _is_news(kind):
        log.warning("%s", message)


def limit_met(name: str) -> None:
    """Say that someone was turned away by one of the `Limits`."""
    warn(name, f"The limit {name} was met. If those turned away are your guests, raise it: --limit {name}=N")


def size_met(what: str, most: int) -> None:
    """Say that a client was turned away by a limit that cannot be changed."""
    warn(what, f"The limit of {most} on {what} was met.")


def log_failure(what: str, error: BaseException) -> None:
    """Log an exception that nobody expected."""
    if _is_news(what):
        log.error("%s failed.", what, exc_info=error)


def _is_news(kind: str) -> bool:
    """A fault may recur a thousand times a second, so each kind is logged only now and then."""
    now = time.monotonic()
    news = kind not in _last_logged or now - _last_logged[kind] > _QUIET_SECONDS
    if news:
        _last_logged[kind] = now
    return news
