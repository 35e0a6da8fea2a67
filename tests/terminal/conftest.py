import signal

import pytest

from tests.terminal.process import ClientProcess

# A shell's background job ignores Ctrl-C, and so would every process that the tests start.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """Saved seats and receipts go to the test's folder, and the terminal speaks English."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)


def _starting(start):
    guests = []
    yield lambda *arguments, **options: guests.append(start(*arguments, **options)) or guests[-1]
    for guest in guests:
        guest.dismiss()


@pytest.fixture
def piped():
    yield from _starting(ClientProcess.piped)


@pytest.fixture
def at_terminal():
    yield from _starting(ClientProcess.at_terminal)
