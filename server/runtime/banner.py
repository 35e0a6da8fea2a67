"""What the server prints once it is listening: where to go, and how to let other devices in."""

import io
import sys

import segno

from server.runtime.addresses import Addresses

_ELSEWHERE = "For guests in other homes, add --share."


def print_banner(addresses: Addresses, *, sharing: bool) -> None:
    lines = [f"Fifth Card is ready. Open {addresses.local}"]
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


def _qr(url: str) -> str:
    """The code in block characters, or nothing where the output could not show them."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeError:
        return ""
    return drawing.getvalue().rstrip("\n")
