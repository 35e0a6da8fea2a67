"""One server from start to stop: it puts the parts together, and keeps the clocks that they run on."""

import asyncio
import errno
import socket as sockets
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial

from server import metrics
from server.cluster.heartbeat import Heartbeat
from server.config import Config, StartError
from server.http.routes import Routes
from server.live.registry import Registry
from server.live.session import Session
from server.log import log
from server.net.admission import Admission
from server.net.listener import Listener
from server.net.scheduler import Scheduler
from server.runtime import process
from server.runtime.addresses import Addresses
from server.runtime.banner import print_banner
from server.runtime.password import HostPassword, make_password
from server.runtime.tasks import Supervisor
from server.runtime.tunnel import CAPACITY, Tunnel
from server.store import open_store
from server.store.interface import Capacity, Store

_NEARLY_FULL, _EASED = 0.8, 0.6
"""Shares of a tunnel's capacity: where the operator is warned, and below which they will be warned again."""


async def serve_until_stopped(config: Config) -> None:
    """Raises `StartError` or `StoreError`."""
    async with AsyncExitStack() as stack:
        capacity = Capacity(config.limits.rooms, config.limits.members_per_room)
        store = await open_store(config.store, capacity, disposable=config.disposable_rooms)
        stack.push_async_callback(store.close)
        password = await _host_password(config, store)
        app = App(replace(config, host_password=password.text if password else None), store)
        stack.push_async_callback(app.stop)
        running = asyncio.create_task(app.run(password))
        process.on_stop_signal(running.cancel)
        with suppress(asyncio.CancelledError):
            await running


async def _host_password(config: Config, store: Store) -> HostPassword | None:
    """One that is made is kept in the store, so that it is the same after a restart and on every node."""
    if not config.make_host_password:
        return HostPassword(config.host_password) if config.host_password else None
    text, place = await store.keep_password(new := make_password())
    return HostPassword(text, place, new=text == new)


class App:
    def __init__(self, config: Config, store: Store) -> None:
        self._config = config
        self._store = store
        self._addresses = Addresses(public=config.public_url)
        self._tunnel = Tunnel()
        self._told_of_load = False
        self._tasks = Supervisor()
        self._routes = Routes(config, store, self._addresses, self._tasks.failing)
        self._heartbeat = Heartbeat(store.bus) if store.bus else None
        self._registry = Registry(store, config, self._heartbeat.link if self._heartbeat else None)
        admission, scheduler = Admission(config, self._addresses, process.raise_file_limit()), Scheduler()
        session = partial(Session, self._registry, self._addresses, scheduler)
        self._listener = Listener(admission, self._routes.answer, session, scheduler, config.limits)
        metrics.SOCKETS.set_function(lambda: len(self._listener.sockets))
        metrics.LIVE_ROOMS.set_function(lambda: len(self._registry.rooms))

    async def run(self, password: HostPassword | None = None) -> None:
        """Serve until cancelled."""
        config = self._config
        try:
            self._addresses.listening_on(config.host, await self._listener.listen(config.host, config.port))
        except (OSError, UnicodeError) as error:
            raise StartError(_listen_fault(config, error)) from None
        self._start_clocks()
        if config.share:
            print("Asking cloudflared for a public address. This takes about ten seconds...", flush=True)
            self._publish(await self._tunnel.open(self._addresses.local, config.limits))
            self._tasks.repeat("tunnel's load", 1, self._check_tunnel_load)
            self._tasks.start("tunnel", self._watch_tunnel())
        print_banner(self._addresses, sharing=config.share, password=password)
        if config.open_browser:
            # A browser keeps its seat for one address, and this one is the same after a restart.
            process.open_browser(password.link(self._addresses.local) if password else self._addresses.local)
        await asyncio.Event().wait()

    async def stop(self) -> None:
        self._tasks.cancel_all()
        await self._listener.close()
        await self._tunnel.close()
        for live in self._registry.rooms.values():
            live.tasks.cancel_all()

    def _start_clocks(self) -> None:
        tick = min(1, self._config.limits.ping_seconds / 2)
        self._tasks.repeat("sockets", tick, partial(self._listener.tick, tick))
        self._tasks.repeat("rooms", tick, self._registry.sweep)
        self._tasks.repeat("rate limits", tick, self._routes.requests.prune)
        self._tasks.repeat("expiry", tick, lambda: self._store.expire(time.time()))
        if self._heartbeat:
            self._heartbeat.start(self._tasks)

    def _publish(self, tunnel_address: str | None) -> None:
        """A client learns its invitation when it is welcomed, so those who are in already are welcomed again."""
        self._addresses.public = tunnel_address
        self._addresses.capacity = CAPACITY if tunnel_address else None
        self._listener.recall()

    def _check_tunnel_load(self) -> None:
        screens = sum(not socket.client.inside for socket in self._listener.sockets)
        if screens < CAPACITY * _EASED:
            self._told_of_load = False
        elif screens >= CAPACITY * _NEARLY_FULL and not self._told_of_load:
            self._told_of_load = True
            log.warning(
                "%d screens are using the --share address, and Cloudflare lets no more than %d through. For a "
                "larger audience, use your own network (--host 0.0.0.0) or domain (--public-url).",
                *(screens, CAPACITY),
            )

    async def _watch_tunnel(self) -> None:
        last_words = await self._tunnel.until_it_dies()
        dead = self._addresses.public
        self._publish(None)
        log.error(
            "cloudflared has stopped, so %s no longer works. It last said: %s. Rooms are saved, and %s still "
            "works. Restart with --share for a new address.",
            *(dead, last_words, self._addresses.local),
        )


def _listen_fault(config: Config, error: OSError | UnicodeError) -> str:
    if isinstance(error, sockets.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
        return f"Cannot listen on {config.host!r}: it is not an address of this computer. Try --host 0.0.0.0."
    if error.errno == errno.EADDRINUSE:
        return f"Port {config.port} is already in use. Stop whatever has it, or choose another with --port."
    reason = str(error.strerror or error).rpartition(": ")[2]  # asyncio puts the address first.
    return f"Cannot listen on {config.host} port {config.port}: {reason}. Check --host and --port."
