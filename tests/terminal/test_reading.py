import io

import pytest

from client.terminal.reading import read_lines


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_any_way_of_saving_gives_the_same_lines(encoding, mark, ending):
    saved = (mark + ending.join(["7♠ QH", "", "KS", "\x1a"])).encode(encoding)
    assert list(read_lines(io.BytesIO(saved))) == ["7♠ QH", "", "KS"]


def test_a_line_is_given_without_waiting_for_the_next():
    class OneLineSoFar(io.BytesIO):
        def read1(self):
            return super().read1() or pytest.fail("It read ahead.")

    assert next(read_lines(OneLineSoFar(b"\n"))) == ""
