import pytest

from tests.terminal.process import ClientProcess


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
