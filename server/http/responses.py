"""Responses that browsers keep, and the policy that pages are sent with."""

import base64
import gzip
import hashlib
import re
from functools import cached_property
from http import HTTPStatus

from server.net.messages import Request, Response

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


class Asset:
    """A body that never changes while the server runs."""

    def __init__(self, content_type: str, body: bytes, *, immutable: bool = False) -> None:
        self.content_type = content_type
        self.body = body
        self.etag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        self.immutable = immutable
        """Whether its address will never have another body, even after an upgrade."""
        inline = _INLINE_SCRIPT.findall(body) if content_type == HTML else []
        hashes = (base64.b64encode(hashlib.sha256(script).digest()).decode() for script in inline)
        self.scripts = "".join(f" 'sha256-{digest}'" for digest in hashes)
        """The hashes of a page's inline scripts, as the Content-Security-Policy allows them."""

    @cached_property
    def gzipped(self) -> bytes:
        """Made when first asked for, since most languages never are."""
        return gzip.compress(self.body, mtime=0)


def respond_with(request: Request, asset: Asset) -> Response:
    """A response that browsers keep. Unless it is immutable, they check its ETag before each use."""
    headers = {
        "Content-Type": asset.content_type,
        "Cache-Control": "public, max-age=31536000, immutable" if asset.immutable else "no-cache",
        "ETag": f"W/{asset.etag}",  # It is weak because it covers both encodings.
        "Vary": "Accept-Encoding",
    }
    if asset.content_type in (HTML, SVG):
        host = request.header("host")
        # Older Safaris do not count a WebSocket as 'self'.
        sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
        headers["Content-Security-Policy"] = _POLICY.format(scripts=asset.scripts, sockets=sockets)
        headers["Referrer-Policy"] = "no-referrer"
    body = asset.body
    if _TAKES_GZIP.search(request.header("accept-encoding")):
        body, headers["Content-Encoding"] = asset.gzipped, "gzip"
    status = HTTPStatus.NOT_MODIFIED if asset.etag in request.header("if-none-match") else HTTPStatus.OK
    return Response(status, headers, body)


def site_of(request: Request) -> str:
    """The address by which a request came, or nothing if its `Host` is not a plain one."""
    scheme = "https" if request.header("x-forwarded-proto") == "https" else "http"
    host = request.header("host")
    return f"{scheme}://{host}" if _PLAIN_HOST.fullmatch(host) else ""
