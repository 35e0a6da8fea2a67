"""The Open Graph tags from which a chat app draws an invitation. They are the same for every room."""

from html import escape
from importlib.resources import files

from server.http.responses import Asset
from trick.words import Text

PICTURE_PATH = "/preview.jpg"
PICTURE = Asset("image/jpeg", (files("server.http") / "preview.jpg").read_bytes())
"""`make screenshots` takes it."""


def tags(site: str) -> str:
    """`site` is the server's address. Chat apps take no relative one for the picture."""
    properties = {
        "type": "website",
        "site_name": Text("page.entrance.product"),
        "title": Text("http.invitation"),
        "description": Text("page.entrance.tagline"),
        "image": site + PICTURE_PATH,
        "image:width": "1200",
        "image:height": "630",
    }
    graph = (f'<meta property="og:{name}" content="{escape(value)}">' for name, value in properties.items())
    return "".join(graph) + '<meta name="twitter:card" content="summary_large_image">'
