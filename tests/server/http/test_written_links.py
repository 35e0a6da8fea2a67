"""A link opens its page with whatever a chat app left clinging to it."""

from urllib.parse import quote

from tests.client.written_links import ENDINGS


def test_each_opens_the_page_at_its_own_depth(server):
    paths = [f"/r/KXQTB{end}".partition("#")[0] for end, _, _ in ENDINGS]
    for path in (*paths, "/R/KXQTB/STAGE", "/learn.", "/)"):
        page = server.get(quote(path, safe="/?&=%;"))
        depth = path.partition("?")[0].count("/") - 1
        assert f'<base href="{"../" * depth or "./"}">' in page.body.decode(), path


def test_none_is_guessed(server):
    for path in ("/r/KXQTB/stages", "/r/KXQTB/stage.php", "/r/KXQTB/stag", "/.env", "/learn2", "/metrics."):
        assert server.get(path).status == 404, path
