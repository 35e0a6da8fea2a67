import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from client.errors import BadLink
from client.links import Link, parse_invitation, parse_server


@pytest.mark.parametrize(
    ("text", "socket"),
    [
        ("http://127.0.0.1:8765", "ws://127.0.0.1:8765/ws"),
        ("ws://127.0.0.1:8765/ws", "ws://127.0.0.1:8765/ws"),
        ("localhost:8765/", "ws://localhost:8765/ws"),
        ("192.168.1.5", "ws://192.168.1.5/ws"),
        ("[::1]:8765", "ws://[::1]:8765/ws"),
        ("party.example", "wss://party.example/ws"),
        ("HTTPS://party.example/magic/", "wss://party.example/magic/ws"),
        ("https://party.example/magic/r/KXQTB", "wss://party.example/magic/ws"),
    ],
)
def test_addresses(text, socket):
    assert parse_server(text).socket == socket


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (" <https://party.example/r/kxq-tb/>. ", Link("https://party.example", "KXQTB")),
        ("party.example/r/KXQTB?utm=1&role=assistant", Link("https://party.example", "KXQTB", "assistant")),
        ("https://party.example/a/r/KXQTB/stage", Link("https://party.example/a", "KXQTB", "stage")),
        ("https://party.example/r/KXQTB#seat=a.b-c", Link("https://party.example", "KXQTB", None, "a.b-c")),
        ("kxq tb", Link("http://127.0.0.1:8765", "KXQTB")),
    ],
)
def test_invitations(text, link):
    assert parse_invitation(text) == link == parse_invitation(str(link))


@pytest.mark.parametrize(
    "text", ["", "http://", "ftp://a/r/B", "a:port/r/B", "http://[/r/B", "party.example"]
)
def test_what_is_no_invitation_gets_an_example(text):
    with pytest.raises(BadLink, match="looks like"):
        parse_invitation(text)


def test_loopback():
    assert all(parse_server(host).loopback for host in ("127.0.0.2", "[::1]", "localhost", "a.localhost:1"))
    assert not any(parse_server(host).loopback for host in ("192.168.1.5", "localhost.example"))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["http://", "/r/", ":", "[", "#", "?", "@", "a"]) | st.text(max_size=3)))
def test_any_text_is_a_link_or_a_bad_link(pieces):
    try:
        link = parse_invitation("".join(pieces))
    except BadLink:
        return
    assert link.room
    assert link.socket.startswith("ws")
