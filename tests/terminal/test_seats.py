import os
import sys

import pytest

from client.terminal import seats


def files(tmp_path):
    return sorted(tmp_path.rglob("*.json"))


def test_several_people_on_one_device_each_have_a_label():
    first = seats.remember("KXQTB", "http://a", "one", "magician")
    second = seats.remember("KXQTB", "http://a", "two", "assistant")
    assert seats.find("kxqtb-2") == second
    with pytest.raises(seats.NoSeat, match=r"KXQTB-1 \(magician\); KXQTB-2 \(assistant\)"):
        seats.find("KXQTB")
    seats.forget(second)
    assert seats.find("") == seats.find("KXQTB") == first


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_only_the_owner_can_read_a_token(tmp_path):
    seats.remember("KXQTB", "http://a", "one", "magician")
    assert files(tmp_path)[0].stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"\xff{", b'{"version": 2}'])
def test_an_unreadable_seat_is_named_and_left_alone(tmp_path, content):
    seats.remember("KXQTB", "http://a", "one", "magician")
    files(tmp_path)[0].write_bytes(content)
    with pytest.raises(seats.NoSeat, match=r"KXQTB-1\.json is damaged"):
        seats.find("")
    assert seats.remember("KXQTB", "http://a", "two", "magician").label == "KXQTB-2"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_seat_that_an_editor_saved_again(tmp_path, encoding):
    seat = seats.remember("KXQTB", "http://a", "one", "magician")
    files(tmp_path)[0].write_text(files(tmp_path)[0].read_text(), encoding)
    assert seats.find("") == seat


def test_a_seat_past_the_limit(tmp_path):
    seats.remember("KXQTB", "http://a", "one", "magician")
    files(tmp_path)[0].write_bytes(b" " * 4_000_000)
    with pytest.raises(seats.NoSeat, match="the limit is 1 MiB"):
        seats.find("")


def test_old_seats_are_dropped(tmp_path):
    seats.remember("KXQTB", "http://a", "one", "magician")
    os.utime(files(tmp_path)[0], (0, 0))
    newer = seats.remember("BBBBB", "http://a", "two", "magician")
    assert seats.find("") == newer


def test_a_seat_that_cannot_be_saved_does_not_stop_the_show(server, piped, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    piped("host", server.url, "--name", "Ada").expect("(?s)Cannot save your seat.*Your part: Magician")
