"""Getting a seat through a bad link or a bad line, and keeping only one."""

import asyncio

import pytest

import client
from client import errors
from client.links import DEFAULT_SERVER, Link, parse_invitation
from protocol.commands import Create, Join, Resume
from tests.client.written_links import CODES, MESSAGES, NO_ONE_ROOM, L
from tests.harness.relay import Relay
from tests.harness.waiting import eventually


def test_links_are_read_as_they_are_written_and_never_guessed():
    for text, role, token in MESSAGES:
        link = parse_invitation(text)
        assert (link.server.lower(), link.room, link.role, link.token) == (L[:21], "KXQTB", role, token), text
    assert {parse_invitation(text) for text in CODES} == {Link(DEFAULT_SERVER, "KXQTB")}
    assert [parse_invitation(L + end).room for end in ("X", "-X.")] == ["KXQTBX"] * 2
    for text in (*NO_ONE_ROOM, "a/" * 3000):
        with pytest.raises(errors.BadLink):
            parse_invitation(text)


async def test_a_join_whose_welcome_is_lost_takes_one_seat(server):
    async with client.create(server.url, "Ada", "magician") as ada, Relay(server.port) as relay:
        relay.swallow = b'"welcome"'
        async with client.join(f"{relay.url}/r/{ada.view.room}?role=assistant.", "Bo") as bo:
            assert (relay.attempts, bo.view.you.role) == (2, "assistant")
            assert [member.name for member in await ada.members()] == ["Ada", "Bo"]


async def test_a_reconnection_leaves_a_moved_seat_where_it_is(server):
    async with Relay(server.port) as relay, client.create(relay.url, "Ada", "magician") as laptop:
        relay.refusing = True
        relay.cut()
        async with client.join(f"{server.url}/r/{laptop.view.room}#seat={laptop.welcome.token}") as phone:
            relay.refusing = False
            assert isinstance(await eventually(lambda: laptop.ended), errors.Replaced)
            await phone.ping()


async def test_a_peek_and_a_password(launch):
    server = await asyncio.to_thread(launch, "--host-password", "sesame")
    with pytest.raises(errors.NotAllowed, match="host password"):
        async with client.create(server.url, "Ada", "magician"):
            pass
    async with client.create(server.url, "Ada", "magician", password="sesame") as ada:
        await client.peek(ada.invitation)
        with pytest.raises(errors.SeatTaken):
            await client.peek(ada.invitation, "magician")
        with pytest.raises(errors.NoSuchRoom):
            await client.peek(f"{server.url}/r/AEIOU")
        assert len(await ada.members()) == 1


def test_no_repr_of_a_way_in_holds_its_secret():
    secret = "5ec2e7" * 6
    link = parse_invitation(f"{L}#seat=KXQTB.{secret}")
    ways = [Create("Ada", "magician", password=secret), Join("KXQTB", key=secret), Resume(secret), link]
    assert secret in link.token and [way for way in ways if secret in repr(way)] == []


def test_an_address_on_one_interface_is_read_as_1_0_0_read_it():
    server = "http://[fe80::1%25eth0]:8765"
    assert parse_invitation(f"{server}/r/KXQTB") == Link(server, "KXQTB")
