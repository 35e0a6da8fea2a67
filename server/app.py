"""One server from start to stop: it puts the parts together, and keeps the clocks that they run on."""

import asyncio
import errno
import os
import socket as sockets
import time
from contextlib import AsyncExitStack, suppress
from typing import Any

from websockets.asyncio.server import Server, serve

from protocol.codes import MAX_COMMAND_BYTES, CloseCode
from server import metrics
from server.cluster.heartbeat import Peers
from server.config import Config, StartError
from server.http.routes import Routes
from server.limits import MAX_UNSENT_BYTES
from server.live.registry import Registry
from server.live.session import Session
from server.log import log
from server.net.admission import Door
from server.net.socket import CLOSE_SECONDS, Socket
from server.runtime import process
from server.runtime.addresses import Addresses
from server.runtime.banner import print_banner
from server.runtime.garbage import Litter
from server.runtime.tasks import Tasks
from server.runtime.tunnel import Tunnel
from server.store import open_store
from server.store.interface import Capacity, Store, StoreError

_BACKLOG = 4096
"""With the default of 100, a crowd that connects at once spends half a minute in TCP's retries."""


async def serve_until_stopped(config: Config) -> None:
    """Raises `StartError`."""
    async with AsyncExitStack() as stack:
        try:
            store = await open_store(
                config.store, Capacity(config.limits.rooms, config.limits.members_per_room)
            )
        except StoreError as error:
            raise StartError(str(error)) from None
        stack.push_async_callback(store.close)
        app = App(config, store)
        stack.push_async_callback(app.stop)
        running = asyncio.create_task(app.run())
        process.on_stop_signal(running.cancel)
        with suppress(asyncio.CancelledError):
            await running


class App:
    def __init__(self, config: Config, store: Store) -> None:
        self._config = config
        self._store = store
        self._addresses = Addresses(public=config.public_url)
        self._door = Door(config, self._addresses, min(config.limits.sockets, process.raise_file_limit()))
        self._routes = Routes(config, self._door, store)
        self._registry = Registry(store, config)
        self._tunnel = Tunnel()
        self._chores = Tasks()
        self._litter = Litter()
        self._server: Server | None = None
        metrics.SOCKETS.set_function(lambda: len(self._door.sockets))
        metrics.LIVE_ROOMS.set_function(lambda: len(self._registry.rooms))

    async def run(self) -> None:
        """Serve until cancelled."""
        config = self._config
        self._server = await self._listen()
        self._addresses.listening_on(config.host, self._server.sockets[0].getsockname()[1])
        self._chores.start("sweep", self._sweep())
        if self._store.bus:
            self._chores.start("peers", Peers(self._store.bus, self._registry.rooms).watch())
        if config.share:
            print("Asking cloudflared for a public address...", flush=True)
            self._addresses.public = await self._tunnel.open(
                self._addresses.local, config.limits.tunnel_seconds
            )
            self._chores.start("tunnel", self._watch_tunnel())
        print_banner(self._addresses, sharing=config.share)
        await asyncio.Event().wait()

    async def stop(self) -> None:
        """Tell every client to come back, and be done within a few seconds whatever they do."""
        self._chores.cancel_all()
        if self._server:
            self._server.close(close_connections=False)
        open_sockets = list(self._door.sockets)
        for socket in open_sockets:
            socket.end(CloseCode.RESTARTING)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                for socket in open_sockets:
                    await socket.wait_closed()
        for socket in open_sockets:
            socket.transport.abort()
        await self._tunnel.close()
        for live in self._registry.rooms.values():
            live.tasks.cancel_all()

    async def _listen(self) -> Server:
        config = self._config
        # `serve` types its hooks for ServerConnection, and passes them the subclass that it was given.
        hooks: dict[str, Any] = {"handler": self._converse, "process_request": self._routes.answer}
        try:
            return await serve(
                **hooks,
                host=config.host,
                port=config.port,
                create_connection=Socket,
                # Compression triples the memory of a socket and rules out sharing frames.
                compression=None,
                ping_interval=None,
                open_timeout=config.limits.first_frame_seconds,
                close_timeout=CLOSE_SECONDS,
                max_size=MAX_COMMAND_BYTES,
                write_limit=MAX_UNSENT_BYTES,
                backlog=_BACKLOG,
                server_header=None,
            )
        except (OSError, UnicodeError) as error:
            raise StartError(_listen_fault(config, error)) from None

    async def _converse(self, socket: Socket) -> None:
        socket.forget_handshake()
        self._door.came_in(socket)
        try:
            await Session(socket, self._registry, self._addresses, self._config.limits).run()
        finally:
            self._door.went_out(socket)
            self._litter.departures += 1

    async def _sweep(self) -> None:
        limits = self._config.limits
        pause = min(1, limits.ping_seconds / 2)
        while True:
            await asyncio.sleep(pause)
            for socket in self._door.sockets:
                socket.check_pulse(pause, limits.ping_seconds)
            self._registry.sweep()
            self._routes.requests.prune()
            self._litter.clear_if_due(len(self._door.sockets))
            if "expire" not in self._chores:
                self._chores.start("expire", self._store.expire(time.time()))

    async def _watch_tunnel(self) -> None:
        last_words = await self._tunnel.until_it_dies()
        dead, self._addresses.public = self._addresses.public, None
        log.error(
            "cloudflared has stopped, so %s no longer works. It last said: %s. Rooms are saved, and %s still "
            "works. Restart with --share for a new address.",
            *(dead, last_words, self._addresses.local),
        )


def _listen_fault(config: Config, error: OSError | UnicodeError) -> str:
    if isinstance(error, sockets.gaierror | UnicodeError):
        return f"Cannot listen on {config.host!r}: it is not an address of this computer. Try --host 0.0.0.0."
    if error.errno == errno.EADDRINUSE:
        return f"Port {config.port} is already in use. Stop whatever has it, or choose another with --port."
    reason = os.strerror(error.errno) if error.errno else error
    return f"Cannot listen on {config.host} port {config.port}: {reason}. Check --host and --port."
