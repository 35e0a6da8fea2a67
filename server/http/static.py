"""The page's bundle. Its files are read once, at the start, so no request ever names a path on disk."""

import re
from pathlib import Path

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
_DEEPEST_PAGE = 4
_BASE = '<base href="./">'


class Pages:
    def __init__(self) -> None:
        # Each of these has a hash of its contents in its name.
        self._files = {
            f"/web/{file.name}": Asset.of(_TYPES[file.suffix], file.read_bytes(), immutable=True)
            for file in _BUNDLE.iterdir()
            if file.suffix in _TYPES
        }
        # A relative base finds the root from any page, under any proxy's sub-path.
        index = (_BUNDLE / "index.html").read_text(encoding="utf-8")
        bases = (_BASE.replace("./", "../" * depth or "./") for depth in range(_DEEPEST_PAGE))
        self._pages = [Asset.of(HTML, index.replace(_BASE, b).encode()) for b in bases]

    def find(self, path: str) -> Asset | None:
        return self._pages[path.count("/") - 1] if _PAGE_PATH.fullmatch(path) else self._files.get(path)
