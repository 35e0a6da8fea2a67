"""Every HTTP request comes here first. All but the socket's are answered here too."""

import re
from collections.abc import Awaitable, Callable, Iterator
from http import HTTPStatus
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec
from prometheus_client import generate_latest

from protocol.schema import json_schema
from server import metrics
from server.config import Config
from server.http import learning_api
from server.http.qr import invitation_qr
from server.http.responses import JSON, Asset, respond_with, site_of
from server.http.static import Pages
from server.log import limit_met, warn
from server.net.admission import Client
from server.net.messages import Request, Response
from server.runtime.addresses import Addresses
from server.runtime.rate_limit import RateLimiter
from server.store.interface import Store, StoreError
from trick.words import Text

_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
# What a chat app takes for part of a link: closing punctuation, or anything after a space, `&` or another script.
_CLINGING = re.compile(r"[^a-z0-9]*(?:[^!-~].*|[&?#|].*)?$", re.DOTALL)
_LONGEST_READ = 40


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
        self._schema = Asset(JSON, msgspec.json.format(msgspec.json.encode(json_schema())))
        self._sub_path = urlsplit(config.public_url or "").path

    def answer(self, client: Client, request: Request) -> Awaitable[Response] | Response | None:
        """The response, or `None` to go on and open a WebSocket."""
        path = request.path
        if self._sub_path and path.startswith(f"{self._sub_path}/") and not self._pages.has(path):
            path = path.removeprefix(self._sub_path)  # The proxy did not strip it.
        lesson = learning_api.ROUTES.get(path.removeprefix("/api/"))
        methods = ("GET", "HEAD", "POST") if lesson else ("GET", "HEAD")
        if request.method not in methods:
            words = Text("http.wrong_method")
            return Response.plain(HTTPStatus.METHOD_NOT_ALLOWED, words, Allow=", ".join(methods))
        if path == "/ws":
            if request.method == "HEAD":
                return Response.plain(HTTPStatus.UPGRADE_REQUIRED, Text("http.is_a_socket"))
            return None
        if path == "/schema.json":
            return respond_with(request, self._schema)
        if page := next(filter(self._pages.has, _readings(path)), None):
            return respond_with(request, self._pages.get(page, self._addresses.public or site_of(request)))
        if not self.requests[client.address].take():
            limit_met("requests_per_minute")
            return _fault(HTTPStatus.TOO_MANY_REQUESTS, Text("http.too_many_requests"))
        if path == "/api/address":
            return _json({"address": self._addresses.for_others(on_loopback=client.on_loopback)})
        if path == "/healthz":
            return self._health()
        if path == "/metrics" and self._config.metrics and client.inside:
            return self._metrics()
        form = request.body.decode(errors="replace") if request.method == "POST" else request.query
        values = dict(parse_qsl(form, keep_blank_values=True))
        try:
            if path == "/qr.svg":
                return respond_with(request, invitation_qr(values.get("link", "")))
            if lesson:
                return _json(lesson(values))
        except ValueError as error:
            return _fault(HTTPStatus.BAD_REQUEST, error.args[0])
        return Response.plain(HTTPStatus.NOT_FOUND, Text("http.not_found"))

    async def _health(self) -> Response:
        if failing := self._failing():
            line = f"unavailable: background tasks are failing: {', '.join(failing)}"
            return Response.plain(HTTPStatus.SERVICE_UNAVAILABLE, line)
        try:
            await self._store.probe()
        except StoreError as error:
            warn("store", error)
            return Response.plain(HTTPStatus.SERVICE_UNAVAILABLE, "unavailable: the store cannot save")
        return Response.plain(HTTPStatus.OK, "ok")

    async def _metrics(self) -> Response:
        try:
            metrics.ROOMS.set(await self._store.count_rooms())
        except StoreError:
            metrics.ROOMS.set(float("nan"))
        return Response.of(HTTPStatus.OK, _METRICS_TYPE, generate_latest(metrics.REGISTRY))


def _readings(path: str) -> Iterator[str]:
    """The path, and then the same in lower case without what clings to its end. Both are equally deep."""
    yield path
    folder, _, last = path.lower().rpartition("/")
    yield f"{folder}/{_CLINGING.sub('', unquote(last)[:_LONGEST_READ], count=1)}"


def _json(data: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response.of(status, JSON, msgspec.json.encode(data))


def _fault(status: HTTPStatus, message: object) -> Response:
    keyed = {"key": message.key, "values": message.values} if isinstance(message, Text) else {}
    return _json({"message": str(message), **keyed}, status)
