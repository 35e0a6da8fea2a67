"""What the server prints once it is listening: where to go, and how to let other devices in."""

import io
import sys

import segno

from server.runtime.addresses import Addresses
from server.runtime.password import HostPassword

_ELSEWHERE = "For guests in other homes, add --share."


def print_banner(addresses: Addresses, *, sharing: bool, password: HostPassword | None = None) -> None:
    lines = _for_hosts(addresses, password, sharing=sharing)
    if addresses.public:
        lines += [f"Guests anywhere can open {addresses.public}", _qr(addresses.public)]
        if sharing:
            lines.append("That address lasts until this server stops, so leave this window open.")
    elif addresses.lan:
        lines += [
            f"Devices on this network can open {' or '.join(addresses.lan)}",
            _qr(addresses.lan[0]),
            _ELSEWHERE,
        ]
    elif addresses.everywhere:
        lines.append(
            "This computer has no address that other devices could use. Connect it to a network or, in a "
            "container, give the address with --public-url."
        )
    else:
        lines += [
            "Only this computer can reach it. For devices on your network, add --host 0.0.0.0.",
            _ELSEWHERE,
            'With make, flags go in ARGS: make run ARGS="--host 0.0.0.0"',
        ]
    print(*filter(None, lines), "Ctrl-C stops it. Rooms are saved.", sep="\n", flush=True)


def _for_hosts(addresses: Addresses, password: HostPassword | None, *, sharing: bool) -> list[str]:
    """Output that is not a terminal may be a log. It gets a password only if that is new, or made for `--share`."""
    ready = "Fifth Card is ready. Open"
    if not password:
        return [f"{ready} {addresses.local}"]
    kept = [f"The host password is kept in {password.kept_in}"] if password.kept_in else []
    if not (sys.stdout.isatty() or password.new or (sharing and kept)):
        return [f"{ready} {addresses.local}", "Opening a room needs the host password.", *kept]
    lines = [f"{ready} {password.link(addresses.local)}"]
    if addresses.public and not sharing:
        lines.append(f"To host from another computer, open {password.link(addresses.public)}")
    return [*lines, "Whoever has the password in that link can open rooms. Guests do not need it.", *kept]


def _qr(url: str) -> str:
    """The code in block characters, or nothing where the output could not show them."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeError:
        return ""
    return drawing.getvalue().rstrip("\n")
