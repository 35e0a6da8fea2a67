"""Takes the README's screenshots. Given a folder, puts every screen there instead, at both sizes."""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.programs import find
from tests.harness.server import ServerProcess
from tests.web.browser import LAN_HOST, LAPTOP, PHONE, Devices, chromium
from tests.web.tour import tour

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FOR_THE_README = {"stage-reveal": "stage.png", "choosing": "volunteer.png", "reveal": "reveal.png"}


async def for_the_readme(devices, base):
    async def look(name, page):
        if name in FOR_THE_README:
            await page.screenshot(path=IMAGES / FOR_THE_README[name])

    await tour(devices, base, look)
    # Where ImageMagick is installed, a palette makes the files much smaller.
    if mogrify := find("mogrify"):
        files = [IMAGES / name for name in FOR_THE_README.values()]
        subprocess.run([mogrify, "-strip", "+dither", "-colors", "255", *files], check=True)


async def every_screen(devices, base, folder):
    async def look(name, page):
        own = page.viewport_size
        for size in (PHONE, LAPTOP):
            await page.set_viewport_size(size)
            await page.screenshot(path=folder / f"{size['width']}-{name}.png")
        await page.set_viewport_size(own)

    await tour(devices, base, look)


async def main(folder=None):
    with tempfile.TemporaryDirectory() as temporary:
        server = ServerProcess(Path(temporary) / "rooms.db", "--no-limits").start()
        try:
            async with chromium(find("chromium") or sys.exit("Install chromium first.")) as browser:
                devices, base = Devices(browser), f"http://{LAN_HOST}:{server.port}"
                await (every_screen(devices, base, Path(folder)) if folder else for_the_readme(devices, base))
        finally:
            server.stop()
    if devices.faults:
        sys.exit("\n".join(devices.faults))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:2]))
