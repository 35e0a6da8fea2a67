"""`host`, `join` and `resume`. Each loads the network code only once it is run."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, TypeVar

import typer

import client
from client.errors import BadLink
from client.links import DEFAULT_SERVER, Link, parse_invitation
from client.terminal import seats
from client.terminal.language import sentences, t, worded
from client.terminal.options import LanguageOption, MethodOption
from client.terminal.output import fail
from client.terminal.room.programmes import parse_programme
from protocol.codes import PARTS, ROLES
from trick.errors import MethodError
from trick.methods import METHODS

_Word = TypeVar("_Word", bound=str)

Name = Annotated[str | None, typer.Option("--name", metavar="NAME", help="What the others will see.")]
Guided = Annotated[
    bool, typer.Option("--guided", help="Be walked through your turns, if you don't know the trick yet.")
]


def host(
    server: Annotated[str, typer.Argument(metavar="SERVER", help="The server's address.")] = DEFAULT_SERVER,
    name: Name = None,
    role: Annotated[
        str, typer.Option("--role", metavar="ROLE", help="magician, assistant or audience.")
    ] = "magician",
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="ROLE", help="Let a bot be the magician, assistant or volunteer."),
    ] = None,
    method: MethodOption = METHODS[0],
    programme: Annotated[
        str | None,
        typer.Option(
            "--programme",
            metavar="PROGRAMME",
            help="Put on a show: a programme, such as party, or a list of acts.",
        ),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(
            "--password",
            metavar="PASSWORD",
            envvar="FIFTHCARD_HOST_PASSWORD",
            help="The server's host password. It is sent only if the server asks. Left out, you are asked.",
        ),
    ] = None,
    guided: Guided = False,
    language: LanguageOption = None,
) -> None:
    """Make a room, and print its invitation link.

    \b
    Examples:
      fifthcard host --name Ada --role magician --guided
      fifthcard host --name Ada --role magician --programme party
      fifthcard host --name Ada --role audience --bot magician --bot assistant
    """
    from client.terminal.room.attempts import run_host

    seat = _one_of(role, [choice for choice in ROLES if choice != "stage"], "--role")
    parts = [_one_of(bot, PARTS, "--bot") for bot in bots or ()]
    acts = None if programme is None else parse_programme(programme)
    if acts == "":
        raise typer.BadParameter(t("page.programme.noActs"), param_hint="'--programme'")
    try:
        if guided:
            method.require_code()
        create = partial(
            client.create, server, _named(name), seat, method=method.name, bots=parts, programme=acts
        )
        run_host(
            create,
            seats.Attempt("host", server, name, seat, method.name, parts, acts),
            password,
            guided=guided,
        )
    except (BadLink, MethodError) as error:
        fail(worded(error))


def join(
    words: Annotated[
        list[str], typer.Argument(metavar="LINK", help="The invitation link, or a message that holds it.")
    ],
    name: Name = None,
    role: Annotated[
        str | None,
        typer.Option("--role", metavar="ROLE", help="audience (the default), magician, assistant or stage."),
    ] = None,
    guided: Guided = False,
    language: LanguageOption = None,
) -> None:
    """Enter a room, to watch, volunteer or perform.

    A stage is a screen that is safe to share, and needs no name.

    \b
    Example:
      fifthcard join http://127.0.0.1:8765/r/KXQTB --name Bo --role assistant
    """
    from client.terminal.room.attempts import run_join
    from client.terminal.room.runner import run_in_room

    link = " ".join(words)
    invitation = _invitation(link)
    if invitation.token:
        run_in_room(client.resume(invitation.server, invitation.token), guided=guided)
    seat = invitation.role if role is None else _one_of(role, ROLES, "--role")
    enter = partial(client.join, link, name if seat == "stage" else _named(name), seat)
    run_join(
        enter,
        seats.Attempt("join", invitation.server, invitation.room, name, seat),
        invitation.room,
        guided=guided,
    )


def resume(
    seat: Annotated[
        str, typer.Argument(metavar="SEAT", help="As printed on entering. Needed if you have several.")
    ] = "",
    guided: Guided = False,
    language: LanguageOption = None,
) -> None:
    """Go back to your seat after Ctrl-C or a closed terminal.

    \b
    Example:
      fifthcard resume KXQTB-1
    """
    from client.terminal.room.runner import run_in_room

    try:
        saved = seats.find(seat)
    except seats.NoSeat as error:
        fail(worded(error))
    run_in_room(client.resume(saved.server, saved.token), saved, guided=guided)


def _invitation(link: str) -> Link:
    try:
        return parse_invitation(link)
    except BadLink as error:
        fail(worded(error))


def _named(name: str | None) -> str:
    if name is None:
        raise typer.BadParameter(t("terminal.noName"), param_hint="'--name'")
    return name


def _one_of(given: str, choices: Sequence[_Word], flag: str) -> _Word:
    for choice in choices:
        if choice == given.strip().lower():
            return choice
    fault = t("terminal.line.notOneOf", word=given, choices=choices)
    advice = t("terminal.noVolunteer") * (given.lower() == "volunteer")
    raise typer.BadParameter(sentences(fault, advice), param_hint=f"'{flag}'")
