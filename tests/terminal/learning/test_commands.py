"""The commands as processes, with a learner at the other end of their pipes."""

import json
import os
import re
from subprocess import CompletedProcess

import pytest

from tests.harness.waiting import PATIENCE
from tests.terminal.command import fifthcard, start
from tests.trick.learning.performers import check, steady
from trick import METHODS
from trick.methods.classic import ACE_HIGH, CLASSIC

SUITS = str.maketrans("♣♦♥♠", "CDHS")


def run(*words, typed=""):
    return CompletedProcess(words, *fifthcard(*words, stdin=typed.encode(), COLUMNS="200"))


def practise(path, role, answer, count):
    """Answers each question from the cards drawn for it, and returns all that was printed."""
    words = ["practice", "--role", role, "--count", str(count), "--seed", "1", "--progress", str(path)]
    printed = []
    (stdin, keys), (lines, stdout) = os.pipe(), os.pipe()
    learner = start(words, (stdin, stdout, stdout), COLUMNS="200")
    os.close(stdin)
    os.close(stdout)
    with os.fdopen(keys, "w", encoding="utf-8") as keyboard, os.fdopen(lines, encoding="utf-8") as screen:
        for line in screen:
            printed.append(line)
            if cards := re.findall(r"│(\w+[♣♦♥♠]) ", line):
                print(answer(" ".join(cards).translate(SUITS)), file=keyboard, flush=True)
    assert learner.wait(PATIENCE) == 0
    return "".join(printed)


@pytest.mark.parametrize(
    ("role", "answer"),
    [("magician", CLASSIC.decode), ("assistant", lambda hand: " ".join(CLASSIC.rows(hand)[-1].cards))],
)
def test_twenty_right_answers_make_a_performer_ready(tmp_path, role, answer):
    printed = practise(tmp_path / "progress.json", role, answer, 20)
    assert printed.count("Right, in") == 20
    assert "\nReady to perform: 20 of 20 right" in printed
    assert run("practice", "--trend", "--progress", tmp_path / "progress.json").stdout.count("10/10") == 2


def test_a_learner_who_counts_the_ace_high_is_told_so(tmp_path):
    learner = CLASSIC.with_options({"ace": "high"})
    printed = practise(tmp_path / "progress.json", "magician", learner.decode, 20)
    printed = " ".join(printed.split())  # A line may break anywhere.
    assert printed.count("Not quite") == printed.count("you counted the ace high") > 5


def test_typing_slips_and_a_damaged_file_do_not_stop_practice(tmp_path):
    path = tmp_path / "progress.json"
    path.write_text("{")
    done = run(
        "practice", "--drill", "order", "--progress", path, typed="\ufeff\r\nsix?\x1b[2J\r\n9\r\nq\r\n9\r\n"
    )
    assert done.returncode == 0
    assert "is damaged" in done.stderr
    assert "is not a number" in done.stderr
    assert "\x1b" not in done.stdout + done.stderr
    assert "0 of 1 right" in done.stdout


@pytest.mark.parametrize(
    ("used", "status", "words"),
    [(CLASSIC, 0, "You use the agreed method"), (ACE_HIGH, 1, "--method ace-high")],
)
def test_the_sound_check(used, status, words):
    _, calls = check(CLASSIC, steady(used))
    done = run("practice", "--sound-check", typed="".join(f"{call.card}\n" for call in calls))
    assert (done.returncode, done.stderr) == (status, "")
    assert words in done.stdout


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--sound-check"], 1, "stopped before it could tell"),
        (["--sound-check", "--method", "four"], 2, "no conventions"),
        (["--role", "volunteer"], 2, "Its drills are magician, assistant"),
    ],
)
def test_refusals(words, status, message):
    done = run("practice", *words)
    assert done.returncode == status
    assert message in done.stderr


@pytest.mark.parametrize("method", METHODS, ids=repr)
def test_the_crib_fits_a_printed_page(method):
    status, sheet, _ = fifthcard("crib", "--method", method.name, COLUMNS="80")
    assert status == 0
    assert all(heading in sheet for heading in method.crib())
    assert len(sheet.splitlines()) <= 60


def test_the_almanac():
    answer = json.loads(run("almanac", "--json").stdout)
    assert (len(answer["solutions"]), answer["sixes"]) == (16, ["04-09", "05-14", "06-18", "11-26"])
    plain, every = run("almanac").stdout, run("almanac", "--all").stdout
    assert re.search(r"8 January +3 +361 +19 squared", plain)
    assert "9 April, 14 May, 18 June and 26 November" in plain
    for values in answer["solutions"]:
        assert " ".join(map(str, values)) in every
        assert " ".join(map(str, values)) not in plain
