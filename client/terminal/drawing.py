"""Cards and workings, drawn for a terminal. A drawing reads without colour, and in ASCII where it must."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from client.terminal.language import t, worded, wording
from client.terminal.output import escape
from protocol.parts import Explanation
from trick.card import CARDS
from trick.deck import FACE_DOWN, write_faces
from trick.working import Figure, Picture, Step, cards_picture

ACCENT = "bold color(178)"
"""The one gold accent, dark enough to read on a light background too."""

_PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# Fixed colours, since a terminal's theme may redefine black, white and red.
_BLACK, _RED, _BACK = "color(16) on color(231)", "color(160) on color(231)", "color(111) on color(18)"
_FACE_WIDTH = 5
_CLOCK_RADIUS = (20, 5)


def card_text(card: str | None) -> Text:
    """A card within a line of text: its code, in its colours."""
    return Text(escape(card or FACE_DOWN), f"bold {_ink(card)}")


def name_card(card: str) -> str:
    """As a person says it: `king of spades`, or `93`."""
    return t("terminal.card", card=card)


def cards_text(cards: Iterable[str | None]) -> Text:
    """Cards within a line of text. Without its styles, it is what `write_faces` gives."""
    return Text(" ").join(map(card_text, cards))


def draw_cards(cards: Iterable[str | None], labels: Iterable[str] = ()) -> RenderableType:
    """Large cards side by side, `None` for one face down, each with its label below."""
    return draw_picture(cards_picture(tuple(cards), labels))


def draw_step(step: Step | Explanation, lead: str = "") -> RenderableType:
    """A step's words, after a `lead` such as `1. `, and then its pictures."""
    words = Text.assemble(
        (lead, ACCENT), escape(worded(step if isinstance(step, Explanation) else step.text))
    )
    return Group(words, *(Padding(draw_picture(p), (1, 0, 0, 2), expand=False) for p in step.pictures))


def draw_picture(picture: Picture) -> RenderableType:
    """Large cards, a clock, or a table of orders."""
    if picture.kind == "cards":
        return Columns([_LargeCard(figure) for figure in picture.figures])
    if picture.kind == "clock":
        return _draw_clock(picture.figures)
    return Columns([_order_text(figure) for figure in picture.figures], padding=(0, 3), equal=True)


def write_picture(picture: Picture) -> str:
    """The same on one line. A clock is read clockwise."""
    parts = ((write_faces(figure.cards), _label(figure)) for figure in picture.figures)
    figures = (f"{cards} ({label})" if cards and label else cards or label for cards, label in parts)
    return wording().in_order({"cards": " ", "clock": " > "}.get(picture.kind, " | ").join(figures))


def _label(figure: Figure) -> str:
    words = figure.label_words
    label = t(words["key"], **words["values"]) if words else figure.label
    return escape(wording().in_order(label)) if label else ""


def _ink(card: str | None) -> str:
    if card is None:
        return _BACK
    return _RED if card.endswith(("D", "H")) else _BLACK


@dataclass(frozen=True)
class _LargeCard:
    figure: Figure

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        width = max(_FACE_WIDTH + 2, cell_len(_label(self.figure)))
        return Measurement(width, width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        card, marked = next(iter(self.figure.cards), None), self.figure.marked
        edges = box.DOUBLE if marked else box.ROUNDED
        yield Panel(
            Text("\n".join(_face(card, options.ascii_only)), f"bold {_ink(card)}"),
            edges,
            width=_FACE_WIDTH + 2,
            padding=0,
            border_style=ACCENT if marked else "dim",
        )
        if label := _label(self.figure) or ("^" if marked and options.ascii_only else ""):
            yield Text(" " * ((_FACE_WIDTH + 2 - cell_len(label)) // 2) + label, ACCENT if marked else "")


def _face(card: str | None, ascii_only: bool) -> list[str]:
    if card is None:
        return [("#" if ascii_only else "▒") * _FACE_WIDTH] * 3
    if card not in CARDS:
        return [line.center(_FACE_WIDTH) for line in ("", escape(card), "")]
    rank, pip = card[:-1], card[-1] if ascii_only else _PIPS[card[-1]]
    return [(rank + pip).ljust(_FACE_WIDTH), pip.center(_FACE_WIDTH), (rank + pip).rjust(_FACE_WIDTH)]


def _order_text(figure: Figure) -> Text:
    label = f"{'>' if figure.marked else ' '} {_label(figure)} {wording().in_order('')}"
    return Text.assemble((label, ACCENT if figure.marked else ""), cards_text(figure.cards))


def _draw_clock(figures: tuple[Figure, ...]) -> Text:
    across, down = _CLOCK_RADIUS
    places = []
    for hour, figure in enumerate(figures):
        angle = math.tau * hour / len(figures)
        places.append((round(down * (1 - math.cos(angle))), round(across * (1 + math.sin(angle))), figure))
    lines = [Text() for _ in range(2 * down + 1)]
    for line, column, figure in sorted(places, key=lambda place: place[:2]):
        lines[line].append(" " * max(1, column + 1 - lines[line].cell_len))
        lines[line].append(_hour_text(figure, dim=any(each.marked for each in figures)))
    return Text("\n", no_wrap=True).join(lines)


def _hour_text(figure: Figure, *, dim: bool) -> Text:
    cards = cards_text(figure.cards)
    if not figure.marked:
        return Text(cards.plain, "dim" if dim else "")
    return Text.assemble(cards, (f"({_label(figure)})", ACCENT))
