"""The page's bundle. Its files are read once, at the start, so no request ever names a path on disk."""

import re
from functools import lru_cache
from pathlib import Path

from server.http import preview
from server.http.responses import HTML, JSON, SVG, Asset

# By path, since the server does not import the client.
_BUNDLE = Path(__file__).parents[2] / "client" / "web" / "bundle"
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": JSON,
    ".svg": SVG,
}
_PAGE_PATH = re.compile(r"/|/(learn|practice|solo|perform|why|worksheet|r/[^/]+(/stage)?)/?")
_WORKER = "solo-worker.js"
_BASE = '<base href="./">'


class Pages:
    def __init__(self) -> None:
        # Each of these has a hash of its contents in its name.
        self._files = {
            f"/web/{file.name}": Asset(_TYPES[file.suffix], file.read_bytes(), immutable=True)
            for file in _BUNDLE.iterdir()
            if file.suffix in _TYPES
        }
        # But for the service worker, which needs one address for good, beside the page that it serves.
        if self._files.pop(f"/web/{_WORKER}", None):
            self._files[f"/{_WORKER}"] = Asset(_TYPES[".js"], (_BUNDLE / _WORKER).read_bytes())
        self._files[preview.PICTURE_PATH] = preview.PICTURE
        self._index = (_BUNDLE / "index.html").read_text(encoding="utf-8")

    def has(self, path: str) -> bool:
        return path in self._files or bool(_PAGE_PATH.fullmatch(path))

    def get(self, path: str, site: str) -> Asset:
        """What is at a path that it `has`, for a server whose address is `site`."""
        invitation_at = site if path.startswith("/r/") else None
        return self._files.get(path) or _page(self._index, path.count("/") - 1, invitation_at)


@lru_cache(maxsize=64)
def _page(index: str, depth: int, invitation_at: str | None) -> Asset:
    # A relative base finds the root from any page, under any proxy's sub-path.
    base = _BASE.replace("./", "../" * depth or "./")
    tags = "" if invitation_at is None else preview.tags(invitation_at)
    return Asset(HTML, index.replace(_BASE, base + tags).encode())
