"""Brings the tests that are written in JavaScript into `make test`. They need Node, and no package."""

import pytest

from tests.page.node import HERE, node


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.js")))
def test_in_node(name):
    assert "\nok 1 " in node("--test-reporter=tap", name)
