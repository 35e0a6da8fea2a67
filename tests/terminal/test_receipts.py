import json

import msgspec
import pytest

from client.terminal.receipts import save
from tests.client.views import receipt
from tests.terminal.command import fifthcard


def test_a_saved_receipt_verifies_and_is_never_replaced():
    path = save(receipt())
    with pytest.raises(FileExistsError):
        save(receipt(call="2S", correct=False))
    status, output, _ = fifthcard("verify", str(path))
    assert (status, path.name) == (0, "fifthcard-KXQTB-1.json")
    assert "the call KS was right" in output


def test_a_room_name_cannot_steer_where_it_is_saved(tmp_path):
    assert save(receipt(room="/../../x")).resolve().parent == tmp_path.resolve()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_receipt_as_windows_saves_it(encoding):
    text = json.dumps(msgspec.to_builtins(receipt()), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert fifthcard("verify", "-", stdin=f"\r\n{text}\r\n".encode(encoding))[0] == 0


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (msgspec.json.encode(receipt(round=2, seal=receipt().seal)), "seal does not match"),
        (b"", "it is empty"),
        (b"[" * 2_000_000, "too large: the limit is 1 MiB"),
    ],
    ids=["edited", "empty", "huge"],
)
def test_any_other_file_exits_1_with_the_reason(tmp_path, saved, reason):
    (tmp_path / "receipt.json").write_bytes(saved)
    status, output, complaints = fifthcard("verify", "receipt.json")
    assert (status, output) == (1, "")
    assert reason in complaints


def test_a_missing_file_is_named():
    status, _, complaints = fifthcard("verify", "nowhere.json")
    assert status == 1
    assert "Cannot read nowhere.json" in complaints
