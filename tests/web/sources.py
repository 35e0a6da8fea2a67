"""The page's source, for tests that read it or that call one module with no bundle."""

import os
import shutil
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


def launch_with_bundle(launch, folder, files):
    """A server whose bundle is these texts, by their names. Without its `PYTHONPATH` it has the real one."""
    shutil.copytree(WEB.parents[1] / "server", folder / "server")
    (target := folder / "client" / "web" / "bundle").mkdir(parents=True)
    for name, text in files.items():
        (target / name).write_text(text, "utf-8")
    return launch(
        env={"PYTHONPATH": os.pathsep.join(map(str, (folder, WEB.parents[1]))), "PYTHONSAFEPATH": "1"}
    )


def bundle():
    return {file.name: file.read_text("utf-8") for file in (WEB / "bundle").iterdir()}
