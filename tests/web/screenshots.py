"""Takes the pictures for the README and for link previews. Given a folder, puts every screen there instead."""

import asyncio
import base64
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.guest import play, trio
from tests.harness.programs import find
from tests.harness.server import ServerProcess
from tests.web.browser import LAN_HOST, LAPTOP, PHONE, Devices, chromium
from tests.web.driver import picture_of
from tests.web.tour import tour
from tests.web.troupe import NAMES, Troupe

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FOR_THE_README = {"stage-reveal": "stage.png", "choosing": "volunteer.png", "reveal": "reveal.png"}

ON_THE_POSTER = ("doors", "house-title", "house-revealed", "curtain")
"""Scenes that give nothing of the secret away."""
PREVIEW = Path(__file__).parents[2] / "server" / "http" / "preview.jpg"
PREVIEW_SIZE = {"width": 1200, "height": 630}
ONLY_THE_TABLE = """
.stage > *, .stage .seal { visibility: hidden }
.stage .table { visibility: visible; position: fixed; inset: 90px 70px }
"""
FULL_HD = {"width": 1920, "height": 1080}


async def party(devices, server, base):
    """Yields the name of each scene of `party`, with 40 guests, and the stage once it shows that scene."""
    troupe = await Troupe.open(server.ws, programme="party")
    await troupe.admit(NAMES)
    stage = await devices.open(f"{base}/r/{troupe.ada.room}/stage", viewport=LAPTOP)
    await stage.get_by_text(f"{len(NAMES)} watching").wait_for()
    async for name in troupe.scenes():
        await troupe.shown_on(stage)
        if "guessing" in name:
            await stage.get_by_text(re.compile(r"[1-9]\d of \d+ have guessed")).wait_for()
        if name != "doors":
            await stage.locator(".switches:not(.awake)").wait_for()
        await stage.wait_for_function("() => [...document.images].every((image) => image.complete)")
        yield name, stage
    for member in (troupe.ada, troupe.bo, *troupe.guests):
        await member.vanish()


async def poster(devices, server, base):
    scenes = [
        await stage.screenshot()
        async for name, stage in party(devices, server, base)
        if name in ON_THE_POSTER
    ]
    images = "".join(
        f'<img width=636 src="data:image/png;base64,{base64.b64encode(png).decode()}">' for png in scenes
    )
    page = await devices.open(viewport=LAPTOP)
    await page.set_content(
        f'<body style="margin:0;display:flex;flex-wrap:wrap;gap:4px 8px;background:#a88a45">{images}'
    )
    await page.screenshot(path=IMAGES / "show.jpg", quality=82)


async def link_preview(devices, server, base):
    """The table alone, with the fifth card face down, as chat apps show it."""
    ada, bo, cy = await trio(server.ws)
    await play(ada, bo, cy, until="guessing")
    stage = await devices.open(f"{base}/r/{ada.room}/stage", viewport=PREVIEW_SIZE, bypass_csp=True)
    await picture_of(stage, "QH").wait_for()
    await stage.screenshot(path=PREVIEW, quality=82, style=ONLY_THE_TABLE)
    for member in (ada, bo, cy):
        await member.vanish()


async def for_the_readme(devices, server, base):
    await link_preview(devices, server, base)
    await poster(devices, server, base)

    async def look(name, page):
        if name in FOR_THE_README:
            await page.screenshot(path=IMAGES / FOR_THE_README[name])

    await tour(devices, base, look)
    # Where ImageMagick is installed, a palette makes the files much smaller.
    if mogrify := find("mogrify"):
        files = [IMAGES / name for name in FOR_THE_README.values()]
        subprocess.run([mogrify, "-strip", "+dither", "-colors", "255", *files], check=True)


async def every_screen(devices, server, base, folder):
    async def look(name, page):
        own = page.viewport_size
        for size in (PHONE, LAPTOP):
            await page.set_viewport_size(size)
            await page.screenshot(path=folder / f"{size['width']}-{name}.png")
        await page.set_viewport_size(own)

    await tour(devices, base, look)
    place = 0
    async for name, stage in party(devices, server, base):
        place += 1
        for size in (FULL_HD, LAPTOP):
            await stage.set_viewport_size(size)
            await stage.screenshot(path=folder / f"{size['width']}-party-{place:02}-{name}.png")


async def main(folder=None):
    with tempfile.TemporaryDirectory() as temporary:
        server = ServerProcess(Path(temporary) / "rooms.db", "--no-limits").start()
        try:
            async with chromium(find("chromium") or sys.exit("Install chromium first.")) as browser:
                devices, base = Devices(browser), f"http://{LAN_HOST}:{server.port}"
                if folder:
                    await every_screen(devices, server, base, Path(folder))
                else:
                    await for_the_readme(devices, server, base)
        finally:
            server.stop()
    if devices.faults:
        sys.exit("\n".join(devices.faults))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:2]))
