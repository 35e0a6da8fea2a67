"""A show on real servers: what is sent and when, and what outlives a crash."""

import asyncio
import csv

import pytest

from tests.harness.guest import Guest, play, trio
from trick import parse_method

CLASSIC = parse_method("classic")


@pytest.fixture(params=["sqlite", "redis"])
def servers(request, launch):
    """One server on SQLite, or two on Redis."""

    def start(*flags):
        if request.param == "sqlite":
            return [launch("--no-limits", *flags)]
        url = request.getfixturevalue("redis").url
        return [launch("--no-limits", *flags, store=url) for _ in range(2)]

    return start


def last(guest, kind):
    return (guest.of_type(kind) or [None])[-1]


async def join(server, host, name, **fields):
    return await Guest.enter(server.ws, "join", room=host.room, name=name, **fields)


async def test_scores_and_the_count_reach_their_own_and_never_the_magician(servers):
    nodes = servers()
    magician, assistant, volunteer = players = await trio(*(node.ws for node in nodes))
    right, gone, idle = [await join(nodes[-1], magician, name) for name in ("Right", "Gone", "Idle")]
    stage = await join(nodes[0], magician, "Stage", role="stage")
    await magician.until(lambda: magician.house["count"] == 4)
    await play(*players, "arranging")
    await magician.do("ping")
    sealed = len(magician.frames)
    await play(*players, "guessing")
    late = await join(nodes[0], magician, "Late")
    for guest, card in ((right, "KS"), (gone, "2H"), (late, "2S")):
        await guest.do("guess", round=1, card=card)
    for guest in (stage, idle, assistant):
        await guest.until(
            lambda guest=guest: last(guest, "guessed") == {"type": "guessed", "count": 2, "of": 3}
        )
    await gone.do("leave")
    await idle.do("guess", round=1, card="2C")
    await stage.until(lambda: last(stage, "guessed")["count"] == 3)
    assert last(await join(nodes[0], magician, "Later"), "guessed")["count"] == 3
    await magician.do("ping")
    assert [frame["type"] for frame in magician.frames[sealed:]] == ["state", "ok"]

    await play(*players)
    scores = {}
    for guest in (right, volunteer, idle):
        await guest.until(lambda guest=guest: last(guest, "score"))
        assert guest.frames.index(last(guest, "score")) > guest.frames.index(last(guest, "state"))
        scores[guest] = [last(guest, "score")[field] for field in ("round", "gained", "points", "rank", "of")]
    assert list(scores.values()) == [[1, 10, 10, 1, 3], [1, 3, 3, 2, 3], [1, 1, 1, 3, 3]]
    assert not (last(magician, "score") or last(stage, "score") or last(late, "score"))
    assert magician.state["spread"] == {"KS": 1, "2C": 1}
    await magician.do("kick", member=right.id)
    await idle.until(lambda: last(idle, "score")["rank"] == 2)
    assert [line["name"] for line in idle.state["board"]] == ["Cy", "Idle"]


async def to_the_row(server, *names):
    """The first round of `crack`, which bots play up to the row."""
    bots = ["magician", "assistant"]
    host = await Guest.enter(server.ws, "create", name="Ada", role="audience", bots=bots, programme=["crack"])
    guests = [await join(server, host, name) for name in names]
    for step in (0, 1):
        await host.do("next", step=step)
    await host.reach("guessing")
    return host, *guests


async def test_a_bot_magician_waits_for_every_guest_but_not_for_the_host(launch):
    host, first, second = await to_the_row(launch("--limit", "guessing_seconds=3600"), "Cy", "Di")
    await first.do("guess", round=1, card="KS")
    await first.until(lambda: last(first, "guessed") == {"type": "guessed", "count": 1, "of": 2})
    await second.do("guess", round=1, card="KS")
    assert (await host.reach("called"))["spread"] == {"KS": 2}


async def test_a_bot_magician_does_not_wait_for_a_guest_who_has_left(launch):
    host, guest = await to_the_row(launch("--limit", "guessing_seconds=3600"), "Cy")
    await guest.do("leave")
    await host.reach("called")


