"""What people are told over real sockets: after a restart, among namesakes, and when a line goes dead."""

import asyncio

import pytest

from tests.harness.guest import Guest, play, trio

pytestmark = pytest.mark.usefixtures("guests_go_home")


async def test_notices_and_namesakes_outlast_a_restart(launch):
    server = launch()
    ada, bo, cy = await trio(server.ws)
    await bo.vanish()
    await ada.do("swap")
    await ada.do("make_host", member=bo.id)
    server.kill()
    server.start()
    bo = await bo.again(server.ws)
    assert [(notice["code"], notice["by"], notice["text"]) for notice in bo.state["notices"]] == [
        ("swapped.magician", ada.id, "Ada swapped the seats. You are now the magician."),
        ("made_host", ada.id, "Ada made you the host."),
    ]
    assert (await Guest.enter(server.ws, "join", room=ada.room, name="CY")).welcome["namesake"] == 2
    assert (await cy.again(server.ws)).state["notices"] == []


async def test_namesakes_who_come_at_once_get_a_number_each_and_keep_their_name(server):
    ada, bo, _ = await trio(server.ws)
    sams = await asyncio.gather(
        *(Guest.enter(server.ws, "join", room=ada.room, name="Sam") for _ in range(3))
    )
    sams.sort(key=lambda sam: sam.welcome["namesake"])
    assert [sam.welcome["namesake"] for sam in sams] == [0, 2, 3]
    (found,) = (await ada.do("members", query="sam (2)"))["members"]
    assert (found["member"], found["name"], found["namesake"]) == (sams[1].id, "Sam", 2)
    await play(ada, bo, sams[1])
    assert ada.state["receipt"]["volunteer"] == "Sam (2)" and ada.state["board"][0]["namesake"] == 2
    assert '"Sam (2)",3' in (await ada.do("scores"))["csv"]
    for sam in sams:
        await sam.do("leave")
    assert (await Guest.enter(server.ws, "join", room=ada.room, name="Sam")).welcome["namesake"] == 4


@pytest.mark.slow
async def test_a_performer_who_goes_silent_in_a_round_is_noticed_before_a_spectator_would_be(server):
    ada, bo, _ = players = await trio(server.ws)
    di = await Guest.enter(server.ws, "join", room=ada.room, name="Di")
    await play(*players, "choosing")
    for guest in (bo, di):
        guest.socket.transport.pause_reading()
    await ada.until(lambda: "bot:assistant" in ada.state["offers"], "the offer of a stand-in", seconds=35)
    assert [each["online"] for each in (await ada.do("members", query="Di"))["members"]] == [True]
