"""The examples of docs/terminal.md."""

import re
import subprocess
from pathlib import Path

import pytest

from client.terminal.receipts import save
from client.terminal.room.slash import SLASHES
from tests.client.views import receipt
from tests.terminal.command import COMMAND, ROOT, environment

PAGE = (ROOT / "docs" / "terminal.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE))


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_offline_example(example):
    save(receipt())
    output = ""
    for stage in example.split(" | "):
        arguments = [*COMMAND, *stage.split()[1:]]
        output = subprocess.check_output(
            arguments, input=output, stderr=subprocess.STDOUT, env=environment(), encoding="utf-8"
        )
    assert output == EXAMPLES[example]


def test_the_piped_example_plays_two_rounds(server, piped):
    lines, arguments = re.search(r"printf '(.*)' \| fifthcard (.*)", PAGE).groups()
    cy = piped(*arguments.split(), server.url, lines=lines.replace(r"\n", "\n"))
    assert (cy.status(), cy.text.count("Receipt checked")) == (0, 2)


def test_the_piped_show_reaches_its_curtain(server, piped):
    lines, arguments = re.findall(r"printf '(.*)' \| fifthcard (.*)", PAGE)[1]
    cy = piped(*arguments.split(), server.url, lines=lines.replace(r"\n", "\n"))
    assert (cy.status(), cy.text.count("Receipt checked"), cy.text.count(" KS x1")) == (0, 7, 1)
    cy.expect("(?s)The podium: 1. Cy.*Saved the scores")
    (saved,) = Path().glob("fifthcard-*-scores.csv")
    assert saved.read_bytes().startswith(b'\xef\xbb\xbf"name","points"')


def test_every_slash_command_is_listed():
    assert [slash.usage for slash in SLASHES if f"`{slash.usage}`" not in PAGE.replace(r"\|", "|")] == []
