"""Real browsers for the page's tests. A console error or a breach of the CSP fails the test that caused it.

Each pytest worker starts one browser. It belongs to the session's event loop, so these tests and their
asynchronous fixtures all run on that loop.
"""

from pathlib import Path

import pytest
import pytest_asyncio

from tests.harness import guest
from tests.harness.programs import require
from tests.web.browser import Devices, chromium

QUICK = "test_a_round_on_three_devices_and_a_stage_shows_the_magician_only_the_row"
"""When no path is given, every other test here counts as slow. The page's logic is tested in `tests/page`."""


def pytest_itemcollected(item):
    if not item.path.is_relative_to(Path(__file__).parent):
        return
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
    if item.name != QUICK and item.config.args_source is not pytest.Config.ArgsSource.ARGS:
        item.add_marker(pytest.mark.slow)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium(require("chromium")) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def devices(browser):
    """Opens pages: `await devices.open(url)` is a new phone, with storage of its own."""
    devices = Devices(browser)
    yield devices
    for context in browser.contexts:
        await context.close()
    for left in list(guest.everyone):
        await left.vanish()
    assert devices.faults == []


@pytest_asyncio.fixture(loop_scope="session")
async def page(devices):
    """One blank phone."""
    return await devices.open()
