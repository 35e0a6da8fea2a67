"""What a chat app learns from a pasted link."""

import html
import re

from tests.harness.guest import play, trio


def preview(server, path, **headers):
    found = re.findall(
        r'<meta property="og:([\w:]+)" content="([^"]*)">', server.get(path, **headers).body.decode()
    )
    return {name: html.unescape(value) for name, value in found}


async def test_an_invitation_has_a_title_and_a_picture_and_nothing_of_its_room(server):
    ada, bo, cy = await trio(server.ws)
    await play(ada, bo, cy, until="guessing")
    link = f"/r/{ada.room}?role=assistant"
    shown = preview(server, link)
    assert shown["title"] == "You're invited to a magic show" and "five cards" in shown["description"]
    assert server.get(link).body == server.get("/r/NOROOM").body
    picture = server.get(shown["image"].removeprefix(server.url))
    assert picture.headers["Content-Type"] == "image/jpeg" and picture.body.startswith(b"\xff\xd8")


def test_the_picture_is_at_the_address_that_guests_use(server, launch):
    proxied = preview(server, "/r/KXQTB", Host="example.org", X_Forwarded_Proto="https")
    assert proxied["image"] == "https://example.org/preview.jpg"
    assert preview(server, "/r/KXQTB", Host='"><script>')["image"] == "/preview.jpg"
    public = launch("--public-url", "https://example.org/magic")
    assert preview(public, "/magic/r/KXQTB")["image"] == "https://example.org/magic/preview.jpg"
