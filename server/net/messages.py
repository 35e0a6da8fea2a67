"""An HTTP request and its response, as the routes see them."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple, Self
from urllib.parse import urlsplit

import h11

TEXT = "text/plain; charset=utf-8"


class Request(NamedTuple):
    method: str
    path: str
    query: str
    version: str
    headers: Mapping[str, str]
    """By names in lower case. The values of a repeated header are joined by commas."""
    body: bytes

    @classmethod
    def of(cls, head: h11.Request, body: bytes) -> Self:
        """Raises `ValueError` for a target that is not a URL."""
        headers: dict[str, str] = {}
        for raw_name, raw_value in head.headers:
            name, value = raw_name.decode(), raw_value.decode("latin-1")
            headers[name] = f"{headers[name]},{value}" if name in headers else value
        path, _, query = head.target.decode().partition("?")
        if path.lower().startswith(("http://", "https://")):  # RFC 9112, 3.2.2: its host overrides `Host`.
            url = urlsplit(path)
            path, headers["host"] = url.path or "/", url.netloc
        return cls(head.method.decode(), path, query, f"HTTP/{head.http_version.decode()}", headers, body)

    def header(self, name: str) -> str:
        return self.headers.get(name, "")


class Response(NamedTuple):
    status: HTTPStatus
    headers: Mapping[str, str]
    """The connection adds the date and the length."""
    body: bytes

    @classmethod
    def of(cls, status: HTTPStatus, content_type: str, body: bytes, **headers: str) -> Self:
        """A response that is never stored."""
        return cls(status, {"Content-Type": content_type, "Cache-Control": "no-store", **headers}, body)

    @classmethod
    def plain(cls, status: HTTPStatus, line: str, **headers: str) -> Self:
        return cls.of(status, TEXT, f"{line}\n".encode(), **headers)
