import pytest


@pytest.fixture(autouse=True)
def _tidy(request):
    if request.node.get_closest_marker("asyncio"):
        request.getfixturevalue("guests_go_home")
