"""What the server asks of the operating system. Everything here works, or is skipped, on Windows too."""

import asyncio
import ctypes
import gc
import math
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

_FILES_FOR_OTHER_USES = 128
_PR_SET_PDEATHSIG = 1
_MACOS_MOST_FILES = 10240
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At the default of 700, a busy server spends an eighth of its time walking moves that are waiting for a commit."""


def run(main: Coroutine[Any, Any, None]) -> None:
    """Run on uvloop, where the platform has it."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        import uvloop
    except ImportError:
        asyncio.run(main)
    else:
        uvloop.run(main)


def on_stop_signal(stop: Callable[[], object]) -> None:
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
        # Under nohup, the server is meant to outlive its terminal.
        if hasattr(signal, name) and not (
            name == "SIGHUP" and signal.getsignal(getattr(signal, name)) is signal.SIG_IGN
        ):
            signal.signal(
                getattr(signal, name), lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop)
            )


def dying_with_us() -> Callable[[], object] | None:
    """A child's `preexec_fn` that ends it even if this process is killed. Only Linux has one."""
    if sys.platform != "linux":
        return None
    return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL))


def open_browser(url: str) -> None:
    """On a thread that is never waited for, since the call lasts as long as some browsers do."""

    def launch() -> None:
        if not webbrowser.open(url):
            print("No browser could be started. Open the first address above in one yourself.", flush=True)

    threading.Thread(target=launch, daemon=True).start()


def raise_file_limit() -> float:
    """Raise the limit on open files as far as allowed, and return how many connections fit under it."""
    if sys.platform == "win32":
        return math.inf
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS reports no hard limit, and then refuses one above its own.
    for wanted in (hard, max(soft, _MACOS_MOST_FILES)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
            break
    return math.inf if soft == resource.RLIM_INFINITY else max(soft - _FILES_FOR_OTHER_USES, soft // 2)
