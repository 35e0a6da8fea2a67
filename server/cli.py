"""The `fifthcard-server` command."""

from importlib.metadata import version
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated
from urllib.parse import quote as percent_encode
from urllib.parse import urlsplit

import idna
import platformdirs
import typer

from server.app import serve_until_stopped
from server.config import Config, StartError
from server.limits import Limits
from server.log import start_logging
from server.runtime import process
from server.store import back_up
from server.store.interface import StoreError
from trick.words import quote

_EXAMPLE = "Example, for guests in other homes: fifthcard-server --share --open"
_LONGEST_PASSWORD = 200
_PATH_CHARACTERS = "/%!$&'()*+,;=:@"
_LOOPBACK = ["127.0.0.0/8", "::1"]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"fifthcard-server {version('fifthcard')}")
        raise typer.Exit


def _option(name: str, help: str, metavar: str | None = None) -> typer.models.OptionInfo:
    variable = "FIFTHCARD_" + name.upper().replace("-", "_")
    option: typer.models.OptionInfo = typer.Option(f"--{name}", help=help, metavar=metavar, envvar=variable)
    return option


@app.command(epilog=_EXAMPLE, context_settings={"help_option_names": ["-h", "--help"]})
def serve(
    host: Annotated[
        str, _option("host", "Where to listen. 0.0.0.0 lets other devices in.", "ADDRESS")
    ] = "127.0.0.1",
    port: Annotated[int, _option("port", "The port. 0 takes any that is free.", "PORT")] = 8765,
    store: Annotated[
        str | None,
        _option(
            "store", "A SQLite file or a redis:// URL. By default, a file in your data folder.", "FILE|URL"
        ),
    ] = None,
    public_url: Annotated[
        str | None, _option("public-url", "The address to put in invitations.", "URL")
    ] = None,
    share: Annotated[bool, _option("share", "Get a public address through cloudflared.")] = False,
    open_browser: Annotated[bool, _option("open", "Open the host's link in your browser.")] = False,
    host_password: Annotated[
        str | None,
        _option(
            "host-password",
            "Ask for this to open a room. Guests never need it. A public server makes one if none is given.",
            "PASSWORD",
        ),
    ] = None,
    no_host_password: Annotated[
        bool, _option("no-host-password", "Let anyone open rooms on a public server.")
    ] = False,
    disposable_rooms: Annotated[
        bool, _option("disposable-rooms", "Accept a Redis that could lose rooms.")
    ] = False,
    backup: Annotated[
        Path | None,
        typer.Option("--backup", help="Copy the SQLite store to a new file, and exit.", metavar="FILE"),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None, _option("trust-proxy", "Believe X-Forwarded-For from here. Repeatable.", "CIDR")
    ] = None,
    metrics: Annotated[
        bool, _option("metrics", "Serve Prometheus figures at /metrics, to your own network only.")
    ] = False,
    no_limits: Annotated[
        bool, _option("no-limits", "Lift rate and head-count limits, for load tests.")
    ] = False,
    limit: Annotated[
        list[str] | None, _option("limit", "Change one limit. Repeatable.", "NAME=VALUE")
    ] = None,
    bot_pause: Annotated[float, _option("bot-pause", "How long bots wait before a move.", "SECONDS")] = 1.2,
    _version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Run a Fifth Card server: rooms for the five-card trick, and the page to play it in."""
    try:
        if not 0 <= port <= 65535:
            raise StartError(f"--port must be from 0 to 65535, not {port}.")
        if not 0 <= bot_pause <= 60:
            raise StartError(f"--bot-pause must be from 0 to 60 seconds, not {bot_pause:g}.")
        if share and public_url:
            raise StartError("--share and --public-url each set the public address. Use one of them.")
        if host_password is not None and not 0 < len(host_password.strip()) <= _LONGEST_PASSWORD:
            raise StartError(f"--host-password must have 1 to {_LONGEST_PASSWORD} characters.")
        if host_password and no_host_password:
            raise StartError("--host-password and --no-host-password contradict each other. Use one of them.")
        store = store or str(platformdirs.user_data_path("fifthcard", appauthor=False) / "rooms.sqlite")
        if backup:
            back_up(store, backup)
            print(f"The rooms of {store} were copied to {backup}")
            return
        proxies = _items(trust_proxy) or (_LOOPBACK if public_url else [])
        config = Config(
            host=host,
            port=port,
            store=store,
            public_url=_public_url(public_url) if public_url else None,
            share=share,
            trusted_proxies=_networks([*proxies, *(_tunnel_sources(host) if share else [])]),
            metrics=metrics,
            bot_pause=bot_pause,
            limits=_limits(_items(limit), lifted=no_limits),
            open_browser=open_browser,
            host_password=host_password,
            make_host_password=bool(share or public_url) and not (host_password or no_host_password),
            disposable_rooms=disposable_rooms,
        )
        start_logging()
        process.run(serve_until_stopped(config))
    except (StartError, StoreError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


def main() -> None:
    app(prog_name="fifthcard-server")


def _items(values: list[str] | None) -> list[str]:
    """A repeatable flag's values, which may also be separated by commas."""
    return " ".join(values or ()).replace(",", " ").split()


def _tunnel_sources(host: str) -> list[str]:
    """The tunnel runs on this machine, and connects from loopback or from the one address that we listen on."""
    try:
        return [*_LOOPBACK, str(ip_network(host))]
    except ValueError:
        return _LOOPBACK


def _public_url(text: str) -> str:
    """In ASCII, as a browser gives it in `Origin` and in a request's path."""
    try:
        parts = urlsplit(text.strip())
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and not (parts.query or "@" in parts.netloc)
        ):
            site = parts.netloc
            if not site.isascii():
                domain, colon, port = site.partition(":")
                site = idna.encode(domain, uts46=True).decode() + colon + port
            return f"{parts.scheme}://{site}{percent_encode(parts.path.rstrip('/'), safe=_PATH_CHARACTERS)}"
    except ValueError:
        pass
    raise StartError(f"--public-url must look like https://example.org/magic, not {quote(text)}.")


def _networks(texts: list[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(text, strict=False) for text in texts)
    except ValueError as error:
        raise StartError(
            f"--trust-proxy takes an address or a network such as 10.0.0.0/8: {error}."
        ) from None


def _limits(settings: list[str], *, lifted: bool) -> Limits:
    try:
        return (Limits().lifted() if lifted else Limits()).changed(settings)
    except ValueError as error:
        raise StartError(str(error)) from None
