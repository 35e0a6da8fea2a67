"""`encode` and `decode`: the two halves of the trick, with no server. What one prints, the other reads."""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from client.terminal.drawing import card_text, cards_text, draw_step, name_card
from client.terminal.language import t, worded, wording
from client.terminal.options import CodedMethodOption, JsonOption, LanguageOption
from client.terminal.output import fail, make_console, warn
from client.terminal.reading import Refuse, fault_in, read_numbered_lines
from trick.deck import write_faces
from trick.errors import CardError
from trick.method import Faces, Method
from trick.methods import METHODS
from trick.spelling import split_cards
from trick.working import Step

_MOST_HEADINGS = 5

Cards = Annotated[
    list[str] | None,
    typer.Argument(metavar="CARD", help="Without cards, each line of standard input is read."),
]
Explain = Annotated[bool, typer.Option("--explain", help="Show the working, in three steps.")]
Hide = Annotated[
    str | None, typer.Option("--hide", metavar="CARD", help="The card to hide, with --method choice.")
]


@dataclass(frozen=True)
class _Answer:
    faces: Faces
    hidden: str
    working: tuple[Step, ...]


class _Headings:
    """The title, header or count that may open a list. `faults` are theirs if no cards follow them."""

    def __init__(self, expected: bool) -> None:
        self._expected = expected
        self.faults: list[str] = []

    def skip(self, place: str, line: str, error: CardError) -> bool:
        """Whether a line that was refused is a heading, which is then noted."""
        from trick.spelling.headings import is_heading

        if not (self._expected and len(self.faults) < _MOST_HEADINGS and is_heading(line)):
            return False
        warn(place + t("terminal.coding.skipped", text=line.strip()))
        self.faults.append(place + worded(error))
        return True

    def end(self) -> None:
        self._expected, self.faults = False, []


def encode(
    cards: Cards = None,
    method: CodedMethodOption = METHODS[0],
    every: Annotated[bool, typer.Option("--all", help="Print every valid row.")] = False,
    hide: Hide = None,
    explain: Explain = False,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    """Turn a hand into the row that the assistant lays out.

    A card that lies face down is written XX.

    \b
    Examples:
      fifthcard encode 3D 7S 8C QH KS
      fifthcard encode 3D 7S 8C QH JD --method choice --hide JD
    """
    hidden = None if hide is None else _card_to_hide(method, hide)

    def answers(hand: str) -> Iterator[_Answer]:
        for row in method.rows(hand, hidden=hidden) if every else [method.encode(hand, hidden=hidden)]:
            yield _Answer(row.faces, row.hidden, method.assistant_working(row) if explain else ())

    _answer_each(cards, answers, _print_json if as_json else _print_row)


def decode(
    cards: Cards = None,
    method: CodedMethodOption = METHODS[0],
    explain: Explain = False,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    """Name the hidden card from a row, as the magician does.

    Write XX for a card that lies face down.

    \b
    Example:
      fifthcard decode 7S QH 8C 3D
    """

    def answers(row: str) -> Iterator[_Answer]:
        faces = method.faces(row)
        yield _Answer(faces, method.decode(faces), method.magician_working(faces) if explain else ())

    _answer_each(cards, answers, _print_json if as_json else _print_hidden)


def _card_to_hide(method: Method, text: str) -> str:
    """What would be wrong with every hand is said once, before any is read."""
    if not method.volunteer_hides:
        reason = t("terminal.coding.noHiding", method=method.name)
        raise typer.BadParameter(reason, param_hint="--hide")
    try:
        return method.deck.card(text)
    except CardError as error:
        raise typer.BadParameter(worded(error), param_hint="--hide") from None


def _answer_each(
    cards: list[str] | None,
    answers: Callable[[str], Iterator[_Answer]],
    show: Callable[[Console, _Answer], None],
) -> None:
    console, failed = make_console(), False
    headings = _Headings(expected=not cards and not _is_typed())

    def refuse(reason: str) -> None:
        nonlocal failed
        failed = True
        warn(reason)

    for place, line in _argument_line(cards) if cards else _numbered_lines(refuse):
        try:
            for answer in answers(line):
                show(console, answer)
                if answer.hidden in answer.faces:
                    warn(place + t("terminal.coding.impossible", card=answer.hidden))
        except CardError as error:
            if headings.skip(place, line, error):
                continue
            refuse(place + worded(error))
        headings.end()
    for fault in headings.faults:
        refuse(fault)
    raise typer.Exit(int(failed))


def _argument_line(cards: list[str]) -> list[tuple[str, str]]:
    if fault := fault_in(line := " ".join(cards)):
        fail(fault)
    return [("", line)]


def _is_typed() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _numbered_lines(refuse: Refuse) -> Iterator[tuple[str, str]]:
    if _is_typed():
        warn(t("terminal.coding.type"))
    for number, line in read_numbered_lines(refuse):
        if split_cards(line):
            yield t("terminal.line.number", number=number, rest=""), line


def _print_json(console: Console, answer: _Answer) -> None:
    working = {"working": [step.text for step in answer.working]} if answer.working else {}
    print(json.dumps({"row": answer.faces, "hidden": answer.hidden, **working}))


def _print_row(console: Console, answer: _Answer) -> None:
    _print_working(console, answer.working)
    if console.is_terminal:
        console.print(
            Text.assemble(
                cards_text(answer.faces),
                (f"  {t('terminal.coding.hides')} {wording().in_order('')}", "dim"),
                card_text(answer.hidden),
            )
        )
    else:
        print(write_faces(answer.faces))


def _print_hidden(console: Console, answer: _Answer) -> None:
    _print_working(console, answer.working)
    name = name_card(answer.hidden)
    if console.is_terminal:
        console.print(card_text(answer.hidden), Text("" if name == answer.hidden else f" {name}", "dim"))
    else:
        print(answer.hidden)


def _print_working(console: Console, working: tuple[Step, ...]) -> None:
    for number, step in enumerate(working, 1):
        if console.is_terminal:
            console.print(draw_step(step, f"{number}. "), "")
        else:
            print(f"{number}. {worded(step.text)}")
