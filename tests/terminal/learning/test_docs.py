"""The examples and figures of docs/learning.md."""

import re
from pathlib import Path

import pytest

from client.terminal.learning.progress_file import ProgressFile
from tests.terminal.learning.test_commands import run
from trick.learning.drills import DRILLS

PAGE = (Path(__file__).parents[3] / "docs" / "learning.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", re.findall(r"^fifthcard ((?!.*--sound-check).*)$", PAGE, re.MULTILINE))
def test_each_command_runs(command, tmp_path):
    elsewhere = ["--progress", tmp_path / "progress.json"] if command.startswith("practice") else []
    done = run(*command.split(), *elsewhere)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_saved_format_opens(tmp_path):
    path = tmp_path / "progress.json"
    path.write_text(re.search(r"```json\n(.*)\n", PAGE)[1])
    assert ProgressFile(path, pytest.fail).record("classic", "magician").due == ("ace",)


def test_the_table_has_each_drills_pace():
    paces = dict(re.findall(r"^\| `(\w+)` \|.*\| (\d+) s \|", PAGE, re.MULTILINE))
    assert paces == {name: str(drill.pace) for name, drill in DRILLS.items()}
