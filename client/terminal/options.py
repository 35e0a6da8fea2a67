"""The options that several commands share."""

from typing import Annotated

import typer

from client.terminal.language import speak, worded
from trick.errors import MethodError
from trick.method import Method
from trick.methods import DEFAULT_METHOD, METHODS, parse_method
from trick.methods.own import OWN
from trick.words import languages


def _method_option(*, needs_code: bool) -> object:
    def read(given: str | Method) -> Method:
        try:
            method = given if isinstance(given, Method) else parse_method(given)
            if needs_code:
                method.require_code()
        except MethodError as error:
            raise typer.BadParameter(worded(error)) from None
        return method

    names = ", ".join(method.name for method in (METHODS if needs_code else (*METHODS, OWN)))
    advice = f"One of {names}, or a convention such as classic,ace=high."
    return typer.Option("--method", parser=read, metavar="METHOD", show_default=DEFAULT_METHOD, help=advice)


MethodOption = Annotated[Method, _method_option(needs_code=False)]
"""Use it as `method: MethodOption = METHODS[0]`."""
CodedMethodOption = Annotated[Method, _method_option(needs_code=True)]
"""The same for a command that needs the code, and so refuses `own`."""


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
