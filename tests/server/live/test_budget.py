import pytest

from protocol import Refusal
from server.limits import Limits
from server.live.budget import Budget
from server.runtime.rate_limit import RateLimiter
from tests.harness.guest import Guest


@pytest.fixture
def _frozen(monkeypatch):
    monkeypatch.setattr("server.runtime.rate_limit.time", type("Clock", (), {"monotonic": lambda: 0}))


def affords(budget, cost, people=0):
    counts = iter(range(1000))
    with pytest.raises(Refusal, match="too many commands") as caught:  # noqa: PT012
        for _ in counts:
            budget.take(cost)
            budget.charge_for(people)
    assert caught.value.details["retry_after"] >= 1
    return next(counts) - 1


@pytest.mark.usefixtures("_frozen")
@pytest.mark.parametrize(
    ("cost", "people", "burst"), [(1, 40, 120), (5, 40, 24), (5, 5000, 5), (2, 10_000, 3)]
)
def test_a_command_weighs_its_cost_and_the_people_it_reaches(cost, people, burst):
    assert affords(Budget(Limits(), RateLimiter(3000, 60), "a"), cost, people) == burst


@pytest.mark.usefixtures("_frozen")
def test_a_new_socket_does_not_renew_the_heavy_commands_of_its_address():
    shared = RateLimiter(100, 60)
    assert [affords(Budget(Limits(), shared, "a"), 5) for _ in range(3)] == [24, 1, 0]
    assert affords(Budget(Limits(), shared, "a"), 1) == 120
    assert affords(Budget(Limits(), shared, "b"), 5) == 24


async def test_hopping_in_and_out_of_a_bots_seat_is_soon_refused(launch):
    url = launch("--limit", "heavy_commands_per_minute=8").ws
    host = await Guest.enter(url, "create", name="Ada", role="magician", bots=["assistant"])
    guest = await Guest.enter(url, "join", room=host.room, name="Di")
    replies = [await guest.ask("sit", role=role) for role in ["assistant", "audience"] * 5]
    assert replies[0]["type"] == "ok" and replies[-1]["code"] == "rate_limited"
    await guest.do("react", emoji="👏")
