"""Real browsers for the page's tests. A console error or a breach of the CSP fails the test that caused it."""

import pytest

from tests.harness.programs import require
from tests.web.browser import Devices, chromium


@pytest.fixture
async def devices(guests_go_home):
    """Opens pages: `await devices.open(url)` is a new phone, with storage of its own."""
    async with chromium(require("chromium")) as browser:
        devices = Devices(browser)
        yield devices
    assert devices.faults == []


@pytest.fixture
async def page(devices):
    """One blank phone."""
    return await devices.open()
