"""The library against a real server."""

import asyncio
from contextlib import AsyncExitStack, aclosing

import pytest

import client
from client import connection, errors
from protocol.commands import COMMANDS
from tests.client.views import HAND, ROW
from tests.harness.relay import Relay
from tests.harness.waiting import PATIENCE, free_port

BOTS = ("magician", "assistant")


async def reach(member, phase):
    async with asyncio.timeout(PATIENCE), aclosing(member.views()) as views:
        async for view in views:
            if view.phase == phase:
                return view
    pytest.fail(f"The views ended before {phase}.")


@pytest.fixture
async def cast(server):
    """A magician who hosts, an assistant and a volunteer."""
    async with AsyncExitStack() as stack:
        ada = await stack.enter_async_context(client.create(server.url, "Ada", "magician"))
        bo = await stack.enter_async_context(client.join(f"{ada.invitation}?role=assistant", "Bo"))
        cy = await stack.enter_async_context(client.join(ada.invitation, "Cy"))
        yield ada, bo, cy


def test_every_command_has_a_method_and_every_public_name_loads():
    for command in COMMANDS:
        home = client if command in ("create", "join", "resume", "peek") else client.Client
        assert callable(
            getattr(home, {"pass": "pass_deck", "study": "answer", "quiz": "answer"}.get(command, command))
        )
    assert all(getattr(client, name) for name in client.__all__)
    assert not hasattr(client, "Session")


async def test_a_round_with_a_slip_a_hint_a_guess_and_a_latecomer(cast):
    ada, bo, cy = cast
    async with client.join(ada.invitation, "Di") as di:
        await ada.start(cy.welcome.member)
        await cy.choose("3d, 7♠, eight of clubs, QH, KS", round=1)
        assert (await reach(bo, "arranging")).hand == HAND
        with pytest.raises(errors.WrongRow, match="would read this row as"):
            await bo.show(sorted(ROW))
        await bo.show(ROW)
        await reach(di, "guessing")
        await di.guess("KS")
    assert "KS" in (await ada.hint(3)).text
    await ada.call("KS")
    await reach(cy, "called")
    await cy.reveal()
    receipt = (await reach(ada, "revealed")).receipt
    assert (receipt.correct, receipt.hints, receipt.audience.correct) == (True, 3, 1)
    assert ada.check(receipt).missed == ()
    await ada.explain(1)
    assert ada.view.explanation.step == 1
    async with client.join(ada.invitation, "Ed") as ed:
        assert await ed.history() == (receipt,)
        assert ed.check(receipt).missed == ("seal", "row", "call")


async def test_running_the_room(cast):
    ada, bo, cy = cast
    await ada.swap()
    await ada.configure(method="four", locked=True)
    assert (ada.view.you.role, ada.view.method) == ("assistant", "four")
    with pytest.raises(errors.RoomLocked):
        await client.join(ada.invitation, "Di").__aenter__()
    await bo.sit("audience")
    await ada.bot("magician")
    await ada.start(cy.welcome.member)
    await ada.pass_deck()
    assert ada.view.seats.volunteer.name == "Bo"
    await ada.cancel()
    with pytest.raises(errors.StaleRound):
        await cy.deal(round=7)
    (found,) = await ada.members("cy")
    await ada.make_host(found.member)
    assert not ada.view.you.host


async def test_a_lost_seat_raises_and_a_closed_room_ends_the_views(cast):
    ada, bo, cy = cast
    await ada.kick(cy.welcome.member)
    with pytest.raises(errors.Kicked):
        await reach(cy, "choosing")
    async with client.resume(bo.server, bo.welcome.token) as again:
        with pytest.raises(errors.Replaced):
            await reach(bo, "choosing")
        await again.leave()
    with pytest.raises(errors.BadToken):
        await client.resume(bo.server, bo.welcome.token).__aenter__()
    await ada.close()
    assert {view.phase async for view in ada.views()} == {"lobby"}
    assert isinstance(ada.ended, errors.RoomClosed)


async def test_a_slow_reader_is_skipped_ahead_but_misses_no_receipt(server):
    async with client.create(server.url, "Cy", "audience", bots=BOTS) as cy, aclosing(cy.views()) as slow:
        await anext(slow)
        await cy.start()
        await cy.deal()
        await reach(cy, "called")
        await cy.reveal()
        await cy.start()
        assert [(await anext(slow)).phase for _ in range(2)] == ["revealed", "choosing"]


async def test_a_move_made_while_the_server_is_down_is_played_after_its_restart(launch):
    server = launch()
    async with client.create(server.url, "Cy", "audience", bots=BOTS) as cy:
        await cy.start()
        server.kill()
        choosing = asyncio.create_task(cy.choose(HAND))
        await asyncio.to_thread(server.start)
        await choosing
        assert (await reach(cy, "called")).hand == HAND


async def test_the_heartbeat_finds_a_dead_socket_and_only_the_safe_command_is_repeated(
    server, monkeypatch, caplog
):
    monkeypatch.setattr(connection, "HEARTBEAT_SECONDS", 0.5)
    monkeypatch.setattr(connection, "CLOSE_SECONDS", 0.1)
    async with Relay(server.port) as relay, client.create(relay.url, "Cy", "audience", bots=BOTS) as cy:
        relay.mute()
        with pytest.raises(errors.Unanswered):
            await cy.start()
        assert (cy.view.round, cy.view.phase) == (1, "choosing")
        relay.mute()
        await cy.deal()
        assert len(cy.view.hand) == 5
    assert not caplog.records


async def test_no_proxy_is_used_for_loopback(server, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("ws_proxy", "http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    async with client.create(server.url, "Ada", "magician") as ada:
        assert ada.view.you.host


async def test_an_address_that_is_no_server_names_the_cause(server):
    causes = {
        f"127.0.0.1:{free_port()}": "fifthcard-server is running",
        f"{server.url}/elsewhere": "HTTP 404",
    }
    for address, cause in causes.items():
        with pytest.raises(errors.Unreachable, match=cause):
            await client.create(address, "Ada", "magician").__aenter__()
