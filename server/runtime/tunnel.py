"""A Cloudflare quick tunnel, through the `cloudflared` that the user has installed."""

import asyncio
import re
import shutil
from contextlib import suppress

from server.config import StartError

# Its log names other URLs too: terms of use, documentation, and api.trycloudflare.com when a request fails.
_PUBLIC_URL = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w./-])")
_STOP_SECONDS = 1


class Tunnel:
    def __init__(self) -> None:
        self._child: asyncio.subprocess.Process | None = None
        self._last_words = "nothing"

    async def open(self, local_url: str, patience: float) -> str:
        """Start the tunnel and return its public address. Raises `StartError`."""
        program = shutil.which("cloudflared")
        if not program:
            raise StartError(
                "--share needs the program cloudflared, which is not on PATH. Install it from "
                "https://github.com/cloudflare/cloudflared/releases, or see docs/hosting.md for other ways."
            )
        try:
            # An automatic update would restart it, with another address.
            self._child = await asyncio.create_subprocess_exec(
                *(program, "tunnel", "--url", local_url, "--no-autoupdate"),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            async with asyncio.timeout(patience):
                while (line := await self._read_line()) is not None:
                    if found := _PUBLIC_URL.search(line):
                        return found[0]
            fault = "cloudflared stopped without giving an address"
        except TimeoutError:
            fault = f"cloudflared gave no address in {patience:g} s"
        except OSError as error:
            raise StartError(f"Cannot run {program}: {error.strerror}. Install it again.") from None
        raise StartError(f"{fault}. It last said: {self._last_words}. Try again, or run without --share.")

    async def until_it_dies(self) -> str:
        """Keep reading, or a full pipe would stall it. Returns the last thing that it said."""
        while await self._read_line() is not None:
            pass
        return self._last_words

    async def close(self) -> None:
        if self._child:
            for stop in (self._child.terminate, self._child.kill):
                with suppress(ProcessLookupError, TimeoutError):
                    stop()
                    await asyncio.wait_for(self._child.wait(), _STOP_SECONDS)
                    return

    async def _read_line(self) -> str | None:
        assert self._child and self._child.stdout
        try:
            raw = await self._child.stdout.readline()
        except ValueError:  # The line was longer than the stream's limit, and has been thrown away.
            return ""
        line = "".join(filter(str.isprintable, raw.decode(errors="replace"))).strip()
        self._last_words = line[:300].rstrip(".") or self._last_words
        return line if raw else None
