import pytest


@pytest.fixture
def ws(server, guests_go_home):
    return server.ws
