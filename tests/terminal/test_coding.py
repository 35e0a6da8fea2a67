import json
import random
import subprocess
import sys

import pytest

from tests.terminal.command import COMMAND, environment, fifthcard
from trick import METHODS


def test_a_row_and_its_card():
    assert fifthcard("encode", "3d", "7♠", "eight", "of", "clubs,", "QH", "KS") == (0, "7S QH 8C 3D\n", "")
    assert fifthcard("decode", "7S QH 8C 3D") == (0, "KS\n", "")


def test_json_writes_a_face_down_card_as_null():
    _, output, _ = fifthcard("decode", "XX", "KC", "xx", "--method", "four", "--json")
    assert output == '{"row": [null, "KC", null], "hidden": "3S"}\n'


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_every_row_of_encode_pipes_into_decode(method):
    deal = random.Random(1)
    hands = [deal.sample(method.deck.cards, method.hand_size) for _ in range(50)]
    lines = "\n".join(map(" ".join, hands)).encode()
    _, rows, _ = fifthcard("encode", "--all", "--method", method.name, stdin=lines)
    status, cards, complaints = fifthcard("decode", "--method", method.name, stdin=rows.encode())
    assert (status, complaints) == (0, "")
    assert cards.split() == [row.hidden for hand in hands for row in method.rows(hand)]


def test_explain_gives_three_steps_and_then_the_answer():
    *steps, answer = fifthcard("decode", "7S QH 8C 3D", "--explain")[1].splitlines()
    as_json = json.loads(fifthcard("decode", "7S QH 8C 3D", "--explain", "--json")[1])
    assert answer == as_json["hidden"] == "KS"
    assert steps == [f"{number}. {as_json['working'][number - 1]}" for number in (1, 2, 3)]


def test_a_bad_line_is_named_and_the_rest_are_answered():
    lines = b"7S QH 8C 3D\n\n7S QH 8C 1D\n7S\xa0QH 8C 3D\n10H QS JD 9D"
    status, output, complaints = fifthcard("decode", stdin=lines)
    assert (status, output) == (1, "KS\n3H\n")
    assert complaints.splitlines() == [
        "Line 3: '1D' is not a card. Did you mean AD or 10D?",
        "Line 4: This is not UTF-8, nor UTF-16 with a byte-order mark. Save it as UTF-8.",
    ]


def test_a_row_that_points_at_itself_is_answered_with_a_warning():
    status, output, complaints = fifthcard("decode", "8H AH KH 10H")
    assert (status, output) == (0, "10H\n")
    assert "no hand gives this row" in complaints


def test_a_bad_method_names_its_key():
    status, _, complaints = fifthcard("decode", "7S QH 8C 3D", "--method", "classic,ace=middle")
    assert status == 2
    assert "ace cannot be 'middle'" in complaints


def test_a_closed_pipe_is_not_a_traceback(tmp_path):
    (tmp_path / "rows").write_text("7S QH 8C 3D\n" * 100_000)
    with (
        (tmp_path / "rows").open() as rows,
        subprocess.Popen(
            [*COMMAND, "decode"],
            stdin=rows,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=environment(),
        ) as process,
    ):
        assert process.stdout.readline().strip() == b"KS"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_output_that_cannot_be_written_takes_one_line(tmp_path):
    (tmp_path / "read-only").touch()
    with (tmp_path / "read-only").open() as output:
        arguments = [*COMMAND, "decode", "7S QH 8C 3D"]
        done = subprocess.run(arguments, stdout=output, stderr=subprocess.PIPE, env=environment())
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"write the output" in done.stderr


def test_a_console_without_unicode_gets_ascii():
    arguments = ("decode", "59 87 27 23", "--method", "kleber", "--explain")
    status, output, _ = fifthcard(*arguments, PYTHONIOENCODING="ascii", FORCE_COLOR="1")
    assert (status, output.isascii()) == (0, True)
    assert "+-----+" in output


def test_decode_loads_no_network_code():
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import client.terminal.__main__"
    )
    arguments = [sys.executable, "-c", program, "decode", "7S QH 8C 3D"]
    card, *modules = subprocess.check_output(arguments, env=environment(), text=True).split()
    assert card == "KS"
    assert "client.terminal.coding" in modules
    assert not {"websockets", "asyncio", "ssl"} & set(modules)


def test_version_and_help():
    assert fifthcard("--version")[1].startswith("fifthcard 1.")
    for command in ([], ["host"], ["join"], ["resume"], ["encode"], ["decode"], ["verify"]):
        assert "Example" in fifthcard(*command, "--help")[1]


def test_hide_names_the_volunteers_choice():
    hiding = ("encode", "--method", "choice", "--hide", "jack of diamonds")
    assert fifthcard(*hiding, "2H 3D 8C JD QH") == (0, "QH XX 3D 8C\n", "")
    status, rows, complaints = fifthcard(*hiding, "--all", stdin=b"2H 3D 8C KS QH\n2H 3D 8C JD QH\n")
    assert (status, len(rows.splitlines())) == (1, 4)
    assert complaints.startswith("Line 1: JD is not in the hand.")


@pytest.mark.parametrize(
    ("method", "card", "said"),
    [("classic", "KS", "the assistant chooses"), ("choice", "1D", "is not a card")],
)
def test_a_bad_hide_is_refused_before_any_hand_is_read(method, card, said):
    status, output, complaints = fifthcard("encode", "--method", method, "--hide", card, stdin=b"")
    assert (status, output) == (2, "")
    assert said in complaints
