"""System programs that some tests need."""

import os
import shutil

import pytest

PACKAGES = {"chromium": "chromium", "nginx": "nginx-light", "redis-server": "redis-server"}
OTHER_NAMES = {"chromium": ("chromium-browser", "google-chrome"), "redis-server": ("valkey-server",)}


def find(program):
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    return next(
        filter(None, (shutil.which(n, path=path) for n in (program, *OTHER_NAMES.get(program, ())))), None
    )


def require(program):
    """The program's path. Without it the test is skipped, which CI counts as a failure."""
    return find(program) or pytest.skip(
        f"needs {program}: sudo apt-get install {PACKAGES.get(program, program)}"
    )
