import json
from pathlib import Path

import pytest

from client.terminal.learning.progress_file import ProgressFile
from trick.learning.progress import Answer, Record

SAVED = Path(__file__).parent / "saved" / "progress-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.json"


def answer(progress, drill="magician"):
    return progress.update("classic", drill, lambda record: Record((*record.answers, Answer(True, 2))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_and_is_written_back_whole(path, encoding):
    path.write_text(SAVED.read_text(), encoding)
    progress = ProgressFile(path, pytest.fail)
    record = progress.update("classic", "magician", lambda record: record)
    assert (record.answers[0], record.due) == ((False, 31.5), ("ace", "wrap", "wrap"))
    assert json.loads(path.read_text()) == json.loads(SAVED.read_text())


def test_a_missing_file_is_made_with_its_folder(tmp_path):
    answer(ProgressFile(tmp_path / "new" / "progress.json", pytest.fail))
    assert [file.name for file in (tmp_path / "new").iterdir()] == ["progress.json"]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\xfe\x00",
        b"[]",
        SAVED.read_bytes()[:90],
        SAVED.read_bytes().replace(b"31.5", b"-1"),
        b'{"x":' + b"[" * 100_000,
    ],
    ids=["empty", "binary", "list", "cut short", "bad seconds", "deep"],
)
def test_a_damaged_file_is_kept_beside_the_new_one(path, damage):
    path.write_bytes(damage)
    path.with_name("progress.json.damaged-1").write_text("earlier")
    warnings = []
    answer(ProgressFile(path, warnings.append))
    assert ["progress.json.damaged-2" in warning for warning in warnings] == [True]
    assert path.with_name("progress.json.damaged-1").read_text() == "earlier"
    assert path.with_name("progress.json.damaged-2").read_bytes() == damage
    assert ProgressFile(path, pytest.fail).record("classic", "magician").answers == ((True, 2),)


def test_a_file_past_the_limit_is_left_alone(path):
    path.write_bytes(b" " * 17_000_000)
    warnings = []
    answer(ProgressFile(path, warnings.append))
    assert ["the limit is 16 MiB" in warning for warning in warnings] == [True]
    assert path.stat().st_size == 17_000_000


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"version": 2, "records": "another shape"}')
    warnings = []
    progress = ProgressFile(path, warnings.append)
    answer(progress)
    assert len(answer(progress).answers) == 2
    assert ["newer" in warning for warning in warnings] == [True]
    assert path.read_text() == '{"version": 2, "records": "another shape"}'


@pytest.mark.parametrize("name", ["folder", "file/progress.json"])
def test_a_path_that_cannot_be_saved_to_does_not_stop_practice(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    warnings = []
    progress = ProgressFile(tmp_path / name, warnings.append)
    answer(progress)
    assert len(answer(progress).answers) == 2
    assert ["will not be saved" in warning for warning in warnings] == [True]
    assert sorted(file.name for file in tmp_path.rglob("*")) == ["file", "folder"]


def test_two_terminals_keep_each_others_answers(path):
    one, other = ProgressFile(path, pytest.fail), ProgressFile(path, pytest.fail)
    for progress in one, other, one:
        answer(progress)
    assert len(other.record("classic", "magician").answers) == 3
