"""The examples of docs/library.md, run against a real server."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

import client
from tests.harness.waiting import PATIENCE, eventually

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
MAGICIAN, VOLUNTEER, HOST = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


async def test_the_ten_line_bot_names_the_card_under_each_method(server):
    assert len(MAGICIAN.splitlines()) <= 10
    async with client.create(server.url, "Cy", "audience", bots=["assistant"]) as cy:
        bot = await asyncio.create_subprocess_exec(sys.executable, "-c", MAGICIAN, cy.invitation)
        try:
            await eventually(lambda: cy.view.seats.magician)
            for method in ("classic", "kleber", "four"):
                await cy.configure(method=method)
                await cy.start()
                await cy.deal()
                await eventually(lambda: cy.view.call)
                await cy.reveal()
                assert cy.view.receipt.correct
        finally:
            await cy.close()
        assert await asyncio.wait_for(bot.wait(), PATIENCE) == 0


@pytest.mark.parametrize("program", [VOLUNTEER, HOST], ids=["volunteer", "host"])
def test_a_program_prints_what_the_page_says_every_time(server, program):
    for _ in range(3):
        output = subprocess.check_output(
            [sys.executable, "-c", program, server.url], text=True, timeout=PATIENCE
        )
        assert f"```text\n{output}```" in PAGE


def test_the_page_names_the_whole_api():
    for name in (*client.__all__, *(name for name in dir(client.Client) if not name.startswith("_"))):
        assert re.search(rf"[`.]{name}\b", PAGE), name
