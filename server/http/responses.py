"""HTTP responses. `websockets` has no keep-alive, so each one closes its connection."""

import base64
import gzip
import hashlib
import re
from dataclasses import dataclass
from email.utils import formatdate
from functools import cached_property
from http import HTTPStatus
from typing import Self

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

TEXT = "text/plain; charset=utf-8"
HTML = "text/html; charset=utf-8"
JSON = "application/json"
SVG = "image/svg+xml"

_POLICY = (
    "default-src 'none'; script-src 'self'{scripts}; style-src 'self'; img-src 'self'; "
    "connect-src 'self'{sockets}; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_INLINE_SCRIPT = re.compile(rb"<script>(.*?)</script>", re.DOTALL)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


@dataclass(frozen=True)
class Asset:
    """A body that never changes while the server runs."""

    content_type: str
    body: bytes
    etag: str
    immutable: bool
    """Whether its address will never have another body, even after an upgrade."""
    scripts: str
    """The hashes of a page's inline scripts, as the Content-Security-Policy allows them."""

    @classmethod
    def of(cls, content_type: str, body: bytes, *, immutable: bool = False) -> Self:
        etag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        inline = _INLINE_SCRIPT.findall(body) if content_type == HTML else []
        hashes = (base64.b64encode(hashlib.sha256(script).digest()).decode() for script in inline)
        scripts = "".join(f" 'sha256-{digest}'" for digest in hashes)
        return cls(content_type, body, etag, immutable, scripts)

    @cached_property
    def gzipped(self) -> bytes:
        """Made when first asked for, since most languages never are."""
        return gzip.compress(self.body, mtime=0)


def respond(request: Request, status: HTTPStatus, content_type: str, body: bytes | str) -> Response:
    """A response that is never stored."""
    data = body.encode() if isinstance(body, str) else body
    return _response(request, status, content_type, data, {"Cache-Control": "no-store"})


def respond_with(request: Request, asset: Asset) -> Response:
    """A response that browsers keep. Unless it is immutable, they check its ETag before each use."""
    caching = "public, max-age=31536000, immutable" if asset.immutable else "no-cache"
    # The tag is weak because it covers both encodings.
    headers = {"Cache-Control": caching, "ETag": f"W/{asset.etag}", "Vary": "Accept-Encoding"}
    body = asset.body
    if _TAKES_GZIP.search(_header(request, "Accept-Encoding")):
        body, headers["Content-Encoding"] = asset.gzipped, "gzip"
    status = HTTPStatus.NOT_MODIFIED if asset.etag in _header(request, "If-None-Match") else HTTPStatus.OK
    return _response(request, status, asset.content_type, body, headers, asset.scripts)


def site_of(request: Request) -> str:
    """The address by which a request came, or nothing if its `Host` is not a plain one."""
    scheme = "https" if _header(request, "X-Forwarded-Proto") == "https" else "http"
    host = _header(request, "Host")
    return f"{scheme}://{host}" if _PLAIN_HOST.fullmatch(host) else ""


def _response(
    request: Request, status: HTTPStatus, kind: str, body: bytes, extra: dict[str, str], scripts: str = ""
) -> Response:
    headers = {
        "Date": formatdate(usegmt=True),
        "Connection": "close",
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "X-Content-Type-Options": "nosniff",
        **extra,
    }
    if kind in (HTML, SVG):
        host = _header(request, "Host")
        # Older Safaris do not count a WebSocket as 'self'.
        sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
        headers |= {
            "Content-Security-Policy": _POLICY.format(scripts=scripts, sockets=sockets),
            "Referrer-Policy": "no-referrer",
        }
    bare = request.method == "HEAD" or status is HTTPStatus.NOT_MODIFIED
    return Response(status.value, status.phrase, Headers(headers), b"" if bare else body)


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))
