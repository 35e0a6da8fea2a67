"""The wire's promises, kept by a real server."""

import asyncio
import json
import re

import jsonschema
import pytest

from tests.harness.guest import HAND, ROW, Guest, play, trio


def names_in(house):
    return [member["name"] for member in house.get("members", ())]


async def test_entering_gives_the_state_and_then_the_welcome(server):
    host = await Guest.enter(server.ws, "create", name=" Ada ", role="magician")
    assert [frame["type"] for frame in host.frames] == ["state", "house", "welcome"]
    assert re.fullmatch("[B-DF-HJKMNP-TV-XZ]{5}", host.room)
    assert host.state["seats"]["magician"] == {"member": host.id, "name": "Ada", "bot": False, "online": True}
    typed = f" {host.room[:2].lower()}-{host.room[2:]} "
    assert (await Guest.enter(server.ws, "join", room=typed, name="Ada")).state["you"]["role"] == "audience"
    await host.refused("not_allowed", "join", room=host.room, name="Twice")


async def test_failing_to_enter_leaves_the_socket_usable(server):
    magician, _, _ = await trio(server.ws)
    guest = await Guest.open(server.ws)
    await guest.do("ping")
    await guest.refused("not_joined", "start")
    await guest.refused("no_such_room", "join", room="AEIOU", name="Di")
    await guest.refused("bad_name", "join", room=magician.room)
    await guest.refused("seat_taken", "join", room=magician.room, name="Di", role="magician")
    for token in ("", "é", f"{magician.room}.0", magician.id):
        await guest.refused("bad_token", "resume", token=token)
    await guest.socket.send(b"binary")
    await guest.until(lambda: guest.frames[-1]["id"] is None)
    await guest.do("join", room=magician.room, role="stage")


async def test_replies_come_in_order_each_after_its_state(server):
    magician, _, _ = await trio(server.ws)
    await magician.do("ping")
    magician.frames.clear()
    commands = [{"type": "start", "id": 11}, {"type": "swap", "id": 12}, {"type": "cancel", "round": 1}]
    for command in [*commands, {"type": "ping", "id": 14}]:
        await magician.socket.send(json.dumps(command))
    await magician.until(lambda: any(frame.get("id") == 14 for frame in magician.frames))
    told = [(f["type"], f.get("id", f.get("phase"))) for f in magician.frames if f["type"] != "house"]
    assert told == [
        ("state", "choosing"),
        ("ok", 11),
        ("error", 12),
        ("state", "lobby"),
        ("ok", None),
        ("ok", 14),
    ]


async def test_private_matters_stir_no_other_socket(server):
    magician, assistant, volunteer = await trio(server.ws)
    await play(magician, assistant, volunteer, "choosing")
    spectator = await Guest.enter(server.ws, "join", room=magician.room, name="Di")
    await play(magician, assistant, volunteer, "arranging")
    await assistant.refused("wrong_row", "show", round=1, cards=ROW[::-1])
    await assistant.do("hint", round=1, step=3)
    await play(magician, assistant, volunteer, "guessing")
    await magician.do("hint", round=1, step=1)
    await spectator.do("guess", round=1, card="KS")
    await volunteer.do("ping")
    phases = [state["phase"] for state in volunteer.of_type("state")]
    assert phases == [
        "lobby",
        "choosing",
        "choosing",
        "arranging",
        "guessing",
    ]  # The deck can be passed to Di.
    assert (await spectator.again(server.ws)).welcome["guess"] == "KS"
    await play(magician, assistant, volunteer)
    assert volunteer.state["receipt"]["audience"] == {"guesses": 1, "correct": 1}
    await play(magician, assistant, volunteer, "guessing")
    assert (await spectator.again(server.ws)).welcome["guess"] is None


async def test_the_magician_and_the_stage_hear_of_newcomers_only_after_the_call(server):
    magician, assistant, volunteer = await trio(server.ws)
    await play(magician, assistant, volunteer, "arranging")
    stage = await Guest.enter(server.ws, "join", room=magician.room, role="stage")
    spy = await Guest.enter(server.ws, "join", room=magician.room, name="It is the king")
    await spy.do("react", emoji="👏")
    await assistant.until(lambda: assistant.house["reactions"] == {"👏": 1})
    await play(magician, assistant, volunteer, "guessing")
    await stage.reach("guessing")
    assert not any("the king" in text or "👏" in text for text in magician.texts + stage.texts)
    await play(magician, assistant, volunteer, "called")
    for guest in (magician, stage):
        await guest.until(lambda guest=guest: names_in(guest.house) == ["Cy", "It is the king"])
        assert guest.house["count"] == 2


