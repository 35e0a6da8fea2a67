"""The `fifthcard` command's entry point. Importing it loads no network code, so `decode` starts quickly."""

import sys
from typing import Annotated

import typer

from client.terminal import coding, entering, receipts
from client.terminal.language import t
from client.terminal.learning import almanac, crib, practice
from client.terminal.options import LanguageOption
from client.terminal.output import tolerate_any_console

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    # A traceback that listed local variables could show a hand or a token.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(entering.host)
app.command()(entering.join)
app.command()(entering.resume)
app.command()(coding.encode)
app.command()(coding.decode)
app.command()(receipts.verify)
app.command()(practice.practice)
app.command()(crib.crib)
app.command()(almanac.almanac)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"fifthcard {version('fifthcard')}")
        raise typer.Exit


@app.callback()
def _overview(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Perform, watch and learn Fitch Cheney's five-card trick.

    \b
    Examples, with fifthcard-server running:
      fifthcard host --name Ada --role audience --bot magician --bot assistant
      fifthcard join http://127.0.0.1:8765/r/KXQTB --name Bo
    """


def main() -> None:
    tolerate_any_console()
    try:
        app(prog_name="fifthcard")
    except OSError as error:
        # A full disk, or a closed pipe on Windows. What is left unwritten would fail again at exit.
        sys.stdout = None
        sys.exit(t("terminal.file.stream", reason=str(error.strerror or error)))
