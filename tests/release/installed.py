"""Installs the product into an empty venv and runs the show from a folder far from the checkout.

    python -m tests.release.installed dist/fifthcard-1.2.0-py3-none-any.whl
    python -m tests.release.installed git+https://example.org/fifthcard.git

It fetches the dependencies, so it is a step of CI's own and not one of the tests.
"""

import os
import subprocess
import sys
import tempfile
import venv
from contextlib import chdir
from pathlib import Path

from tests.harness.server import ServerProcess

ROOT = Path(__file__).parents[2]
SPANISH_HAND = "3D 7S 8C QH y rey de picas"


def check(requirement, folder):
    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [scripts / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--constraint", ROOT / "constraints.txt", requirement], check=True)
    for command in ("fifthcard", "fifthcard-server"):
        assert subprocess.check_output([scripts / command, "--version"], text=True).startswith(f"{command} ")
        assert "Example" in subprocess.check_output([scripts / command, "--help"], text=True)
    assert len(list(folder.glob("venv/**/site-packages/client/py.typed"))) >= 1

    server = ServerProcess(folder / "rooms.sqlite", command=[scripts / "fifthcard-server"]).start()
    try:
        for file in (ROOT / "client" / "web" / "bundle").glob("*-*"):
            folder_served = "" if file.name == "solo-worker.js" else "/web"
            assert server.get(f"{folder_served}/{file.name}").body == file.read_bytes(), file
        assert b"<title>Fifth Card" in server.get("/").body
        assert b"preview.jpg" in server.get("/r/KXQTB").body and server.get("/preview.jpg").status == 200
        assert "7S QH 8C 3D" in subprocess.check_output(
            [scripts / "fifthcard", "encode", SPANISH_HAND], encoding="utf-8"
        )
        show = subprocess.check_output(
            [
                scripts / "fifthcard",
                "host",
                server.url,
                "--name=Cy",
                "--role=audience",
                "--bot=magician",
                "--bot=assistant",
                "--programme=party",
            ],
            input="\n" * 200,
            env=os.environ | {"XDG_DATA_HOME": str(folder)},
            encoding="utf-8",
            timeout=120,
        )
        assert show.count("Receipt checked") == 7 and "Curtain" in show, show
    finally:
        server.stop()


if __name__ == "__main__":
    requirement = str(Path(sys.argv[1]).resolve()) if Path(sys.argv[1]).exists() else sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        check(requirement, Path(scratch))
    print(f"{sys.argv[1]} installs and runs the show.")