async def test_a_crowd_is_counted_without_a_state_for_each_arrival(server):
    host = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    crowd = [await Guest.enter(server.ws, "join", room=host.room, name=f"n{n}") for n in range(55)]
    await crowd[0].vanish()
    await crowd[1].do("leave")
    await host.until(lambda: host.house["count"] == 53 and names_in(host.house)[0] == "n2")
    assert names_in(host.house) == [f"n{n}" for n in range(2, 52)]
    assert [state["missing"] for state in host.of_type("state")] == [
        ["assistant", "volunteer"],
        ["assistant"],
    ]
    assert len(crowd[2].of_type("state")) == 1
    assert len(host.of_type("house")) < 30


async def test_resuming_replaces_the_older_socket_even_in_a_locked_room(server):
    magician, assistant, _ = await trio(server.ws)
    await magician.do("configure", locked=True)
    newer = await assistant.again(server.ws)
    assert (await assistant.closed(), newer.id, newer.state["you"]["role"]) == (
        4001,
        assistant.id,
        "assistant",
    )
    await magician.do("ping")
    assert all((s["seats"]["assistant"] or {"online": True})["online"] for s in magician.of_type("state"))
    await newer.vanish()
    await magician.until(lambda: not magician.state["seats"]["assistant"]["online"])


@pytest.mark.parametrize(("command", "code"), [("leave", 1000), ("kick", 4002), ("close", 4003)])
async def test_the_ends_of_a_token(server, command, code):
    magician, assistant, _ = await trio(server.ws)
    sender = assistant if command == "leave" else magician
    await sender.do(command, **{"member": assistant.id} if command == "kick" else {})
    assert await assistant.closed() == code
    await (await Guest.open(server.ws)).refused("bad_token", "resume", token=assistant.welcome["token"])


async def test_commands_queued_behind_leave_are_not_obeyed(server):
    magician, assistant, volunteer = await trio(server.ws)
    await play(magician, assistant, volunteer, "guessing")
    spectator = await Guest.enter(server.ws, "join", room=magician.room, name="Di")
    await spectator.socket.send('{"type":"leave"}')
    await spectator.socket.send('{"type":"guess","round":1,"card":"KS"}')
    assert await spectator.closed() == 1000
    await play(magician, assistant, volunteer)
    assert magician.state["receipt"]["audience"]["guesses"] == 0


async def test_twenty_race_for_one_seat(server):
    host = await Guest.enter(server.ws, "create", name="Ada", role="magician")
    racers = [await Guest.open(server.ws) for _ in range(20)]
    replies = await asyncio.gather(
        *(r.ask("join", room=host.room, name="Bo", role="assistant") for r in racers)
    )
    assert sorted(reply.get("code", "won") for reply in replies) == ["seat_taken"] * 19 + ["won"]
    assert len((await host.do("members"))["members"]) == 2


async def test_history_keeps_the_last_fifty_rounds(server):
    magician, assistant, volunteer = await trio(server.ws)
    for _ in range(52):
        await play(magician, assistant, volunteer, "choosing")
        await play(magician, assistant, volunteer)
    assert [receipt["round"] for receipt in (await volunteer.do("history"))["receipts"]] == list(range(3, 53))


async def test_bots_fool_a_visitor_one_state_at_a_time(server):
    visitor = await Guest.enter(
        server.ws, "create", name="Cy", role="audience", bots=["magician", "assistant"]
    )
    await visitor.do("start")
    await visitor.do("choose", round=1, cards=HAND)
    assert (await visitor.reach("called"))["call"] == "KS"
    assert [s["phase"] for s in visitor.of_type("state")] == [
        "lobby",
        "choosing",
        "arranging",
        "guessing",
        "called",
    ]


async def test_the_schema_takes_real_frames_and_refuses_a_typo(server):
    validator = jsonschema.Draft202012Validator(json.loads(server.get("/schema.json").body))
    validator.check_schema(validator.schema)
    magician, assistant, volunteer = await trio(server.ws)
    await play(magician, assistant, volunteer)
    await magician.do("explain", round=1, step=3)
    await magician.do("members")
    await magician.do("history")
    await magician.refused("stale_round", "deal", round=9)
    for frame in [*magician.frames, {"type": "show", "round": 1, "cards": ROW}, {"type": "ping"}]:
        validator.validate(frame)
    assert not validator.is_valid({"type": "show", "round": 1, "crads": ROW})
    assert not validator.is_valid({"type": "state"})


async def test_a_guess_leaves_with_its_member_until_the_call(server):
    players = await trio(server.ws)
    early, late = [await Guest.enter(server.ws, "join", room=players[0].room, name=name) for name in "DE"]
    await play(*players, "guessing")
    await early.do("guess", round=1, card="2C")
    await late.do("guess", round=1, card="KS")
    await early.do("leave")
    await play(*players, "called")
    await late.do("leave")
    await play(*players)
    assert players[0].state["receipt"]["audience"] == {"guesses": 1, "correct": 1}
