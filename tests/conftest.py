import os

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import guest
from tests.harness.redis import RedisProcess
from tests.harness.server import COMMAND, ServerProcess

IN_CI = os.environ.get("CI", "").lower() == "true"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests too, as CI does")


def pytest_xdist_auto_num_workers(config):
    """The quick tests spend half their time waiting on other processes. The slow ones mostly compute."""
    cores = os.cpu_count() or 1
    return cores if IN_CI or config.getoption("--slow") else max(cores, min(2 * cores, 8))


def pytest_collection_modifyitems(config, items):
    if not (IN_CI or config.getoption("--slow")):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if IN_CI and report.skipped:
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running."""
    running = ServerProcess(tmp_path_factory.mktemp("server") / "rooms.sqlite", "--no-limits").start()
    yield running
    running.stop()
    assert "ERROR" not in running.log, running.log


@pytest.fixture
def launch(tmp_path):
    """Starts servers of the test's own. Each has the default limits and a new store, unless told otherwise."""
    launched = []

    def start(*flags, store=None, env=None):
        store = store or tmp_path / f"rooms-{len(launched)}.sqlite"
        # Python reads some variables only as it starts, so a server with an `env` is not forked.
        launched.append(ServerProcess(store, *flags, env=env, command=COMMAND if env else None))
        return launched[-1].start()

    yield start
    for running in launched:
        running.kill()
    for running in launched:
        assert 'File "' not in running.log, running.log


@pytest.fixture
def redis(tmp_path):
    running = RedisProcess(tmp_path).start()
    yield running
    running.kill()


@pytest.fixture
async def guests_go_home():
    yield
    for left in list(guest.everyone):
        await left.vanish()
