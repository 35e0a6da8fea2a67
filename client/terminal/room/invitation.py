"""The links that bring other people in."""

import io
from dataclasses import replace

import segno
from rich.text import Text

from client.api import Client
from client.links import parse_invitation
from client.terminal.drawing import ACCENT
from client.terminal.language import captioned, t
from client.terminal.room.display import QUIET, Output, say
from protocol.codes import PERFORMERS


def links(client: Client) -> list[Output]:
    """The invitation, and for those who set the room up, the links to each empty seat and to the stage."""
    link, view = parse_invitation(client.invitation), client.view
    outputs = [say(captioned("terminal.invitation", link), ACCENT)]
    if view.settings.locked:
        outputs.append(say(t("page.cue.locked"), QUIET))
    if "configure" in view.can:
        for part in PERFORMERS:
            if not getattr(view.seats, part):
                outputs.append(
                    say(
                        captioned(f"page.invite.partner.{part}", replace(link, role=part, secret=view.secret))
                    )
                )
        outputs.append(say(captioned("page.invite.stage", replace(link, role="stage"))))
    if link.loopback and view.you.host:
        outputs.append(say(t("page.invite.loopback", anywhere="--share"), QUIET))
    return outputs


def qr_code(client: Client) -> list[Output]:
    """The invitation for a phone's camera, if a phone could open it."""
    if parse_invitation(client.invitation).loopback:
        return []
    drawing = io.StringIO()
    segno.make(client.invitation, micro=False).terminal(drawing, compact=True, border=2)
    code = Text(drawing.getvalue().rstrip("\n"), no_wrap=True)
    code.stylize("color(231) on color(16)")
    return [say("", frames=[code])]
