"""A failed connection is named alike on every system."""

from client.connection import _unreachable
from client.links import Link

SERVER = Link("http://127.0.0.1:1")


def on_windows(error, winerror):
    error.winerror = winerror
    return error


def test_windows_errors_are_not_called_an_invalid_argument():
    refused = ConnectionRefusedError(22, "The remote computer refused the network connection")
    unreachable = OSError(22, "The network location cannot be reached.")
    assert ": connection refused. Check" in str(_unreachable(SERVER, on_windows(refused, 1225)))
    said = str(_unreachable(SERVER, on_windows(unreachable, 1231)))
    assert ": the network location cannot be reached. Check" in said
