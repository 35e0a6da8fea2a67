"""System programs that some tests need. Run as a module, it installs the missing ones or says how to."""

import os
import shutil
import subprocess

import pytest

PACKAGES = {"caddy": "caddy", "chromium": "chromium", "nginx": "nginx-light", "redis-server": "redis-server"}
OTHER_NAMES = {"chromium": ("chromium-browser", "google-chrome"), "redis-server": ("valkey-server",)}
ADVICE = {
    "node": "sudo apt-get install nodejs",
    "firefox-esr": "sudo apt-get install firefox-esr",
    "geckodriver": "micromamba install -c conda-forge geckodriver",
    "WebKitWebDriver": "sudo apt-get install webkit2gtk-driver",
    "xvfb-run": "sudo apt-get install xvfb xauth",
}
"""How to get those that only `.ci/run` installs: Node, which a user never needs, and the slow tests' browsers."""


def find(program):
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    names = (program, *OTHER_NAMES.get(program, ()))
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def require(program):
    """The program's path. Without it the test is skipped, which CI counts as a failure."""
    advice = ADVICE.get(program) or f"sudo apt-get install {PACKAGES[program]}"
    return find(program) or pytest.skip(f"needs {program}: {advice}")


def install_missing():
    missing = [package for program, package in PACKAGES.items() if not find(program)]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", *missing], check=True, env=quietly)
    elif missing:
        print(f"Some tests will be skipped. To run them: sudo apt-get install {' '.join(missing)}")


if __name__ == "__main__":
    install_missing()
