"""The manual says what the product does. The client's pages are tested beside the client."""

import dataclasses
import doctest
import re
from pathlib import Path

import pytest
import typer.main

import server.cli
from protocol import CloseCode, ErrorCode, Phase, Receipt, State, Welcome, decode_receipt, verify
from protocol.codes import EMOJI
from protocol.commands import COMMANDS
from protocol.messages import Guessed, Score
from protocol.parts import Settings, Show, You
from server import metrics
from server.limits import Limits
from tests.harness.transcript import replay
from trick import METHODS, parse_method

ROOT = Path(__file__).parents[2]
PAGES = {page.stem: page for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}


def text_of(name):
    """The protocol's page goes on in the show's."""
    parts = (name, "show-protocol") if name == "protocol" else (name,)
    return "".join(PAGES[part].read_text(encoding="utf-8") for part in parts)


def block(name, language):
    return re.search(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)[1]


def rows_of(name):
    """Each table row by the code in its first cell."""
    return dict(reversed(re.findall(r"^\| `([^`]+)` \|(.*)", text_of(name), re.MULTILINE)))


def test_the_protocol_page_lists_every_command_field_and_code():
    rows, page = rows_of("protocol"), text_of("protocol")
    assert {*COMMANDS, *ErrorCode, *(str(code.value) for code in CloseCode)} <= rows.keys()
    for name, kind in COMMANDS.items():
        fields = set(kind.__struct_fields__) - {"id", "round", "protocol"}
        row = "".join(re.findall(rf"^\| `{name}` \|.*", page, re.MULTILINE))
        row += "".join(
            text for text in text_of("show-protocol").split("\n\n") if f"`{name}`" in text and text[0] != "|"
        )
        assert [field for field in fields if f"`{field}`" not in row] == [], name
    words = [
        *Phase,
        *(
            field
            for kind in (State, Settings, Welcome, Receipt, You, Show, Score, Guessed)
            for field in kind.__struct_fields__
        ),
    ]
    assert [word for word in words if not re.search(f'[`".]{word}[`"]', page)] == []
    assert " ".join(EMOJI) in page


async def test_the_protocol_pages_examples(ws):
    assert "$seal" in await replay(ws, block("protocol", "transcript"))
    verify(receipt := decode_receipt(block("protocol", "json")))
    assert receipt.correct


def test_the_methods_pages_examples():
    results = doctest.testfile(str(PAGES["methods"]), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed
    for method in METHODS:
        row, hidden = re.findall("`(.+?)`", rows_of("methods")[method.name])
        assert method.decode(row) == hidden
    for name, spelt_out in re.findall(r"^`([\w-]+)` is `(classic,.*?)`", text_of("methods"), re.MULTILINE):
        assert parse_method(name).convention == parse_method(spelt_out).convention


def test_the_hosting_page_has_every_flag_limit_and_metric():
    rows = rows_of("hosting")
    flags = {parameter.opts[0] for parameter in typer.main.get_command(server.cli.app).params}
    assert flags - rows.keys() == {"--version"}
    limits = dataclasses.asdict(Limits())
    assert {name: float(rows[name].split("|")[0]) for name in limits} == limits
    figures = [figure.name for figure in metrics.REGISTRY.collect() if figure.name.startswith("fifthcard")]
    assert figures and all(name in rows or f"{name}_total" in rows for name in figures)


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[name].read_text(encoding="utf-8")
    ):
        target = PAGES[name].parent / path if path else PAGES[name]
        assert target.exists(), path
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
