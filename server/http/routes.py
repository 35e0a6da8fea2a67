"""Every HTTP request comes here first. All but the socket's are answered here too."""

import re
from collections.abc import Awaitable, Callable, Iterator
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec
from prometheus_client import generate_latest
from websockets.http11 import Request, Response

from protocol.programmes import ACTS, MOST_ACTS, PROGRAMMES
from protocol.schema import json_schema
from server import metrics
from server.config import Config
from server.http import learning_api
from server.http.qr import invitation_qr
from server.http.responses import JSON, TEXT, Asset, respond, respond_with, site_of
from server.http.static import Pages
from server.log import warn
from server.net.admission import Client
from server.runtime.addresses import Addresses
from server.runtime.rate_limit import RateLimiter
from server.store.interface import Store, StoreError
from trick.words import Text

_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
# What a chat app takes for part of a link: closing punctuation, or anything after a space, `&` or another script.
_CLINGING = re.compile(r"[^a-z0-9]*(?:[^!-~].*|[&?#|].*)?$", re.DOTALL)
_LONGEST_READ = 40
_PROGRAMMES = {
    "programmes": PROGRAMMES,
    "acts": {name: act._asdict() for name, act in ACTS.items()},
    "most_acts": MOST_ACTS,
}


class Routes:
    def __init__(
        self, config: Config, store: Store, addresses: Addresses, failing: Callable[[], list[str]]
    ) -> None:
        self.requests = RateLimiter(config.limits.requests_per_minute, 60)
        self._config = config
        self._addresses = addresses
        self._failing = failing
        self._store = store
        self._pages = Pages()
        self._documents = {
            "/schema.json": Asset.of(JSON, msgspec.json.format(msgspec.json.encode(json_schema()))),
            "/api/programmes": Asset.of(JSON, msgspec.json.encode(_PROGRAMMES)),
        }
        self._sub_path = urlsplit(config.public_url or "").path

    def answer(self, client: Client, request: Request) -> Awaitable[Response] | Response | None:
        """The response, or `None` to go on and open a WebSocket."""
        path, _, query = request.path.partition("?")
        if request.method not in ("GET", "HEAD"):
            response = respond(request, HTTPStatus.METHOD_NOT_ALLOWED, TEXT, _line("http.wrong_method"))
            response.headers["Allow"] = "GET, HEAD"
            return response
        if self._sub_path and path.startswith(f"{self._sub_path}/") and not self._pages.has(path):
            path = path.removeprefix(self._sub_path)  # The proxy did not strip it.
        if path == "/ws":
            if request.method == "HEAD":
                return respond(request, HTTPStatus.UPGRADE_REQUIRED, TEXT, _line("http.is_a_socket"))
            return None
        if asset := self._documents.get(path):
            return respond_with(request, asset)
        if page := next(filter(self._pages.has, _readings(path)), None):
            return respond_with(request, self._pages.get(page, self._addresses.public or site_of(request)))
        if not self.requests[client.address].take():
            return _fault(request, HTTPStatus.TOO_MANY_REQUESTS, Text("http.too_many_requests"))
        if path == "/api/address":
            address = self._addresses.for_others(on_loopback=client.on_loopback)
            return respond(request, HTTPStatus.OK, JSON, msgspec.json.encode({"address": address}))
        return self._work_out(request, path, dict(parse_qsl(query, keep_blank_values=True)))

    def _work_out(self, request: Request, path: str, query: dict[str, str]) -> Awaitable[Response] | Response:
        if path == "/healthz":
            return self._health(request)
        if path == "/metrics" and self._config.metrics:
            return self._metrics(request)
        try:
            if path == "/qr.svg":
                return respond_with(request, invitation_qr(query.get("link", "")))
            if lesson := learning_api.ROUTES.get(path.removeprefix("/api/")):
                return respond(request, HTTPStatus.OK, JSON, msgspec.json.encode(lesson(query)))
        except ValueError as error:
            return _fault(request, HTTPStatus.BAD_REQUEST, error.args[0])
        return respond(request, HTTPStatus.NOT_FOUND, TEXT, _line("http.not_found"))

    async def _health(self, request: Request) -> Response:
        if failing := self._failing():
            body = f"unavailable: background tasks are failing: {', '.join(failing)}\n"
            return respond(request, HTTPStatus.SERVICE_UNAVAILABLE, TEXT, body)
        try:
            await self._store.probe()
        except StoreError as error:
            warn("store", error)
            return respond(
                request, HTTPStatus.SERVICE_UNAVAILABLE, TEXT, "unavailable: the store cannot save\n"
            )
        return respond(request, HTTPStatus.OK, TEXT, "ok\n")

    async def _metrics(self, request: Request) -> Response:
        try:
            metrics.ROOMS.set(await self._store.count_rooms())
        except StoreError:
            metrics.ROOMS.set(float("nan"))
        return respond(request, HTTPStatus.OK, _METRICS_TYPE, generate_latest(metrics.REGISTRY))


def _readings(path: str) -> Iterator[str]:
    """The path, and then the same in lower case without what clings to its end. Both are equally deep."""
    yield path
    folder, _, last = path.lower().rpartition("/")
    yield f"{folder}/{_CLINGING.sub('', unquote(last)[:_LONGEST_READ], count=1)}"


def _line(key: str) -> str:
    return f"{Text(key)}\n"


def _fault(request: Request, status: HTTPStatus, message: object) -> Response:
    keyed = {"key": message.key, "values": message.values} if isinstance(message, Text) else {}
    return respond(request, status, JSON, msgspec.json.encode({"message": str(message), **keyed}))
