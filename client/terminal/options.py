"""The options that several commands share."""

from typing import Annotated

import typer

from trick.errors import MethodError
from trick.method import Method
from trick.methods import DEFAULT_METHOD, METHODS, parse_method


def _read_method(given: str | Method) -> Method:
    try:
        return given if isinstance(given, Method) else parse_method(given)
    except MethodError as error:
        raise typer.BadParameter(str(error)) from None


MethodOption = Annotated[
    Method,
    typer.Option(
        "--method",
        parser=_read_method,
        metavar="METHOD",
        show_default=DEFAULT_METHOD,
        help=f"One of {', '.join(method.name for method in METHODS)}, or a convention such as "
        "classic,ace=high.",
    ),
]
"""Use it as `method: MethodOption = METHODS[0]`."""

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
