"""A failed connection is named alike on every system."""

from client.connection import _diagnose


def on_windows(error, winerror):
    error.winerror = winerror
    return error


def test_windows_errors_are_not_called_an_invalid_argument():
    refused = ConnectionRefusedError(22, "The remote computer refused the network connection")
    unreachable = OSError(22, "The network location cannot be reached.")
    assert _diagnose(on_windows(refused, 1225)).startswith("connection refused. Check")
    assert _diagnose(on_windows(unreachable, 1231)).startswith(
        "the network location cannot be reached. Check"
    )
