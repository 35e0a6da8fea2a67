"""Notices, warnings and stage names at the prompt."""

import sys

import pytest

from tests.harness.guest import Guest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


async def test_a_host_is_warned_once_and_told_what_others_do(server, at_terminal, guests_go_home):
    ada = at_terminal("host", server.url, "--name", "Ada", NO_COLOR="1")
    room = ada.link().rpartition("/")[2]
    ada.expect("start Fifth Card again with --share")
    ada.expect("Method: classic")
    ada.type("/bot assistant on\r/name assistant The Great Zelda\r")
    ada.expect("Assistant: The Great Zelda")
    await Guest.enter(server.ws, "join", room=room, name="Sam")
    sam = await Guest.enter(server.ws, "join", room=room, name="Sam")
    ada.type("/start sam (2)\r")
    ada.expect(r"Volunteer: Sam \(2\)")
    ada.type("/kick Sam (2)\r")
    ada.expect(r"cannot go on without Sam \(2\)")
    await sam.do("react", emoji="😮")
    ada.type("/kick Sam (2)\r")
    ada.expect("Removed Sam")
    bo = await Guest.enter(server.ws, "join", room=room, name="Bo", role="assistant")
    await bo.do("swap")
    ada.expect("Bo swapped the seats. You are now the assistant.")
    await bo.do("leave")
    ada.expect("Bo gave up the magician's seat")
    ada.type("/leave\r")
    ada.expect("There is no performer to take over as host")
    ada.type("/leave\r")
    assert ada.status() == 0
    assert "Your part: Assistant" not in ada.text


async def test_the_second_sam_tells_the_first_apart_and_can_name_them(server, at_terminal, guests_go_home):
    ada = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    first = await Guest.enter(server.ws, "join", room=ada.room, name="Sam")
    link = f"{server.url}/r/{ada.room}?role=assistant#secret={ada.state['secret']}"
    sam = at_terminal("join", link, "--name", "Sam", NO_COLOR="1")
    sam.expect(r"Audience: Sam \(1\)")
    sam.type("/start Sam\r")
    sam.expect(r"Which one.*Sam \(1\)")
    sam.type("/start Sam (1)\r")
    sam.expect(r"Sam \(1\) is picking")
    assert (await first.reach("choosing"))["you"]["volunteer"]
