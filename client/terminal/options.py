"""The options that several commands share."""

from typing import Annotated

import typer

from client.terminal.language import speak, worded
from trick.errors import MethodError
from trick.method import Method
from trick.methods import DEFAULT_METHOD, METHODS, parse_method
from trick.words import languages


def _read_method(given: str | Method) -> Method:
    try:
        return given if isinstance(given, Method) else parse_method(given)
    except MethodError as error:
        raise typer.BadParameter(worded(error)) from None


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


def _speak(tag: str | None) -> None:
    try:
        if tag is not None:
            speak(tag)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language",
        callback=_speak,
        is_eager=True,
        metavar="LANGUAGE",
        help=f"One of {', '.join(languages())}. By default, your locale's.",
    ),
]
"""It has done its work before the command runs."""

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, which is always in English.")]