async def test_what_is_sent_together_with_a_kick_or_a_reveal_keeps_the_leavers_guess_and_not_the_kickeds(
    server,
):
    players = await trio(server.ws)
    kicked, leaver = [await join(server, players[0], name) for name in ("Kicked", "Leaver")]
    await play(*players, "guessing")
    await leaver.do("guess", round=1, card="KS")
    both = players[0].ask("kick", member=kicked.id), kicked.ask("guess", round=1, card="2C")
    await asyncio.gather(*both, return_exceptions=True)
    await play(*players, "called")
    await asyncio.gather(leaver.do("leave"), players[0].do("reveal", round=1))
    await players[0].do("history")
    state = players[0].state
    assert state["spread"] == {"KS": 1} and [line["name"] for line in state["board"]] == ["Leaver", "Cy"]


async def one_move(host, guests):
    """Have the next person do their part. A guest guesses right if they are the first."""
    state = host.state
    turn, number = state["turn"], state["round"]
    for guest in guests:
        await guest.until(
            lambda guest=guest: (
                guest.state["show"] == state["show"] and guest.state["phase"] == state["phase"]
            )
        )
    asked = [guest for guest in guests if turn and guest.state["turn"]["yours"]]
    unguessed = [guest for guest in guests if "guess" in guest.state["can"] and not guest.welcome["guess"]]
    if unguessed:
        card = CLASSIC.decode(state["row"]) if unguessed[0] is guests[-1] else "2C"
        await unguessed[0].do("guess", round=number, card=card)
        unguessed[0].welcome["guess"] = card
    elif turn and turn["command"] == "give" and not any(guest.state["you"]["gave"] for guest in guests):
        await asked[0].do("give", round=number, card="KS")
    elif turn and turn["command"] == "choose":
        await asked[0].do("deal", round=number)
    elif turn and turn["command"] == "show":
        await asked[0].do("show", round=number, cards=CLASSIC.encode(asked[0].state["hand"]).cards)
    elif turn and turn["command"] == "call":
        await host.do("call", round=number, card=CLASSIC.decode(state["row"]))
    else:
        cue = state["show"]["cue"]
        fields = {
            "next": {"step": state["show"]["step"]},
            "proceed": {"round": number, "phase": state["phase"]},
        }
        await host.do(cue, **fields.get(cue, {"round": number}))


def kept(guest):
    """All that a member has been told, but for who is online."""
    state = guest.state | {"host": None, "seats": None, "missing": None, "can": None}
    guess = guest.welcome["guess"] if state["phase"] == "guessing" else None
    return state, last(guest, "score"), guess


@pytest.mark.slow
@pytest.mark.timeout(900)
async def test_kill_9_at_any_point_of_a_party_loses_nothing(servers):
    nodes = servers()
    host = await Guest.enter(nodes[0].ws, "create", name="Ada", role="magician", programme="party")
    guests = [await join(nodes[-1], host, "Bo", role="assistant")]
    guests += [await join(nodes[place % len(nodes)], host, name) for place, name in enumerate(("Cy", "Di"))]
    await host.until(lambda: host.house["count"] == 2)
    moves = 0
    while host.state["show"]["scene"] != "curtain":
        await host.until(
            lambda host=host: (
                host.state["turn"] != {"seat": "volunteer", "command": "choose", "yours": False}
                or not host.state["seats"]["volunteer"]["bot"]
            )
        )
        round = host.state["round"]
        await one_move(host, guests)
        for person in (host, *guests):
            await person.do("history")  # It is answered from the latest room, on any node.
            if host.state["round"] != round:
                person.welcome["guess"] = None
        moves += 1
        if host.state["phase"] == "choosing" and host.state["settings"]["volunteer_bot"]:
            continue
        before = [kept(person) for person in (host, *guests)]
        for node in nodes:
            node.kill()
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in nodes))
        people = [
            await person.again(nodes[(place + moves) % len(nodes)].ws)
            for place, person in enumerate((host, *guests))
        ]
        assert [kept(person) for person in people] == before, host.state["show"]
        host, *guests = people
        await host.do("history")
    table = list(csv.reader((await host.do("scores"))["csv"].splitlines()))
    # Di guesses right in the four dealt rounds and in the two where Cy has the deck, and helps in the other.
    assert moves > 50 and table[1][:3] == ["Di", "63", "1"], table
    assert [line["name"] for line in host.state["board"]] == ["Di", "Cy"]
