"""QR codes of invitations, to a room or to `/solo`, for the page."""

import io
import re
from functools import lru_cache

import segno

from server.http.responses import SVG, Asset
from trick.words import Text

_LINK = re.compile(
    r"https?://[^\x00-\x20\x7f]{1,300}/(r/[A-Z]{1,10}(/stage|\?role=[a-z]{1,10})?|solo(\?method=[-,=A-Za-z0-9]{1,120})?)"
)
_MASK = 2
"""Any of the eight masks makes a valid code. Trying them all would hold up the event loop four times as long."""


@lru_cache(maxsize=256)
def invitation_qr(link: str) -> Asset:
    """Raises `ValueError` for any other kind of link."""
    if not _LINK.fullmatch(link):
        raise ValueError(Text("http.bad_link"))
    svg = io.BytesIO()
    segno.make_qr(link, mask=_MASK, encoding="utf-8").save(
        svg, kind="svg", light="#fff", omitsize=True, xmldecl=False
    )
    return Asset(SVG, svg.getvalue())
