"""The server's log, which never holds a hand, a nonce or a token."""

import logging
import time
import traceback
from typing import Any

log = logging.getLogger("fifthcard")

_QUIET_SECONDS = 10
_last_warned: dict[str, float] = {}


class _Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802 - logging's name
        """Where it happened and of what kind, without the exception's message, which could quote a card."""
        kind, _, trace = ei
        return "".join([*traceback.format_tb(trace), kind.__name__])


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    # Never DEBUG: at that level websockets logs every frame.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])


def warn(kind: str, message: object) -> None:
    """Log a fault that may recur a thousand times a second, but only now and then for each kind."""
    now = time.monotonic()
    if kind not in _last_warned or now - _last_warned[kind] > _QUIET_SECONDS:
        _last_warned[kind] = now
        log.warning("%s", message)
