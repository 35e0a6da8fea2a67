"""The page's source, for tests that read it or that call one module with no bundle."""

from pathlib import Path

WEB = Path(__file__).resolve().parents[2] / "client" / "web"


def modules():
    return [path for path in WEB.rglob("*.js") if path.parent.name != "bundle"]


async def open_with_sources(page, server):
    """Opens the front page, where `import("/source/lib/dom.js")` then works."""
    await page.route(
        "**/source/**", lambda route: route.fulfill(path=WEB / route.request.url.split("/source/")[1])
    )
    await page.goto(server.url)
