"""A Cloudflare quick tunnel, through the `cloudflared` that the user has installed."""

import asyncio
import os
import platform
import re
import shutil
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from server.config import StartError
from server.limits import Limits
from server.runtime.process import dying_with_us

CAPACITY = 200
"""Cloudflare lets a quick tunnel have this many requests in flight, and an open WebSocket is one."""

# Its log names other URLs too: terms of use, documentation, and api.trycloudflare.com when a request fails.
_PUBLIC_URL = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w./-])")
_CONNECTED = "Registered tunnel connection"
_STOP_SECONDS = 1
_RELEASES = "https://github.com/cloudflare/cloudflared/releases"
_INSTALLERS = {"Darwin": "brew install cloudflared", "Windows": "winget install --id Cloudflare.cloudflared"}
_LINUX_BUILDS = {"x86_64": "amd64", "aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i686": "386"}


class Tunnel:
    def __init__(self) -> None:
        self._child: asyncio.subprocess.Process | None = None
        self._last_words = "nothing"
        self._files = ExitStack()

    async def open(self, local_url: str, limits: Limits) -> str:
        """Start the tunnel, and return its public address once that should work. Raises `StartError`."""
        await self._start(local_url)
        try:
            async with asyncio.timeout(limits.tunnel_seconds):
                address = await self._until_connected()
        except TimeoutError:
            raise self._fault(f"made no connection in {limits.tunnel_seconds:g} s") from None
        if not address:
            raise self._fault("stopped without making a connection")
        # A new name takes a few seconds to resolve. Whoever asks too soon caches the failure, so we do not ask.
        try:
            await asyncio.wait_for(self.until_it_dies(), limits.tunnel_dns_seconds)
        except TimeoutError:
            return address
        raise self._fault("stopped just after it connected")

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
                    break
        self._files.close()

    async def _start(self, local_url: str) -> None:
        program = shutil.which("cloudflared")
        if not program:
            raise StartError(how_to_install(platform.system(), platform.machine()))
        # The user's own settings, in a file or in TUNNEL_ variables, could publish some other local service.
        settings = self._empty_file()
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        try:
            self._child = await asyncio.create_subprocess_exec(
                *(program, "tunnel", "--url", local_url, "--config", settings),
                # QUIC is retried for ever where UDP is blocked. An update would restart it, with a new address.
                *("--protocol", "http2", "--no-autoupdate"),
                env=environment,
                preexec_fn=dying_with_us(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        except OSError as error:
            raise StartError(f"Cannot run {program}: {error.strerror}. Install it again.") from None

    def _empty_file(self) -> str:
        file = Path(self._files.enter_context(TemporaryDirectory()), "config.yml")
        file.touch()
        return str(file)

    async def _until_connected(self) -> str | None:
        """It logs the address before it has a connection, and may never get one."""
        address = None
        while (line := await self._read_line()) is not None:
            if found := _PUBLIC_URL.search(line):
                address = found[0]
            if address and _CONNECTED in line:
                return address
        return None

    async def _read_line(self) -> str | None:
        assert self._child and self._child.stdout
        try:
            raw = await self._child.stdout.readline()
        except ValueError:  # The line was longer than the stream's limit, and has been thrown away.
            return ""
        line = "".join(filter(str.isprintable, raw.decode(errors="replace"))).strip()
        self._last_words = line[:300].rstrip(".") or self._last_words
        return line if raw else None

    def _fault(self, what: str) -> StartError:
        return StartError(
            f"cloudflared {what}. It last said: {self._last_words}. Try again, or run without --share."
        )


def how_to_install(system: str, machine: str) -> str:
    """The commands and file names are those of the Downloads page in Cloudflare's docs."""
    command = _INSTALLERS.get(system)
    if system == "Linux" and machine in _LINUX_BUILDS:
        source = f"{_RELEASES}/latest/download/cloudflared-linux-{_LINUX_BUILDS[machine]}"
        target = "/usr/local/bin/cloudflared"
        command = f"sudo curl -fL -o {target} {source} && sudo chmod +x {target}"
    missing = "--share needs Cloudflare's free program cloudflared, which is not on PATH."
    if not command:
        return f"{missing} Get it from {_RELEASES}, then start again."
    return f"{missing} Install it with this command, then start again in a new terminal window:\n{command}"
