"""The page's files. They are listed and read once, at the start, so no request ever names a path on disk."""

import re
from pathlib import Path

from server.http.responses import HTML, SVG, Asset

# By path, since the server does not import the client.
_WEB = Path(__file__).parents[2] / "client" / "web"
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": SVG}
_PAGE_PATH = re.compile(r"/|/(learn|practice|r/[^/]+(/stage)?)/?")
_DEEPEST_PAGE = 4
_BASE = '<base href="./">'


class Pages:
    def __init__(self) -> None:
        self._files = {
            f"/web/{file.relative_to(_WEB).as_posix()}": Asset.of(_TYPES[file.suffix], file.read_bytes())
            for file in _WEB.rglob("*")
            if file.suffix in _TYPES
        }
        # A relative base finds the root from any page, under any proxy's sub-path.
        index = (_WEB / "index.html").read_text(encoding="utf-8")
        bases = (_BASE.replace("./", "../" * depth or "./") for depth in range(_DEEPEST_PAGE))
        self._pages = [Asset.of(HTML, index.replace(_BASE, b).encode()) for b in bases]

    def find(self, path: str) -> Asset | None:
        return self._pages[path.count("/") - 1] if _PAGE_PATH.fullmatch(path) else self._files.get(path)
