"""A reveal goes by who is in the room and what they guessed, whatever the round before it read."""

from tests.harness.guest import Guest, play, trio


async def test_each_reveal_knows_of_those_who_came_guessed_or_went_since_the_last(server):
    players = host, _, _ = await trio(server.ws)
    await play(*players)

    di = await Guest.enter(server.ws, "join", room=host.room, name="Di")
    await play(*players, "guessing")
    await di.do("guess", round=2, card="KS")
    await play(*players)
    assert [winner["name"] for winner in host.state["winners"]] == ["Di"]

    await play(*players, "guessing")
    await di.do("guess", round=3, card="KS")
    await play(*players, "called")
    await host.do("kick", member=di.id)
    await play(*players)
    assert host.state["winners"] == []
    assert [line["name"] for line in host.state["board"]] == ["Cy"]

    await play(*players, "guessing")
    await play(*players)
    assert host.state["receipt"]["audience"]["guesses"] == 0
