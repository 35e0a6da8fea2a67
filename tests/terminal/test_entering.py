"""`host` and `join` at the door."""

import asyncio
import signal

import client
from tests.harness.relay import Relay
from tests.harness.waiting import eventually


def test_the_host_password_is_asked_for_unseen_or_taken_from_a_flag(launch, piped, at_terminal):
    host = ("host", launch("--host-password", "sesame").url, "--name", "Ada")
    without, flagged, asked = piped(*host), piped(*host, "--password", "sesame"), at_terminal(*host)
    assert without.status() == 1 and "FIFTHCARD_HOST_PASSWORD" in without.text
    assert "/r/" in flagged.link() and at_terminal(*host, "--password", "barley").status() == 1
    asked.expect("Host password: ")  # The space comes once typing is hidden.
    asked.type("seasme\n")
    asked.expect("(?s)not this server's host password.*Host password: ")
    asked.type("sesame\n")
    asked.expect("Invitation")
    assert "sesame" not in asked.text + flagged.text


async def test_a_join_that_was_interrupted_finds_its_seat_when_it_is_typed_again(server, piped):
    async with client.create(server.url, "Ada", "magician") as ada, Relay(server.port) as relay:
        message = f"Join us at <{relay.url}/r/{ada.view.room}?role=assistant> tonight."
        command = ("join", *message.split(), "--name", "Bo")
        relay.swallow = b'"welcome"'
        first = piped(*command)
        await eventually(lambda: relay.attempts)
        relay.refusing = True
        await eventually(lambda: ada.view.seats.assistant)
        first.process.send_signal(signal.SIGINT)
        assert await asyncio.to_thread(first.status) != 0
        relay.refusing = False
        await asyncio.to_thread(piped(*command).expect, "fifthcard resume")
        assert [member.name for member in await ada.members()] == ["Ada", "Bo"]
