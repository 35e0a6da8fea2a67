"""The recipe for a new method, followed in a copy of the project: a file, its wording, and a place in `METHODS`."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def add_newcomer(trick):
    shutil.copy(HERE / "newcomer.py", trick / "methods")

    english = trick / "locales" / "en.json"
    catalogue = json.loads(english.read_bytes())
    for group, wording in json.loads((HERE / "newcomer.json").read_bytes()).items():
        catalogue[group]["newcomer"] = wording
    english.write_text(json.dumps(catalogue))

    listing = trick / "methods" / "__init__.py"
    listed = r"from trick.methods.newcomer import NEWCOMER\n\n\1    NEWCOMER,\n)"
    listing.write_text(re.sub(r"(?ms)^(METHODS.*?)^\)", listed, listing.read_text()))


def python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
def test_the_recipe_gives_a_method_that_can_be_used_and_learnt(tmp_path):
    for folder in "trick", "tests":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    add_newcomer(tmp_path / "trick")

    assert "then do as Kleber does" in python(
        tmp_path, "-m", "client.terminal", "crib", "--method", "newcomer"
    )
    ran = python(tmp_path, "-m", "pytest", "-v", "tests/trick", "-k", "newcomer or test_catalogue")
    assert {*re.findall(r"(\w+)\.py::\S*newcomer\S* PASSED", ran)} == {
        "test_methods",
        "test_choice",
        "test_telling",
        "test_drills",
        "test_lesson",
        "test_guide",
    }
